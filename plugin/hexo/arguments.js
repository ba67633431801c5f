// Reads `game name=value …` as people type it. Hexo's own reader knows no Chinese quotes, and drops a board's backslashes.

import { Mistake } from "../core/mistake.js";

// Not every kind of space: a Mac puts a narrow one in the name of a screenshot.
const SPACE = "[ \\t\\r\\n\\u00a0\\u3000]";
const NAME = `([\\w-]+)${SPACE}*[=＝]`;
const NEXT = `(?=${SPACE}*$|${SPACE}+${NAME})`;
/** What may close each quote, the likeliest first. An input method often gives the wrong half of a pair.
 * @type {Record<string, string[]>} */
const CLOSING = {
  '"': ['"', "”“"],
  "'": ["'", "’‘"],
  "“": ['”“"'],
  "”": ['”“"'],
  "‘": ["’‘'"],
  "’": ["’‘'"],
};

/** @param {string} text */
export function readArguments(text) {
  /** @type {Attributes} */
  const attributes = Object.create(null);
  let rest = text.trim();
  while (rest) {
    const named = new RegExp(`^${NAME}(?:${SPACE}+(?!${NAME}|${SPACE}))?`).exec(rest);
    const name = named?.[1].toLowerCase() ?? "game";
    const [value, length] = readValue(name, rest.slice(named?.[0].length));
    if (!named && Object.keys(attributes).length)
      throw new Mistake(`"${value}" is not name=value; a value with spaces needs quotes`);
    if (name in attributes) throw new Mistake(`${name} is given twice`);
    attributes[name] = value;
    rest = rest.slice((named?.[0].length ?? 0) + length).trimStart();
  }
  return attributes;
}

/** The value at the start of the text, and how much of the text it takes.
 * @param {string} name @param {string} text @returns {[string, number]} */
function readValue(name, text) {
  const [word] = text.split(new RegExp(SPACE));
  if (!Object.hasOwn(CLOSING, text[0])) return [word, word.length];
  for (const next of [NEXT, `(?=${SPACE})`]) {
    for (const marks of CLOSING[text[0]]) {
      const [whole, inside] = new RegExp(`^.([^]*?)[${marks}]${next}`).exec(text) ?? [];
      // In “Hi,” she said, “bye”, the first mark opens a quotation and not the value.
      if (whole) return [/^“[^“]*”./s.test(whole) ? whole : unescaped(inside), whole.length];
    }
  }
  if (/^“[^“]*”/.test(word)) return [word, word.length];
  throw new Mistake(`the quote that opens ${name} is not closed`);
}

/** In a board, a backslash is a mirror, unless all are doubled. @param {string} text */
const unescaped = (text) =>
  text.replace(/\\[\\"']/g, "").includes("\\") ? text : text.replace(/\\(.)/g, "$1");
