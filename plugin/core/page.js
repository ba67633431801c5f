// Finds the games and rewards in a page, with their places in its text, so that nothing else need change.

import { isUtf8 } from "node:buffer";
import { Parser } from "htmlparser2";
import { edited, startTag } from "./text.js";

/** @typedef {import("../types").Page} Page */
/** @typedef {import("../types").Element} Element */

export const GAME = "lightplay-game";
export const REWARD = "data-lightplay-reward";
/** Holds a reward's HTML in base64, where excerpts, descriptions and search indexes do not see it. */
export const FOLDED = "data-html";
/** Marks the stand-in for a reward that is on another page. */
export const ELSEWHERE = "data-elsewhere";

/** @param {string} path @param {string} html @returns {Page} */
export function parsePage(path, html) {
  /** @type {Page} */
  const page = { path, html, encoding: "utf8", lang: "", games: [], rewards: [], scripts: [] };
  const hasGames = /<lightplay-game|data-lightplay-reward/i.test(html);
  /** @type {Element[]} */
  const open = [];
  const parser = new Parser({
    onopentag(name, attributes) {
      const [start, end] = [parser.startIndex, parser.endIndex + 1];
      const within = open.findLast((each) => REWARD in each.attributes);
      const element = { attributes, start, end, inner: { start: end, end }, within };
      const parent = page.games.find((game) => game === open.at(-1));
      open.push(element);
      if (name === "html") page.lang = attributes.lang ?? "";
      if (name === "script" && attributes.src) page.scripts.push(attributes.src);
      if (name === GAME) page.games.push(Object.assign(element, { added: [] }));
      if (ELSEWHERE in attributes || attributes.class === "lightplay-still") parent?.added.push(element);
      else if (name === "template" && REWARD in attributes) {
        page.rewards.push(element);
        if (parent && !(FOLDED in attributes)) parent.reward ??= element;
      }
    },
    onclosetag(name, isImplied) {
      const element = /** @type {Element} */ (open.pop());
      element.inner.end = Math.max(element.inner.start, parser.startIndex);
      element.end = isImplied ? element.inner.end : parser.endIndex + 1;
      if (name !== "head") return;
      page.head ??= isImplied ? element.inner.start : element.inner.end;
      if (!hasGames) parser.pause();
    },
  });
  parser.end(html);
  return page;
}

/** With each reward unfolded, inside its game. @param {string} path @param {Buffer} bytes */
export function readPage(path, bytes) {
  // One byte a character leaves a page in any other encoding as it is.
  const encoding = isUtf8(bytes) ? "utf8" : "latin1";
  let page = parsePage(path, bytes.toString(encoding));
  for (
    let loose;
    (loose = page.rewards.find((reward) => !page.games.some((game) => game.reward === reward)));
  )
    page = parsePage(path, edited(page.html, attach(page, loose)));
  return Object.assign(page, { encoding });
}

/** @param {Page} page @param {string} html */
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
