// The one pass over a built site: `start`, then `prepare` its pages, then write each as `finish` gives it.

import fs from "node:fs";
import path from "node:path";
import { Parser } from "htmlparser2";
import { withoutLocation } from "../location/clean.js";
import { Albums } from "./albums.js";
import { Cache, cacheFolderOf, digest, once } from "./cache.js";
import { Checker } from "./checker.js";
import { finishElement, FROM_ROOT, NAMES_FILES, prepareFiles, sizeOfCopies, stillOf } from "./element.js";
import { isRemote } from "./files.js";
import { gameFiles } from "./games.js";
import { asWritten, gameEdits, loaderEdits, mistakeEdit, stillHtml } from "./markup.js";
import { about, Mistake } from "./mistake.js";
import { innerHtml, pageBytes } from "./page.js";
import { Pictures } from "./pictures.js";
import { compiled, photoEdits, selectorFor } from "./post-photos.js";
import { decodeText, edited, lineAt } from "./text.js";

/** @typedef {import("../types").Page} Page */
/** @typedef {import("../types").Game} Game */
/** @typedef {{attributes: Attributes, puzzle: string, isAuthors: boolean} | {mistake: string}} Result */
/** One game as its author wrote it, on however many pages it is shown.
 * @typedef {{name?: string, where: string, hasReward: boolean}} Identity */

const MOST_LEVEL_BYTES = 1_000_000;

export class Finisher {
  /** Each with its post, line and cause. @type {Set<string>} */
  mistakes = new Set();
  /** @type {Map<string, Promise<Result>>} */
  #results = new Map();
  /** @type {Map<string, Identity>} */
  #identities = new Map();
  /** @type {Map<string, Identity>} */
  #byName = new Map();
  /** @type {WeakMap<Game, {result: Result, identity: Identity, lang: string}>} */
  #prepared = new WeakMap();
  /** @type {WeakMap<Page, import("../types").Edit[]>} */
  #photoEdits = new WeakMap();
  #site;
  #tools;
  gamesPage;

  /** @param {import("../types").Site} site @param {import("./element.js").Tools} tools @param {string} gamesPage */
  constructor(site, tools, gamesPage) {
    this.gamesPage = gamesPage;
    this.#site = site;
    this.#tools = tools;
  }

  /** Checks the settings and publishes the games. Throws for a mistake.
   * @param {import("../types").Site} site @param {import("../types").Settings} written */
  static async start(site, written) {
    const { label, album } = written;
    const cache = new Cache(cacheFolderOf(site));
    const levels = await about(`${label}.levels: `, () => checkedPack(cache, written.levels, site.log));
    const checker = new Checker(cache, levels);
    /** @type {import("../types").Settings} */
    const settings = { ...written, defaults: { ...(album !== undefined && { album }), ...written.defaults } };
    if (written.accent) {
      const asked = about(`${label}.accent: `, () => checker.ask("accent", { value: written.accent }));
      settings.accent = (await asked).value;
    }
    const pictures = new Pictures(site, settings.path, cache);
    const tools = { checker, pictures, albums: new Albums(pictures), settings };
    for (const [name, value] of Object.entries(settings.defaults)) {
      const key = `${label}.${name in written.defaults ? "defaults." : ""}${name}: `;
      const asker = {
        ...FROM_ROOT,
        from: "",
        warn: (/** @type {string} */ text) => site.log.warn(key + text),
      };
      await about(key, async () => {
        await checker.ask("attribute", { name, value });
        if (NAMES_FILES.includes(name))
          await prepareFiles(tools, name, value, [sizeOfCopies(settings.defaults.size)], asker);
      });
    }
    await about(`${label}.defaults: `, () =>
      checker.ask("game", { attributes: {}, defaults: settings.defaults }),
    );
    if (settings.photos) await about(`${label}.photos: `, async () => compiled(settings.photos));
    const { page, files } = gameFiles({
      levels,
      title: site.title,
      address: site.origin && site.root && site.origin + pictures.address("", ""),
      hasOwnIndex: site.paths.includes(`${settings.path}/index.html`),
    });
    for (const [name, content] of files) pictures.publish(name, content, "");
    return new Finisher(site, tools, page);
  }

