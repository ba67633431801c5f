// Which game on the page a shared result's link is for. Python reads the rest of it.

import { rewardNames } from "./reward.js";

/** The link that each element last took. @type {WeakMap<Element, string>} */
export const takenLinks = new WeakMap();

/** The ID by which a link names this element: `p` for a post's photo or `g` for a game, and a hash. @param {HTMLElement} element */
export const linkTargetOf = (element) => ("photo" in element.dataset ? "p" : "g") + rewardNames(element)[0];

/** Whether the address holds a link that this element has yet to open. A link that names no game on this page
 * goes to the first game.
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
