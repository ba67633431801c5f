// The games' folder in a site. Nothing that goes into it takes the place of a file of the author's.

import { bytesOf } from "./disk.js";

export class Output {
  /** @type {Set<string>} */
  #published = new Set();
  /** What we would have put in the place of each of the author's files. @type {Map<string, import("../types").Content>} */
  #contested = new Map();
  #site;
  #files;
  folder;

  /** @param {import("../types").Site} site @param {import("./files.js").Files} files @param {string} folder */
  constructor(site, files, folder) {
    this.#site = site;
    this.#files = files;
    this.folder = folder;
  }

  /** Gives its address. @param {string} name within the folder @param {import("../types").Content} content
   * @param {string} [from] the path of the file that will hold the address */
  publish(name, content, from = "") {
    const path = `${this.folder}/${name}`;
    if (!this.#published.has(path)) {
      this.#published.add(path);
      const theirs = this.#files.inTheWayOf(path);
      if (theirs) this.#contested.set(theirs, content);
      else this.#site.publish(path, content);
    }
    return this.address(name, from);
  }

  /** @param {string} name within the folder @param {string} from */
  address(name, from) {
    return this.#files.rootFrom(from) + encodeURI(`${this.folder}/${name}`);
  }

  /** A mistake for each file of the author's that is in the way. An exact copy of ours is not. */
  async *conflicts() {
    for (const [path, content] of this.#contested)
      if (!(await this.#site.source(path).read()).equals(await bytesOf(content)))
        yield `${path} is your own file, and the games need its name. Rename it, or give the games another folder with the setting "path"`;
  }
}
