// A reader who comes back to a page mostly needs the picture that they left, so it is decoded while Python starts.

import { Cache, entryOf } from "./cache.js";
import { picturePixels, sitePicturePixels } from "./pictures.js";

const KEY = "last picture"; // in the files' database

/** @typedef {{url: string, longest: number, isBuiltIn: boolean}} Picture */

/** @type {{key: string, pixels: Promise<ImageData | undefined>} | undefined} */
let predecoded;

/** @param {Picture} picture @param {AbortSignal} signal @param {() => Promise<ImageData | null>} [drawInPage] */
const decode = ({ url, longest, isBuiltIn }, signal, drawInPage) =>
  (isBuiltIn ? sitePicturePixels : picturePixels)(url, longest, signal, drawInPage);

/** Gives whether there is one. @param {string} page */
export async function decodeLastPicture(page) {
  const cache = new Cache();
  const kept = await cache.get(KEY);
  cache.close();
  const last = kept && JSON.parse(new TextDecoder().decode(kept));
  if (last?.page !== page) return false;
  const pixels = decode(last.picture, new AbortController().signal).catch(() => undefined);
  predecoded = { key: JSON.stringify(last.picture), pixels };
  return true;
}

/** @param {Picture} picture @param {string} page */
export function keepAsLast(picture, page) {
  const entries = [[KEY, entryOf(new TextEncoder().encode(JSON.stringify({ page, picture })))]];
  postMessage({ type: "keep", files: { entries, folder: KEY, current: [KEY] } });
}

/** @type {typeof decode} */
export async function pixelsOf(picture, signal, drawInPage) {
  const ready = predecoded?.key === JSON.stringify(picture) ? predecoded.pixels : undefined;
  predecoded = undefined;
  return (await ready) ?? decode(picture, signal, drawInPage);
}
