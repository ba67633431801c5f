// The photos on the page, whether or not they have loaded.

import { LAZY_SOURCES, NO_PHOTO, leadsToPicture, mayBePhoto } from "../shared/post-photo.js";

const absolute = (/** @type {string} */ href) => Object.assign(document.createElement("a"), { href }).href;

/** @param {HTMLImageElement} image */
export const sourceOf = (image) =>
  absolute(
    [...LAZY_SOURCES, "src"].map((name) => image.getAttribute(name)).find(Boolean) ?? image.currentSrc,
  );

/** What the game fetches: the copy that a site's build made, if there is one. @param {HTMLImageElement} image */
export const copyOf = (image) => absolute(image.dataset.lightplay || sourceOf(image));

export function postPhotos() {
  const selector = document.querySelector("meta[name=lightplay-photos]")?.getAttribute("content");
  return [...document.images].filter((image) => {
    if (!selector || !image.closest(selector) || image.matches(NO_PHOTO)) return false;
    const anchor = image.closest("a");
    return mayBePhoto(sourceOf(image)) && (!anchor?.href || leadsToPicture(anchor.href, sourceOf(image)));
  });
}
