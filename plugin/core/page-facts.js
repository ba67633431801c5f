// What a page says of itself, for the collection. A generator that knows better overrules it.

import { isUtf8 } from "node:buffer";
import { selectAll, selectOne } from "css-select";
import { DomUtils, parseDocument } from "htmlparser2";
import { dateIn } from "../../static/src/shared/collection.js";

/** @typedef {import("./images.js").Root} Root */
/** @typedef {import("./images.js").Tag} Tag */

const LISTING = /^(index|404)\.html?$|(^|\/)(page\/\d+|tags?|categor(y|ies)|archives?)\//i;
const ROBOTS = "meta:is([name*=bot i],[name*=spider i]):is([content*=noindex i],[content=none i])";
const PUBLISHED = "[property='article:published_time'],[itemprop~=datePublished]";

/** @param {Tag | null} tag */
export const textOf = (tag) => (tag ? DomUtils.textContent(tag).replace(/\s+/g, " ").trim() : "");

/** Of folders such as 2019/05/, or of a name such as IMG_20190503. @param {string} path */
export const dateInPath = (path) =>
  dateIn(/(?<=^|\/)(19|20)\d\d([-/]\d\d){0,2}(?=[-/])/.exec(path)?.[0]) ||
  dateIn(/(?<![\da-f])(20\d\d)(0[1-9]|1[0-2])([0-3]\d)(?![\da-f])/.exec(path)?.slice(1).join("-"));

/** @param {Root} root @param {string} path */
export function pageFacts(root, path) {
  const find = (/** @type {string} */ selector) => /** @type {Tag | null} */ (selectOne(selector, root));
  const valueOf = (/** @type {string} */ selector) => {
    const { content, datetime } = find(selector)?.attribs ?? {};
    return content ?? datetime ?? "";
  };
  const inJson = /"datePublished"\s*:\s*"([^"]+)/.exec(
    textOf(find("script[type='application/ld+json']")),
  )?.[1];
  const isArticle = valueOf("meta[property='og:type']") === "article";
  return {
    path,
    title: valueOf("meta[property='og:title']") || textOf(find(":is(article,main) h1") ?? find("title")),
    date:
      dateIn(valueOf(PUBLISHED) || inJson) || dateInPath(path) || dateIn(valueOf(":is(article,main) time")),
    isSecret: !!find(ROBOTS),
    isListing: !isArticle && (LISTING.test(path) || selectAll("article", root).length > 1),
  };
}

/** @param {Buffer} home the site's first page */
export function siteTitle(home) {
  const root = parseDocument(isUtf8(home) ? home.toString() : "");
  const find = (/** @type {string} */ selector) => /** @type {Tag | null} */ (selectOne(selector, root));
  return find("meta[property='og:site_name']")?.attribs.content || textOf(find("title"));
}
