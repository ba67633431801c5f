// Finds the games and rewards in a page, with their places in its text, so that nothing else need change.

import { isUtf8 } from "node:buffer";
import { Parser } from "htmlparser2";
import { Mistake } from "./mistake.js";
import { edited, startTag } from "./text.js";

/** @typedef {import("../types").Page} Page */
/** @typedef {import("../types").Element} Element */

export const PAGE = /\.html?$/i;
export const GAME = "lightplay-game";
export const COLLECTION = "lightplay-collection";
export const REWARD = "data-lightplay-reward";
/** Holds a reward's HTML in base64, where excerpts, descriptions and search indexes do not see it. */
export const FOLDED = "data-html";
/** Marks the stand-in for a reward that is on another page. */
export const ELSEWHERE = "data-elsewhere";

// Browsers stop nesting at 512, but show the page.
const MOST_DEPTH = 5000;
const OF_THE_HEAD = /^(html|head|title|base|link|meta|style|script|noscript)$/;
const STARTS_AS_A_PAGE = /^\W*(<(\?|!--)[^]*?>\s*)?<(!doctype html|html|head|title|meta|body)\b/i;

/** @param {string | Buffer} html */
export const mayHaveGames = (html) => /<lightplay-game|data-lightplay-reward/i.test(html.toString("latin1"));

/** One byte a character leaves a page in any other encoding as it is. @param {Buffer} bytes */
export const encodingOf = (bytes) => (isUtf8(bytes) ? "utf8" : "latin1");

/** @param {string} path @param {string} html @returns {Page} */
export function parsePage(path, html) {
  /** @type {Page} */
  const page = { path, html, encoding: "utf8", lang: "", games: [], rewards: [], scripts: [] };
  // A short page cannot be too deep, so there the head is all that need be read.
  const readsAll = mayHaveGames(html) || html.split("<", MOST_DEPTH + 1).length > MOST_DEPTH;
  // HTML lets a page leave out the tags of its head, which then ends where the first thing of its body begins.
  const impliesHead = !/<\/head\s*>/i.test(html) && STARTS_AS_A_PAGE.test(html);
  /** @type {(Element & {name: string})[]} */
  const open = [];
  const endHead = (/** @type {number} */ at) => {
    page.head ??= at;
    if (!readsAll) parser.pause();
  };
  const isAtTop = () => impliesHead && /^(html|head)$/.test(open.at(-1)?.name ?? "html");
  const parser = new Parser({
    ontext: (text) => void (isAtTop() && /[^\s\xef\xbb\xbf]/.test(text) && endHead(parser.startIndex)),
    onend: () => void (impliesHead && endHead(html.length)),
    onopentag(name, attributes) {
      if (open.length > MOST_DEPTH)
        throw new Mistake(
          `${path}: its tags are nested more than ${MOST_DEPTH} deep; an end tag may be missing`,
        );
      const [start, end] = [parser.startIndex, parser.endIndex + 1];
      if (isAtTop() && !OF_THE_HEAD.test(name)) endHead(start);
      const above = open.at(-1);
      const within = above && REWARD in above.attributes ? above : above?.within;
      const element = { name, attributes, start, end, inner: { start: end, end }, within };
      const parent = page.games.find((game) => game === /** @type {Element | undefined} */ (above));
      open.push(element);
      if (name === "html") page.lang = attributes.lang ?? "";
      if (name === "html") page.isAmp = "amp" in attributes || "⚡" in attributes;
      if (name === "script" && attributes.src) page.scripts.push(attributes.src);
      if (name === GAME) page.games.push(Object.assign(element, { added: [] }));
      if (ELSEWHERE in attributes || attributes.class === "lightplay-still") parent?.added.push(element);
      else if (name === "template" && REWARD in attributes) {
        page.rewards.push(element);
        if (parent && !(FOLDED in attributes)) parent.reward ??= element;
      }
    },
    onclosetag(name, isImplied) {
      // A text may end within a start tag.
      if (open.at(-1)?.name !== name) return;
      const element = /** @type {Element} */ (open.pop());
      element.inner.end = Math.max(element.inner.start, parser.startIndex);
      element.end = isImplied ? element.inner.end : parser.endIndex + 1;
      if (name === "head" && !impliesHead) endHead(isImplied ? element.inner.start : element.inner.end);
    },
  });
  parser.end(html);
  return page;
}

/** With each reward unfolded, inside its game. @param {string} path @param {Buffer} bytes */
export function readPage(path, bytes) {
  const encoding = encodingOf(bytes);
  let page = parsePage(path, bytes.toString(encoding));
  for (
    let loose;
    !page.isAmp &&
    (loose = page.rewards.find((reward) => !page.games.some((game) => game.reward === reward)));
  )
    page = parsePage(path, edited(page.html, attach(page, loose)));
  return Object.assign(page, { encoding });
}

/** @param {Pick<Page, "encoding">} page @param {string} html */
export const pageBytes = ({ encoding }, html) =>
  Buffer.from(
    encoding === "utf8"
      ? html
      : html.replace(/[\u{100}-\u{10ffff}]/gu, (each) => `&#${each.codePointAt(0)};`),
    encoding,
  );

/** @param {Page} page @param {Element} element */
export const innerHtml = ({ html }, { inner }) => html.slice(inner.start, inner.end);

/** A game that stands for a tag which could not be read. @param {Attributes} attributes @param {string} cause */
export const mistakenGame = (attributes, cause) =>
  `${startTag(GAME, { ...attributes, "data-mistake": cause })}</${GAME}>`;

/** Moves a reward into the game before it. @param {Page} page @param {Element} reward */
function attach(page, reward) {
  const { [FOLDED]: folded, ...attributes } = reward.attributes;
  delete attributes[REWARD];
  const game = page.games.findLast((each) => each.start < reward.start && each.within === reward.within);
  if (!game || game.reward) {
    const cause = game ? "the game before it already has a reward" : "there is no game before it";
    return [{ ...reward, text: mistakenGame(attributes, cause) }];
  }
  const html = folded === undefined ? innerHtml(page, reward) : Buffer.from(folded, "base64").toString();
  const { start } = game.inner;
  return [
    { start, end: start, text: `<template ${REWARD}>${html.trim()}</template>` },
    { ...reward, text: "" },
  ];
}
