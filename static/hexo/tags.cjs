// {% lightplay %} and {% lightplay_board %}: each checks its arguments and gives a <lightplay-game>.
"use strict";

const { checkedBoard } = require("./board.cjs");
const { pictureUrls } = require("./urls.cjs");

/** @typedef {import("./types").Context} Context */

/** @type {Record<string, string[] | undefined>} */
const CHOICES = {
  game: ["beam", "jigsaw"],
  timed: ["true", "false"],
  lang: ["en", "zh"],
  theme: ["light", "dark"],
  load: ["visible", "tap", "eager"],
};
const NAMES = ["game", "level", "seed", "board", "pictures", "timed", "lang", "theme", "load"];

/**
 * @param {Context} context
 * @param {string[]} args
 */
function gameTag(context, args) {
  return reporting(context, ["lightplay", ...args], () => {
    const attributes = readArguments(args);
    if (attributes.board) attributes.board = withBackslashes(attributes.board, context.post.raw ?? "");
    return element(context, attributes);
  });
}

/**
 * @param {Context} context
 * @param {string[]} args
 * @param {string} body
 */
function boardTag(context, args, body) {
  return reporting(context, ["lightplay_board", ...args], () => {
    const attributes = readArguments(args);
    if (attributes.board) throw new Error("the board belongs between the two tags");
    return element(context, { ...attributes, board: body });
  });
}

/**
 * @param {Context} context
 * @param {string[]} words
 * @param {() => string} render
 */
function reporting({ post }, words, render) {
  try {
    return render();
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : cause;
    throw new Error(`${post.source ?? "A post"}: {% ${words.join(" ")} %}: ${reason}`, { cause });
  }
}

/** @param {string[]} args Hexo has split them at spaces and removed plain quotes. */
function readArguments(args) {
  /** @type {Record<string, string>} */
  const attributes = {};
  for (const [index, arg] of args.entries()) {
    const pair = /^([^=＝]*)[=＝][“‘]?(.*?)[”’]?$/s.exec(arg);
    if (!pair && index > 0) throw new Error(`"${arg}" is not name=value; a value with spaces needs quotes`);
    const [name, value] = pair ? [pair[1].toLowerCase(), pair[2].trim()] : ["game", arg];
    if (!NAMES.includes(name)) throw new Error(`"${name}" is no attribute; there are ${NAMES.join(", ")}`);
    if (name in attributes) throw new Error(`${name} is given twice`);
    if (!value) throw new Error(`${name} has no value`);
    attributes[name] = chosen(name, value);
  }
  return attributes;
}

/**
 * @param {string} name
 * @param {string} value
 */
function chosen(name, value) {
  const choices = CHOICES[name];
  if (!choices) return value;
  const choice = (name === "lang" ? value.split(/[-_]/)[0] : value).toLowerCase();
  if (choices.includes(choice)) return choice;
  throw new Error(`${name} must be ${choices.join(" or ")}, not "${value}"`);
}

/**
 * Hexo takes a backslash between quotes for an escape, and so drops mirrors. The post still has them.
 * @param {string} board
 * @param {string} source
 */
function withBackslashes(board, source) {
  const quoted = Array.from(source.matchAll(/board=(["'])(.*?)\1/gi), (match) => match[2]);
  const written = quoted.find((text) => text.replace(/\\(.)/g, "$1") === board);
  return written?.replaceAll("\\\\", "").includes("\\") ? written : board;
}

/**
 * @param {Context} context
 * @param {Record<string, string>} given
 */
function element(context, given) {
  const { levels, notation } = context.installed;
  const attributes = "board" in given ? { game: "beam", ...given } : given;
  const { game, level, board, pictures } = attributes;
  if (board !== undefined) {
    if (game !== "beam") throw new Error("only beam takes a board");
    attributes.board = checkedBoard(board, notation);
  }
  if (pictures) {
    if (game === "beam") throw new Error("only jigsaw takes pictures");
    attributes.pictures = pictureUrls(context, pictures);
  }
  if (level) {
    const last = levels[game] ?? Math.max(...Object.values(levels));
    attributes.level = level.normalize("NFKC");
    if (!/^0*[1-9]\d*$/.test(attributes.level) || Number(attributes.level) > last) {
      throw new Error(`level must be a whole number from 1 to ${last}, not "${level}"`);
    }
  }
  const markup = Object.entries(attributes).map(([name, value]) => ` ${name}="${escaped(value)}"`);
  return `<lightplay-game${markup.join("")}></lightplay-game>`;
}

/** @param {string} text */
function escaped(text) {
  return text.replace(/[&<>"'\n]/g, (character) => `&#${character.charCodeAt(0)};`);
}

module.exports = { boardTag, gameTag };
