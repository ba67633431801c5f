// The wall's pictures, each known by its place in their order. An index is fetched a part at a time.

import { readAlbum, resolved } from "../shared/album.js";
import { dateIn, monthsOf, newestFirst, partOf } from "../shared/collection.js";
import { STALL_MS } from "../shared/faults.js";

/** One that has a `picture` is the site's own or the reader's, and that is its name in the saves.
 * @typedef {import("../shared/album.js").PictureRecord & {picture?: string, caption_zh?: string, key?: string}} Record */
/** @typedef {import("../shared/save-format.js").PictureProgress} PictureProgress */

/** In the place of a month, for the reader's photos. */
export const OWN = "own";

/** @param {string | URL} url */
async function fetched(url) {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), STALL_MS);
  try {
    const response = await fetch(url, timeout);
    if (!response.ok) throw new Error(`${url} answered ${response.status}`);
    return await response.text();
  } finally {
    clearTimeout(timer);
  }
}

/** @param {Record} record */
export const namesOf = ({ id, url, formerly }) => [id ?? url, ...(formerly?.split(" ") ?? [])];

/** @param {string[][]} names of each record @param {Map<string, PictureProgress>} progress */
function byPlace(names, progress) {
  /** @type {Map<number, PictureProgress>} */
  const found = new Map();
  names.forEach((each, at) => {
    const known = each.flatMap((name) => progress.get(name) ?? []);
    if (known.length) found.set(at, Object.assign({}, ...known.reverse()));
  });
  return found;
}

/** @param {Record} record */
const withOriginal = (record) => [...namesOf(record), record.original ?? ""];

/** A list that came whole, after the reader's own photos. */
class List {
  #listed;

  /** @param {Record[]} records */
  constructor(records) {
    this.#listed = newestFirst(records.map((record) => ({ ...record, date: dateIn(record.date) })));
    /** @type {Record[]} */
    this.records = this.#listed;
  }

  get months() {
    return monthsOf(this.records);
  }

  /** @param {Map<string, string>} photos their keys, by their names */
  takeOwn(photos) {
    const own = [...photos].map(([picture, key]) => ({ id: picture, picture, key, url: "", date: OWN }));
    this.records = [...own, ...this.#listed];
  }

  /** @type {(places: number[]) => Promise<void>} */
  async load() {}

  async names() {
    return this.records.map(namesOf);
  }

  /** @param {Map<string, PictureProgress>} progress */
  async locate(progress) {
    return byPlace(this.records.map(withOriginal), progress);
  }
}

/** The index that a site's build wrote. */
class Indexed {
  /** With gaps for those not yet fetched. @type {Record[]} */
  records;
  /** @type {Map<string, Promise<any>>} */
  #files = new Map();
  #index;
  #base;

  /** @param {import("../shared/collection.js").Index} index @param {string} base its address */
  constructor(index, base) {
    this.#index = index;
    this.#base = base;
    this.months = index.months;
    this.records = Array(index.months.reduce((sum, [, count]) => sum + count, 0));
  }

  /** @template T @param {string} name @param {(text: string) => T} read @returns {Promise<T>} */
  #file(name, read) {
    const file = this.#files.get(name) ?? fetched(new URL(name, this.#base)).then(read);
    this.#files.set(name, file);
    file.catch(() => this.#files.delete(name));
    return file;
  }

  /** @type {List["takeOwn"]} */
  takeOwn() {}

  /** @param {number[]} places */
  load(places) {
    const count = this.records.length;
    const parts = [...new Set(places.map((at) => partOf(at, count)))];
    const take = (/** @type {number} */ part) => (/** @type {string} */ text) => {
      const start = this.records.findIndex((_, at) => partOf(at, count) === part);
      readAlbum(text).forEach((record, at) => ([this.records[start + at]] = resolved([record], this.#base)));
    };
    return Promise.all(parts.map((part) => this.#file(this.#index.parts[part], take(part))));
  }

  /** @returns {Promise<string[][]>} */
  names() {
    return this.#file(this.#index.names, (text) =>
      JSON.parse(text).map((/** @type {string} */ ids) => ids.split(" ")),
    );
  }

  /** @param {Map<string, PictureProgress>} progress */
  async locate(progress) {
    const addresses = [...progress.keys()].filter((name) => name.startsWith(location.origin));
    // Up to save format 2 a photo was played from its original, and only the parts say where that is.
    if (!addresses.some((address) => !/\/photos\/\w{12}\.\w{8}\./.test(address)))
      return progress.size ? byPlace(await this.names(), progress) : new Map();
    await this.load([...this.records.keys()]);
    return byPlace(this.records.map(withOriginal), progress);
  }
}

/** @typedef {List | Indexed} Library */

/** An album or a collection with no picture gives way to the site's own, as in the game.
 * @param {Response | undefined} response @param {string} builtIn the address of their list @returns {Promise<Library>} */
export async function openLibrary(response, builtIn) {
  if (!response?.ok) throw new Error("the list did not load");
  const text = await response.text();
  const index = text.startsWith('{"months":') ? JSON.parse(text) : undefined;
  if (index?.months.length) return new Indexed(index, response.url);
  const listed = index ? [] : resolved(readAlbum(text), response.url);
  return new List(listed.length ? listed : resolved(readAlbum(await fetched(builtIn)), builtIn));
}
