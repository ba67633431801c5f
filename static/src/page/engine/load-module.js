// Loads the part of the page's code that only a running game needs.

import { LoadError, STALL_MS } from "../../shared/faults.js";

/** @type {Promise<typeof import("../live.js")> | undefined} */
let loading;
let attempts = 0;

/** @param {Site} site */
export function loadLive(site) {
  return (loading ??= new Promise((resolve, reject) => {
    const fail = (/** @type {string} */ kind) => {
      loading = undefined;
      reject(new LoadError(kind, site.live));
    };
    const timer = setTimeout(fail, STALL_MS, "stalled");
    // A browser remembers a failed import, so each retry needs an address of its own.
    import(new URL(site.live + (attempts++ ? `?${attempts}` : ""), site.base).href)
      .then(resolve, () => fail("unreachable"))
      .finally(() => clearTimeout(timer));
  }));
}
