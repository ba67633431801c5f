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
/** Its `entries` are addresses, from the list that we publish.
 * @typedef {{id: string, entries: string[], isLive?: boolean, listing?: import("../photos/downloads.js").Listing}} Source */

/** @type {Record<string, string>} */
const CAUSES = { foreign: "is not a list of pictures", syntax: "has a syntax error" };

export class Albums {
  dates;
  /** @type {Map<string, Promise<string | undefined>>} */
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
      const isOwn = !isRemote(name) || files.isOwnOrigin(name);
      const file = isOwn ? files.file(name, referrer) : undefined;
      const folder = isOwn && !file ? files.folder(name, referrer) : undefined;
      if (!file && !folder && !isRemote(name))
        throw new Mistake("is no URL, and no folder or list that the site publishes");
      const id = digest(folder?.place.replace(/^\/|\/$/g, "") ?? file ?? name);
      const list = await once(this.#lists, `${id} ${size}`, async () => {
        const source = folder
          ? { entries: this.#inFolder(folder.paths) }
          : await (file ? this.#inFile(file) : this.#atAddress(name, referrer));
        return source && this.#publish({ id, ...source }, size, referrer);
      });
      const original = folder
        ? output.address(`albums/${id}.json`, referrer.from)
        : files.original(name, file ?? "", referrer, referrer.from);
      return { key: id, original, url: list ? output.address(list, referrer.from) : original };
    });
  }

  /** @param {string[]} paths */
  #inFolder(paths) {
    const root = this.#build.files.rootFrom(this.#listPath);
    const isOurs = (/** @type {string} */ each) => each.startsWith(`${this.#build.output.folder}/photos/`);
    return paths
      .filter((each) => PICTURE_NAME.test(each) && !/(^|\/)\./.test(each) && !isOurs(each))
      .map((each) => root + encodePath(each));
  }

  /** @param {string} file */
  async #inFile(file) {
    const { site, files } = this.#build;
    const entries = (await entriesIn(await site.source(file).read())).map((entry) => {
      if (/^([a-z][a-z\d+.-]*:|\/)/i.test(entry)) return entry;
      const { pathname, search } = new URL(entry, `http://site/${encodePath(file)}`);
      return files.rootFrom(this.#listPath) + pathname.slice(1) + search;
    });
    return { entries };
  }

  /** @param {string} url @param {Referrer} referrer */
  async #atAddress(url, referrer) {
    const list = await this.#pictures.downloads.list(url);
    if (list.failure) referrer.warn(`the album "${url}" ${list.failure}`);
    if (!list.source) return undefined;
    const entries = await entriesIn(await list.source.read());
    const whole = entries.flatMap((entry) => URL.parse(entry, list.url)?.href ?? []);
    return { entries: whole, isLive: list.isReadable, listing: { url: list.url } };
  }

  /** Nothing, if readers can go on using the author's own list.
   * @param {Source} source @param {string} size @param {Referrer} referrer */
  async #publish({ id, entries, isLive, listing = {} }, size, { warn }) {
    const from = this.#listPath;
    const places = (/** @type {string} */ name) => [path.posix.join(path.posix.dirname(from), name)];
    const skip = (/** @type {unknown} */ error) => {
      if (!(error instanceof Mistake)) throw error;
      warn(`${error.message}, so the album goes without it`);
      return [];
    };
    const addresses = [...new Set(entries)].filter((entry) => !/^(?!https?:)[a-z][a-z\d+.-]*:/i.test(entry));
    const referrer = { places, isTag: false, from, warn };
    const prepared = await Promise.all(
      addresses.map((entry) =>
        this.#pictures.prepare(entry, { sizes: [size], listing }, referrer).catch(skip),
      ),
    );
    const pictures = prepared.flat();
    if (!pictures.length) throw new Mistake("has no picture that can be used");
    if (
      isLive &&
      pictures.length === addresses.length &&
      pictures.every(({ url, original }) => url === original)
    )
      return undefined;
    const name = `albums/${id}-${size}.json`;
    const keys = pictures.map(({ key }) => key);
    this.#build.output.publish(name, { data: this.#listOf(pictures, this.dates.of(id, keys)) });
    return name;
  }

  /** Long names give way to stand-ins if the game could not read so much.
   * @param {import("../types").Prepared[]} pictures @param {string[]} since */
  #listOf(pictures, since) {
    const base = URL.parse(this.#build.output.address("albums/", ""), this.#build.site.origin)?.href;
    const shortened = () =>
      pictures.map((picture) => {
        const address = URL.parse(picture.original, base)?.href ?? picture.original;
        return { ...picture, standIn: picture.standIn ?? standInFor(address, picture.key) };
      });
    for (const make of [() => pictures, shortened]) {
      const records = make().map((picture, at) => ({ ...recordOf(picture), since: since[at] || undefined }));
      const list = JSON.stringify({ pictures: records });
      if (Buffer.byteLength(list) <= MOST_ALBUM_BYTES) return list;
    }
    throw new Mistake(
      `has ${pictures.length} pictures, too many for a list of ${MOST_ALBUM_BYTES / 1e6} MB; split it`,
    );
  }
}

/** @param {Buffer} bytes */
async function entriesIn(bytes) {
  if (bytes.length > MOST_ALBUM_BYTES) throw new Mistake(`is over ${MOST_ALBUM_BYTES / 1e6} MB`);
  try {
    return readAlbum(await decodeText(bytes)).map(({ url }) => url);
  } catch (error) {
    if (!(error instanceof AlbumError)) throw error;
    throw new Mistake(CAUSES[error.message] + (error.detail && ` (${error.detail})`));
  }
}
