// The photos on the page, whether or not they have loaded.

import {
  IGNORED,
  NO_PHOTO,
  isLarge,
  largestIn,
  leadsToPicture,
  mayBePhoto,
  plainSource,
} from "../shared/post-photo.js";

const addressOf = (/** @type {string} */ href) => Object.assign(document.createElement("a"), { href });

/** @param {Element} element */
export const tagOf = (element) => (/** @type {string} */ name) => element.getAttribute(name);

/** @param {Element} element an <img> or a <source> */
export function sourceOf(element) {
  const source = plainSource(tagOf(element));
  return source && addressOf(source).href;
}

/** The largest file of the picture that the reader sees, or the copy that a site's build made of that.
 * @param {HTMLImageElement} image */
export function fileOf(image) {
  const sources = [...(image.closest("picture")?.querySelectorAll("source") ?? [])].filter(
    ({ media }) => matchMedia(media).matches,
  );
  const shown = sources[0]?.media ? sources[0] : image;
  const { lightplay: copy, lightplayId: ids = "" } = shown.dataset;
  const [plain, link] = [sourceOf(shown), image.closest("a")];
  const offered = largestIn((shown === image ? [...sources, image] : [shown]).map(tagOf));
  const hasOwn = isLarge(image.naturalWidth, image.naturalHeight);
  // Another host may not let a game read its file, so it is for a thumbnail alone.
  const isLinked = shown === image && link?.href && link.href !== plain;
  const linked = isLinked && (!hasOwn || link.host === addressOf(plain).host) && link.href;
  return {
    url: addressOf(copy || linked || offered?.url || plain).href,
    ids: ids.split(" "),
    isLarge: !!(ids || linked || hasOwn || Number(offered?.size) >= 300),
  };
}

export function postPhotos() {
  const selector = document.querySelector("meta[name=lightplay-photos]")?.getAttribute("content");
  return [...document.images].filter((image) => {
    if (!selector || !image.closest(selector) || image.matches(`${NO_PHOTO},${IGNORED}`)) return false;
    const [source, href] = [sourceOf(image), image.closest("a")?.href];
    return mayBePhoto(source) && (!href || leadsToPicture(href, source));
  });
}

/** Whether it is a photo, and is large enough on the screen to carry a button. @param {HTMLImageElement} image */
export const isPlayable = (image) =>
  image.offsetWidth >= 120 && image.offsetHeight >= 80 && fileOf(image).isLarge;
