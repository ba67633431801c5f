// Fetches an album's list.

import { AlbumError, MOST_ALBUM_BYTES, readAlbum } from "../shared/album.js";
import { STALL_MS } from "../shared/faults.js";

/** The fields of `AlbumLoaded`. @param {string} address @param {string} pageUrl */
export async function loadAlbum(address, pageUrl) {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), STALL_MS);
  try {
    const { signal } = timeout;
    const response = await fetch(new URL(address, pageUrl), { signal, referrerPolicy: "same-origin" });
    if (!response.ok) throw new AlbumError("missing");
    const entries = readAlbum(await textOf(response));
    const absolute = (/** @type {string} */ entry) => webAddress(entry, response.url);
    const found = new Map(
      entries.map((entry) => {
        const original = absolute(entry.original ?? entry.url);
        return [original, { ...entry, url: absolute(entry.url), original }];
      }),
    );
    found.delete("");
    return found.size ? { pictures: [...found.values()] } : { failure: "empty" };
  } catch (error) {
    if (error instanceof AlbumError) return { failure: error.message, detail: error.detail };
    return { failure: error instanceof DOMException ? "slow" : "blocked" };
  } finally {
    clearTimeout(timer);
  }
}

/** @param {Response} response */
async function textOf(response) {
  const reader = response.body?.getReader();
  const chunks = [];
  for (let chunk, size = 0; (chunk = (await reader?.read())?.value); chunks.push(chunk)) {
    if ((size += chunk.length) <= MOST_ALBUM_BYTES) continue;
    reader?.cancel();
    throw new AlbumError("large");
  }
  return new FileReaderSync().readAsText(new Blob(chunks));
}

/** Only `http` and `https` ones count. @param {string} entry @param {string} base */
function webAddress(entry, base) {
  try {
    const url = new URL(entry, base);
    return /^https?:$/.test(url.protocol) ? url.href : "";
  } catch {
    return "";
  }
}
