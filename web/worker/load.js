// Gets the runtime and the app, from our own cache where it can, and starts Python.

import { FILES_DATABASE, Table } from "../shared/database.js";
import { LoadError, download, fileName } from "../shared/download.js";
import { boot } from "./boot.js";

/** @param {Site} site @param {boolean} isRetry @param {(percent: number) => void} onProgress */
export async function loadPython(site, isRetry, onProgress) {
  const cache = new Table(FILES_DATABASE);
  const urlOf = (/** @type {string} */ name) => new URL(site.files[name].url, site.base).href;
  const names = Object.keys(site.files);
  // Sizes come from the manifest, since many servers send no Content-Length.
  const total = names.reduce((sum, name) => sum + site.files[name].size, 0);
  let received = 0;
  let shown = 0;
  /** @type {Record<string, Uint8Array | null>} */
  const changes = {};

  /** @param {number} bytes */
  function count(bytes) {
    received += bytes;
    const percent = Math.min(100, Math.floor((100 * received) / total));
    if (percent > shown) onProgress((shown = percent));
  }

  /** @param {string} name */
  async function obtain(name) {
    const url = urlOf(name);
    if (site.dev && name === "app") return download(url, "no-store", count);
    // What failed may be a bad copy in either cache.
    const kept = isRetry ? undefined : await cache.get(url).catch(() => undefined);
    if (kept instanceof Uint8Array && kept.length === site.files[name].size) {
      count(kept.length);
      return kept;
    }
    const bytes = await download(url, isRetry ? "reload" : "default", count);
    if (bytes.length !== site.files[name].size) throw new LoadError("cut", fileName(url));
    return (changes[url] = bytes);
  }

  async function keep() {
    const folder = new URL("assets/", site.base).href;
    const current = names.map(urlOf);
    for (const url of await cache.keys()) {
      if (url.startsWith(folder) && !current.includes(url)) changes[url] = null;
    }
    await cache.write(changes);
  }

  const files = Object.fromEntries(names.map((name) => [name, obtain(name)]));
  try {
    // Awaiting the downloads too reports the first fault at once, whichever file boot waits for.
    const [python] = await Promise.all([boot(files), ...Object.values(files)]);
    // Without a cache the game still runs; the next visit downloads again.
    keep()
      .catch(() => {})
      .finally(() => cache.close());
    return python;
  } catch (error) {
    const damaged = /** @type {{file?: string}} */ (error).file;
    throw damaged && !(error instanceof LoadError) ? new LoadError("cut", fileName(urlOf(damaged))) : error;
  }
}
