// The one pipeline for photos: each is cleaned and copied once, and then found in the cache by its content.

import fs from "node:fs";
import os from "node:os";
import pLimit from "p-limit";
import { isLarge } from "../../static/src/shared/post-photo.js";
import { digest, once } from "../core/cache.js";
import { Mistake } from "../core/mistake.js";
import { Progress } from "./progress.js";

/** @typedef {import("../types").Photo} Photo */
/** `id` is of the cleaned bytes, so it is the same before and after cleaning.
 * @typedef {{id: string, wasCleaned: boolean, playsAsItIs?: boolean, sides?: [number, number]}} Original */
/** @typedef {{file?: string, read(): Promise<Buffer>}} Source */

// Raise it when convert.js gives other results.
const RECIPE = 3;
// A 12-megapixel HEIC takes 200 MB to decode.
const AT_ONCE = Math.min(4, os.availableParallelism());

// sharp takes a while to load, and a later build has no use for it.
const converter = () => import("./convert.js");

const onDisk = (/** @type {string} */ file) => ({ file, read: () => fs.promises.readFile(file) });

export class Photos {
  #limit = pLimit(AT_ONCE);
  /** @type {Map<string, Promise<Original>>} */
  #originals = new Map();
  /** @type {Map<string, Promise<Photo["copies"][string]>>} */
  #copies = new Map();
  #progress;
  #site;
  #cache;

  /** @param {import("../types").Site} site @param {import("../core/cache.js").Cache} cache */
  constructor(site, cache) {
    this.#site = site;
    this.#cache = cache;
    this.#progress = new Progress(site.log, "prepared");
  }

  /** @param {string} path */
  #inSite(path) {
    return { file: this.#site.fileOf(path), read: () => this.#site.read(path) };
  }

  /** Whether a file of the site, or else a download, is large enough to cut up. It changes nothing in the site.
   * @param {string | undefined} path @param {string} [file] */
  async isPhoto(path, file = "") {
    const { sides } = await this.#limit(() => this.#clean(path ? this.#inSite(path) : onDisk(file)));
    return !!sides && isLarge(...sides);
  }

  /** One of the site's own files, which is also replaced by a clean one. @param {string} path @param {string[]} sizes */
  ofSite(path, sizes) {
    const site = this.#site;
    const source = this.#inSite(path);
    return this.#prepare(source, sizes, path, async () => {
      try {
        const original = await this.#clean(source);
        if (original.wasCleaned) site.replace(path, this.#cleaned(original));
        return original;
      } catch (error) {
        if (!(error instanceof Mistake)) throw error;
        site.replace(path); // there is no telling what it holds
        throw new Mistake(`${error.message}, and is not published`);
      }
    });
  }

  /** A download. One that cannot be copied is not served from the site: an SVG can hold scripts.
   * @param {string} file @param {string[]} sizes */
  ofFile(file, sizes) {
    const source = onDisk(file);
    return this.#prepare(source, sizes, file, async () => ({
      ...(await this.#clean(source)),
      playsAsItIs: false,
    }));
  }

  /** @param {Source} source @param {string[]} sizes @param {string} key @param {() => Promise<Original>} clean
   * @returns {Promise<Photo>} */
  #prepare(source, sizes, key, clean) {
    const work = this.#limit(async () => {
      const original = await once(this.#originals, key, clean);
      /** @type {Photo["copies"]} */
      const copies = {};
      for (const size of original.playsAsItIs ? [] : sizes)
        copies[size] = await once(this.#copies, `${original.id} ${size}`, () =>
          this.#copy(source, original, size),
        );
      return { id: original.id, copies };
    });
    return this.#progress.count(key, work);
  }

  /** @param {Original} original */
  #cleaned({ id }) {
    return this.#cache.file(`originals/${id}`);
  }

  /** A file that has not been touched is not even read. @param {Source} source @returns {Promise<Original>} */
  async #clean({ file, read }) {
    const cache = this.#cache;
    /** @param {unknown[]} key @returns {Original | undefined} */
    const known = (key) => {
      const original = cache.get(key);
      return original && (!original.wasCleaned || this.#cleaned(original)) ? original : undefined;
    };
    const stat = file && fs.statSync(file);
    const byFile = stat ? ["file", RECIPE, file, stat.size, stat.mtimeMs] : undefined;
    const untouched = byFile && known(byFile);
    if (untouched) return untouched;

    const given = await read();
    const byContent = ["content", RECIPE, digest(given)];
    let original = known(byContent);
    if (!original) {
      const { cleanOriginal, sidesOf } = await converter();
      const { bytes, playsAsItIs } = await cleanOriginal(given);
      const sides = playsAsItIs ? undefined : await sidesOf(bytes);
      original = { id: digest(bytes), wasCleaned: !bytes.equals(given), playsAsItIs, sides };
      if (original.wasCleaned) cache.putFile(`originals/${original.id}`, bytes);
      cache.put(byContent, original);
    }
    return byFile ? cache.put(byFile, original) : original;
  }

  /** @param {Source} source @param {Original} original @param {string} size */
  async #copy(source, original, size) {
    const key = ["copy", RECIPE, original.id, size];
    const known = this.#cache.get(key);
    const file = known && this.#cache.file(known.name);
    if (file) return { ...known, file };
    const cleaned = original.wasCleaned && this.#cleaned(original);
    const given = await (cleaned ? fs.promises.readFile(cleaned) : source.read());
    const { bytes, ending, shape } = await (await converter()).makeCopy(given, size);
    const name = `photos/${original.id}.${digest(bytes).slice(0, 8)}.${ending}`;
    return { file: this.#cache.putFile(name, bytes), ...this.#cache.put(key, { name, shape }) };
  }
}
