// Which of a post's images are photos to play. The page and a site's build go by the same rules.

// Where themes and plugins put an image's address until their script sees it.
export const LAZY_SOURCES = ["data-src", "data-lazy-src", "data-original"];
export const NO_PHOTO = "[class*=avatar],[class*=avatar]>*,[class*=avatar]>*>*,lightplay-game *,dialog *";

/** Drawings and animations are left alone. @param {string} url */
export const mayBePhoto = (url) => !/^data:|^blob:|\.(svg|gif)($|[?#])|avatar/i.test(url);

/** Whether an <a> round an image leads to a picture, as a lightbox's does, and not to another page. @param {string} href @param {string} url */
export const leadsToPicture = (href, url) =>
  href === url || /\.(jpe?g|png|webp|avif|heic)($|[?#!])/i.test(href);

/** @param {number} width @param {number} height in the picture's own pixels */
export const isLarge = (width, height) => Math.max(width, height) >= 300 && Math.min(width, height) >= 120;
