// Follows the comments that the page draws. The code that reads them loads only once there are some.

import { loadModule } from "../engine/load-module.js";
import { siteAt } from "../site.js";
import { hasCommentSystem } from "./systems.js";

const WAIT_MS = 200;
const NONE = JSON.stringify({ results: [], has_box: false });

const changes = new EventTarget();
let [found, timer, isWatching] = [NONE, 0, false];

/** @param {string} base the loader's address */
async function look(base) {
  const reading = /** @type {typeof import("./reading.js") | false} */ (
    (hasCommentSystem() || location.hash.startsWith("#?board=")) &&
      (await loadModule(siteAt(base), "comments").catch(() => false))
  );
  timer = 0;
  found = reading ? JSON.stringify(reading.readComments(base)) : NONE;
  changes.dispatchEvent(new Event("change"));
}

/** From now on, also on the pages that a router brings. @param {string} base the loader's address */
export function watchComments(base) {
  if (isWatching) return;
  isWatching = true;
  const lookSoon = () => void (timer ||= setTimeout(look, WAIT_MS, base));
  new MutationObserver(lookSoon).observe(document, { childList: true, subtree: true });
  addEventListener("hashchange", lookSoon);
  look(base);
}

/** Gives Python's `Comments` event at each change. @param {(event: GameMessage) => void} send @param {AbortSignal} signal */
export function followComments(send, signal) {
  let sent = NONE;
  const sendIfNew = () => sent !== found && send({ type: "Comments", ...JSON.parse((sent = found)) });
  changes.addEventListener("change", sendIfNew, { signal });
  // While a look is due, what was last found may be another page's.
  if (!timer) sendIfNew();
}
