// Reads an album: a JSON array of URLs, JSON with an `images` array, or one URL a line.

import { STALL_MS } from "../shared/faults.js";

const MOST_BYTES = 2_000_000;
// What a line must look like for a text to be a list, since any words at all make a relative URL.
const ADDRESS = /^([a-z][a-z\d+.-]*:|\.{0,2}\/)\S+$|^[^<>]+\.(jpe?g|png|webp|gif|avif|svg|bmp)(\?\S*)?$/i;

class AlbumError extends Error {}

/** The fields of `AlbumLoaded`. @param {string} address @param {string} pageUrl */
export async function loadAlbum(address, pageUrl) {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), STALL_MS);
  try {
    const { signal } = patience;
    const response = await fetch(new URL(address, pageUrl), { signal, referrerPolicy: "same-origin" });
    if (!response.ok) throw new AlbumError("missing");
    const urls = entriesOf(await textOf(response)).flatMap((entry) => webAddress(entry, response.url));
    return urls.length ? { urls: [...new Set(urls)] } : { failure: "empty" };
  } catch (error) {
    if (error instanceof AlbumError) return { failure: error.message };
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
    if ((size += chunk.length) <= MOST_BYTES) continue;
    reader?.cancel();
    throw new AlbumError("large");
  }
  return new FileReaderSync().readAsText(new Blob(chunks)).trim();
}

/** @param {string} text @returns {unknown[]} */
function entriesOf(text) {
  if (/^[[{]/.test(text)) {
    try {
      const data = JSON.parse(text);
      const entries = data.images ?? data;
      if (Array.isArray(entries)) return entries;
    } catch {
      // It is refused below.
    }
    throw new AlbumError("foreign");
  }
  const lines = text.split(/\s*[\r\n]\s*/).filter((line) => line && !line.startsWith("#"));
  const addresses = lines.filter((line) => ADDRESS.test(line));
  if (text.startsWith("<") || (lines.length && !addresses.length)) throw new AlbumError("foreign");
  return addresses;
}

/** @param {unknown} entry @param {string} base */
function webAddress(entry, base) {
  try {
    const url = typeof entry === "string" && entry.trim() && new URL(entry, base);
    return url && /^https?:$/.test(url.protocol) ? [url.href] : [];
  } catch {
    return [];
  }
}
