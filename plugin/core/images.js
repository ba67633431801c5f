// Finds a page's images, and all the files that each offers.

import { compile, selectAll, selectOne } from "css-select";
import { parseDocument } from "htmlparser2";
import {
  captionOf,
  IGNORED,
  largestIn,
  leadsToPicture,
  mayBePhoto,
  NO_PHOTO,
  plainSource,
} from "../../static/src/shared/post-photo.js";
import { messageOf, Mistake } from "./mistake.js";
import { textOf } from "./page-facts.js";

/** @typedef {ReturnType<typeof parseDocument>} Root */
/** @typedef {Extract<Root["children"][number], {attribs: unknown}>} Tag */
/** An <img>, or a <source> for some screens alone. Its `files` are the likeliest to be the largest first, and its `src` last.
 * @typedef {import("../types").Range & {files: string[]}} Offer */
/** @typedef {{offer: Offer, variants: Offer[], caption: string, isShownSmall: boolean}} Image */

// What the common themes call a post's body.
export const BODIES =
  ".post-body,#article-container,.markdown-body,.post-content,.article-entry,.entry-content,.e-content";

/** @param {string} html */
export const treeOf = (html) => parseDocument(html, { withStartIndices: true, withEndIndices: true });

/** @param {string} selector */
export function compiled(selector) {
  try {
    return compile(selector);
  } catch (error) {
    throw new Mistake(`"${selector}" is no CSS selector (${messageOf(error)})`);
  }
}

/** It and what it lies in, outwards. @param {Tag | null} tag */
function outwards(tag) {
  const tags = [];
  for (; tag?.attribs; tag = /** @type {Tag | null} */ (tag.parent)) tags.push(tag);
  return tags;
}

const reader = (/** @type {Tag} */ tag) => (/** @type {string} */ name) => tag.attribs[name];
const all = (/** @type {string} */ selector, /** @type {Root | Tag | undefined} */ root) =>
  /** @type {Tag[]} */ (root ? selectAll(selector, root.children) : []);

/** @param {Tag} tag @param {(string | undefined)[]} larger @returns {Offer} */
function offerOf(tag, larger) {
  const source = plainSource(reader(tag));
  const files = [...new Set(larger.flatMap((name) => (name && name !== source ? name : [])))];
  return { start: Number(tag.startIndex), end: Number(tag.endIndex) + 1, files: [...files, source] };
}

/** @param {Tag} image @returns {Image} */
function described(image) {
  const within = (/** @type {string} */ wanted) => outwards(image).find(({ name }) => name === wanted);
  const sources = all("source", within("picture"));
  const formats = [...sources.filter(({ attribs }) => !attribs.media), image];
  const figure = within("figure");
  return {
    offer: offerOf(image, [within("a")?.attribs.href, largestIn(formats.map(reader))?.url]),
    variants: sources
      .filter(({ attribs }) => attribs.media)
      .map((tag) => offerOf(tag, [largestIn([reader(tag)])?.url])),
    caption: captionOf(figure && textOf(all("figcaption", figure)[0] ?? null), reader(image)),
    isShownSmall: Number(image.attribs.width) < 120 || Number(image.attribs.height) < 80,
  };
}

/** Those that may be photos to play. @param {Root} root @param {string} setting `true` or a selector */
export function photosIn(root, setting) {
  const anyTheme = () => [BODIES, "article", "main"].find((each) => selectOne(each, root)) ?? "*";
  const isChosen = compiled(setting === "true" ? anyTheme() : setting);
  const isPhoto = (/** @type {Tag} */ image) => {
    const [source, href] = [
      plainSource(reader(image)),
      outwards(image).find(({ name }) => name === "a")?.attribs.href,
    ];
    return (
      mayBePhoto(source) &&
      (!href || leadsToPicture(href, source)) &&
      outwards(image).some((tag) => isChosen(tag))
    );
  };
  return all(`img:not(${NO_PHOTO},${IGNORED},template *,noscript *)`, root).filter(isPhoto).map(described);
}

/** Every picture that these parts show or link to. @param {Root} root */
export function filesIn(root, selector = "*") {
  const shown = all(`img:is(${selector})`, root).map(described);
  const links = all(`a[href]:is(${selector})`, root).map(({ attribs }) => attribs.href);
  const offered = shown.flatMap(({ offer, variants }) => [offer, ...variants].flatMap(({ files }) => files));
  return [...offered, ...links.filter((href) => leadsToPicture(href, ""))].filter(Boolean);
}
