// Gets a picture's file: from the network, or from what was fetched ahead or kept for when there is none.

import { fromAppCache } from "../shared/app-cache.js";
import { fileInDataUrl } from "../shared/data-url.js";
import { FILES_DATABASE, Table } from "../shared/database.js";
import { STALL_MS } from "../shared/faults.js";
import { Cache, entryOf } from "./cache.js";
import { firstTry } from "./cdn.js";

const KEPT = "picture "; // before its URL, in the files' database
const MOST_HELD = 4;

export class PictureError extends Error {}

/** URLs whose last request has not succeeded. A browser's cache would make the next one wait for it. */
const unanswered = new Set();
/** The pictures last shown or fetched ahead, the oldest first. @type {Map<string, Blob>} */
const held = new Map();

/** @param {string} url @param {Blob} blob */
export function hold(url, blob) {
  held.delete(url);
  held.set(url, blob);
  for (const old of [...held.keys()].slice(0, -MOST_HELD)) held.delete(old);
}

/** Hotlink protection mostly lets a request without a referrer through.
 * @param {string} url @param {RequestInit} options */
const request = (url, options) => fetch(url, { referrerPolicy: "same-origin", ...options });

/** The picture that a game is about to ask for. @type {{url: string, blob: Promise<Blob>} | undefined} */
let expected;
/** Word that it is expected may come after a game has asked for it. */
let lastAsked = "";

/** Begins its download. @param {string} source @param {string} base */
export function expectPicture(source, base, isBuiltIn = false) {
  let own;
  try {
    own = new URL(source, base).href;
  } catch {
    return; // the game says so
  }
  const [url, patienceMs] = isBuiltIn ? firstTry(own) : [own, STALL_MS];
  if (!url.startsWith("http") || held.has(url) || [expected?.url, lastAsked].includes(url)) return;
  const blob = downloaded(url, new AbortController().signal, patienceMs);
  expected = { url, blob };
  blob.catch(() => expected?.blob === blob && (expected = undefined));
}

/** @param {string} url @param {AbortSignal} signal */
export async function pictureFile(url, signal, patienceMs = STALL_MS) {
  const embedded = fileInDataUrl(url);
  if (embedded) return embedded;
  // It is held again once it has been decoded.
  const blob = held.get(url) ?? (expected?.url === url ? expected.blob : undefined);
  held.delete(url);
  [expected, lastAsked] = [undefined, url];
  return blob ?? downloaded(url, signal, patienceMs);
}

/** @param {string} url @param {AbortSignal} signal @param {number} patienceMs */
async function downloaded(url, signal, patienceMs) {
  const timeout = new AbortController();
  const abort = () => timeout.abort();
  const timer = setTimeout(abort, patienceMs);
  signal.addEventListener("abort", abort);
  const ask = (/** @type {RequestCache} */ cache) => request(url, { cache, signal: timeout.signal });
  let status;
  try {
    const wasUnanswered = unanswered.has(url);
    unanswered.add(url);
    // The cache may hold a post's own <img> of it, for which some hosts send no CORS header.
    const response = await (wasUnanswered ? ask("no-store") : ask("default").catch(() => ask("no-store")));
    if (response.ok) return await response.blob().then((blob) => (unanswered.delete(url), blob));
    status = response.status;
  } catch (error) {
    const blob = await kept(url);
    if (blob) return blob;
    if (!signal.aborted) console.warn(`Lightplay: ${url} is offline, or sends no CORS header: ${error}`);
    throw new PictureError(timeout.signal.aborted ? "slow" : "blocked");
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", abort);
  }
  const blob = await kept(url);
  if (blob) return blob;
  console.warn(`Lightplay: ${url} answered ${status}`);
  throw new PictureError(status === 401 || status === 403 ? "refused" : "missing");
}

/** @param {string} url */
async function kept(url) {
  const cache = new Cache();
  const bytes = await cache.get(KEPT + url);
  cache.close();
  return bytes && new Blob([bytes], { type: /\.svg\b/i.test(url) ? "image/svg+xml" : "" });
}

/** A failure shows when the picture is needed. @param {string} url @param {AbortSignal} signal */
const prefetch = async (url, signal) =>
  held.get(url) ??
  request(url, { priority: "low", signal })
    .then((response) => (response.ok ? response.blob() : undefined))
    .catch(() => undefined);

/** @param {string} url @param {AbortSignal} signal */
export function fetchAhead(url, signal) {
  if (url.startsWith("http") && !Reflect.get(navigator, "connection")?.saveData)
    prefetch(url, signal).then((blob) => blob && hold(url, blob));
}

/** Asks the page to store those of `toFetch` that it lacks, and to delete every picture that is not in `urls`.
 * @param {string[]} urls @param {string[]} toFetch @param {string} base @param {AbortSignal} signal */
export async function keepPictures(urls, toFetch, base, signal) {
  const table = new Table(FILES_DATABASE);
  const keys = await table.keys().catch(() => /** @type {string[]} */ ([]));
  table.close();
  const entries = [];
  for (const url of toFetch.filter((each) => each.startsWith("http") && !keys.includes(KEPT + each))) {
    const blob = !(await fromAppCache(url, base)) && (await prefetch(url, signal));
    if (blob) entries.push([KEPT + url, entryOf(new Uint8Array(await blob.arrayBuffer()))]);
  }
  postMessage({ type: "keep", files: { entries, folder: KEPT, current: urls.map((url) => KEPT + url) } });
}
