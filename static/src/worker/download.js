// Fetches one of the site's files.

import { LoadError, STALL_MS } from "../shared/faults.js";

/** @typedef {(signal: AbortSignal) => Promise<Response | undefined>} Begun a response that needs no new request */

const kindOf = (/** @type {number} */ status) => ([404, 410].includes(status) ? "missing" : "unreachable");

/** @param {string} url @param {{cache: RequestCache, patienceMs: number, begun?: Begun}} how */
export async function* download(url, { cache, patienceMs, begun }) {
  const stall = new AbortController();
  const { signal } = stall;
  const watch = () => setTimeout(() => stall.abort(), patienceMs);
  let timer = watch();
  let kind = "unreachable";
  try {
    const response = (await begun?.(signal)) ?? (await fetch(url, { cache, priority: "low", signal }));
    kind = kindOf(response.status);
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
    kind = "cut";
    const reader = response.body.getReader();
    for (let chunk; (chunk = (await reader.read()).value); timer = watch()) {
      clearTimeout(timer);
      yield chunk;
    }
  } catch (error) {
    throw new LoadError(signal.aborted ? "stalled" : kind, `${url}: ${error}`);
  } finally {
    clearTimeout(timer);
    stall.abort();
  }
}

/** The response that the page passes on: see page/engine/head-start.js. @param {MessagePort} port @returns {Begun} */
export const relayed = (port) => (signal) =>
  new Promise((resolve, reject) => {
    const body = new ReadableStream({
      start(stream) {
        function fail() {
          const error = new Error("it broke off");
          reject(error);
          stream.error(error);
        }
        signal.onabort = () => {
          port.postMessage("stop");
          port.close();
          fail();
        };
        port.onmessage = ({ data }) => {
          if (typeof data === "number") resolve(data ? new Response(body, { status: data }) : undefined);
          else if (data === "end") stream.close();
          else if (data === "cut") fail();
          else stream.enqueue(data);
        };
      },
    });
  });

/** For a file that Python is waiting for within a call, which cannot be left and resumed. @param {string} url */
export function downloadAtOnce(url) {
  const request = new XMLHttpRequest();
  try {
    request.open("GET", url, false);
    Object.assign(request, { responseType: "arraybuffer", timeout: STALL_MS }).send();
    if (request.status !== 200) throw new Error(`HTTP ${request.status}`);
    return new Uint8Array(request.response);
  } catch (error) {
    throw new LoadError(kindOf(request.status), `${url}: ${error}`);
  }
}
