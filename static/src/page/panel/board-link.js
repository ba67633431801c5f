// The link that opens a board from Beam's editor.

import { requestedGame } from "../games.js";
import { isForeign } from "../site.js";

// Safari lets a page copy only within a second of the tap.
const PATIENCE_MS = 700;

/** @type {Promise<string> | undefined} */
let gamesPage;

/** As the host spells it, since one that redirects `index.html` may drop the query. @param {Site} site */
function gamesPageOf({ base }) {
  const usual = new URL("index.html", base).href;
  gamesPage ??= fetch(usual).then(
    ({ ok, url }) => (ok && url.startsWith(`${location.origin}/`) ? url : usual),
    () => ((gamesPage = undefined), usual),
  );
  return Promise.race([gamesPage, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, usual))]);
}

/** With a loader from another origin it leads to this post: see comments/boards.js.
 * @param {Site} site @param {string} board @param {string} post its address */
export async function boardLink(site, board, post) {
  const owner = requestedGame((name) => name === "board");
  // Chat programs drop a link's final dot and read stars as emphasis.
  const query = `?board=${encodeURIComponent(board).replaceAll("*", "%2A")}&game=${owner}`;
  return (isForeign(site) ? `${post}#` : await gamesPageOf(site)) + query;
}
