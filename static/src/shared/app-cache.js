// The cache in which the service worker keeps the site's files, once the games' own page has been visited.

/** @param {string} base any address in the games' folder */
export const appCacheName = (base) => `lightplay ${new URL(".", base).pathname}`;

/** Pages on plain http have no such cache. @param {string} url @param {string} base */
export async function fromAppCache(url, base) {
  const options = { cacheName: appCacheName(base), ignoreVary: true };
  return globalThis.caches?.match(url, options).catch(() => undefined);
}
