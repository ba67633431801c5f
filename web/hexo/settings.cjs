// `lightplay:` in _config.yml. A mistake names its key.
"use strict";

const { albumOf } = require("./albums.cjs");
const { pictureUrls } = require("./urls.cjs");

const KEYS = ["path", "defaults", "accent", "album"];

/** @param {unknown} value @returns {value is Record<string, unknown>} */
const isMap = (value) => typeof value === "object" && !!value && !Array.isArray(value);

/** @template T @param {string} key @param {() => T} read */
function naming(key, read) {
  try {
    return read();
  } catch (cause) {
    throw new Error(`_config.yml: lightplay${key}: ${cause instanceof Error ? cause.message : cause}`, {
      cause,
    });
  }
}

/** @param {unknown} value */
function text(value) {
  if (value === null) throw new Error("it has no value; one that starts with # needs quotes");
  if (isMap(value)) throw new Error("it takes one value, not keys");
  return Array.isArray(value) ? value.join(" ") : String(value);
}

/** @param {unknown} value */
function readPath(value) {
  const parts = typeof value === "string" ? value.split(/[\\/]/).filter(Boolean) : [];
  if (parts.length && parts.every((part) => /^[^.:?#<>"*|][^:?#<>"*|]*$/.test(part))) return parts.join("/");
  throw new Error(`${JSON.stringify(value)} is no folder within the site, such as games or fun/puzzles`);
}

/**
 * @param {import("./types").Hexo} hexo
 * @param {import("./types").Site["checker"]} checker
 * @returns {Promise<import("./types").Settings>}
 */
async function readSettings(hexo, checker) {
  const given = hexo.config.lightplay ?? {};
  const keysIn = (/** @type {unknown} */ value) => {
    if (isMap(value)) return value;
    throw new Error("it takes keys, each on an indented line");
  };
  const written = naming("", () => keysIn(given));
  for (const key of Object.keys(written)) {
    if (!KEYS.includes(key))
      throw new Error(`_config.yml: lightplay.${key}: no such key; there are ${KEYS.join(", ")}`);
  }
  if ("accent" in written || written.defaults) await checker.start();
  /** @type {import("./types").Settings} */
  const settings = { path: "games", accent: "", defaults: {}, albums: {} };
  if ("path" in written) settings.path = naming(".path", () => readPath(written.path));
  if ("accent" in written)
    settings.accent = naming(".accent", () => checker.ask("accent", { value: text(written.accent) }).value);

  const context = { hexo, settings, post: { path: "" } };
  /** @param {string} name @param {string} value */
  const located = (name, value) => {
    if (name === "album") return albumOf(context, value, settings.albums);
    return /^(pictures|poster)/.test(name) ? pictureUrls(context, value) : value;
  };
  if ("album" in written)
    settings.defaults.album = naming(".album", () => located("album", text(written.album)));
  for (const [name, value] of Object.entries(naming(".defaults", () => keysIn(written.defaults ?? {})))) {
    settings.defaults[name] = naming(`.defaults.${name}`, () =>
      located(name, checker.ask("attribute", { name, value: text(value) }).value),
    );
  }
  if (written.defaults)
    naming(".defaults", () => checker.ask("game", { attributes: {}, defaults: settings.defaults }));
  return settings;
}

module.exports = { readSettings };
