// Turns a post's tags into bare elements, which say where they were written and hold no address.

import { Mistake } from "../core/mistake.js";
import { FOLDED, GAME, innerHtml, mistakenGame, parsePage, REWARD } from "../core/page.js";
import { edited, escapeHtml, lineAt, startTag } from "../core/text.js";
import { readArguments } from "./arguments.js";

/** @typedef {import("./types").Post} Post */

/** The one tag that Hexo sees. It carries markup past Markdown, and only where a tag counts. */
export const CARRIER = "lightplay_markup";
export const MENTIONS_US = /{%-?\s*(end|\/)?[ _-]?(lightplay|beam[ _-]?board|on[ _-]?win)|<lightplay-game/i;

const QUOTED = [
  /{%\s*raw\s*%}[^]*?{%\s*endraw\s*%}/,
  /^[ \t>]*(?:[-*+]|\d+\.)?[ \t]*(?<fence>```+|~~~+)[^\n`]*\n[^]*?^[ \t>]*\k<fence>/,
  /(?<![\\`])(?<ticks>`+)(?!`)(?:(?!\n\s*\n)[^])*?(?<!`)\k<ticks>(?!`)/,
];
const TAG =
  /{%-?\s*(?<name>lightplay|beam_board|endbeam_board|on_win|endon_win)(?![\w-])(?<args>(?:(?!{%)[^])*?)-?%}/;
const BOARD =
  /{%-?\s*(?<board>beam_board)(?![\w-])(?<boardArgs>[^\n]*?)-?%}(?<body>(?:(?!{%)[^])*){%-?\s*endbeam_board\s*-?%}/;
// What is nearly one of our tags: it lacks its end, or its name is spelt another way.
const SLIP =
  /{%-?\s*(?<slip>(?:[Ee]nd[ _-]?|\/)?(?:[Ll]ight[Pp]lay|[Bb]eam[ _-]?[Bb]oard|[Oo]n[ _-]?[Ww]in))(?![\w-])(?:(?!{%)[^}\n])*}?/;
const TOKEN = new RegExp([...QUOTED, BOARD, TAG, SLIP].map(({ source }) => source).join("|"), "gm");

/** @param {string} markup @param {string} written */
const carried = (markup, written) =>
  `{% ${CARRIER} x${Buffer.from(JSON.stringify([markup, written.replace(/^{%|%?}$/g, "").trim()])).toString("hex")} %}`;
/** @param {string} word @returns {[markup: string, written: string]} */
export const unloaded = (word) => JSON.parse(Buffer.from(word.slice(1), "hex").toString());

/** Before Markdown. A reward's text stays in the post, so that it is rendered as the rest is. @param {Post} post */
export function readTags(post) {
  const text = post.content ?? "";
  const linesAbove = Math.max(0, lineAt(post.raw ?? "", Infinity) - lineAt(text, Infinity));
  /** @type {string[]} */
  const parts = [];
  /** @type {{at: number, written: string, origin: Attributes, isIndented: boolean}[]} */
  const rewards = [];
  let end = 0;
  for (const { 0: written, index, groups = {} } of text.matchAll(TOKEN)) {
    const name = groups.board ?? groups.name ?? groups.slip;
    if (!name) continue;
    parts.push(text.slice(end, index));
    end = index + written.length;
    const origin = {
      "data-source": post.source ?? "",
      "data-line": String(linesAbove + lineAt(text, index)),
      "data-tag": `{% ${name} %}`,
    };
    const indent = /^[ \t>]*/.exec(text.slice(text.lastIndexOf("\n", index) + 1, index))?.[0];
    const gap = `\n${indent}\n${indent}`;
    const reward = meant(name) === "endon_win" && rewards.pop();
    if (groups.slip) {
      // It is the one mistake here, so its reward's start is not named as another.
      if (reward) parts[reward.at] = "";
      parts.push(carried(mistakenGame(origin, slipIn(name)), written));
    } else if (name === "on_win") {
      rewards.push({ at: parts.length, written, origin, isIndented: !!indent });
      parts.push(gap + carried(startTag("template", { [REWARD]: "", ...origin }), written) + gap);
    } else if (reward) {
      const body = parts.splice(reward.at + 1).join("");
      parts.push(reward.isIndented ? body : dedented(body), gap + carried("</template>", written) + gap);
    } else parts.push(carried(gameOf(name, groups, origin), written));
  }
  for (const { at, written, origin } of rewards)
    parts[at] = carried(mistakenGame(origin, "it has no {% endon_win %}"), written);
  post.content = parts.join("") + text.slice(end);
}

/** @param {string} name as it was typed */
function meant(name) {
  const plain = name.toLowerCase().replace(/^\//, "end").replace(/[ _-]/g, "");
  return plain.replace("onwin", "on_win").replace("beamboard", "beam_board");
}

/** @param {string} name as it was typed */
function slipIn(name) {
  if (meant(name) === "endlightplay")
    return "{% lightplay %} takes no end tag; a reward ends with {% endon_win %}";
  return meant(name) === name
    ? "the tag must end with %}"
    : `there is no such tag; write {% ${meant(name)} %}`;
}

/** @param {string} name @param {Attributes} groups @param {Attributes} origin */
function gameOf(name, { args, boardArgs, body }, origin) {
  try {
    if (name.startsWith("end")) throw new Mistake(`it has no {% ${name.slice(3)} %} before it`);
    if (name === "beam_board" && body === undefined) throw new Mistake("it has no {% endbeam_board %}");
    const attributes = readArguments(args ?? boardArgs);
    if (body !== undefined) {
      if (attributes.board || attributes.boards) throw new Mistake("the board belongs between the two tags");
      attributes.boards = body;
    }
    return `${startTag(GAME, { ...attributes, ...origin })}</${GAME}>`;
  } catch (error) {
    if (error instanceof Mistake) return mistakenGame(origin, error.message);
    throw error;
  }
}

/** Or Markdown would take an indented reward for code. @param {string} text */
function dedented(text) {
  const least = Math.min(...Array.from(text.matchAll(/(?<=\n)[ \t]*(?=\S)/g), ([indent]) => indent.length));
  return least < Infinity ? text.replace(new RegExp(`\n[ \t]{${least}}`, "g"), "\n") : text;
}

/** After Markdown. Excerpts, feeds and search indexes are made from this, so rewards are folded away.
 * Gives the post's games and rewards alone. @param {Post} post */
export function foldRewards(post) {
  // Where Hexo did not run a tag, as in indented code, it shows as it was written.
  const html = (post.content ?? "").replace(new RegExp(`${CARRIER} (x[\\da-f]+)`, "g"), (_, word) =>
    escapeHtml(unloaded(word)[1]),
  );
  const page = parsePage(post.source ?? "", withSources(html, post));
  const outermost = page.rewards.filter(({ within }) => !within);
  post.content = edited(
    page.html,
    outermost.map((reward) => {
      const folded = Buffer.from(innerHtml(page, reward)).toString("base64");
      return {
        ...reward,
        text: `${startTag("template", { ...reward.attributes, [FOLDED]: folded })}</template>`,
      };
    }),
  );
  const { games, rewards } = parsePage("", post.content);
  const apart = rewards.filter(
    (reward) => !games.some(({ start, end }) => start < reward.start && reward.start < end),
  );
  const inOrder = [...games, ...apart].sort((a, b) => a.start - b.start);
  return inOrder.map(({ start, end }) => post.content?.slice(start, end)).join("");
}

/** An element that was written as HTML says where, too. @param {string} html @param {Post} post */
function withSources(html, { raw = "", source = "" }) {
  const lines = Array.from(raw.matchAll(new RegExp(`${TOKEN.source}|<${GAME}`, "gim")))
    .filter(([found]) => found.startsWith("<"))
    .map(({ index }) => lineAt(raw, index));
  const plain = parsePage(source, html).games.filter(({ attributes }) => !("data-source" in attributes));
  return edited(
    html,
    plain.map(({ start, inner, attributes }, at) => {
      const origin = { "data-source": source, "data-line": String(lines[at] ?? 1) };
      return { start, end: inner.start, text: startTag(GAME, { ...attributes, ...origin }) };
    }),
  );
}

/** @param {string} html */
export const withoutRewards = (html) =>
  html.replace(new RegExp(`<template [^>]*${FOLDED}="[\\w+/=]*"></template>`, "g"), "");
