// Full screen by the browser's API, or in a modal dialog where that will not do.

import { focusedInRoot, make } from "../dom.js";
import { fitToVisualViewport } from "../visual-viewport.js";

const CHANGE = "lightplay-fullscreen";

// An iPhone has no API. An iPad, which calls itself a Mac, leaves it at any downward drag.
const isNativeUsable = () =>
  document.fullscreenEnabled &&
  "requestFullscreen" in Element.prototype &&
  !(/Macintosh|iPad/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);

/** It keeps no state, so a game that is started again finds the frame as it was. */
export class Fullscreen {
  #frame;

  /** @param {HTMLElement} frame @param {() => void} onChange @param {AbortSignal} signal */
  constructor(frame, onChange, signal) {
    this.#frame = frame;
    document.addEventListener("fullscreenchange", onChange, { signal });
    frame.addEventListener(CHANGE, onChange, { signal });
  }

  get #dialog() {
    return this.#frame.closest("dialog");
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
    if (!isNativeUsable()) return this.#openDialog();
    await this.#frame.requestFullscreen().catch(() => this.#openDialog());
  }

  #openDialog() {
    const frame = this.#frame;
    if (this.#dialog || !frame.isConnected) return;
    const focused = /** @type {HTMLElement | null} */ (focusedInRoot(frame));
    const dialog = make("dialog", "fullscreen", [], { "aria-label": frame.getAttribute("aria-label") ?? "" });
    const settle = () => {
      focused?.focus({ preventScroll: true });
      frame.dispatchEvent(new Event(CHANGE));
    };
    dialog.onclose = () => {
      dialog.replaceWith(frame);
      settle();
    };
    frame.replaceWith(dialog);
    dialog.append(frame);
    dialog.showModal();
    fitToVisualViewport(dialog);
    settle();
  }
}
