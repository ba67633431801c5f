// The record of what we wrote into the games' folder. `lightplay build --out` keeps the same one.
// A line has a file's name, and after a tab the digest of what we wrote, unless its name already holds that.

import fs from "node:fs";
import path from "node:path";
import { digest } from "../core/cache.js";
import { PART, statOf, writeWhole } from "../core/disk.js";
import { GAMES_PAGE_NAME, NAMED_BY_CONTENT } from "../core/games.js";

/** @typedef {Map<string, import("../types").Content>} Files by their paths in the site */

const RECORD = ".lightplay-files";
const GAMES_PAGE = /<script src="assets\/standalone\.\w+\.js">/;

export class OurFiles {
  /** The lines of the files that are still as we wrote them, by their paths in the site. @type {Map<string, string>} */
  #lines = new Map();
  #site;
  #games;

  /** @param {string} site its folder @param {string} games their folder within it */
  constructor(site, games) {
    this.#site = site;
    this.#games = games;
    const record = this.#fileOf(RECORD);
    for (const line of fs.existsSync(record) ? fs.readFileSync(record, "utf8").split(/\r?\n/) : []) {
      const [name, written] = line.split("\t");
      if (name && !name.includes("..") && this.#isIntact(name, written))
        this.#lines.set(`${games}/${name}`, line);
    }
  }

  /** @param {string} name a path in the site */
  has(name) {
    return this.#lines.has(name) || [RECORD, PART].some((own) => name === `${this.#games}/${own}`);
  }

  /** Before they are written, so that they count as ours whenever the run ends. @param {Files} files */
  add(files) {
    this.#write([...this.#lines.values(), ...this.#linesOf(files)]);
  }

  /** Deletes our other files. @param {Files} files */
  keepOnly(files) {
    for (const name of this.#lines.keys()) if (!files.has(name)) fs.rmSync(path.join(this.#site, name));
    this.#write(this.#linesOf(files));
  }

  /** A generator may have put the author's file where ours was. @param {string} name @param {string} [written] */
  #isIntact(name, written) {
    const file = this.#fileOf(name);
    if (!statOf(file)?.isFile()) return false;
    if (written && !NAMED_BY_CONTENT.test(name)) return digest(fs.readFileSync(file)) === written;
    return !GAMES_PAGE_NAME.test(name) || GAMES_PAGE.test(fs.readFileSync(file, "latin1"));
  }

  /** @param {Files} files */
  #linesOf(files) {
    return [...files].map(
      ([name, content]) =>
        name.slice(this.#games.length + 1) + ("data" in content ? `\t${digest(content.data)}` : ""),
    );
  }

  /** @param {string[]} lines */
  #write(lines) {
    writeWhole(
      this.#fileOf(RECORD),
      [...new Set(lines)]
        .sort()
        .map((line) => `${line}\n`)
        .join(""),
    );
  }

  /** @param {string} name within the games' folder */
  #fileOf(name) {
    return path.join(this.#site, this.#games, name);
  }
}
