// A new reader's largest file need not wait for the worker's script: the page fetches CPython, and passes it on.

import { isRuntimeStored } from "../storage/file-cache.js";

/** Gives the port that `relayed` in worker/download.js reads, since Safari cannot transfer a stream. Its messages are
 * the status, or 0 if the worker must see to the file itself; then the chunks; and then "end" or "cut".
 * @param {Site | undefined} site @param {AbortSignal} signal */
export function beginDownload(site, signal) {
  const { port1: ours, port2: theirs } = new MessageChannel();
  const stop = new AbortController();
  ours.onmessage = signal.onabort = () => (stop.abort(), ours.close());
  async function relay() {
    if (!site || (await isRuntimeStored(site))) return ours.postMessage(0);
    const url = new URL(site.files.python.url, site.cdn || site.base);
    const response = await fetch(url, { priority: "low", signal: stop.signal });
    ours.postMessage(response.status);
    const reader = response.body?.getReader();
    for (let chunk; (chunk = (await reader?.read())?.value);) ours.postMessage(chunk);
    ours.postMessage("end");
  }
  relay().catch(() => ours.postMessage("cut"));
  return theirs;
}
