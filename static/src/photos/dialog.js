// Opens a post's photo, and marks its button. The buttons load this for a reader who has saves, or who reaches for one.

import { adopt, styleSheet } from "../page/dom.js";
import { captionOf } from "../shared/post-photo.js";
import { fileOf, isPlayable, postPhotos, sourceOf, tagOf } from "./images.js";
import { openPhoto, placeOf, wantedPlace } from "./overlay.js";
import { prewarmInView } from "./prewarm.js";
import { readProgress } from "./progress.js";

const STYLES = styleSheet(LIGHTPLAY_MARK_STYLES);
const MARKS = { begun: ["Begun", "还没拼完"], solved: ["Solved", "已拼好"] };

/** Gives what marks a button with the reader's progress. */
export async function readMarks() {
  const progress = await readProgress();
  return (/** @type {HTMLImageElement} */ image, /** @type {HTMLElement} */ button) => {
    const { ids, url } = fileOf(image);
    const found = [...ids, url, sourceOf(image)].map((name) => progress.get(name));
    const state = found.some((each) => each?.isBegun) ? "begun" : found.some(Boolean) ? "solved" : "";
    const lang = image.closest("[lang]")?.getAttribute("lang") || navigator.language;
    adopt(button, STYLES);
    button.className = state;
    if (state) button.title = MARKS[state][+/^zh/i.test(lang)];
    prewarmInView(button, url);
  };
}

/** Its name is its address, less a query that may hold a signature. @param {HTMLImageElement} image */
const named = (image) => ({
  kind: "p",
  name: `photo ${sourceOf(image).replace(location.origin, "").split("?")[0]}`,
});

/** @param {HTMLImageElement} image @param {() => void} onClosed @returns {import("./overlay.js").Photo} */
function photoOf(image, onClosed) {
  const [{ url, ids }, original] = [fileOf(image), sourceOf(image)];
  const photos = postPhotos();
  const next = photos
    .slice(photos.indexOf(image) + 1)
    .find((each) => isPlayable(each) && sourceOf(each) !== original);
  // Up to version 2 it was played from its `src`, whatever else the page offered.
  const record = { id: ids[0], url, original, formerly: ids[0] ? ids.slice(1).join(" ") : original };
  return {
    ...named(image),
    owner: image,
    attributes: {
      pictures: url,
      caption: captionOf(image.closest("figure")?.querySelector("figcaption")?.textContent, tagOf(image)),
      permalink: image.dataset.lightplayPost ?? "",
      "data-pictures": JSON.stringify([record]),
      "data-preview": image.currentSrc,
    },
    hasNext: !!next,
    next: () => next && photoOf(next, onClosed),
    // Once more a little later, since the game's last save is still being written.
    onClosed: () => [0, 500].forEach((wait) => setTimeout(onClosed, wait)),
  };
}

/** @param {Element | null} element @returns {number} */
const opacityOf = (element) =>
  element ? Number(getComputedStyle(element).opacity) * opacityOf(element.parentElement) : 1;

/** Of the photos that lie on one another in a slideshow, the one that shows. @param {HTMLImageElement} image */
function shownInPlaceOf(image) {
  const box = image.getBoundingClientRect();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const stack = postPhotos().filter((each) => {
    const { left, top, right, bottom } = each.getBoundingClientRect();
    const isThere = left < x && x < right && top < y && y < bottom;
    return isThere && getComputedStyle(each).visibility === "visible" && opacityOf(each) > 0.5;
  });
  const topmost = document.elementsFromPoint(x, y).find((each) => stack.some((photo) => photo === each));
  return stack.find((each) => each === topmost) ?? (stack.includes(image) ? image : (stack.pop() ?? image));
}

/** @param {HTMLImageElement} image whose button it was @param {MouseEvent} press @param {() => void} onClosed */
export function openShown(image, press, onClosed) {
  openPhoto(photoOf(shownInPlaceOf(image), onClosed), press.detail ? "pointer" : "keys");
}

/** Opens the photo that the history's entry or a shared result names. If a link's photo is gone and the page
 * has no other game, the first photo opens, and its game explains. @param {() => void} onClosed */
export async function reopen(onClosed) {
  if (document.readyState === "loading")
    await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  const [place, photos] = [wantedPlace(), postPhotos()];
  if (place === undefined) return;
  const isOurs = place.startsWith("p") || !document.querySelector("lightplay-game,lightplay-collection");
  const image = photos.find((each) => placeOf(named(each)) === place) ?? (isOurs ? photos[0] : undefined);
  if (!image) return;
  if (!history.state?.lightplayPhoto) image.scrollIntoView({ block: "center", behavior: "instant" });
  openPhoto(photoOf(image, onClosed), "link");
}
