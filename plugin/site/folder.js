// A built site on the disk, as a site for the finisher. Nothing in it changes until `write`.

import fs from "node:fs";
import path from "node:path";
import { cacheFolderOf, digest, writeWhole } from "../core/cache.js";
import { withForwarding } from "../core/games.js";
import { Mistake } from "../core/mistake.js";
import { readPage } from "../core/page.js";
import { decodePath } from "../core/text.js";
import { givenAddress, inferredAddress } from "./address.js";

/** @typedef {import("../types").Site} Site */
/** @typedef {import("../types").Content} Content */

// In the games' folder, it lists what we wrote there. `lightplay build --out` keeps the same list.
const RECORD = ".lightplay-files";
const GAMES_PAGE = /<script src="assets\/standalone\.\w+\.js">/;

/** @param {string} folder @param {string} file */
const holds = (folder, file) => !/^\.\.($|[\\/])/.test(path.relative(folder, file));

/** @implements {Site} */
export class Folder {
  isFinishedInPlace = true;
  log = { info: console.log, warn: (/** @type {string} */ text) => console.warn(`Warning: ${text}`) };
  /** @type {Map<string, Content>} */
  #ours = new Map();
  /** @type {Map<string, string | undefined>} */
  #replaced = new Map();
  #folder;
  #games;
  #written;

  /** @param {string} folder @param {string} games their folder within it @param {string} [url] */
  constructor(folder, games, url) {
    if (!fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory())
      throw new Mistake(`there is no folder ${folder}; build the site first`);
    this.#folder = fs.realpathSync(folder);
    if (fs.existsSync(this.fileOf("node_modules")))
      throw new Mistake(
        `${folder} holds node_modules, so it is the site's source; name the built site, such as public`,
      );
    this.#games = games;
    const record = this.fileOf(`${games}/${RECORD}`);
    const names = fs.existsSync(record) ? fs.readFileSync(record, "utf8").split(/\r?\n/) : [];
    this.#written = new Set(
      names.filter((name) => name && !name.includes("..")).map((name) => `${games}/${name}`),
    );
    this.paths = this.#list("").filter((each) => !this.#isOurs(each));
    this.pages = this.paths
      .filter((each) => /\.html?$/i.test(each))
      .map((each) => readPage(each, fs.readFileSync(this.fileOf(each))));
    if (!this.pages.length) throw new Mistake(`there is no HTML page in ${folder}; build the site first`);
    const address = url ? givenAddress(url) : inferredAddress(this.pages, new Set(this.paths));
    this.origin = address.origin;
    this.root = address.root;
    this.projectFolder = holds(this.#folder, process.cwd()) ? path.dirname(this.#folder) : process.cwd();
  }

  /** @param {string} within @returns {string[]} */
  #list(within) {
    return fs
      .readdirSync(this.fileOf(within))
      .sort()
      .flatMap((name) => {
        const stat =
          name === ".git" ? undefined : fs.statSync(this.fileOf(within + name), { throwIfNoEntry: false });
        return stat?.isDirectory() ? this.#list(`${within}${name}/`) : stat ? [within + name] : [];
      });
  }

  /** A generator may have put its own page where ours was. @param {string} name */
  #isOurs(name) {
    if (name !== `${this.#games}/index.html`) return this.#written.has(name);
    return GAMES_PAGE.test(fs.readFileSync(this.fileOf(name), "latin1"));
  }

  /** @param {string} name */
  fileOf(name) {
    return path.join(this.#folder, name);
  }

  /** @param {string} name */
  read(name) {
    return fs.promises.readFile(this.fileOf(name));
  }

  /** @param {string} name @param {Content} content */
  publish(name, content) {
    this.#ours.set(name, content);
  }

  /** @param {string} name @param {string} [file] */
  replace(name, file) {
    this.#replaced.set(name, file);
  }

  /** @param {string} name */
  isReplaced(name) {
    return this.#replaced.has(name);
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

  /** @param {import("../core/finisher.js").Finisher} finisher */
  write(finisher) {
    const index = `${this.#games}/index.html`;
    for (const name of [`${this.#games}/play.html`, index].filter((each) => !this.paths.includes(each)))
      this.publish(name, { data: finisher.gamesPage });
    const pages = this.pages.map((page) => {
      let data = finisher.finish(page, { withLoader: true });
      if (page.path === index)
        data = Buffer.from(withForwarding(data.toString("latin1"), finisher.gamesAddress(index)), "latin1");
      return /** @type {[string, Content]} */ ([page.path, { data }]);
    });
    const changed = [...this.#ours, ...pages].filter(([name, content]) => !this.#has(name, content));
    [...this.#replaced.keys(), ...changed.map(([name]) => name)].forEach((name) => this.#checkWithin(name));

    for (const [name, file] of this.#replaced) {
      // In case this was the author's only copy.
      const kept = path.join(
        cacheFolderOf(this),
        "replaced",
        digest(fs.readFileSync(this.fileOf(name))),
        path.basename(name),
      );
      if (!fs.existsSync(kept)) writeWhole(kept, { file: this.fileOf(name) });
      if (file) writeWhole(this.fileOf(name), { file });
      else fs.rmSync(this.fileOf(name));
    }
    for (const [name, content] of changed) writeWhole(this.fileOf(name), content);
    for (const name of this.#written)
      if (!this.#ours.has(name) && !this.paths.includes(name)) fs.rmSync(this.fileOf(name), { force: true });
    const names = [...this.#ours.keys()].map((name) => `${name.slice(this.#games.length + 1)}\n`);
    writeWhole(this.fileOf(`${this.#games}/${RECORD}`), { data: names.sort().join("") });
  }

  /** @param {string} name @param {Content} content */
  #has(name, content) {
    const file = this.fileOf(name);
    return (
      fs.existsSync(file) && ("file" in content || fs.readFileSync(file).equals(Buffer.from(content.data)))
    );
  }

  /** A linked folder may be the author's source. @param {string} name */
  #checkWithin(name) {
    let folder = path.dirname(this.fileOf(name));
    while (!fs.existsSync(folder)) folder = path.dirname(folder);
    if (!holds(this.#folder, fs.realpathSync(folder)))
      throw new Mistake(`${name} is in a folder that links out of the site; copy that folder in instead`);
  }
}
