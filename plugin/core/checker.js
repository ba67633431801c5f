// Runs the games' own Python, from the files that readers get, to check attributes and draw posters.

import { assemble, start } from "../../static/src/worker/boot.js";
import { unpacked } from "../../static/src/worker/unpack.js";
import { digest } from "./cache.js";
import { INSTALLED, readBuilt } from "./games.js";
import { Mistake } from "./mistake.js";

const POSTER_QUALITY = 72;

export class Checker {
  /** @type {ReturnType<typeof start> | undefined} */
  #python;
  #cache;
  #levels;
  #stamp;

  /** @param {import("./cache.js").Cache} cache @param {string} [levels] an author's pack */
  constructor(cache, levels) {
    this.#cache = cache;
    this.#levels = levels;
    this.#stamp = digest(JSON.stringify([INSTALLED.runtime, levels]));
  }

  async #boot() {
    const decoder = await WebAssembly.compile(readBuilt(INSTALLED.runtime.xz));
    const read = (/** @type {string} */ name) => unpacked(decoder, readBuilt(INSTALLED.runtime[name]));
    /** @type {Record<string, Promise<Uint8Array>>} */
    const files = this.#levels ? { levels: Promise.resolve(Buffer.from(this.#levels)) } : {};
    for (const name of ["python", "library", "app"]) files[name] = Promise.resolve(read(name));
    return start(await assemble(files, read));
  }

  /** A poster's pixels last only until the next call. @param {string} about @param {object} request */
  async #call(about, request) {
    const python = await (this.#python ??= this.#boot());
    const answer = JSON.parse(python.call(JSON.stringify({ do: "check", about, ...request })));
    if (!answer.address) return answer;
    const [width, height] = answer.size;
    return { ...answer, pixels: python.heap().slice(answer.address, answer.address + width * height * 4) };
  }

  /** One of the requests of game/hosts/checker.py. Python starts only for one that is new.
   * @param {string} about @param {object} request */
  async ask(about, request) {
    const key = [this.#stamp, about, request];
    const answer = this.#cache.get(key) ?? this.#cache.put(key, await this.#call(about, request));
    if (answer.mistake) throw new Mistake(answer.mistake, answer.line);
    return answer;
  }

  /** A picture of the puzzle that an element names, if its game draws one. It is a JPEG, which feed readers and
   * mail programs all show. @param {Attributes} attributes @param {string} accent
   * @returns {Promise<{name: string, content: import("../types").Content, widest: number} | undefined>} */
  async firstFrame(attributes, accent) {
    const [cache, key] = [this.#cache, [this.#stamp, "first frame", attributes, accent]];
    const draw = () => this.#draw(attributes, accent);
    const known = cache.get(key) ?? cache.put(key, await this.#stored(await draw()));
    return known.name && { ...known, content: cache.content(known, async () => (await draw()).jpeg) };
  }

  /** @param {{jpeg: Buffer, widest: number}} frame */
  async #stored({ jpeg, widest }) {
    return jpeg.length
      ? { ...(await this.#cache.store(jpeg)), name: `posters/${digest(jpeg)}.jpg`, widest }
      : {};
  }

  /** @param {Attributes} attributes @param {string} accent */
  async #draw(attributes, accent) {
    const { pixels, size, widest } = await this.#call("first frame", { attributes, accent });
    if (!pixels) return { jpeg: Buffer.of(), widest };
    const { default: sharp } = await import("sharp");
    const raw = /** @type {const} */ ({ width: size[0], height: size[1], channels: 4 });
    return {
      jpeg: await sharp(pixels, { raw }).removeAlpha().jpeg({ quality: POSTER_QUALITY }).toBuffer(),
      widest,
    };
  }
}
