// Which game on the page a shared result's link is for. Python reads the rest of it.

import { rewardNames } from "./reward.js";

/** @type {WeakMap<Element, string>} */
export const takenLinks = new WeakMap();

/** What a link calls the element. @param {HTMLElement} element */
export const linkTargetOf = (element) => ("photo" in element.dataset ? "p" : "g") + rewardNames(element)[0];

/** Whether the address has a new link for this element. One for no game that is here goes to the first.
 * @param {HTMLElement} element */
export function takeLink(element) {
  const { hash } = location;
  const [prefix, , place = ""] = hash.split("_");
  if (prefix !== "#lightplay" || takenLinks.get(element) === hash) return false;
  const games = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("lightplay-game")]);
  const isForPhoto = place[0] === "p" && document.querySelector("meta[name=lightplay-photos]");
  const owner =
    games.find((game) => "photo" in game.dataset) ??
    games.find((game) => linkTargetOf(game) === place) ??
    (document.readyState !== "loading" && !isForPhoto && games[0]);
  return owner === element && takenLinks.set(element, hash);
}
