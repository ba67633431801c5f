// A feed is made from the posts' bare elements, and no script runs there. Each becomes a picture and a link.

import { DomUtils, parseDocument } from "htmlparser2";
import { parsePage } from "../core/page.js";
import { escapeHtml } from "../core/text.js";
import { withoutRewards } from "./tags.js";

// As it is within CDATA, or escaped.
const BARE = /(<lightplay-game [^]*?<\/lightplay-game>|&lt;lightplay-game [^<]*?&lt;\/lightplay-game&gt;)/;

/** @param {import("../core/finisher.js").Finisher} finisher @param {string} route @param {Buffer} bytes */
export async function finishFeed(finisher, route, bytes) {
  const parts = withoutRewards(bytes.toString()).split(BARE);
  for (let at = 1; at < parts.length; at += 2) {
    const isEscaped = parts[at].startsWith("&");
    const page = parsePage(route, isEscaped ? DomUtils.textContent(parseDocument(parts[at])) : parts[at]);
    if (!page.games[0]?.attributes["data-source"]) continue; // the post only speaks of one
    await finisher.prepare([page]);
    const still = finisher.forFeed(page.games[0]);
    parts[at] = isEscaped ? escapeHtml(still) : still;
  }
  return Buffer.from(parts.join(""));
}
