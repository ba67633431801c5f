// Runs the games' own Python, from the files that readers get, to check attributes and draw posters.
"use strict";

const fs = require("node:fs");
const path = require("node:path");

const POSTER_QUALITY = 72;

/** Something that the author wrote. `line` counts within a board's text. */
class Mistake extends Error {
  /** @param {string} message @param {number | null} [line] */
  constructor(message, line) {
    super(message);
    this.line = line;
  }
}

class Checker {
  /** @type {Promise<void> | undefined} */
  #starting;
  /** @type {{call(text: string): string, heap(): Uint8Array} | undefined} */
  #python;
  #folder;
  #installed;

  /** @param {string} folder of the built games @param {import("./types").Installed} installed */
  constructor(folder, installed) {
    this.#folder = folder;
    this.#installed = installed;
  }

  /** @param {string} name */
  pathOf(name) {
    const file = path.join(this.#folder, name);
    if (fs.existsSync(file)) return file;
    throw new Error(
      `${file} is missing. Install Lightplay again; after \`lightplay hexo\`, commit all of _lightplay/.`,
    );
  }

  start() {
    return (this.#starting ??= this.#boot());
  }

  async #boot() {
    if (parseInt(process.versions.node) < 18) throw new Error("Lightplay needs Node.js 18 or newer.");
    globalThis.crypto ??= /** @type {any} */ (require("node:crypto").webcrypto);
    const { assemble, start } = await import("../worker/boot.js");
    const { Unpacker } = await import("../worker/unpack.js");
    const { xz, ...packed } = this.#installed.runtime;
    const decoder = await WebAssembly.compile(fs.readFileSync(this.pathOf(xz)));
    const files = Object.entries(packed).map(([name, file]) => {
      const unpacker = new Unpacker(decoder);
      unpacker.add(fs.readFileSync(this.pathOf(file)));
      return [name, Promise.resolve(unpacker.finish())];
    });
    this.#python = await start(await assemble(Object.fromEntries(files)));
  }

  /** One of the requests of game/hosts/checker.py. @param {string} about @param {object} request */
  ask(about, request) {
    if (!this.#python) throw new Error("Lightplay's tags work only in a post or a page");
    const answer = JSON.parse(this.#python.call(JSON.stringify({ do: "check", about, ...request })));
    if (answer.mistake) throw new Mistake(answer.mistake, answer.line);
    return answer;
  }

  /** A JPEG, which feed readers and mail programs all show.
   * @param {Attributes} attributes @param {string} theme @param {string} accent @returns {Buffer | undefined} */
  poster(attributes, theme, accent) {
    const { address, size } = this.ask("poster", { attributes, theme, accent });
    if (!address) return undefined;
    const [width, height] = size;
    const data = this.#python?.heap().subarray(address, address + width * height * 4);
    return require(path.join(this.#folder, "..", "jpeg", "encoder.cjs"))(
      { data, width, height },
      POSTER_QUALITY,
    ).data;
  }
}

module.exports = { Checker, Mistake };
