// Prepares what `pictures` and `poster` name, and publishes it.

import { checksum } from "../location/stand-ins.js";
import { Downloads } from "../photos/downloads.js";
import { Photos } from "../photos/photos.js";
import { once } from "./cache.js";
import { BLANK, isRemote } from "./files.js";
import { about, Mistake } from "./mistake.js";

/** The page or list that names a picture. `from` is the path of the file that will hold the addresses.
 * @typedef {import("./files.js").Naming & {from: string, warn(text: string): void}} Referrer */
/** `listing` is there if an album or a post's <img> names it.
 * @typedef {import("../photos/photos.js").Wanted & {listing?: import("../photos/downloads.js").Listing}} Wanted */
/** @typedef {import("../types").Prepared} Prepared */
/** @typedef {import("../../static/src/shared/album.js").PictureRecord} PictureRecord */

const ENDING = /\.[a-z][a-z\d]{1,3}(\?\S*)?$/i;

const uncopied = (/** @type {string} */ url) => ({ original: url, url, key: url });

/** What the game knows a picture by if it is played from this address. @param {string} url */
export const idOfLink = (url) =>
  checksum(URL.parse(url, isRemote(url) ? "https://site" : undefined)?.href ?? url);

/** What the game is told of a picture, as `read_picture` in game/pictures/picture.py takes it.
 * @param {Prepared} picture @returns {PictureRecord} */
export const recordOf = ({ id, url, original, standIn }) =>
  url === original ? { url } : { id, url, original: standIn ?? original };

export class Pictures {
  /** Each of the site's files as the generator gave it. @type {Map<string, import("../types").Source>} */
  #sources = new Map();
  /** @type {Map<string, Promise<void>>} */
  #converted = new Map();
  downloads;
  #photos;
  #build;

  /** @param {import("../types").Build} build */
  constructor(build) {
    this.#build = build;
    this.downloads = new Downloads(build.site, build.cache);
    this.#photos = new Photos(build.site.log, build.cache);
  }

