// Hexo's routes as files. They, and not the disk, say what is published.

import fs from "node:fs";
import path from "node:path";
import { buffer } from "node:stream/consumers";
import { setImmediate } from "node:timers/promises";
import pLimit from "p-limit";
import { fits, listFiles, onDisk, writeWhole } from "../core/disk.js";
import { Originals } from "../core/originals.js";

/** @typedef {import("./types").Hexo} Hexo */
/** @typedef {import("../types").Marks} Marks */

const HASHED = /[./][\da-f]{8,12}\.\w+$/;

export class Routes {
  /** The files that Hexo copies or renders, by their routes. @type {Map<string, import("./types").Asset>} */
  assets = new Map();
  /** What each route gave at first. A plugin that changes a picture sets another. @type {Map<string, unknown>} */
  #first;
  /** Routes that are not to be read: our own, and those that Hexo renders only when it must. @type {Set<string>} */
  #unread = new Set();
  /** What we published, and its route as it was then. @type {Map<string, {content: import("../types").Content, data: unknown}>} */
  #ours = new Map();
  /** Hexo asks for all files at once. In turns, it writes each before many more are in memory. */
  #reads = pLimit(2);
  #hexo;
  #isPreview;

  /** @param {Hexo} hexo @param {boolean} isPreview */
  constructor(hexo, isPreview) {
    const { route, render } = hexo;
    this.#hexo = hexo;
    this.#isPreview = isPreview;
    this.#first = new Map(route.list().map((name) => [name, route.routes[name].data]));
    for (const asset of [...hexo.model("Asset").toArray(), ...hexo.model("PostAsset").toArray()]) {
      if (!asset.path) continue;
      const name = route.format(asset.path);
      const isRendered = asset.renderable && render.isRenderable(name);
      // A plain script or style sheet passes through a renderer that leaves it as it is.
      this.assets.set(name, isRendered && !/\.(css|js)$/.test(name) ? { ...asset, source: "" } : asset);
      if (isRendered && /\.(styl|s[ac]ss|less)$/.test(name)) this.#unread.add(name.replace(/\w+$/, "css"));
    }
  }

  published() {
    return this.#hexo.route.list().filter((name) => !this.#unread.has(name));
  }

  /** Hexo deletes only those files in public/ that it remembers writing. */
  leftovers() {
    const { route, public_dir: folder } = this.#hexo;
    const written = this.#hexo.model("Cache");
    const names = this.#isPreview || !fs.existsSync(folder) ? [] : listFiles(folder);
    return names.filter((name) => !route.routes[name] && !written.findById(`public/${name}`));
  }

  /** @param {string} name @returns {import("../types").Source} */
  source(name) {
    const { route } = this.#hexo;
    const [entry, file] = [route.routes[name], this.assets.get(name)?.source];
    if (!entry) return onDisk(this.#inPublic(name));
    if (file && typeof entry.data === "function" && entry.data === this.#first.get(name)) return onDisk(file);
    const stream = /** @type {NodeJS.ReadableStream} */ (route.get(name));
    /** @type {Promise<Buffer> | undefined} */
    let bytes;
    // So that it is made only once. A layout that fails is left for Hexo to report.
    const keep = (/** @type {Buffer} */ data) => {
      if (route.routes[name] === entry) route.set(name, { data, modified: entry.modified });
      return data;
    };
    return { read: () => (bytes ??= buffer(stream).then(keep, () => Buffer.of())) };
  }

  /** @param {string} name @param {import("../types").Content} content */
  publish(name, content) {
    this.#unread.add(name);
    if ("data" in content) this.rewrite(name, Buffer.from(content.data));
    else this.#serve(name, content, false);
    this.#ours.set(name, { content, data: this.#hexo.route.routes[name].data });
  }

  /** The service worker stores a file only if it still has the hash in its name. */
  undoMinifiers() {
    for (const [name, { content, data }] of this.#ours)
      if (HASHED.test(name) && this.#hexo.route.routes[name]?.data !== data) this.publish(name, content);
  }

  /** @param {string} name @param {Buffer} data */
  rewrite(name, data) {
    this.#hexo.route.set(name, data);
    this.expect(name, { size: data.length });
  }

  /** For a preview, which renders only the pages that are asked for.
   * @param {string} name @param {(bytes: Buffer) => Promise<Buffer>} finish */
  rewriteOnRequest(name, finish) {
    const unread = /** @type {NodeJS.ReadableStream} */ (this.#hexo.route.get(name));
    /** @type {Promise<Buffer> | undefined} */
    let finished;
    this.#hexo.route.set(name, () => (finished ??= buffer(unread).then(finish)));
    this.#unread.add(name);
  }

  /** @param {string} name @param {import("../types").Lazy} content */
  async replace(name, content) {
    const { route, base_dir: project, public_dir: folder, log } = this.#hexo;
    if (route.routes[name]) {
      this.#unread.add(name);
      return this.#serve(name, content, route.isModified(name));
    }
    const originals = new Originals(project, fs.realpathSync.native(folder));
    originals.checkWithin(name);
    originals.keep(name);
    writeWhole(this.#inPublic(name), await content.read());
    originals.report(log);
  }

  /** Hexo passes over a file that it believes it has written, though it may have been cut short, or have a location.
   * @param {string} name @param {Marks} marks of what the route gives */
  expect(name, marks) {
    const entry = this.#hexo.route.routes[name];
    if (!entry || this.#isPreview || fits(this.#inPublic(name), marks)) return;
    entry.modified = true;
    const written = this.#hexo.model("Cache");
    if (written.findById(`public/${name}`)) written.save({ _id: `public/${name}`, hash: "" });
  }

  /** @param {string} name @param {import("../types").Lazy} content @param {boolean} modified */
  #serve(name, content, modified) {
    this.#hexo.route.set(name, {
      // One of unknown size waits for other routes, so it must not hold a turn.
      data: content.size ? () => this.#reads(() => setImmediate().then(content.read)) : () => content.read(),
      modified,
    });
    this.expect(name, content);
  }

  /** @param {string} name */
  #inPublic(name) {
    return path.join(this.#hexo.public_dir, name);
  }
}
