// What an author gives for a win: the element's template, shown below the game as part of the page.

import { SAVES_DATABASE, Table } from "../shared/database.js";
import { LAZY_SOURCES } from "../shared/post-photo.js";
import { hashOfName, hasReward, rewardHash } from "../shared/save-format.js";
import { make } from "./dom.js";

/** @param {HTMLElement} element */
export const nameHashOf = (element) =>
  rewardHash((name) => element.getAttribute(name), LIGHTPLAY_REWARD_ATTRIBUTES);

/** The names under which a win is stored, and was by earlier releases, as game/options.py reads them.
 * @param {HTMLElement} element */
export function namesOf(element) {
  const { keys, numbered = "", unnamedReward = "" } = element.dataset;
  // The keys from a site's build no longer count once a script has given the element another name.
  const isAsBuilt = keys && numbered.split("-")[0] === (element.getAttribute("name") || element.dataset.name);
  return {
    "data-reward": isAsBuilt ? keys : nameHashOf(element),
    "data-numbered": isAsBuilt ? numbered : "",
    "data-numbered-reward": isAsBuilt ? hashOfName(numbered) : "",
    "data-unnamed-reward": unnamedReward,
  };
}

/** Makes lazy images and tabs work, since the theme's scripts ran before the reward was in the page. @param {HTMLElement} box */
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
    this.showIfEarned();
  }

  get #shown() {
    return this.#element.querySelector(":scope > .lightplay-reward");
  }

  /** Waits for the document, since the parser may not have reached the template yet. */
  async #template() {
    if (document.readyState === "loading")
      await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve, { once: true }));
    const template = this.#element.querySelector("template[data-lightplay-reward]");
    return template instanceof HTMLTemplateElement ? template : null;
  }

  /** It asks the saves, so that a game need not load to show its reward. */
  async showIfEarned() {
    if (!(await this.#template()) || this.#shown) return;
    const saves = new Table(SAVES_DATABASE);
    const keys = await saves.keys().catch(() => []);
    saves.close();
    const names = Object.entries(namesOf(this.#element)).filter(([name]) => name.endsWith("-reward"));
    const isEarned = hasReward(
      keys,
      names.flatMap(([, value]) => value.split(" ")),
    );
    const box = isEarned && (await this.show());
    // A game in an excerpt sends its winner to this address.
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
