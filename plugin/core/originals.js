// Keeps what a build takes out of a built site, which may have been the author's only copy of it.

import fs from "node:fs";
import path from "node:path";
import { digest } from "./cache.js";
import { isWithin, statOf, writeWhole } from "./disk.js";
import { Mistake } from "./mistake.js";

// Hidden, so that no generator publishes it.
const KEPT = ".lightplay-originals";
const ADDRESSES = ".addresses.json";
// Where generators take their files from.
const SOURCES = ["static", "content", "assets", "public", "source", ".", KEPT];

export class Originals {
  #count = 0;
  #project;
  #built;

  /** @param {string} projectFolder @param {string} built the real path of the built site */
  constructor(projectFolder, built) {
    this.#project = projectFolder;
    this.#built = built;
  }

  /** A linked folder may be the author's source. @param {string} name of a file that is to be written */
  checkWithin(name) {
    let folder = path.dirname(path.join(this.#built, name));
    while (!fs.existsSync(folder)) folder = path.dirname(folder);
    if (!isWithin(this.#built, fs.realpathSync.native(folder)))
      throw new Mistake(`${name} is in a folder that links out of the site; copy that folder in instead`);
  }

  /** Unless the project has the same file. @param {string} name of a file that is about to be replaced */
  keep(name) {
    const file = path.join(this.#built, name);
    const { size, mtimeMs } = fs.statSync(file);
    /** @type {Buffer | undefined} */
    let bytes;
    const read = () => (bytes ??= fs.readFileSync(file));
    const isSame = (/** @type {string} */ other) => {
      const stat = statOf(other);
      if (stat?.size !== size || isWithin(this.#built, fs.realpathSync.native(other))) return false;
      return stat.mtimeMs === mtimeMs || fs.readFileSync(other).equals(read());
    };
    if (SOURCES.some((folder) => isSame(path.join(this.#project, folder, name)))) return;
    const free = fs.existsSync(this.#fileOf(name)) ? path.join(digest(read()), name) : name;
    if (fs.existsSync(this.#fileOf(free))) return;
    const kept = this.#prepared(free);
    try {
      // A second name for the file costs nothing, but not every disk allows one.
      fs.linkSync(fs.realpathSync.native(file), kept);
    } catch {
      writeWhole(kept, read());
    }
    this.#count++;
  }

  /** By their stand-ins. @returns {Record<string, string>} */
  addresses() {
    const file = this.#fileOf(ADDRESSES);
    return fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, "utf8")) : {};
  }

  /** @param {Map<string, string>} addresses by their stand-ins */
  keepAddresses(addresses) {
    const all = { ...this.addresses(), ...Object.fromEntries(addresses) };
    if (addresses.size) writeWhole(this.#prepared(ADDRESSES), JSON.stringify(all, null, 1));
  }

  /** @param {import("../types").Site["log"]} log */
  report(log) {
    const files = this.#count === 1 ? "1 file as it was" : `${this.#count} files as they were`;
    if (this.#count) log.info(`Lightplay: kept ${files} in ${KEPT}, in case you have no other copy`);
  }

  /** @param {string} name */
  #fileOf(name) {
    return path.join(this.#project, KEPT, name);
  }

  /** Hidden from git, since they hold locations and a blog's repository is often public. @param {string} name */
  #prepared(name) {
    if (!fs.existsSync(this.#fileOf(".gitignore"))) writeWhole(this.#fileOf(".gitignore"), "*\n");
    fs.mkdirSync(path.dirname(this.#fileOf(name)), { recursive: true });
    return this.#fileOf(name);
  }
}
