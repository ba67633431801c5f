// The runtime's files and the app's, unpacked: from what the browser has stored, or else downloaded.

import { fromAppCache } from "../shared/app-cache.js";
import { LoadError, STALL_MS } from "../shared/faults.js";
import { Cache } from "./cache.js";
import { viaCdn } from "./cdn.js";
import { download, downloadAtOnce } from "./download.js";
import { Unpacker, joined, unpacked } from "./unpack.js";

/** @typedef {Pick<Unpacker, "add" | "finish">} Reader */
/** `after` delays a download, `begun` is its start, and `onBytes` is told how much of the file has come.
 * @typedef {{after?: Promise<unknown>, begun?: import("./download.js").Begun, onBytes?(count: number): void}} Options */

export class SiteFiles {
  /** What has been downloaded, by its address, for the page to store. @type {Map<string, () => Uint8Array>} */
  fresh = new Map();
  cache = new Cache();
  /** @type {Map<string, Uint8Array>} */
  #atHand = new Map();
  /** @type {WebAssembly.Module | undefined} */
  #decoder;
  /** @type {Promise<WebAssembly.Module> | undefined} */
  #compiling;
  #site;
  #isRetry;

  /** @param {Site} site @param {boolean} isRetry what failed may be a bad copy in one of the browser's caches */
  constructor(site, isRetry) {
    this.#site = site;
    this.#isRetry = isRetry;
  }

  /** The site's own address for it, wherever it came from. @param {string} name */
  urlOf = (name) => new URL(this.#site.files[name].url, this.#site.base).href;

  /** @param {string} name @param {Options} [options] */
  async obtain(name, options = {}) {
    const bytes = (await this.stored(name)) ?? (await this.#download(name, options));
    options.onBytes?.(this.#site.files[name].size);
    return bytes;
  }

  /** Undefined if it would have to be downloaded. @param {string} name */
  async stored(name) {
    if (this.#isChanging(name)) return undefined;
    const url = this.urlOf(name);
    let bytes = this.#atHand.get(name) ?? (await this.cache.get(url));
    const response = bytes || this.#isRetry ? undefined : await fromAppCache(url, this.#site.base);
    if (response) bytes = await this.#read(name, url, STALL_MS, { begun: async () => response });
    return bytes && this.#hold(name, bytes);
  }

  /** One of the app's parts, which Python needs now. @param {string} name */
  take = (name) => {
    const url = this.urlOf(name);
    if (!this.#atHand.has(name)) {
      const bytes = unpacked(/** @type {WebAssembly.Module} */ (this.#decoder), downloadAtOnce(url));
      this.fresh.set(url, () => bytes);
      this.#hold(name, bytes);
    }
    return /** @type {Uint8Array} */ (this.#atHand.get(name));
  };

  /** Must have ended before `take` has to download. */
  decoder() {
    return (this.#compiling ??= this.obtain("xz")
      .then(compileDecoder)
      .then((module) => (this.#decoder = module)));
  }

  /** The dev server's app changes under one name. @param {string} name */
  #isChanging(name) {
    return this.#site.dev && name === "app";
  }

  /** CPython's own file is large, and is not read twice. @param {string} name @param {Uint8Array} bytes */
  #hold(name, bytes) {
    if (name !== "python") this.#atHand.set(name, bytes);
    return bytes;
  }

  /** @param {string} name @param {Options} options */
  async #download(name, { after, begun, onBytes }) {
    if (name !== "xz") this.decoder().catch(() => {}); // it is awaited with the first chunk
    await after;
    const url = this.urlOf(name);
    /** @type {(address: string, patienceMs: number) => Promise<Uint8Array>} */
    const read = (address, patienceMs) => {
      const options = { begun, onBytes };
      begun = undefined; // it was for the first address
      return this.#read(name, address, patienceMs, options);
    };
    // An author's levels are in no package that a CDN could mirror.
    const bytes = await (name === "levels" ? read(url, STALL_MS) : viaCdn(url, read));
    if (!this.#isChanging(name)) this.fresh.set(url, () => bytes);
    return this.#hold(name, bytes);
  }

  /** @param {string} name @param {string} address @param {number} patienceMs @param {Options} options */
  async #read(name, address, patienceMs, { begun, onBytes }) {
    const cache = this.#isChanging(name) ? "no-store" : this.#isRetry ? "reload" : "default";
    const reader = this.#newReader(name);
    reader.catch(() => {}); // it is awaited below, unless the download fails first
    let count = 0;
    try {
      for await (const chunk of download(address, { cache, patienceMs, begun })) {
        (await reader).add(chunk);
        onBytes?.((count += chunk.length));
      }
      return (await reader).finish();
    } catch (error) {
      throw error instanceof LoadError ? error : new LoadError("cut", `${address}: ${error}`);
    }
  }

  /** @param {string} name @returns {Promise<Reader>} */
  async #newReader(name) {
    if (name === "xz") return plainReader(WebAssembly.validate);
    if (name === "levels") return plainReader((bytes) => bytes.length === this.#site.files.levels.size);
    return new Unpacker(await this.decoder());
  }
}

/** @param {(bytes: Uint8Array<ArrayBuffer>) => boolean} isValid */
function plainReader(isValid) {
  /** @type {Uint8Array[]} */
  const chunks = [];
  return {
    add: (/** @type {Uint8Array} */ chunk) => void chunks.push(chunk),
    finish() {
      const bytes = joined(chunks);
      if (!isValid(bytes)) throw new Error("it is not the file that was built");
      return bytes;
    },
  };
}

/** The module is known to be valid, so a failure means that a content security policy forbids wasm. @param {Uint8Array} bytes */
const compileDecoder = (bytes) =>
  WebAssembly.compile(/** @type {BufferSource} */ (bytes)).catch((error) => {
    throw new LoadError("forbidden", String(error));
  });
