// The site's `cdn`, which is asked first for a heavy file until it has failed once.

import { fromAppCache } from "../shared/app-cache.js";
import { STALL_MS } from "../shared/faults.js";

const PATIENCE_MS = STALL_MS / 5;

let [own, cdn] = ["", ""];

/** Unless the service worker has stored the files. @param {Site} site */
export async function useCdn(site) {
  own = new URL(".", site.base).href;
  const isStored = await fromAppCache(own + site.files.app.url, own);
  cdn = isStored ? "" : site.cdn;
}

/** Where a file of the games' folder is asked for first, and how long that may take.
 * @param {string} url @returns {[address: string, patienceMs: number]} */
export const firstTry = (url) =>
  cdn && url.startsWith(own) ? [cdn + url.slice(own.length), PATIENCE_MS] : [url, STALL_MS];

/** Reads a file of the games' folder from the CDN, or else from the site.
 * @template T @param {string} url @param {(address: string, patienceMs: number) => Promise<T>} read
 * @param {AbortSignal} [signal] */
export async function viaCdn(url, read, signal) {
  if (firstTry(url)[0] !== url)
    try {
      return await read(...firstTry(url));
    } catch (error) {
      if (signal?.aborted) throw error;
      if (cdn) console.warn(`Lightplay: ${cdn} failed, so the site's own files are used: ${error}`);
      cdn = "";
    }
  return read(url, STALL_MS);
}
