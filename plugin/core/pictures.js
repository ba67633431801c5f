// Prepares what `pictures` and `poster` name, and publishes it.

import { Downloads } from "../photos/downloads.js";
import { Photos } from "../photos/photos.js";
import { BLANK, Files, isRemote } from "./files.js";
import { about, Mistake } from "./mistake.js";

/** `from` is the path of the file that will hold the addresses.
 * @typedef {import("./files.js").Naming & {from: string, warn(text: string): void}} Asker */
/** @typedef {import("../types").Prepared} Prepared */

const ENDING = /\.[a-z][a-z\d]{1,3}(\?\S*)?$/i;

export class Pictures {
  files;
  downloads;
  site;
  folder;
  #photos;

  /** @param {import("../types").Site} site @param {string} folder the games'
   * @param {import("./cache.js").Cache} cache */
  constructor(site, folder, cache) {
    this.site = site;
    this.folder = folder;
    this.files = new Files(site);
    this.downloads = new Downloads(site, cache);
    this.#photos = new Photos(site, cache);
  }

  /** Gives its address. @param {string} name within the games' folder
   * @param {import("../types").Content} content @param {string} from */
  publish(name, content, from) {
    this.site.publish(`${this.folder}/${name}`, content);
    return this.address(name, from);
  }

  /** @param {string} name within the games' folder @param {string} from */
  address(name, from) {
    return this.files.rootFrom(from) + encodeURI(`${this.folder}/${name}`);
  }

  /** The names in a list. A space or a comma parts two only where a name could end, since many hold them.
   * @param {string} written @param {Asker} asker */
  split(written, asker) {
    const whole = written.trim();
    if (!isRemote(whole) && this.files.file(whole, asker)) return [whole];
    const [first, ...rest] = whole.replace(/^[,，]+|[,，]+$/g, "").split(/(,*[\s，][\s,，]*)/);
    const names = [first];
    for (let at = 0; at < rest.length; at += 2) {
      const [last, gap, next] = [String(names.at(-1)), rest[at], rest[at + 1]];
      const isWhole = isRemote(last) || ENDING.test(last) || /^(https?:\/)?\//i.test(next);
      if (isWhole || this.files.file(last, asker)) names.push(next);
      else names[names.length - 1] += gap + next;
    }
    return names.filter(Boolean);
  }

  /**
   * @param {string} name @param {string[]} sizes of the copies: the one to fetch, and perhaps the cover's
   * @param {Asker} asker @param {import("../photos/downloads.js").Listing} [listing] if an album names it
   * @returns {Promise<Prepared>}
   */
  prepare(name, sizes, asker, listing) {
    return about(`the picture "${name}" `, async () => {
      const asLink = (/** @type {string} */ url) => ({ original: url, url, id: url });
      if (name.startsWith("data:")) return asLink(name);
      if (BLANK.test(name)) return asLink(await this.#withBlanks(name, asker));
      const path = this.files.file(name, asker);
      const isOwn = !isRemote(name) || (path && this.files.isOwnOrigin(name));
      if (isOwn && !path) throw new Mistake("is not among the files that the site publishes");
      const original = this.files.original(name, path ?? "", asker, asker.from);
      // The other host may be a mirror of this site.
      if (path && !isOwn) await this.clean(path);
      const photo = await (path && isOwn
        ? this.#photos.ofSite(path, sizes)
        : this.#fetched(name, sizes, asker, listing));
      if (!photo) return asLink(original);
      const [url = original, preview] = Object.values(photo.copies).map(({ name, file }) =>
        this.publish(name, { file }, asker.from),
      );
      return { original, url, preview, id: photo.id, shape: Object.values(photo.copies)[0]?.shape };
    });
  }

  /** For an image that nobody named as a puzzle. One that is small or cannot be read is left as it is.
   * @param {string} name @param {Asker} asker @returns {Promise<string | undefined>} the address to fetch */
  async prepareIfPhoto(name, asker) {
    try {
      const isOwn = !isRemote(name) || this.files.isOwnOrigin(name);
      const path = isOwn ? this.files.file(name, asker) : undefined;
      const { file } = isOwn ? { file: undefined } : await this.downloads.picture(name, {});
      const isPhoto = path || file ? await this.#photos.isPhoto(path, file) : !isOwn;
      return isPhoto ? (await this.prepare(name, ["small"], asker, {})).url : undefined;
    } catch (error) {
      if (error instanceof Mistake) return undefined;
      throw error;
    }
  }

  /** Removes the location from a file that we make no copy of. @param {string} path */
  async clean(path) {
    await this.#photos.ofSite(path, []).catch((error) => {
      if (!(error instanceof Mistake)) throw error;
      this.site.log.warn(`${path} ${error.message}`);
    });
  }

  /** @param {string} url @param {string[]} sizes @param {Asker} asker
   * @param {import("../photos/downloads.js").Listing} [listing] */
  async #fetched(url, sizes, asker, listing) {
    const { file, failure } = await this.downloads.picture(url, listing);
    if (failure) asker.warn(`the picture "${url}" ${failure}`);
    return file ? this.#photos.ofFile(file, sizes) : undefined;
  }

  /** The game chooses the file, so there can be no copy. @param {string} name @param {Asker} asker */
  async #withBlanks(name, asker) {
    const found =
      isRemote(name) && !this.files.isOwnOrigin(name) ? undefined : this.files.pattern(name, asker);
    if (!found && !/^(https?:\/)?\//i.test(name))
      throw new Mistake("matches no file that the site publishes");
    await Promise.all(found?.paths.map((path) => this.clean(path)) ?? []);
    return this.files.original(name, found?.place ?? "", asker, asker.from);
  }
}
