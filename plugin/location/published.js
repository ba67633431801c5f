// The pass over every file that a site publishes, which lets no location through.

import picomatch from "picomatch";
import { readPart } from "../core/disk.js";
import { Mistake } from "../core/mistake.js";
import { mayHoldLocation, START_BYTES, TEXT_NAME, withoutLocation } from "./clean.js";

/** @typedef {import("../types").Marks} Marks */
/** What is known of a file, as it is and, if it holds a location, without it.
 * @typedef {{given?: Marks, clean?: Marks, failure?: string}} Verdict */

// Raise it when the code in this folder gives other results.
const KIND = "location 1";
const SAMPLE_BYTES = 16;
const USUAL_METADATA_BYTES = 32_768;
const BLOCK_BYTES = 256;

/** @param {string} pattern a path, a folder or a glob */
function matcher(pattern) {
  const path = pattern.replaceAll("\\", "/").replace(/^\.?\/|\/$/g, "") || "**";
  const isMatch = picomatch([path, `${path}/**`], { dot: true, nonegate: true });
  return (/** @type {string} */ each) => each === path || each.startsWith(`${path}/`) || isMatch(each);
}

export class Locations {
  /** The paths that are published without the location that they held. @type {Set<string>} */
  cleaned = new Set();
  #site;
  #cache;
  #kept;
  #label;

  /** @param {import("../types").Site} site @param {import("../core/cache.js").Cache} cache
   * @param {import("../types").Settings} settings */
  constructor(site, cache, { keepLocations, label }) {
    this.#site = site;
    this.#cache = cache;
    this.#kept = keepLocations.map((pattern) => ({ pattern, matches: matcher(pattern) }));
    this.#label = `${label}.keep_locations`;
  }

  /** @param {string} path */
  isKept(path) {
    return this.#kept.some(({ matches }) => matches(path));
  }

  /** For a picture that is not published as it is. @param {import("../types").Source} source */
  async isIn(source) {
    /** @type {Verdict} */
    const verdict = await this.#cache.about(
      source,
      KIND,
      async () => (await judge("picture.jpg", source)).verdict,
    );
    return !!(verdict.clean || verdict.failure);
  }

  /** Gives a mistake for each file that cannot be cleaned. */
  async *cleanAll() {
    const paths = [...this.#site.published(), ...(this.#site.leftovers?.() ?? [])];
    for (const { pattern } of this.#kept.filter(({ matches }) => !paths.some((path) => matches(path))))
      this.#site.log.warn(`${this.#label}: "${pattern}" matches no file that the site publishes`);
    for (const path of paths) {
      const failure = await this.#clean(path);
      if (failure) yield `${path} ${failure}. Save it again without one, or list it in keep_locations`;
    }
  }

  report() {
    const { size } = this.cleaned;
    this.#site.log.info(`Lightplay: cleaned ${size} picture${size === 1 ? "" : "s"} that held a location`);
  }

  /** @param {string} path */
  async #clean(path) {
    const [site, cache] = [this.#site, this.#cache];
    const source = site.source(path);
    /** At hand only now, since a site may have thousands. @type {Buffer | undefined} */
    let bytes;
    const { given, clean, failure } = await cache.about(source, KIND, async () => {
      const judged = await judge(path, source);
      bytes = judged.bytes;
      return judged.verdict;
    });
    if (this.isKept(path) || !(clean || failure)) return void (given && site.expect?.(path, given));
    if (!clean) return failure;
    this.cleaned.add(path);
    await site.replace(path, {
      ...clean,
      read: async () => bytes ?? (await judge(path, source)).bytes ?? changedMeanwhile(path),
      onWritten: (file) => cache.rewritten(file, { [KIND]: { given: clean } }),
    });
    bytes = undefined;
  }
}

/** @param {string} path @returns {never} */
function changedMeanwhile(path) {
  throw new Mistake(`${path} changed during the build; build again`);
}

/** @param {string} path @param {import("../types").Source} source
 * @returns {Promise<{verdict: Verdict, bytes?: Buffer}>} */
async function judge(path, { file, read }) {
  if (file && !mayHoldLocation(path, () => readPart(file, 0, START_BYTES))) return { verdict: {} };
  try {
    // Only a file gives new bytes each time.
    const given = file ? await read() : Buffer.from(await read());
    const start = Buffer.from(given.subarray(0, USUAL_METADATA_BYTES));
    const bytes = mayHoldLocation(path, () => given) ? await withoutLocation(given, path) : undefined;
    const size = given.length;
    if (!bytes) return { verdict: TEXT_NAME.test(path) ? {} : { given: { size } } };
    const before = start.equals(bytes.subarray(0, start.length)) ? await read() : start;
    const at = firstDifference(before, bytes);
    const clean = { size: bytes.length, sample: sampleOf(bytes, at) };
    return { verdict: { given: { size, sample: sampleOf(before, at) }, clean }, bytes };
  } catch (error) {
    if (error instanceof Mistake) return { verdict: { failure: error.message } };
    if (error instanceof RangeError && "code" in error && error.code === "ERR_FS_FILE_TOO_LARGE")
      return { verdict: { failure: "is over 2 GB, too large to check for a location" } };
    throw error;
  }
}

/** @param {Buffer} a @param {Buffer} b */
function firstDifference(a, b) {
  const end = Math.min(a.length, b.length);
  let at = 0;
  while (at + BLOCK_BYTES < end && !a.compare(b, at, at + BLOCK_BYTES, at, at + BLOCK_BYTES))
    at += BLOCK_BYTES;
  while (at < end && a[at] === b[at]) at++;
  return at;
}

/** Cleaning seldom changes the size, so only a sample tells the two apart. @param {Buffer} bytes @param {number} at */
const sampleOf = (bytes, at) => ({ at, hex: bytes.toString("hex", at, at + SAMPLE_BYTES) });
