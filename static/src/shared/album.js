// Reads an album's list: a JSON array of URLs or records, JSON with an `images` array, or one URL a line.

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

/** As `Picture` in game/pictures/picture.py. An author's list gives the URL, and perhaps what is in `WORDS`.
 * @typedef {{id?: string, url: string, original?: string, since?: string, formerly?: string, thumbnail?: string,
 *            caption?: string, post?: string, title?: string, date?: string}} PictureRecord */

const WORDS = ["caption", "post", "title", "date"];
const LONGEST_WORDS = 500;

/** @param {any} entry @returns {PictureRecord[]} */
function authorsRecord(entry) {
  const url = entry?.url ?? entry;
  if (typeof url !== "string" || !url.trim()) return [];
  const given = WORDS.filter((name) => ["string", "number"].includes(typeof entry[name]));
  const words = given.map((name) => [name, String(entry[name]).trim().slice(0, LONGEST_WORDS)]);
  return [{ url: url.trim(), ...Object.fromEntries(words) }];
}

/** Only `http` and `https` ones count. @param {string | undefined} entry @param {string} base */
export function webAddress(entry, base) {
  try {
    const url = new URL(entry ?? "about:", base);
    return /^https?:$/.test(url.protocol) ? url.href : "";
  } catch {
    return "";
  }
}

/** With absolute addresses, and each picture once. @param {PictureRecord[]} records @param {string} base the list's address */
export function resolved(records, base) {
  const whole = records.map((record) => ({
    ...record,
    url: webAddress(record.url, base),
    original: webAddress(record.original ?? record.url, base),
    thumbnail: webAddress(record.thumbnail, base),
    post: webAddress(record.post || undefined, base),
  }));
  return [...new Map(whole.map((record) => [record.original, record])).values()].filter(
    ({ original }) => original,
  );
}

/** A list that a site's build wrote has `pictures` in place of `images`.
 * @param {string} text @returns {PictureRecord[]} */
export function readAlbum(text) {
  const { images, pictures } = /^\s*[[{]/.test(text) ? readJson(text) : readLines(text);
  if (Array.isArray(images)) return images.flatMap(authorsRecord);
  if (Array.isArray(pictures) && pictures.every(isRecord)) return pictures;
  throw new AlbumError("foreign");
}

/** @param {any} entry */
const isRecord = (entry) =>
  entry?.url &&
  (entry.picture || /^([\da-f]{8})?$/.test(entry.id ?? "")) &&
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