  /** Takes the location out of every picture that the site publishes. */
  async cleanPictures() {
    const site = this.#site;
    const cache = new Cache(cacheFolderOf(site));
    for (const name of site.paths.filter((each) => !/\.(html?|xml|css|js|json|md)$/i.test(each))) {
      const file = site.fileOf(name);
      if ((file && fs.statSync(file).size > 2 ** 30) || site.isReplaced(name)) continue;
      const clean = await about(`${name} `, async () => withoutLocation(await site.read(name), name));
      if (clean) site.replace(name, cache.putFile(`originals/${digest(clean)}`, clean));
    }
  }

  /** Keeps what later builds must know. It is not for a preview, which no reader sees. */
  remember() {
    this.#tools.albums.dates.save();
  }

  /** The address of the games' folder. @param {string} from */
  gamesAddress(from) {
    return this.#tools.pictures.address("", from);
  }

  /** Of two games with one puzzle, the earlier here keeps the plainer name. @param {Page[]} pages */
  async prepare(pages) {
    const games = pages.flatMap((page) => page.games.map((game) => ({ page, game })));
    const prepared = await Promise.all(games.map(({ page, game }) => this.#prepareGame(page, game)));
    for (const [at, { result, identity, lang }] of prepared.entries()) {
      const named = "mistake" in result ? result : this.#named(result, identity);
      if ("mistake" in named) this.mistakes.add(named.mistake);
      this.#prepared.set(games[at].game, { result: named, identity, lang });
    }
  }

  /** For a page that gets the loader. @param {Page} page */
  async preparePhotos(page) {
    try {
      this.#photoEdits.set(page, await photoEdits(this.#tools.pictures, page, this.#tools.settings.photos));
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      this.mistakes.add(`${page.path}: <meta name="lightplay-photos">: ${error.message}`);
    }
  }

  /** @param {Page} page @param {Game} game */
  async #prepareGame(page, game) {
    const written = asWritten(game);
    const { "data-source": source, "data-line": line, "data-tag": tag } = written;
    const author = this.#site.authorOf({ ...game, attributes: written }, page);
    const reward = game.reward ? innerHtml(page, game.reward) : "";
    const firstLine = Number(line ?? lineAt(page.html, game.start));
    const linesBeforeBoard =
      (written.boards ?? written.board ?? "").match(/^\s*/)?.[0].split("\n").length ?? 1;
    /** @param {string} cause @param {number | null} [inBoard] */
    const worded = (cause, inBoard) =>
      `${source ?? page.path}: ${tag ?? "<lightplay-game>"}: ${cause} ` +
      `(line ${firstLine + (inBoard ? linesBeforeBoard + inBoard - 2 : 0)} of the file)`;
    const context = {
      ...author,
      isTag: !!tag,
      from: page.path,
      /** @param {string} text @param {number} [inBoard] */
      warn: (text, inBoard) => this.#site.log.warn(worded(text, inBoard)),
    };

    const markup = JSON.stringify(Object.entries(written).sort());
    const place = source ? this.gamesAddress(page.path) : page.path;
    const result = await once(this.#results, place + markup, async () => {
      try {
        if (written["data-mistake"]) throw new Mistake(written["data-mistake"]);
        return await finishElement(this.#tools, written, context);
      } catch (error) {
        if (error instanceof Mistake) return { mistake: worded(error.message, error.line) };
        throw error;
      }
    });
    await this.#cleanImages(reward, context);
    // Without a source, only its reward tells an element from its like on another page.
    const key = source || written.name ? markup : markup + rewardWords(reward);
    const identity = once(this.#identities, key, () => ({ where: worded("{}"), hasReward: false }));
    identity.hasReward ||= !!game.reward;
    return { result, identity, lang: written.lang ?? author.lang ?? page.lang };
  }

  /** A photo in a reward is as private as the puzzle's. @param {string} html @param {import("./element.js").Context} context */
  async #cleanImages(html, { places }) {
    const { pictures } = this.#tools;
    /** @type {(string | undefined)[]} */
    const paths = [];
    new Parser({
      onopentag(name, attributes) {
        for (const [key, url] of Object.entries(name === "img" ? attributes : {})) {
          const isOwn = !isRemote(url) || pictures.files.isOwnOrigin(url);
          if (/src$|original$/.test(key) && isOwn)
            paths.push(pictures.files.file(url, { places, isTag: false }));
        }
      },
    }).end(html);
    await Promise.all(paths.map((each) => each && pictures.clean(each)));
  }

  /** The name follows from the puzzle, less its size and its words, so it outlives a move and a small edit.
   * @param {{attributes: Attributes, puzzle: string, isAuthors: boolean}} result @param {Identity} identity @returns {Result} */
  #named({ attributes, puzzle, isAuthors }, identity) {
    for (let count = 1; !identity.name; count++) {
      const name = attributes.name ?? digest(puzzle) + (count > 1 ? `-${count}` : "");
      const owner = once(this.#byName, name, () => identity);
      if (owner === identity) identity.name = name;
      else if (attributes.name) {
        const cause = `the name "${name}" is taken by a game in ${owner.where.split(": ")[0]}`;
        return { mistake: identity.where.replace("{}", () => cause) };
      }
    }
    // Without a `name` an element shares the site's bookmark, and this one is only its reward's.
    const key = isAuthors || attributes.name ? "name" : "data-name";
    return { attributes: { ...attributes, [key]: identity.name }, puzzle, isAuthors };
  }

  /** @param {Game} game */
  #of(game) {
    const prepared = this.#prepared.get(game);
    if (!prepared) throw new Error("a page must be prepared before it is finished");
    return prepared;
  }

