// Results that outlive a build. Any of its files may be deleted at any time between builds.

import { createHash, randomUUID } from "node:crypto";
import fs from "node:fs";
import path from "node:path";

/** @param {string | Buffer} content */
export const digest = (content) => createHash("sha256").update(content).digest("hex").slice(0, 12);

/** A reader gets the old bytes or the new, and a link is replaced rather than written through.
 * @param {string} file @param {import("../types").Content} content */
export function writeWhole(file, content) {
  const part = `${file}.${randomUUID()}.part`;
  fs.mkdirSync(path.dirname(file), { recursive: true });
  if ("file" in content) fs.copyFileSync(content.file, part);
  else fs.writeFileSync(part, content.data);
  fs.renameSync(part, file);
}

/** One run of the work for each key, however many ask at once.
 * @template T @param {Map<string, T>} results @param {string} key @param {() => T} work */
export function once(results, key, work) {
  if (!results.has(key)) results.set(key, work());
  return /** @type {T} */ (results.get(key));
}

/** @param {{projectFolder: string}} site */
export const cacheFolderOf = (site) => path.join(site.projectFolder, "node_modules", ".cache", "lightplay");

export class Cache {
  #folder;

  /** @param {string} folder */
  constructor(folder) {
    this.#folder = folder;
  }

  /** Its full name, if it is there. @param {string} name */
  file(name) {
    const file = path.join(this.#folder, name);
    return fs.existsSync(file) ? file : undefined;
  }

  /** @param {string} name @param {Buffer | string} data */
  putFile(name, data) {
    const file = path.join(this.#folder, name);
    writeWhole(file, { data });
    return file;
  }

  /** @param {unknown[]} key @returns {any} */
  get(key) {
    try {
      return JSON.parse(fs.readFileSync(path.join(this.#folder, nameOf(key)), "utf8"));
    } catch {
      return undefined;
    }
  }

  /** @template T @param {unknown[]} key @param {T} value */
  put(key, value) {
    this.putFile(nameOf(key), JSON.stringify(value));
    return value;
  }
}

const nameOf = (/** @type {unknown[]} */ key) => `facts/${digest(JSON.stringify(key))}.json`;
