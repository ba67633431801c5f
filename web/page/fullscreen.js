// Full screen by the browser's API, or in a modal dialog where there is none, as on an iPhone.

import { focusedNear, make } from "./dom.js";

export class Fullscreen {
  /** @type {HTMLDialogElement | undefined} */
  #dialog;
  #frame;
  #onChange;

  /** @param {HTMLElement} frame @param {() => void} onChange @param {AbortSignal} signal */
  constructor(frame, onChange, signal) {
    this.#frame = frame;
    this.#onChange = onChange;
    document.addEventListener("fullscreenchange", onChange, { signal });
  }

  get isOn() {
    return (
      !!this.#dialog ||
      /** @type {ShadowRoot} */ (this.#frame.getRootNode()).fullscreenElement === this.#frame
    );
  }

  async toggle() {
    if (this.#dialog) return this.#dialog.close();
    if (this.isOn) return document.exitFullscreen();
    try {
      if (!document.fullscreenEnabled) throw new Error("no full screen here");
      await this.#frame.requestFullscreen();
    } catch {
      this.#openDialog();
    }
  }

  #openDialog() {
    const frame = this.#frame;
    if (this.#dialog || !frame.isConnected) return;
    const focused = /** @type {HTMLElement | null} */ (focusedNear(frame));
    const dialog = (this.#dialog = make("dialog", "fullscreen", [], { "aria-label": frame.ariaLabel ?? "" }));
    dialog.onclose = () => {
      this.#dialog = undefined;
      dialog.replaceWith(frame);
      focused?.focus({ preventScroll: true });
      this.#onChange();
    };
    frame.replaceWith(dialog);
    dialog.append(frame);
    dialog.showModal();
    focused?.focus({ preventScroll: true });
    this.#onChange();
  }
}