  /** A game with a mistake shows it in its place. @param {Page} page @param {{withLoader: boolean}} options */
  finish(page, { withLoader }) {
    const edits = page.games.flatMap((game) => {
      const { result, identity, lang } = this.#of(game);
      if ("mistake" in result) return mistakeEdit(game, result.mistake);
      const still = stillOf(this.#tools, result.attributes, page.path);
      const { isFinishedInPlace } = this.#site;
      return gameEdits(game, result.attributes, {
        still,
        lang,
        hasReward: identity.hasReward,
        isFinishedInPlace,
      });
    });
    const { accent, photos } = this.#tools.settings;
    const site = { accent, photos: selectorFor(photos), title: this.#site.title };
    if (withLoader) edits.push(...loaderEdits(page, this.gamesAddress(page.path), site));
    edits.push(...(this.#photoEdits.get(page) ?? []));
    return pageBytes(page, edited(page.html, edits));
  }

  /** What a feed shows for a game: a picture and a link, with whole addresses. @param {Game} game */
  forFeed(game) {
    const { result, lang } = this.#of(game);
    if ("mistake" in result) return "";
    const whole = (/** @type {string} */ url) => new URL(url, this.#site.origin).href;
    const { attributes } = result;
    const still = whole(stillOf(this.#tools, attributes, ""));
    return stillHtml({ ...attributes, permalink: whole(attributes.permalink) }, still, lang);
  }
}

/** A reward's text, since finishing a page changes the markup of a game inside it. @param {string} html */
const rewardWords = (html) => html.replace(/<lightplay-game[^]*<\/lightplay-game>/i, "");

/** The pack as clean text. @param {Cache} cache @param {string | undefined} file
 * @param {import("../types").Site["log"]} log @returns {Promise<string | undefined>} */
async function checkedPack(cache, file, log) {
  if (!file) return undefined;
  return about(`${path.basename(file)}: `, async () => {
    if (fs.statSync(file).size > MOST_LEVEL_BYTES)
      throw new Mistake("it is over 1 MB, the limit for a level file");
    const text = await decodeText(fs.readFileSync(file));
    const { attributes, doubts } = await new Checker(cache).ask("pack", { text });
    for (const doubt of doubts) log.warn(`${path.basename(file)}: line ${doubt.line}: ${doubt.text}`);
    return attributes.levels;
  });
}
