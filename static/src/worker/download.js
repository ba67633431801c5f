// Fetches one of the site's files.

import { LoadError, STALL_MS } from "../shared/faults.js";

/** @param {string} url @param {RequestCache} cache @param {Response} [stored] a cached response to read in place of fetching */
export async function* download(url, cache, stored) {
  const stall = new AbortController();
  const watch = () => setTimeout(() => stall.abort(), STALL_MS);
  let timer = watch();
  let kind = "unreachable";
  try {
    const response = stored ?? (await fetch(url, { cache, priority: "low", signal: stall.signal }));
    if ([404, 410].includes(response.status)) kind = "missing";
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
    kind = "cut";
    const reader = response.body.getReader();
    for (let chunk; (chunk = (await reader.read()).value); timer = watch()) {
      clearTimeout(timer);
      yield chunk;
    }
  } catch (error) {
    throw new LoadError(stall.signal.aborted ? "stalled" : kind, `${url}: ${error}`);
  } finally {
    clearTimeout(timer);
  }
}
