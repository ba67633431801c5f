// What an author gives for a win: the element's template, shown below the game as part of the page.

import { SAVES_DATABASE, Table } from "../shared/database.js";
import { make } from "./dom.js";

// These say which puzzle it is. Any other attribute, and the reward itself, can change under a win.
const PUZZLE = ["game", "level", "mode", "seed", "size", "board", "boards", "pictures", "album"];

/** Python keeps a win under this name, so it is part of the save format. @param {HTMLElement} element */
export function rewardName(element) {
  let hash = 0x811c9dc5;
  for (const letter of PUZZLE.map((name) => element.getAttribute(name)?.replace(/\s/g, "") ?? "").join("\n"))
    hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(16);
}

export class Reward {
  #element;
  #signal;
  #slot = make("slot", "", [], { name: "reward" });

  /** @param {HTMLElement} element @param {AbortSignal} signal */
  constructor(element, signal) {
    this.#element = element;
    this.#signal = signal;
    // Turbo restores a copy of the page, with what was shown in it.
    this.#shown?.remove();
    signal.addEventListener("abort", () => [this.#shown, this.#slot].forEach((node) => node?.remove()));
    this.#showIfEarned();
  }

  get #shown() {
    return this.#element.querySelector(":scope > .lightplay-reward");
  }

  /** The parser may not have come to it yet. */
  async #template() {
    if (document.readyState === "loading")
      await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve, { once: true }));
    const template = this.#element.querySelector("template[data-lightplay-reward]");
    return template instanceof HTMLTemplateElement ? template : null;
  }

  async #showIfEarned() {
    if (!(await this.#template())) return;
    const saves = new Table(SAVES_DATABASE);
    const keys = await saves.keys().catch(() => []);
    saves.close();
    const start = `reward/${rewardName(this.#element)}#`;
    if (keys.some((key) => key.startsWith(start))) this.show();
  }

  async show() {
    const template = await this.#template();
    if (!template || this.#shown || this.#signal.aborted) return;
    const box = make("div", "lightplay-reward", [document.importNode(template.content, true)], {
      slot: "reward",
    });
    this.#element.shadowRoot?.append(this.#slot);
    this.#element.append(box);
    return box;
  }
}
