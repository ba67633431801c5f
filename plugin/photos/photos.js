// The one pipeline for the photos that games use: each is decoded once, and then found in the cache by its content.

import os from "node:os";
import pLimit from "p-limit";
import { isLarge } from "../../static/src/shared/post-photo.js";
import { digest, once } from "../core/cache.js";
import { Mistake } from "../core/mistake.js";
import { isJpeg } from "./jpeg.js";
import { Progress } from "./progress.js";

/** @typedef {import("../types").Source} Source */
/** @typedef {import("../types").Photo} Photo */
/** @typedef {import("../core/cache.js").Stored} Stored */
/** @typedef {{id: string, sides?: [number, number], jpeg?: Stored}} Facts */
/** @typedef {Stored & {name: string, shape: number}} Copy */
/** `sizes` are those of the copies, the largest first. A drawing that `mustCopy` becomes pixels.
 * @typedef {{sizes: string[], onlyIfLarge?: boolean, mustCopy?: boolean}} Wanted */

// Raise it when this folder gives other results.
const KIND = "photo 4";
// A 12-megapixel HEIC takes 200 MB to decode. One more than the cores keeps them busy while a file is read.
const AT_ONCE = Math.min(4, os.availableParallelism() + 1);

/** The work on one photo. Each step is taken at most once, and only if the cache lacks what comes of it. So a later
 * build does not even load sharp. @param {Source} source @param {string[]} sizes */
function stepsFor(source, sizes) {
  /** @template T @param {() => T} step */
  const lazy = (step, results = new Map()) => /** @type {() => T} */ (() => once(results, "", step));
  const given = lazy(source.read);
  const bare = lazy(async () => (await import("./bare.js")).barePicture(await given()));
  const pixels = lazy(async () => (await import("./copies.js")).decode((await bare()).bytes, sizes[0]));
  const copy = async (/** @type {string} */ size) =>
    (await import("./copies.js")).makeCopy(await pixels(), size);
  return { given, bare, copy };
}

export class Photos {
  #limit = pLimit(AT_ONCE);
  /** @type {Map<string, Promise<Copy>>} */
  #copies = new Map();
  #progress;
  #cache;

  /** @param {import("../types").Site["log"]} log @param {import("../core/cache.js").Cache} cache */
  constructor(log, cache) {
    this.#cache = cache;
    this.#progress = new Progress(log, "prepared");
  }

  /** @param {string} name @param {Source} source @param {Wanted} wanted @returns {Promise<Photo>} */
  async prepare(name, source, wanted) {
    const { sizes } = wanted;
    const made = await this.#progress.count(name, this.#limit(this.#make.bind(this), source, wanted));
    /** @param {Stored} stored @param {(steps: ReturnType<typeof stepsFor>) => Promise<{bytes: Buffer}>} step */
    const content = (stored, step) =>
      this.#cache.content(stored, async () => (await this.#limit(() => step(stepsFor(source, sizes)))).bytes);
    const { id, jpeg, sides } = made.facts;
    return {
      id,
      pixels: sides && sides[0] * sides[1],
      jpeg: jpeg && content(jpeg, (steps) => steps.bare()),
      copies: made.copies.map((copy, at) => ({
        size: sizes[at],
        name: copy.name,
        shape: copy.shape,
        content: content(copy, (steps) => steps.copy(sizes[at])),
      })),
    };
  }

  /** @param {Source} source @param {Wanted} wanted */
  async #make(source, { sizes, onlyIfLarge, mustCopy }) {
    const [cache, steps] = [this.#cache, stepsFor(source, sizes)];
    const facts = await cache.about(source, KIND, () => this.#describe(steps));
    if (onlyIfLarge && !(facts.sides && isLarge(...facts.sides))) throw new Mistake("is too small");
    const copies = [];
    for (const size of facts.sides || mustCopy ? sizes : []) {
      const key = [KIND, facts.id, sizes[0], size];
      const make = async () => {
        const { bytes, ending, shape } = await steps.copy(size);
        const name = `${digest(bytes).slice(0, 8)}.${ending}`;
        return cache.put(key, { ...(await cache.store(bytes)), name, shape });
      };
      copies.push(/** @type {Copy} */ (cache.get(key)) ?? (await once(this.#copies, key.join(" "), make)));
    }
    return { facts, copies };
  }

  /** @param {ReturnType<typeof stepsFor>} steps @returns {Promise<Facts>} */
  async #describe(steps) {
    const describe = async () => {
      const { bytes, sides, isConverted } = await steps.bare();
      return { id: digest(bytes), sides, jpeg: isConverted ? await this.#cache.store(bytes) : undefined };
    };
    const given = await steps.given();
    // A JPEG is as quick to describe as to look up. Other formats may have to be decoded.
    if (isJpeg(given)) return describe();
    const key = [KIND, digest(given)];
    return this.#cache.get(key) ?? this.#cache.put(key, await describe());
  }
}
