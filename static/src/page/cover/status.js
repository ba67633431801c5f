// What a cover says below its poster: Play, the progress or a fault.

import { icon, make } from "../dom.js";
import { pageText } from "../texts.js";

const PLAY = "M8 5l11 7l-11 7z";

export class Status {
  root = make("div", "status");
  #bar = make("progress", "", [], { max: "100" });
  #progressText = make("div", "note");
  /** Draws the current status again, in another language. @type {(lang: string) => void} */
  #draw = () => {};
  #lang = "en";
  #name = "";
  #onTap;

  /** @param {() => void} onTap */
  constructor(onTap) {
    this.#onTap = onTap;
  }

  /** @param {string} name the game's @param {string} lang */
  setTitle(name, lang) {
    if (name === this.#name && lang === this.#lang) return;
    [this.#name, this.#lang] = [name, lang];
    this.#draw(lang);
  }

  /** @param {(lang: string) => void} draw */
  #show(draw) {
    this.#draw = draw;
    draw(this.#lang);
  }

  /** A tap anywhere on the cover presses the button. @param {number} bytes */
  showPlayButton(bytes) {
    if (this.root.querySelector(".start")) return;
    this.#show((lang) => {
      const button = make("button", "start primary", [icon(PLAY), pageText(lang, "play")], {
        type: "button",
      });
      button.onclick = this.#onTap;
      const size = pageText(lang, "download", (bytes / 1e6).toFixed(1));
      this.root.replaceChildren(button, make("div", "note", [size]));
    });
  }

  /** @param {number} percent */
  progress(percent) {
    this.#show((lang) => {
      this.#progressText.textContent = pageText(lang, percent < 100 ? "loading" : "starting", percent);
      this.#bar.value = percent;
      this.#bar.setAttribute("aria-label", this.#name);
      if (!this.#bar.parentNode) this.root.replaceChildren(this.#bar, this.#progressText);
    });
  }

  /** @param {Fault} fault @param {() => void} onRetry */
  fault({ kind, detail }, onRetry) {
    this.#show((lang) => {
      const label = kind === "crash" ? "restart" : "retry";
      const button = make("button", "retry primary", [pageText(lang, label)]);
      button.onclick = onRetry;
      const message = make("p", "", [pageText(lang, kind, detail)], { role: "alert" });
      this.root.replaceChildren(
        make("div", "fault", [message, kind !== "old" && button], { "data-kind": kind }),
      );
    });
  }
}
