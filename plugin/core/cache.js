// Results that outlive a build. cacache checks all that it reads, and what is lost or damaged is made again.

import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import cacache from "cacache";
import pLimit from "p-limit";

/** Bytes in the cache. @typedef {{integrity: string, size: number}} Stored */

// All facts are one entry, since thousands of entries would take seconds to read.
const FACTS = "facts";
const SAVE_EVERY_MS = 5000;
const READS_AT_ONCE = 16;

/** @param {string | Buffer} content */
export const digest = (content) => createHash("sha256").update(content).digest("hex").slice(0, 12);

/** One run of the work for each key, however many ask at once.
 * @template T @param {Map<string, T>} results @param {string} key @param {() => T} work */
export function once(results, key, work) {
  if (!results.has(key)) results.set(key, work());
  return /** @type {T} */ (results.get(key));
}

/** It changes whenever the file does, even if its date is set back. @param {string} file */
function stampOf(file) {
  const { size, mtimeMs, ctimeMs } = fs.statSync(file);
  return `${size} ${mtimeMs} ${ctimeMs}`;
}

export class Cache {
  /** @type {Map<string, any>} */
  #facts = new Map();
  /** Set while there are facts to save. @type {NodeJS.Timeout | undefined} */
  #timer;
  #saves = pLimit(1);
  #reads = pLimit(READS_AT_ONCE);
  #folder;

  /** @param {string} projectFolder */
  constructor(projectFolder) {
    this.#folder = path.join(projectFolder, "node_modules", ".cache", "lightplay");
  }

  /** @param {string} projectFolder */
  static async open(projectFolder) {
    const cache = new Cache(projectFolder);
    const saved = await cacache.get(cache.#folder, FACTS).catch(() => undefined);
    if (saved) cache.#facts = new Map(JSON.parse(saved.data.toString()));
    return cache;
  }

  save() {
    return this.#saves(async () => {
      if (!this.#timer) return;
      this.#timer = void clearTimeout(this.#timer);
      const old = await cacache.get.info(this.#folder, FACTS);
      const { integrity } = await this.store(Buffer.from(JSON.stringify([...this.#facts])), FACTS);
      if (old && old.integrity !== integrity) await cacache.rm.content(this.#folder, old.integrity);
    });
  }

  /** @param {unknown[]} key @returns {any} */
  get(key) {
    return this.#facts.get(digest(JSON.stringify(key)));
  }

  /** @template T @param {unknown[]} key @param {T} value */
  put(key, value) {
    this.#facts.set(digest(JSON.stringify(key)), value);
    // So that a build that is stopped loses little. The last save reports a failure.
    this.#timer ??= setTimeout(() => this.save().catch(() => {}), SAVE_EVERY_MS).unref();
    return value;
  }

  /** What `work` finds out about a source. A file that has not been touched is not even read.
   * @template T @param {import("../types").Source} source @param {string} kind @param {() => Promise<T>} work
   * @returns {Promise<T>} */
  async about({ file, integrity }, kind, work) {
    const [key, stamp] = file ? [["file", file], stampOf(file)] : [["bytes", integrity], integrity];
    if (!stamp) return work();
    const known = this.get(key);
    const facts = known?.stamp === stamp ? known : { stamp };
    if (!(kind in facts)) this.put(key, Object.assign(facts, { [kind]: await work() }));
    return facts[kind];
  }

  /** For a file that we have just written again. Its other facts still hold.
   * @param {string} file @param {object} changes by kind */
  rewritten(file, changes) {
    this.put(["file", file], { ...this.get(["file", file]), ...changes, stamp: stampOf(file) });
  }

  /** @param {Buffer} bytes @returns {Promise<Stored>} */
  async store(bytes, key = "") {
    const integrity = `sha256-${createHash("sha256").update(bytes).digest("base64")}`;
    // cacache would leave a damaged file of the same name in place.
    await cacache.rm.content(this.#folder, integrity);
    await cacache.put(this.#folder, key || integrity, bytes, { algorithms: ["sha256"] });
    return { integrity, size: bytes.length };
  }

  /** Nothing, if they are lost or damaged. @param {Stored} stored @returns {Promise<Buffer | undefined>} */
  read({ integrity }) {
    return this.#reads(() => cacache.get.byDigest(this.#folder, integrity).catch(() => undefined));
  }

  /** They are read, and so checked, only if the site lacks them.
   * @param {Stored} stored @param {() => Promise<Buffer>} remake @returns {import("../types").Lazy} */
  content(stored, remake) {
    const read = async () => {
      const kept = await this.read(stored);
      if (kept) return kept;
      const bytes = await remake();
      await this.store(bytes);
      return bytes;
    };
    return { size: stored.size, read };
  }
}