  /** The names in a list. A space or a comma parts two only where a name could end, since many hold them.
   * @param {string} written @param {Referrer} referrer */
  split(written, referrer) {
    const [whole, { files }] = [written.trim(), this.#build];
    if (!isRemote(whole) && files.file(whole, referrer)) return [whole];
    const [first, ...rest] = whole.replace(/^[,，]+|[,，]+$/g, "").split(/(,*[\s，][\s,，]*)/);
    const names = [first];
    for (let at = 0; at < rest.length; at += 2) {
      const [last, gap, next] = [String(names.at(-1)), rest[at], rest[at + 1]];
      const isWhole = isRemote(last) || ENDING.test(last) || /^(https?:\/)?\//i.test(next);
      if (isWhole || files.file(last, referrer)) names.push(next);
      else names[names.length - 1] += gap + next;
    }
    return names.filter(Boolean);
  }

  /** Its copies are the one to fetch, and perhaps the cover's.
   * @param {string} name @param {Wanted} wanted @param {Referrer} referrer @returns {Promise<Prepared>} */
  prepare(name, wanted, referrer) {
    const { files } = this.#build;
    return about(`the picture "${name}" `, async () => {
      if (name.startsWith("data:")) return uncopied(name);
      if (BLANK.test(name)) return uncopied(this.#withBlanks(name, referrer));
      const path = files.file(name, referrer);
      const original = files.original(name, path ?? "", referrer, referrer.from);
      if (path && this.#isOwn(name)) return this.#ofSite(path, original, wanted, referrer);
      if (isRemote(name)) return this.#ofOtherHost(name, original, wanted, referrer);
      throw new Mistake("is not among the files that the site publishes");
    });
  }

  /** For an image that nobody named as a puzzle. One that is small or cannot be read is left as it is.
   * @param {string} name @param {string[]} sizes none, only to learn what it is @param {Referrer} referrer */
  async prepareIfPhoto(name, sizes, referrer) {
    const { files, isIndexed } = this.#build;
    if (this.#isOwn(name) && !files.file(name, referrer)) return undefined;
    try {
      return await this.prepare(name, { sizes, onlyIfLarge: true, listing: { isIndexed } }, referrer);
    } catch (error) {
      if (error instanceof Mistake) return undefined;
      throw error;
    }
  }

  /** An id for its content, or on another host for its address. It downloads and publishes nothing.
   * @param {string} name @param {Referrer} referrer */
  async identify(name, referrer) {
    if (!this.#isOwn(name)) return idOfLink(name);
    const path = this.#build.files.file(name, referrer);
    const photo =
      path && (await this.#photos.prepare(path, this.#source(path), { sizes: [] }).catch(() => undefined));
    return photo ? checksum(photo.id) : "";
  }

  /** @param {string} name */
  #isOwn(name) {
    return !isRemote(name) || this.#build.files.isOwnOrigin(name);
  }

  /** @param {string} path */
  #source(path) {
    return once(this.#sources, path, () => this.#build.site.source(path));
  }

  /** @param {string} path @param {string} original @param {Wanted} wanted @param {Referrer} referrer */
  async #ofSite(path, original, wanted, referrer) {
    const { site, locations } = this.#build;
    const source = this.#source(path);
    const photo = await this.#photos.prepare(path, source, wanted);
    const { jpeg } = photo;
    if (jpeg && !locations.isKept(path)) {
      if (await locations.isIn(source)) locations.cleaned.add(path);
      await once(this.#converted, path, () => site.replace(path, jpeg));
    }
    return this.#published(photo, photo.id, original, referrer);
  }

  /** A drawing is copied too, and not served from the site as it is, since an SVG can hold scripts.
   * @param {string} url @param {string} original @param {Wanted} wanted @param {Referrer} referrer */
  async #ofOtherHost(url, original, wanted, referrer) {
    const { source, isGoodLink, failure } = await this.downloads.picture(url, wanted.listing);
    if (failure) referrer.warn(`the picture "${url}" ${failure}`);
    const hasLocation = source && (await this.#build.locations.isIn(source));
    if (!source) return { ...uncopied(original), isUnfetched: !!failure };
    const staysLink = isGoodLink && !hasLocation;
    if (staysLink && !wanted.listing?.isIndexed) return uncopied(original);
    const sizes = wanted.sizes.filter((size) => !staysLink || size === "thumbnail");
    const photo = await this.#photos.prepare(url, source, { ...wanted, sizes, mustCopy: true });
    const standIn = hasLocation ? this.#build.standIns.add(original, photo.id, !!wanted.listing) : undefined;
    // A picture that could be fetched as it is keeps its id, whether or not the build has seen a location in it.
    const published = this.#published(photo, isGoodLink ? original : photo.id, original, referrer);
    return { ...published, standIn, ...(isGoodLink && wanted.listing && { id: idOfLink(original) }) };
  }

  /** @param {import("../types").Photo} photo @param {string} key @param {string} original @param {Referrer} referrer
   * @returns {Prepared} */
  #published({ id, pixels, copies }, key, original, { from }) {
    const { output } = this.#build;
    const files = copies.map((copy) => ({ ...copy, name: `photos/${id}.${copy.name}` }));
    const small = files.find(({ size }) => size === "thumbnail");
    const [copy, cover] = files.filter((file) => file !== small);
    const [url = original, poster] = [copy, cover].map(
      (file) => file && output.publish(file.name, file.content, from),
    );
    // Only a list that names it publishes it.
    const thumbnail = small && (() => (output.publish(small.name, small.content), `../${small.name}`));
    const content = checksum(id);
    return {
      id: checksum(key),
      url,
      original,
      key,
      poster,
      shape: copy?.shape,
      copy: copy?.name,
      thumbnail,
      pixels,
      content,
    };
  }

  /** The game chooses the file, so there can be no copy. @param {string} name @param {Referrer} referrer */
  #withBlanks(name, referrer) {
    const { files } = this.#build;
    const found = this.#isOwn(name) ? files.pattern(name, referrer) : undefined;
    if (!found && !/^(https?:\/)?\//i.test(name))
      throw new Mistake("matches no file that the site publishes");
    return files.original(name, found ?? "", referrer, referrer.from);
  }
}
