// Which game on the page a shared result's link is for. Python reads the rest of it.

import { arrival, linkInAddress } from "./address-link.js";
import { nameHashOf, namesOf } from "./reward.js";

/** The link that each element last took. @type {WeakMap<Element, string>} */
export const takenLinks = new WeakMap();

/** The links that have opened in this tab. A reload or Back goes on from where the reader had got to. */
export const openedLinks = new Set(
  ["reload", "back_forward"].includes(arrival?.type ?? "") ? [location.hash] : [],
);

export const gamesOnPage = () =>
  /** @type {HTMLElement[]} */ ([...document.querySelectorAll("lightplay-game")]);

/** The ID by which a link names this element: `p` for a post's photo, `c` for the collection's or `g` for a game,
 * a hash, and its place among the page's games of that hash. @param {HTMLElement} element */
export function linkTargetOf(element) {
  const hash = nameHashOf(element);
  const index = gamesOnPage()
    .filter((game) => nameHashOf(game) === hash)
    .indexOf(element);
  return "photo" in element.dataset
    ? element.dataset.photo + hash
    : `g${hash}${index > 0 ? `-${index}` : ""}`;
}

/** Whether the address holds a link that this element has yet to open. A link that names no game on this page
 * goes to the first game.
 * @param {HTMLElement} element */
export function takeLink(element) {
  const hash = linkInAddress();
  const [prefix, , place = ""] = hash.split("_");
  if (prefix !== "#lightplay" || takenLinks.get(element) === hash) return false;
  const games = gamesOnPage();
  const opener = { p: "meta[name=lightplay-photos]", c: "lightplay-collection" }[place[0]];
  const isForPhoto = opener && document.querySelector(opener);
  const owner =
    games.find((game) => "photo" in game.dataset) ??
    games.find((game) => linkTargetOf(game) === place) ??
    games.find((game) => `g${namesOf(game)["data-numbered-reward"]}` === place) ??
    (document.readyState !== "loading" && !isForPhoto && games[0]);
  if (owner === element && arrival) arrival.isOpened = true;
  return owner === element && takenLinks.set(element, hash);
}
