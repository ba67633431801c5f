// The settings under `lightplay:`. A mistake names its key.

import fs from "node:fs";
import path from "node:path";
import { Mistake } from "./mistake.js";

const KEYS = [
  "path",
  "cdn",
  "defaults",
  "accent",
  "album",
  "levels",
  "photos",
  "collection",
  "keep_locations",
];
const [ON, OFF] = [/^(true|yes|on)$/i, /^(false|no|off)$/i];

/** @param {unknown} value @returns {value is Record<string, unknown>} */
const isMap = (value) => typeof value === "object" && !!value && !Array.isArray(value);

/**
 * Checks their form. The finisher checks what needs Python or the site's files.
 * @param {unknown} given @param {string} label such as `_config.yml: lightplay`
 * @param {string[]} folders where a level file may lie
 * @returns {import("../types").Settings}
 */
export function readSettings(given, label, folders) {
  /** @param {string} key @param {string} cause */
  const mistake = (key, cause) => new Mistake(`${label}${key}: ${cause}`);
  /** @param {string} key @param {unknown} value */
  function entries(key, value) {
    if (isMap(value)) return Object.entries(value);
    throw mistake(key, "it takes keys, each on an indented line");
  }
  /** @param {string} key @param {unknown} value */
  function text(key, value) {
    if (value === null) throw mistake(key, "it has no value; one that starts with # needs quotes");
    if (isMap(value)) throw mistake(key, "it takes one value, not keys");
    return Array.isArray(value) ? value.join(" ") : String(value);
  }

  /** @param {string} value */
  function isOn(value) {
    if (ON.test(value) || OFF.test(value)) return ON.test(value);
    throw mistake(".collection", `it takes true or false, not "${value}"`);
  }

  /** @param {unknown} value */
  function patterns(value) {
    const list = [value ?? []].flat();
    if (list.some((each) => typeof each === "boolean" || !text(".keep_locations", each).trim()))
      throw mistake(".keep_locations", 'it takes paths, such as [maps, "trips/*.jpg"], or "**" for all');
    return list.map((each) => String(each).trim());
  }

  /** The folder's address, also if that of the loader in it was pasted. @param {string} value */
  function folderOn(value) {
    const url = URL.parse(value.replace(/^\/\//, "https://"));
    if (!url || !/^https?:$/.test(url.protocol) || url.search || url.hash || url.username)
      throw mistake(".cdn", `"${value}" is no address of a folder, such as https://cdn.example/games/`);
    return url.origin + url.pathname.replace(/\/(lightplay\.js)?$|$/, "/");
  }

  /** @type {import("../types").Settings} */
  const settings = {
    label,
    path: "games",
    cdn: "",
    accent: "",
    photos: "",
    collection: false,
    defaults: {},
    keepLocations: [],
  };
  for (const [key, value] of entries("", given ?? {})) {
    if (!KEYS.includes(key)) throw mistake(`.${key}`, `no such key; there are ${KEYS.join(", ")}`);
    if (key === "keep_locations") settings.keepLocations = patterns(value);
    else if (key === "collection") settings.collection = isOn(text(".collection", value));
    else if (key !== "defaults") Object.assign(settings, { [key]: text(`.${key}`, value) });
    else
      for (const [name, each] of entries(".defaults", value ?? {}))
        settings.defaults[name] = text(`.defaults.${name}`, each);
  }

  if (OFF.test(settings.photos)) settings.photos = "";
  if (ON.test(settings.photos)) settings.photos = "true";

  if (settings.cdn) settings.cdn = folderOn(settings.cdn.trim());

  const parts = settings.path.split(/[\\/]/).filter(Boolean);
  if (!parts.length || !parts.every((part) => /^[^.:?#<>"*|][^:?#<>"*|]*$/.test(part)))
    throw mistake(".path", `"${settings.path}" is no folder within the site, such as games or fun/puzzles`);
  settings.path = parts.join("/");

  const { levels } = settings;
  if (levels === undefined) return settings;
  const files = folders.map((folder) => path.resolve(folder, levels));
  settings.levels = files.find((file) => fs.existsSync(file) && fs.statSync(file).isFile());
  if (!settings.levels) throw mistake(".levels", `there is no file ${files[0]}`);
  return settings;
}
