// What stands in for a game until it runs: its poster, with Play, the progress or a fault.

import { icon, make } from "./dom.js";
import { coverOf, gameNamed } from "./games.js";
import { posterOn } from "./poster.js";
import { pageText } from "./texts.js";

const PLAY = "M8 5l11 7l-11 7z";

export class Cover {
  root = make("div", "cover");
  #poster = make("div", "poster");
  #title = make("div", "name");
  #status = make("div", "status");
  #bar = make("progress", "", [], { max: "100" });
  #progressText = make("div", "note");
  /** Draws the status in the current language. @type {(lang: string) => void} */
  #drawStatus = () => {};
  #lang = "en";
  #shown = "";

  constructor() {
    this.root.append(this.#poster, make("div", "caption", [this.#title, this.#status]));
  }

  /** @param {string} game @param {Look} look */
  dress(game, look) {
    const shown = [
      look.lang,
      look.theme,
      game,
      look.attribute("poster"),
      look.attribute("poster-light"),
    ].join();
    if (this.#shown === shown) return;
    this.#shown = shown;
    this.#lang = look.lang;
    this.#poster.style.setProperty("--backdrop", coverOf(game).backdrop);
    this.#poster.replaceChildren(posterOn(game, look));
    const title = gameNamed(game)?.title[look.lang === "zh" ? 1 : 0];
    this.#title.textContent = title ?? pageText(look.lang, "lightplay");
    this.#drawStatus(look.lang);
  }

  /** @param {(lang: string) => void} draw */
  #setStatus(draw) {
    this.#drawStatus = draw;
    draw(this.#lang);
  }

  /** The button's hit area is the whole cover. @param {number} bytes @param {() => void} onTap */
  offer(bytes, onTap) {
    this.#setStatus((lang) => {
      const button = make("button", "start primary", [icon(PLAY), pageText(lang, "play")], {
        type: "button",
      });
      button.onclick = onTap;
      const size = pageText(lang, "download", (bytes / 1e6).toFixed(1));
      this.#status.replaceChildren(button, make("div", "note", [size]));
    });
  }

  /** @param {number} percent */
  progress(percent) {
    this.#setStatus((lang) => {
      this.#progressText.textContent = pageText(lang, percent < 100 ? "loading" : "starting", percent);
      this.#bar.value = percent;
      this.#bar.setAttribute("aria-label", this.#title.textContent ?? "");
      if (!this.#bar.parentNode) this.#status.replaceChildren(this.#bar, this.#progressText);
    });
  }

  /** @param {Fault} fault @param {() => void} onRetry */
  fault({ kind, detail }, onRetry) {
    this.#setStatus((lang) => {
      const label = { crash: "restart", updated: "reload" }[kind] ?? "retry";
      const button = make("button", "retry primary", [pageText(lang, label)]);
      button.onclick = kind === "updated" ? () => location.reload() : onRetry;
      const message = make("p", "", [pageText(lang, kind, detail)], { role: "alert" });
      this.#status.replaceChildren(
        make("div", "fault", [message, kind !== "old" && button], { "data-kind": kind }),
      );
    });
  }
}
