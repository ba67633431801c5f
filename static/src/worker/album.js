// Fetches an album's list.

import { AlbumError, MOST_ALBUM_BYTES, readAlbum, resolved } from "../shared/album.js";
import { STALL_MS } from "../shared/faults.js";

/** The fields of `AlbumLoaded`. @param {string} address @param {string} pageUrl */
export async function loadAlbum(address, pageUrl) {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), STALL_MS);
  try {
    const { signal } = timeout;
    const response = await fetch(new URL(address, pageUrl), { signal, referrerPolicy: "same-origin" });
    if (!response.ok) throw new AlbumError("missing");
    const text = await textOf(response);
    const pictures = resolved(readAlbum(text), response.url);
    // A site's build writes this for a collection that has no photo yet, which is no fault.
    return pictures.length || text === '{"pictures":[]}' ? { pictures } : { failure: "empty" };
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
