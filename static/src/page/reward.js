// What an author gives for a win: the element's template, shown below the game as part of the page.

import { SAVES_DATABASE, Table } from "../shared/database.js";
import { LAZY_SOURCES } from "../shared/post-photo.js";
import { hasReward, rewardHash } from "../shared/save-format.js";
import { make } from "./dom.js";

/** A win is kept under the first. One from before the build named the element is under the second.
 * @param {HTMLElement} element */
export const rewardNames = (element) =>
  [
    rewardHash((name) => element.getAttribute(name), LIGHTPLAY_REWARD_ATTRIBUTES),
    element.dataset.unnamedReward ?? "",
  ].filter(Boolean);

/** A theme's scripts ran when the page loaded, and did not see the reward. @param {HTMLElement} box */
function activateThemeFeatures(box) {
  for (const image of box.querySelectorAll("img")) {
    const source = LAZY_SOURCES.map((name) => image.getAttribute(name)).find(Boolean);
    if (source) image.src = source;
    if (image.hasAttribute("lazyload")) ["srcset", "lazyload"].forEach((name) => image.removeAttribute(name));
  }
  // The tabs of NexT, Butterfly and their kin.
  box.addEventListener("click", (event) => {
    const tab = /** @type {Element} */ (event.target).closest(".tabs > .nav-tabs > *");
    const bar = tab?.parentElement;
    if (!tab || !bar) return;
    event.preventDefault();
    const chosen = [...bar.children].indexOf(tab);
    for (const { children } of [bar, bar.nextElementSibling ?? bar])
      [...children].forEach((each, at) => each.classList.toggle("active", at === chosen));
  });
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
    const isEarned = rewardNames(this.#element).some((name) => hasReward(keys, name));
    const box = isEarned && (await this.show());
    // An excerpt's link leads here.
    if (box && location.hash === "#lightplay-reward") box.scrollIntoView({ block: "center" });
  }

  async show() {
    const template = await this.#template();
    if (!template || this.#shown || this.#signal.aborted) return;
    // Vue fills a template's children, and not its content.
    const nodes = [...(template.hasChildNodes() ? template : template.content).childNodes];
    const copies = nodes.map((node) => document.importNode(node, true));
    const box = make("div", "lightplay-reward", copies, { slot: "reward" });
    activateThemeFeatures(box);
    this.#element.shadowRoot?.append(this.#slot);
    this.#element.append(box);
    return box;
  }
}
