// Fetching one of the site's files, with a fault that names it.

export const STALL_MS = 15000;

export class LoadError extends Error {
  /** @param {string} kind @param {string} detail */
  constructor(kind, detail) {
    super(`${kind}: ${detail}`);
    /** @type {Fault} */
    this.fault = { kind, detail };
  }
}

/** @param {string} url */
export const fileName = (url) => url.slice(url.lastIndexOf("/") + 1);

/** @param {unknown} error @returns {Fault} */
export const faultOf = (error) =>
  error instanceof LoadError ? error.fault : { kind: "crash", detail: String(error) };

/** @param {string} url @param {RequestCache} cache @param {(bytes: number) => void} [onBytes] */
export async function download(url, cache, onBytes) {
  const stall = new AbortController();
  const watch = () => setTimeout(() => stall.abort(), STALL_MS);
  let timer = watch();
  const chunks = [];
  let kind = "missing";
  try {
    const response = await fetch(url, { cache, signal: stall.signal });
    if (!response.ok || !response.body) throw new Error(response.statusText);
    kind = "cut";
    const reader = response.body.getReader();
    for (let chunk; (chunk = (await reader.read()).value);) {
      clearTimeout(timer);
      timer = watch();
      chunks.push(chunk);
      onBytes?.(chunk.length);
    }
  } catch {
    throw new LoadError(stall.signal.aborted ? "stalled" : kind, fileName(url));
  } finally {
    clearTimeout(timer);
  }
  const bytes = new Uint8Array(chunks.reduce((sum, chunk) => sum + chunk.length, 0));
  let filled = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, filled);
    filled += chunk.length;
  }
  return bytes;
}
