// The tags. Each reads its arguments, has Python check them, and gives markup.
"use strict";

const { Mistake } = require("./checker.cjs");
const { element } = require("./element.cjs");

/** @typedef {import("./types").Context} Context */

/** @type {import("./types").Tag} */
function gameTag(context, args) {
  const tag = { words: ["lightplay", ...args], isStrict: false, body: "" };
  return reporting(context, tag, () => {
    const attributes = readArguments(args);
    if (attributes.board) attributes.board = withBackslashes(attributes.board, context.post.raw ?? "");
    return attributes;
  });
}

/** The first tag has always let a board pass that cannot be won. @param {string} name @returns {import("./types").Tag} */
const boardTag = (name) => (context, args, body) => {
  const tag = { words: [name, ...args], isStrict: name === "beam_board", body };
  return reporting(context, tag, () => {
    const attributes = readArguments(args);
    if (attributes.board || attributes.boards) throw new Error("the board belongs between the two tags");
    if (!tag.isStrict) return { ...attributes, board: body };
    const { boards } = context.checker.ask("game", { attributes: { boards: body }, defaults: {} }).attributes;
    return { ...attributes, [boards.includes("\n\n") ? "boards" : "board"]: body };
  });
};

/** @type {import("./types").Tag} */
function rewardTag({ hexo, post }, _args, body) {
  const html = hexo.render.renderSync({ text: body, engine: "markdown", path: post.full_source });
  return `<template data-lightplay-reward data-loose>${html.trim()}</template>`;
}

/**
 * @param {Context} context
 * @param {{words: string[], isStrict: boolean, body: string}} tag
 * @param {() => Attributes} read
 */
function reporting(context, { words, isStrict, body }, read) {
  const { hexo, checker, settings, post } = context;
  /** @param {string} cause @param {number | null} [line] */
  const worded = (cause, line) => {
    const inPost = lineInPost(post.raw ?? "", words, body, line ?? 0);
    return `${post.source ?? "A post"}: {% ${words.join(" ")} %}: ${cause}${inPost ? ` (line ${inPost} of the file)` : ""}`;
  };
  try {
    const given = read();
    const { attributes, doubts } = checker.ask("game", { attributes: given, defaults: settings.defaults });
    for (const { line, text, is_fatal: isFatal } of doubts) {
      if (isFatal && isStrict) throw new Mistake(`line ${line}: ${text}`, line);
      hexo.log.warn(worded(`line ${line}: ${text}`, line));
    }
    return element(context, attributes, Object.keys(given));
  } catch (cause) {
    const line = cause instanceof Mistake ? cause.line : 0;
    throw new Error(worded(cause instanceof Error ? cause.message : String(cause), line), { cause });
  }
}

/**
 * Hexo does not say where a tag stands, so this finds one with the same words. 0 if there is none.
 * @param {string} source @param {string[]} words @param {string} body @param {number} lineInBody
 */
function lineInPost(source, words, body, lineInBody) {
  const bare = (/** @type {string} */ text) => text.replace(/[\s"'\\]/g, "");
  for (const { 0: opening, 1: written, index } of source.matchAll(/{%-?(.*?)-?%}/gs)) {
    const end = index + opening.length;
    const rest = source.slice(end, body ? source.indexOf("{%", end) : end);
    if (bare(written) === bare(words.join("")) && bare(rest) === bare(body))
      return source.slice(0, end).split("\n").length + (/^\s*\n/.test(rest) ? lineInBody : 0);
  }
  return 0;
}

/** @param {string[]} args Hexo has split them at spaces and removed plain quotes. */
function readArguments(args) {
  /** @type {Attributes} */
  const attributes = Object.create(null);
  // Chinese quotes mean nothing to Hexo, so it also splits a value that is in them.
  const joined = args
    .join("\0")
    .replace(/(?<=[=＝])(“[^”]*”|‘[^’]*’)/g, (value) => value.replaceAll("\0", " "));
  for (const [index, arg] of (args.length ? joined.split("\0") : []).entries()) {
    const pair = /^([^=＝]*)[=＝](?:[“‘](.*)[”’]|(.*))$/s.exec(arg);
    if (!pair && index > 0) throw new Error(`"${arg}" is not name=value; a value with spaces needs quotes`);
    const [name, value] = pair ? [pair[1].toLowerCase(), (pair[2] ?? pair[3]).trim()] : ["game", arg];
    if (name in attributes) throw new Error(`${name} is given twice`);
    attributes[name] = value;
  }
  return attributes;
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

module.exports = { boardTag, gameTag, rewardTag };
