// The device's part in a game: sound, vibration, files and the clipboard.

import { focusedInRoot, make } from "../dom.js";

const LOUDNESS = 0.09;
const ATTACK_SECONDS = 0.008;

export class Speaker {
  /** @type {AudioContext | undefined} */
  #audio;

  /** @param {[hertz: number, start: number, seconds: number][]} notes */
  play(notes) {
    if (!window.AudioContext) return;
    const audio = (this.#audio ??= new AudioContext());
    this.wake();
    for (const [frequency, delay, seconds] of notes) {
      const start = audio.currentTime + delay;
      const tone = new OscillatorNode(audio, { frequency });
      const volume = new GainNode(audio, { gain: 0 });
      volume.gain.setValueAtTime(0, start);
      volume.gain.linearRampToValueAtTime(LOUDNESS, start + ATTACK_SECONDS);
      volume.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
      tone.connect(volume).connect(audio.destination);
      tone.start(start);
      tone.stop(start + seconds);
    }
  }

  /** Safari lets sound begin only during a tap, also after a call has "interrupted" it. */
  wake() {
    if (this.#audio && this.#audio.state !== "running") this.#audio.resume().catch(() => {});
  }

  close() {
    this.#audio?.close();
    this.#audio = undefined;
  }
}

/** @param {number} milliseconds */
export function vibrate(milliseconds) {
  // Before the first tap a browser refuses, and logs an error.
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(milliseconds);
}

/** @param {string} filename @param {Blob} file */
export function saveFile(filename, file) {
  const href = URL.createObjectURL(file);
  // Not in the document, where a PJAX router would take the click.
  make("a", "", [], { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10000);
}

/** @param {HTMLElement} parent @param {string} accept @param {(file: File) => void} onFile */
export function pickFile(parent, accept, onFile) {
  parent.querySelector("input")?.remove();
  const input = parent.appendChild(make("input", "", [], { type: "file", accept, hidden: "" }));
  input.onchange = () => input.files?.[0] && onFile(input.files[0]);
  input.click();
}

/** Gives whether it worked. @param {HTMLElement} parent @param {string} text */
export function copyAtOnce(parent, text) {
  const focused = /** @type {HTMLElement | null} */ (focusedInRoot(parent));
  const field = parent.appendChild(make("textarea", "unseen", [text], { readonly: "" }));
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  focused?.focus({ preventScroll: true });
  return copied;
}

/** @param {HTMLElement} parent @param {string} text @returns {Promise<boolean>} whether it worked */
export async function copyText(parent, text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Pages on plain http have no clipboard API.
    return copyAtOnce(parent, text);
  }
}

/** In the browser of WeChat, QQ, Weibo or another app, or in Android's WebView. */
export const isInApp = () =>
  /MicroMessenger|\bQQ\/|Weibo|baiduboxapp|DingTalk|AlipayClient|Lark\/|aweme|; wv\)/i.test(
    navigator.userAgent,
  );

/** As in `View` of game/events.py. */
export function safariKind() {
  // Only Apple's browsers have the property, and an installed app's agent does not name Safari.
  if (Reflect.get(navigator, "standalone")) return "app";
  const isSafari = /Mac OS X.*(Version|CriOS|FxiOS|EdgiOS)\/.*Safari/.test(navigator.userAgent);
  // These say that they are Safari, but cannot add a page to the home screen.
  const isOther = isInApp() || /QQBrowser|UCBrowser|Quark|Sogou|Baidu/i.test(navigator.userAgent);
  if (!isSafari || isOther || window !== top) return "";
  return matchMedia("(display-mode: standalone)").matches ? "app" : "tab";
}

/** Firefox would ask the reader; the others decide by themselves. */
export function keepStorage() {
  if (!navigator.userAgent.includes("Firefox")) navigator.storage?.persist?.().catch(() => {});
}
