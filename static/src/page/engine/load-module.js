// Loads a part of the page's code that a poster does not need.

import { LoadError, STALL_MS } from "../../shared/faults.js";

/** @type {Map<string, Promise<unknown>>} */
const loading = new Map();
let failures = 0;

/** @param {Site} site @param {"live" | "card" | "comments" | "wall"} name */
export function loadModule(site, name) {
  const loaded =
    loading.get(name) ??
    new Promise((resolve, reject) => {
      const fail = (/** @type {string} */ kind) => {
        failures++;
        loading.delete(name);
        reject(new LoadError(kind, site[name]));
      };
      const timer = setTimeout(fail, STALL_MS, "stalled");
      // A browser remembers a failed import, so each retry needs an address of its own.
      import(new URL(site[name] + (failures ? `?${failures}` : ""), site.base).href)
        .then(resolve, () => fail("unreachable"))
        .finally(() => clearTimeout(timer));
    });
  loading.set(name, loaded);
  return loaded;
}
