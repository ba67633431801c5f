// Prepares the pictures of an album, which is a folder or a list, and publishes a list of their copies.

import path from "node:path";
import { AlbumError, MOST_ALBUM_BYTES, readAlbum } from "../../static/src/shared/album.js";
import { PICTURE_NAME } from "../location/clean.js";
import { standInFor } from "../location/stand-ins.js";
import { AlbumDates } from "./album-dates.js";
import { digest, once } from "./cache.js";
import { isRemote } from "./files.js";
import { about, Mistake } from "./mistake.js";
import { recordOf } from "./pictures.js";
import { decodeText, encodePath } from "./text.js";

/** @typedef {import("./pictures.js").Referrer} Referrer */
/** @typedef {import("../../static/src/shared/album.js").PictureRecord} PictureRecord */
/** @typedef {import("../types").Listed} Listed */
/** Its `entries` have addresses that start from the list that we publish.
 * @typedef {{id: string, entries: PictureRecord[], isLive?: boolean, listing?: import("../photos/downloads.js").Listing}} Source */

/** @type {Record<string, string>} */
const CAUSES = { foreign: "is not a list of pictures", syntax: "has a syntax error" };

/** The list of the collection's photos, within the games' folder. It stands in for an album. */
export const COLLECTION_LIST = "collection/album.json";

export class Albums {
  dates;
  /** The lists to publish, by their names, once the pages have told what they know of each picture.
   * @type {Map<string, (wordsFor: (picture: Listed) => import("../types").Words) => string>} */
  writers = new Map();
  /** @type {Map<string, Promise<{list?: string, members: Listed[]}>>} */
  #lists = new Map();
  #build;
  #pictures;
  #listPath;

  /** @param {import("../types").Build} build @param {import("./pictures.js").Pictures} pictures */
  constructor(build, pictures) {
    this.#build = build;
    this.#pictures = pictures;
    this.dates = new AlbumDates(build.site.projectFolder);
    this.#listPath = `${build.output.folder}/albums/list.json`;
  }

  /** @param {string} name @param {string} size of the copies @param {Referrer} referrer
   * @returns {Promise<import("../types").Prepared>} */
  prepare(name, size, referrer) {
    return about(`the album "${name}" `, async () => {
      const { files, output } = this.#build;
      if (name === `${output.folder}/${COLLECTION_LIST}` && this.#build.isIndexed) {
        const url = output.address(COLLECTION_LIST, referrer.from);
        // With no key it renames no game, so turning the collection on takes no reward away.
        return { key: "", original: url, url };
      }
      const isOwn = !isRemote(name) || files.isOwnOrigin(name);
      const file = isOwn ? files.file(name, referrer) : undefined;
      const folder = isOwn && !file ? files.folder(name, referrer) : undefined;
      if (!file && !folder && !isRemote(name))
        throw new Mistake("is no URL, and no folder or list that the site publishes");
      const id = digest(folder?.place.replace(/^\/|\/$/g, "") ?? file ?? name);
      const { list, members } = await once(this.#lists, `${id} ${size}`, async () => {
        const source = folder
          ? { entries: this.#inFolder(folder.paths) }
          : await (file ? this.#inFile(file) : this.#atAddress(name, referrer));
        return source
          ? this.#prepareAll({ id, ...source }, size, referrer)
          : { list: undefined, members: [] };
      });
      const original = folder
        ? output.address(`albums/${id}.json`, referrer.from)
        : files.original(name, file ?? "", referrer, referrer.from);
      return { key: id, original, members, url: list ? output.address(list, referrer.from) : original };
    });
  }

  /** @param {string[]} paths */
  #inFolder(paths) {
    const root = this.#build.files.rootFrom(this.#listPath);
    const isOurs = (/** @type {string} */ each) => each.startsWith(`${this.#build.output.folder}/photos/`);
    return paths
      .filter((each) => PICTURE_NAME.test(each) && !/(^|\/)\./.test(each) && !isOurs(each))
      .map((each) => ({ url: root + encodePath(each) }));
  }

  /** @param {string} file */
  async #inFile(file) {
    const { site, files } = this.#build;
    const fromList = (/** @type {string} */ address) => {
      if (/^([a-z][a-z\d+.-]*:|\/)/i.test(address)) return address;
      const { pathname, search } = new URL(address, `http://site/${encodePath(file)}`);
      return files.rootFrom(this.#listPath) + pathname.slice(1) + search;
    };
    return { entries: await entriesIn(await site.source(file).read(), fromList) };
  }

