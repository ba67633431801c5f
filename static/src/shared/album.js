// Reads an album's list: a JSON array of URLs, JSON with an `images` array, or one URL a line.

export const MOST_ALBUM_BYTES = 2_000_000;
const LONGEST_ADDRESS = 4000;
// What a line must look like for a text to be a list, since any words at all make a relative URL.
const ADDRESS =
  /^([a-z][a-z\d+.-]*:|\.{0,2}\/)\S+$|^[^<>]+\.(jpe?g|png|webp|gif|avif|svg|bmp|hei[cf]|tiff?)(\?\S*)?$/i;

export class AlbumError extends Error {
  /** @param {string} kind as in `AlbumLoaded` of game/events.py */
  constructor(kind, detail = "") {
    super(kind);
    this.detail = detail;
  }
}

/** As `Picture` in game/pictures/picture.py. Only a site's build gives more than the URL.
 * @typedef {{id?: string, url: string, original?: string, since?: string}} PictureRecord */

/** A list that a site's build wrote has `pictures` in place of `images`.
 * @param {string} text @returns {PictureRecord[]} */
export function readAlbum(text) {
  const { images, pictures } = /^\s*[[{]/.test(text) ? readJson(text) : readLines(text);
  if (Array.isArray(images))
    return images.flatMap((url) => (typeof url === "string" && url.trim() ? { url: url.trim() } : []));
  if (Array.isArray(pictures) && pictures.every(isRecord)) return pictures;
  throw new AlbumError("foreign");
}

/** @param {any} entry */
const isRecord = (entry) =>
  entry?.url &&
  /^([\da-f]{8})?$/.test(entry.id ?? "") &&
  Object.values(entry).every((value) => typeof value === "string");

/** @param {string} text @returns {{images?: unknown, pictures?: unknown}} */
function readJson(text) {
  try {
    const data = JSON.parse(text);
    return Array.isArray(data) ? { images: data } : data;
  } catch (error) {
    // Engines word it differently, and not all give the place of the commonest slip, a trailing comma.
    const { message } = /** @type {Error} */ (error);
    const offset = /,\s*[\]}]/.exec(text)?.index ?? /position (\d+)/.exec(message)?.[1];
    const lines = text.slice(0, Number(offset)).split("\n");
    const place = `line ${lines.length}, column ${lines[lines.length - 1].length + 1}`;
    throw new AlbumError(
      "syntax",
      offset ? place + (text[+offset] === "," ? ": a comma too many" : "") : message,
    );
  }
}

/** @param {string} text @returns {{images?: unknown, pictures?: unknown}} */
function readLines(text) {
  const all = text.split(/\r\n?|\n/).map((line) => line.trim());
  const lines = all.filter((line) => line && !/^(#|data:)/.test(line));
  const long = lines.find((line) => line.length > LONGEST_ADDRESS);
  if (long && !/^\s*</.test(text))
    throw new AlbumError("syntax", `line ${all.indexOf(long) + 1} is over ${LONGEST_ADDRESS} characters`);
  const images = long ? [] : lines.filter((line) => ADDRESS.test(line));
  return /^\s*</.test(text) || (lines.length && !images.length) ? {} : { images };
}
