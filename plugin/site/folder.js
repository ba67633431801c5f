// A built site on the disk, as a site for the finisher. Changes wait in a hidden folder until `commit` moves them in.

import fs from "node:fs";
import path from "node:path";
import { digest } from "../core/cache.js";
import { bytesOf, fits, isWithin, listFiles, onDisk, statOf } from "../core/disk.js";
import { Mistake } from "../core/mistake.js";
import { Originals } from "../core/originals.js";
import { siteTitle } from "../core/page-facts.js";
import { PAGE } from "../core/page.js";
import { decodePath } from "../core/text.js";
import { givenAddress, inferredAddress } from "./address.js";
import { OurFiles } from "./our-files.js";

/** @typedef {import("../types").Site} Site */
/** @typedef {import("../types").Content} Content */
/** @typedef {import("../types").Lazy} Lazy */

// A run that was killed leaves it behind, and the next begins by deleting it.
const STAGE = ".lightplay-stage";

/** @implements {Site} */
export class Folder {
  isFinishedInPlace = true;
  log = { info: console.log, warn: (/** @type {string} */ text) => console.warn(`Warning: ${text}`) };
  /** @type {Map<string, Content>} */
  #ours = new Map();
  /** The site's own files that wait in the stage. @type {Map<string, {replacement?: Lazy}>} */
  #staged = new Map();
  #folder;
  #record;
  #originals;

  /** @param {string} folder @param {string} games their folder within it @param {string} [url] */
  constructor(folder, games, url) {
    if (!statOf(folder)?.isDirectory())
      throw new Mistake(`there is no folder ${folder}; build the site first`);
    this.#folder = fs.realpathSync.native(folder);
    if (fs.existsSync(this.#fileOf("node_modules")))
      throw new Mistake(
        `${folder} holds node_modules, so it is the site's source; name the built site, such as public`,
      );
    this.discard();
    this.#record = new OurFiles(this.#folder, games);
    this.paths = listFiles(this.#folder).filter((each) => !this.#record.has(each));
    this.pages = this.paths.filter((each) => PAGE.test(each));
    if (!this.pages.length) throw new Mistake(`there is no HTML page in ${folder}; build the site first`);
    const read = (/** @type {string} */ name) => fs.readFileSync(this.#fileOf(name));
    const address = url ? givenAddress(url) : inferredAddress(this.pages, read, new Set(this.paths));
    this.origin = address.origin;
    this.root = address.root;
    this.title = this.pages.includes("index.html") ? siteTitle(read("index.html")) : undefined;
    this.projectFolder = isWithin(this.#folder, process.cwd()) ? path.dirname(this.#folder) : process.cwd();
    this.#originals = new Originals(this.projectFolder, this.#folder);
    this.hiddenAddresses = this.#originals.addresses();
  }

  published() {
    return this.paths;
  }

  /** @param {string} name */
  source(name) {
    return this.#staged.has(name) ? { read: onDisk(this.#inStage(name)).read } : onDisk(this.#fileOf(name));
  }

  /** @param {string} name @param {Content} content */
  publish(name, content) {
    this.#ours.set(name, content);
  }

  /** @param {string} name @param {Buffer} bytes */
  rewrite(name, bytes) {
    if (fs.readFileSync(this.#fileOf(name)).equals(bytes)) return void this.#staged.delete(name);
    this.#stage(name, bytes);
    this.#staged.set(name, {});
  }

  /** @param {string} name @param {Lazy} replacement */
  async replace(name, replacement) {
    this.#stage(name, await replacement.read());
    this.#staged.set(name, { replacement });
  }

  /** @type {Site["authorOf"]} */
  authorOf({ attributes }, page) {
    const [root, address] = [decodePath(this.root ?? "/"), decodePath(attributes["data-page"] ?? "")];
    const home = address.startsWith(root)
      ? address.slice(root.length).replace(/(^|\/)$/, "$1index.html")
      : undefined;
    const folder = path.posix.dirname(home ?? page.path);
    return { page: home, takesDefaults: true, places: (name) => [path.posix.join(folder, name), name] };
  }

  /** In such an order that a run which is killed at any step loses nothing, and the next does the rest.
   * @param {Map<string, string>} hiddenAddresses by their stand-ins */
  async commit(hiddenAddresses) {
    const fresh = [];
    for (const [name, content] of this.#ours) {
      if (this.#has(name, content)) continue;
      this.#stage(name, await bytesOf(content));
      fresh.push(name);
    }
    const changed = [...fresh, ...this.#staged.keys()];
    const folders = new Map(changed.map((name) => [path.posix.dirname(name), name]));
    for (const name of folders.values()) this.#originals.checkWithin(name);

    for (const [name, { replacement }] of this.#staged) if (replacement) this.#originals.keep(name);
    this.#originals.keepAddresses(hiddenAddresses);
    this.#record.add(this.#ours);
    for (const folder of folders.keys()) fs.mkdirSync(this.#fileOf(folder), { recursive: true });
    for (const name of changed) {
      fs.renameSync(this.#inStage(name), this.#fileOf(name));
      this.#staged.get(name)?.replacement?.onWritten?.(this.#fileOf(name));
    }
    this.#record.keepOnly(this.#ours);
    this.#originals.report(this.log);
  }

  discard() {
    fs.rmSync(this.#fileOf(STAGE), { recursive: true, force: true });
  }

  /** @param {string} name */
  #fileOf(name) {
    return path.join(this.#folder, name);
  }

  /** @param {string} name */
  #inStage(name) {
    return path.join(this.#folder, STAGE, digest(name));
  }

  /** @param {string} name @param {Buffer} bytes */
  #stage(name, bytes) {
    if (!this.#staged.size) fs.mkdirSync(this.#fileOf(STAGE), { recursive: true });
    fs.writeFileSync(this.#inStage(name), bytes);
  }

  /** @param {string} name @param {Content} content */
  #has(name, content) {
    const file = this.#fileOf(name);
    if (!("data" in content)) return fits(file, content);
    return fs.existsSync(file) && fs.readFileSync(file).equals(Buffer.from(content.data));
  }
}
