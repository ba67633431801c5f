// Prepares what `pictures` and `poster` name, and publishes it.

import { checksum } from "../location/stand-ins.js";
import { Downloads } from "../photos/downloads.js";
import { Photos } from "../photos/photos.js";
import { once } from "./cache.js";
import { BLANK, isRemote } from "./files.js";
import { about, Mistake } from "./mistake.js";

/** `from` is the path of the file that will hold the addresses.
 * @typedef {import("./files.js").Naming & {from: string, warn(text: string): void}} Asker */
/** `listing` is there if an album or a post's <img> names it.
 * @typedef {import("../photos/photos.js").Wanted & {listing?: import("../photos/downloads.js").Listing}} Wanted */
/** @typedef {import("../types").Prepared} Prepared */

const ENDING = /\.[a-z][a-z\d]{1,3}(\?\S*)?$/i;

const asLink = (/** @type {string} */ url) => ({ original: url, url, id: url });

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
   * @param {string} written @param {Asker} asker */
  split(written, asker) {
    const [whole, { files }] = [written.trim(), this.#build];
    if (!isRemote(whole) && files.file(whole, asker)) return [whole];
    const [first, ...rest] = whole.replace(/^[,，]+|[,，]+$/g, "").split(/(,*[\s，][\s,，]*)/);
    const names = [first];
    for (let at = 0; at < rest.length; at += 2) {
      const [last, gap, next] = [String(names.at(-1)), rest[at], rest[at + 1]];
      const isWhole = isRemote(last) || ENDING.test(last) || /^(https?:\/)?\//i.test(next);
      if (isWhole || files.file(last, asker)) names.push(next);
      else names[names.length - 1] += gap + next;
    }
    return names.filter(Boolean);
  }

  /** Its copies are the one to fetch, and perhaps the cover's.
   * @param {string} name @param {Wanted} wanted @param {Asker} asker @returns {Promise<Prepared>} */
  prepare(name, wanted, asker) {
    const { files } = this.#build;
    return about(`the picture "${name}" `, async () => {
      if (name.startsWith("data:")) return asLink(name);
      if (BLANK.test(name)) return asLink(this.#withBlanks(name, asker));
      const path = files.file(name, asker);
      const original = files.original(name, path ?? "", asker, asker.from);
      if (path && (!isRemote(name) || files.isOwnOrigin(name)))
        return this.#ofSite(path, original, wanted, asker);
      if (isRemote(name)) return this.#ofOtherHost(name, original, wanted, asker);
      throw new Mistake("is not among the files that the site publishes");
    });
  }

  /** For an image that nobody named as a puzzle. One that is small or cannot be read is left as it is.
   * @param {string} name @param {Asker} asker @returns {Promise<string | undefined>} the address to fetch */
  async prepareIfPhoto(name, asker) {
    const { files } = this.#build;
    if ((!isRemote(name) || files.isOwnOrigin(name)) && !files.file(name, asker)) return undefined;
    try {
      return (await this.prepare(name, { sizes: ["small"], onlyIfLarge: true, listing: {} }, asker)).url;
    } catch (error) {
      if (error instanceof Mistake) return undefined;
      throw error;
    }
  }

  /** @param {string} path @param {string} original @param {Wanted} wanted @param {Asker} asker */
  async #ofSite(path, original, wanted, asker) {
    const { site, locations } = this.#build;
    const source = once(this.#sources, path, () => site.source(path));
    const photo = await this.#photos.prepare(path, source, wanted);
    const { jpeg } = photo;
    if (jpeg && !locations.isKept(path)) {
      if (await locations.isIn(source)) locations.cleaned.add(path);
      await once(this.#converted, path, () => site.replace(path, jpeg));
    }
    return { original, id: photo.id, ...this.#published(photo, photo.id, original, asker) };
  }

  /** A drawing is copied too, and not served from the site as it is, since an SVG can hold scripts.
   * @param {string} url @param {string} original @param {Wanted} wanted @param {Asker} asker */
  async #ofOtherHost(url, original, wanted, asker) {
    const { source, isGoodLink, failure } = await this.downloads.picture(url, wanted.listing);
    if (failure) asker.warn(`the picture "${url}" ${failure}`);
    const hasLocation = source && (await this.#build.locations.isIn(source));
    if (!source || (isGoodLink && !hasLocation)) return asLink(original);
    const photo = await this.#photos.prepare(url, source, { ...wanted, mustCopy: true });
    // Saves know a good link by its address, whether or not the build has seen a location in it.
    const [id, name] = isGoodLink ? [original, `link-${checksum(original)}`] : [photo.id, photo.id];
    return {
      original,
      standIn: hasLocation ? this.#build.standIns.add(original, photo.id, !!wanted.listing) : undefined,
      id,
      ...this.#published(photo, name, original, asker),
    };
  }

  /** @param {import("../types").Photo} photo @param {string} id @param {string} original @param {Asker} asker */
  #published({ copies }, id, original, { from }) {
    const [url = original, preview] = copies.map(({ name, content }) =>
      this.#build.output.publish(`photos/${id}.${name}`, content, from),
    );
    return { url, preview, shape: copies[0]?.shape };
  }

  /** The game chooses the file, so there can be no copy. @param {string} name @param {Asker} asker */
  #withBlanks(name, asker) {
    const { files } = this.#build;
    const found = isRemote(name) && !files.isOwnOrigin(name) ? undefined : files.pattern(name, asker);
    if (!found && !/^(https?:\/)?\//i.test(name))
      throw new Mistake("matches no file that the site publishes");
    return files.original(name, found ?? "", asker, asker.from);
  }
}
