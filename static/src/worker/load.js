// Gets the runtime and the app, from our own cache where it can, and starts Python.

import { fromAppCache } from "../shared/app-cache.js";
import { LoadError } from "../shared/faults.js";
import { assemble, start } from "./boot.js";
import { Cache, entryOf } from "./cache.js";
import { download } from "./download.js";
import { Unpacker, joined } from "./unpack.js";

// About what a phone's network carries in one round trip.
const IN_FLIGHT = 100_000;

/** @typedef {Pick<Unpacker, "add" | "finish">} Reader */

/** @param {{site: Site, game: string, isRetry: boolean}} request @param {(percent: number) => void} onProgress */
export async function loadPython({ site, game, isRetry }, onProgress) {
  const cache = new Cache();
  const folder = new URL("assets/", site.base).href;
  const urlOf = (/** @type {string} */ name) => new URL(site.files[name].url, site.base).href;
  const names = Object.keys(site.files);
  // Every part of the build is in the key. The dev server's app changes under one name.
  const snapshotKey = `${folder}snapshot ${site.worker} ${names.map(urlOf).join(" ")}`;
  const count = progress(site, onProgress);
  /** @type {Map<string, () => Uint8Array>} */
  const fresh = new Map();
  let allowAppDownload = () => {};
  const appDownloadAllowed = new Promise((resolve) => (allowAppDownload = () => resolve(undefined)));

  /** @param {string} name @param {() => Promise<Reader>} newReader called only for a file that is not kept */
  async function obtain(name, newReader) {
    const url = urlOf(name);
    const skipsCache = site.dev && name === "app";
    const kept = skipsCache ? undefined : await cache.get(url);
    if (kept) return (count(site.files[name].size), kept);
    const reader = newReader();
    reader.catch(() => {}); // it is awaited below, unless the download fails first
    const stored = isRetry ? undefined : await fromAppCache(url, site.base);
    // The app comes last, so that CPython can start meanwhile.
    if (name === "app" && !stored) await appDownloadAllowed;
    // What failed may be a bad copy in the browser's cache.
    const chunks = download(url, skipsCache ? "no-store" : isRetry ? "reload" : "default", stored);
    try {
      let left = site.files[name].size;
      for await (const chunk of chunks) {
        (await reader).add(chunk);
        count(chunk.length);
        if (name === "python" && (left -= chunk.length) < IN_FLIGHT) allowAppDownload();
      }
      const bytes = (await reader).finish();
      if (!skipsCache && !stored) fresh.set(url, () => bytes);
      return bytes;
    } catch (error) {
      throw error instanceof LoadError ? error : new LoadError("cut", `${url}: ${error}`);
    }
  }

  /** @type {Promise<WebAssembly.Module> | undefined} */
  let decoder;
  const newUnpacker = async () =>
    new Unpacker(
      await (decoder ??= obtain("xz", async () => plainReader(WebAssembly.validate)).then(compileDecoder)),
    );
  const files = Object.fromEntries(
    ["python", "library", "app"].map((name) => [name, obtain(name, newUnpacker)]),
  );
  const isWholePack = (/** @type {Uint8Array} */ bytes) => bytes.length === site.files.levels.size;
  if (site.files.levels) files.levels = obtain("levels", async () => plainReader(isWholePack));
  files.python.then(allowAppDownload, () => {});
  const kept = isRetry ? undefined : cache.get(snapshotKey);
  const [parts, snapshot] = await Promise.all([assemble(files), kept]);

  /** @param {Uint8Array} [snapshot] */
  async function prepared(snapshot) {
    const python = await start(parts, snapshot);
    if (site.dev && !snapshot) fresh.set(snapshotKey, python.snapshot()); // with nothing of the app in it
    const hasImported = JSON.parse(python.call(JSON.stringify({ do: "prepare", game })));
    if (!site.dev && (hasImported || !snapshot)) fresh.set(snapshotKey, python.snapshot());
    return { ...python, isRestored: !!snapshot };
  }
  const python = await (snapshot ? prepared(snapshot).catch(() => prepared()) : prepared());
  cache.close();
  /** What is new, for the page to store. It takes a while, so it waits until a game is playable. */
  function filesToKeep() {
    const entries = [...fresh].map(([key, bytes]) => [key, entryOf(bytes())]);
    fresh.clear();
    return { entries, folder, current: [snapshotKey, ...names.map(urlOf)] };
  }
  return { ...python, filesToKeep };
}

/** Sizes come from the manifest, since many servers send no Content-Length.
 * @param {Site} site @param {(percent: number) => void} onProgress */
function progress(site, onProgress) {
  const total = Object.values(site.files).reduce((sum, file) => sum + file.size, 0);
  let [received, shown] = [0, 0];
  return (/** @type {number} */ bytes) => {
    const percent = Math.min(100, Math.floor((100 * (received += bytes)) / total));
    if (percent > shown) onProgress((shown = percent));
  };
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
