// {% lightplay %} and {% lightplay_board %}: each checks its arguments and gives a <lightplay-game>.
"use strict";

const { checkedBoard } = require("./board.cjs");
const { pictureUrls } = require("./urls.cjs");

/** @typedef {import("./types").Context} Context */
/** @typedef {import("./types").Installed} Installed */

/** @type {Record<string, string[] | undefined>} */
const CHOICES = {
  timed: ["true", "false"],
  lang: ["en", "zh"],
  theme: ["light", "dark"],
  load: ["visible", "tap", "eager"],
};

/**
 * @param {Context} context
 * @param {string[]} args
 */
function gameTag(context, args) {
  return reporting(context, ["lightplay", ...args], () => {
    const attributes = readArguments(context.installed, args);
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
    const attributes = readArguments(context.installed, args);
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

/**
 * @param {Installed} installed
 * @param {string[]} args Hexo has split them at spaces and removed plain quotes.
 */
function readArguments({ attributes: names, games }, args) {
  /** @type {Record<string, string>} */
  const attributes = {};
  for (const [index, arg] of args.entries()) {
    const pair = /^([^=＝]*)[=＝][“‘]?(.*?)[”’]?$/s.exec(arg);
    if (!pair && index > 0) throw new Error(`"${arg}" is not name=value; a value with spaces needs quotes`);
    const [name, value] = pair ? [pair[1].toLowerCase(), pair[2].trim()] : ["game", arg];
    if (!names.includes(name)) throw new Error(`"${name}" is no attribute; there are ${names.join(", ")}`);
    if (name in attributes) throw new Error(`${name} is given twice`);
    if (!value) throw new Error(`${name} has no value`);
    attributes[name] = chosen(games, name, value);
  }
  return attributes;
}

/**
 * @param {Games} games
 * @param {string} name
 * @param {string} value
 */
function chosen(games, name, value) {
  const own = ownersOf(games, name).flatMap((game) => games[game].attributes[name].choices);
  const choices = name === "game" ? Object.keys(games) : (CHOICES[name] ?? own);
  if (!choices.length) return value;
  const choice = (name === "lang" ? value.split(/[-_]/)[0] : value).toLowerCase();
  if (choices.includes(choice)) return choice;
  throw new Error(`${name} must be ${choices.join(" or ")}, not "${value}"`);
}

/**
 * The games that have this attribute as their own.
 * @param {Games} games
 * @param {string} name
 */
function ownersOf(games, name) {
  return Object.keys(games).filter((game) => name in games[game].attributes);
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
  const { games, notation } = context.installed;
  const named = Object.keys(games).find((game) =>
    Object.keys(given).some((name) => games[game].attributes[name]?.namesGame),
  );
  const attributes = named ? { game: named, ...given } : given;
  const { game, level, board, pictures } = attributes;
  for (const name of Object.keys(given)) {
    const owners = ownersOf(games, name);
    if (game && owners.length && !owners.includes(game)) {
      throw new Error(`only ${owners.join(" or ")} takes ${name === "board" ? "a board" : name}`);
    }
  }
  if (board !== undefined) attributes.board = checkedBoard(board, notation);
  if (pictures) attributes.pictures = pictureUrls(context, pictures);
  if (level) {
    const last = games[game]?.levels ?? Math.max(...Object.values(games).map(({ levels }) => levels));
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
