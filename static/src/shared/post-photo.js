// Which of a post's images are photos to play, and from which file. The page and a site's build go by the same rules.

/** Reads an attribute of an <img> or a <source>. @typedef {(name: string) => string | null | undefined} Tag */

// Where themes and plugins put an image's address until their script sees it.
export const LAZY_SOURCES = ["data-src", "data-lazy-src", "data-original"];
export const IGNORED = "[data-lightplay-ignore],[data-lightplay-ignore] *";
export const NO_PHOTO = "[class*=avatar],[class*=avatar]>*,[class*=avatar]>*>*,lightplay-game *,dialog *";
const LONGEST_CAPTION = 500;

/** Drawings and animations are left alone. @param {string} url */
export const mayBePhoto = (url) => !/^$|^blob:|\.(svg|gif)($|[?#])|avatar/i.test(url);

/** Whether an <a> round an image leads to a picture, as a lightbox's does, and not to another page. @param {string} href @param {string} url */
export const leadsToPicture = (href, url) =>
  href === url || /\.(jpe?g|png|webp|avif|heic)($|[?#!])/i.test(href);

/** @param {number} width @param {number} height in the picture's own pixels */
export const isLarge = (width, height) => Math.max(width, height) >= 300 && Math.min(width, height) >= 120;

/** @param {Tag} tag */
const srcsetOf = (tag) => (tag("data-srcset") || tag("data-lazy-srcset") || tag("srcset") || "").trim();

/** The address that the tag gives first. Empty if it has none. @param {Tag} tag */
export const plainSource = (tag) =>
  [...[...LAZY_SOURCES, "src"].map((name) => tag(name)?.trim()), srcsetOf(tag).split(/,?\s/)[0]].find(
    (url) => url && !url.startsWith("data:"),
  ) ?? "";

/** Of all that their `srcset`s offer. The last tag wins a tie, since an <img> has the format that all browsers read.
 * @param {Tag[]} tags @returns {{url: string, size: number} | undefined} `size` is a width or a density */
export const largestIn = (tags) =>
  tags
    .flatMap((tag) => [...srcsetOf(tag).matchAll(/([^\s,]\S*)\s+([\d.]+)[wx]/g)])
    .map(([, url, size]) => ({ url, size: +size }))
    .sort((a, b) => a.size - b.size)
    .pop();

/** Editors often fill in the file's name, which is no caption.
 * @param {string | null | undefined} figcaption @param {Tag} image */
export const captionOf = (figcaption, image) =>
  [figcaption, image("alt"), image("title")]
    .map((words) => (words ?? "").replace(/\s+/g, " ").trim().slice(0, LONGEST_CAPTION))
    .find((words) => words && !/\.(jpe?g|png|webp|heic)$/i.test(words)) ?? "";
