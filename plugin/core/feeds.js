// Feeds and search indexes are made from a post as it was written or rendered, before its page is finished. They lose
// its rewards. No script runs in a feed, so there each game becomes a picture and a link.

import { DomUtils, parseDocument } from "htmlparser2";
import { encodingOf, FOLDED, pageBytes, parsePage } from "./page.js";
import { edited } from "./text.js";

export const FEED = /\.(xml|rss|atom|json)$/i;

const MENTIONS_US = /lightplay|beam_board|on_win/;
// Hexo's tags and Hugo's shortcodes, in an index of the Markdown.
const [OPEN, CLOSE] = [String.raw`(?:{%-?|{{[<%])\s*`, String.raw`(?:%}}?|>}})`];
const REWARD_TAGS = new RegExp(
  String.raw`${OPEN}on_win\b(?:(?!${OPEN}on_win\b)[^])*?${OPEN}(?:end|/\s*)on_win[\s-]*${CLOSE}`,
  "g",
);
const GAME_TAG = new RegExp(String.raw`${OPEN}(?:lightplay|beam_board)\b[^]{0,20000}?${CLOSE}`, "g");
// A summary may end within one of our elements.
const CUT_SHORT = /<(lightplay-game|template data-lightplay-reward) [^<>]*$/;
const XML_TEXT = /(<!\[CDATA\[[^]*?\]\]>|<[^>]*>)/;

const escapeXml = (/** @type {string} */ text) =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

/** @param {import("./finisher.js").Finisher} finisher @param {string} path @param {Buffer} bytes */
export async function finishFeed(finisher, path, bytes) {
  const encoding = encodingOf(bytes);
  const text = bytes.toString(encoding);
  if (!MENTIONS_US.test(text)) return bytes;
  const finished = await (/json$/i.test(path) ? finishJson : finishXml)(finisher, path, text);
  return finished === text ? bytes : pageBytes({ encoding }, finished);
}

/** @param {import("./finisher.js").Finisher} finisher @param {string} path @param {string} xml */
async function finishXml(finisher, path, xml) {
  const parts = xml.split(XML_TEXT);
  for (const [at, part] of parts.entries()) {
    const isEscaped = !part.startsWith("<");
    if (!MENTIONS_US.test(part) || !(isEscaped || part.startsWith("<![CDATA["))) continue;
    const text = isEscaped ? DomUtils.textContent(parseDocument(part, { xmlMode: true })) : part.slice(9, -3);
    const finished = await finishText(finisher, path, text, true);
    if (finished !== text) parts[at] = isEscaped ? escapeXml(finished) : `<![CDATA[${finished}]]>`;
  }
  return parts.join("");
}

/** Only the strings that change are written anew.
 * @param {import("./finisher.js").Finisher} finisher @param {string} path @param {string} json */
async function finishJson(finisher, path, json) {
  const edits = [];
  let start = -1;
  for (const { 0: mark, index } of json.matchAll(/\\.|"/g)) {
    if (mark !== '"') continue;
    const written = start < 0 ? "" : json.slice(start, index + 1);
    const text = MENTIONS_US.test(written) ? stringIn(written) : "";
    const finished = text && (await finishText(finisher, path, text, false));
    if (finished !== text) edits.push({ start, end: index + 1, text: JSON.stringify(finished) });
    start = start < 0 ? index : -1;
  }
  return edited(json, edits);
}

/** Empty, in a file that is not JSON after all. @param {string} written @returns {string} */
function stringIn(written) {
  try {
    return JSON.parse(written);
  } catch {
    return "";
  }
}

/** @param {import("./finisher.js").Finisher} finisher @param {string} path @param {string} text
 * @param {boolean} isXml a site's scripts may draw its pages from JSON, so there working elements stay */
async function finishText(finisher, path, text, isXml) {
  const hides = (/** @type {string} */ written) => finisher.standIns.hide(written) !== written;
  const page = parsePage(
    path,
    text
      .replace(CUT_SHORT, "")
      .replace(REWARD_TAGS, "")
      .replace(GAME_TAG, (tag) => (hides(tag) ? "" : tag)),
  );
  const edits = page.rewards
    .filter(
      ({ attributes, inner, end }) =>
        end > inner.end && (isXml || FOLDED in attributes || !finisher.isInPlace),
    )
    .map((reward) => ({ ...reward, text: "" }));
  for (const game of page.games) {
    const isHidden = Object.values(game.attributes).some(hides);
    // Without a source, the post may only speak of one.
    if (game.attributes["data-source"] && (isXml || isHidden))
      edits.push({ ...game, text: await finisher.forFeed(page, game) });
    else if (isHidden) edits.push({ ...game, text: "" });
  }
  return edited(page.html, edits);
}