  /** @param {string} url @param {Referrer} referrer */
  async #atAddress(url, referrer) {
    const list = await this.#pictures.downloads.list(url);
    if (list.failure) referrer.warn(`the album "${url}" ${list.failure}`);
    if (!list.source) return undefined;
    const whole = (/** @type {string} */ address) => URL.parse(address, list.url)?.href ?? "";
    const entries = await entriesIn(await list.source.read(), whole);
    return { entries, isLive: list.isReadable, listing: { url: list.url } };
  }

  /** There is no `list` if readers can go on using the author's own.
   * @param {Source} source @param {string} size @param {Referrer} referrer
   * @returns {Promise<{list?: string, members: Listed[]}>} */
  async #prepareAll({ id, entries, isLive, listing = {} }, size, { warn }) {
    const from = this.#listPath;
    const places = (/** @type {string} */ name) => [path.posix.join(path.posix.dirname(from), name)];
    const skip = (/** @type {unknown} */ error) => {
      if (!(error instanceof Mistake)) throw error;
      warn(`${error.message}, so the album goes without it`);
      return [];
    };
    const unique = [...new Map(entries.map((entry) => [entry.url, entry])).values()];
    const usable = unique.filter(({ url }) => url && !/^(?!https?:)[a-z][a-z\d+.-]*:/i.test(url));
    const referrer = { places, isTag: false, from, warn };
    const wanted = { sizes: [size, "thumbnail"], listing: { ...listing, isIndexed: this.#build.isIndexed } };
    const prepared = await Promise.all(
      usable.map(({ url, caption, post, title, date }) =>
        this.#pictures
          .prepare(url, wanted, referrer)
          .then((picture) => ({ ...picture, words: { caption, post, title, date } }), skip),
      ),
    );
    const members = prepared.flat();
    if (!members.length) throw new Mistake("has no picture that can be used");
    if (isLive && members.length === usable.length && members.every(({ url, original }) => url === original))
      return { members };
    const [list, since] = [
      `albums/${id}-${size}.json`,
      this.dates.of(
        id,
        members.map(({ key }) => key),
      ),
    ];
    const bare = members.map((picture, at) => ({ ...recordOf(picture), since: since[at] }));
    const fitting = fits(listText(bare))
      ? bare
      : bare.map((record, at) => this.#shortened(record, members[at]));
    listOf(fitting); // so that one with too many is refused here, by its name
    this.writers.set(list, (wordsFor) =>
      listOf(
        fitting.map((record, at) => ({
          ...record,
          thumbnail: members[at].thumbnail?.(),
          ...wordsFor(members[at]),
        })),
      ),
    );
    return { list, members };
  }

  /** With a stand-in for its long name. @param {PictureRecord} record @param {Listed} picture */
  #shortened(record, { original, key, standIn }) {
    const base = URL.parse(this.#build.output.address("albums/", ""), this.#build.site.origin)?.href;
    const address = URL.parse(original, base)?.href ?? original;
    return { ...record, original: record.original && (standIn ?? standInFor(address, key)) };
  }
}

const fits = (/** @type {string} */ list) => Buffer.byteLength(list) <= MOST_ALBUM_BYTES;

/** @param {PictureRecord[]} pictures @param {string[]} leftOut */
export const listText = (pictures, leftOut = []) =>
  JSON.stringify({ pictures }, (key, value) => (leftOut.includes(key) ? undefined : value || undefined));

/** It goes without words, and then without thumbnails, if the game could not read so much. @param {PictureRecord[]} pictures */
export function listOf(pictures) {
  const words = ["date", "caption", "post", "title"];
  for (const leftOut of [[], words, [...words, "thumbnail"]]) {
    const list = listText(pictures, leftOut);
    if (fits(list)) return list;
  }
  throw new Mistake(
    `has ${pictures.length} pictures, too many for a list of ${MOST_ALBUM_BYTES / 1e6} MB; split it`,
  );
}

/** @param {Buffer} bytes @param {(address: string) => string} resolve @returns {Promise<PictureRecord[]>} */
async function entriesIn(bytes, resolve) {
  if (bytes.length > MOST_ALBUM_BYTES) throw new Mistake(`is over ${MOST_ALBUM_BYTES / 1e6} MB`);
  try {
    const records = readAlbum(await decodeText(bytes));
    return records.map((each) => ({
      ...each,
      url: resolve(each.url),
      post: each.post && resolve(each.post),
    }));
  } catch (error) {
    if (!(error instanceof AlbumError)) throw error;
    throw new Mistake(CAUSES[error.message] + (error.detail && ` (${error.detail})`));
  }
}
