// The one pass over a built site: `start`, `prepare` its games, `finish` each page and feed, and then `complete`.
// It holds a few pages at a time, however many there are.

import pMap from "p-map";
import { COLLECTION_LIST } from "./albums.js";
import { digest, once } from "./cache.js";
import { INDEX } from "./collection.js";
import { finishElement, stillOf } from "./element.js";
import { withForwarding } from "./games.js";
import { keysAmong, withoutGames, wordsOf } from "./identities.js";
import { asWritten, gameEdits, loaderEdits, mistakeEdit, stillHtml } from "./markup.js";
import { about, messageOf, Mistake } from "./mistake.js";
import { innerHtml, pageBytes } from "./page.js";
import { photoEdits, selectorFor } from "./post-photos.js";
import { setUp } from "./setup.js";
import { detached, edited, lineAt } from "./text.js";

/** @typedef {import("../types").Page} Page */
/** @typedef {import("../types").Game} Game */
/** @typedef {{attributes: Attributes, puzzle: string, isAuthors: boolean} | {mistake: string}} Result */
/** One game as its author wrote it, on however many pages it is shown.
 * `numbered` is its name up to version 2, which numbered the games that share a puzzle.
 * @typedef {{numbered?: string, where: string, hasReward: boolean, gamesOnPage: number, facts: Facts}} Identity */
/** @typedef {import("./identities.js").Facts} Facts */
/** @typedef {{result: Result, identity: Identity, lang: string}} PreparedGame */

// Enough to keep the cores and the downloads busy.
const PAGES_AT_ONCE = 16;

/** @template T, R @param {T[]} pages @param {(page: T) => Promise<R>} work */
export const aFewAtATime = (pages, work) => pMap(pages, work, { concurrency: PAGES_AT_ONCE });

export class Finisher {
  /** Each with its post, line and cause. @type {Set<string>} */
  mistakes = new Set();
  /** @type {Map<string, Promise<Result>>} */
  #results = new Map();
  /** @type {Map<string, Identity>} */
  #identities = new Map();
  /** @type {Map<string, Identity>} */
  #byName = new Map();
  /** @type {ReturnType<typeof keysAmong> | undefined} */
  #keysOf;
  #site;
  #tools;
  #gamesPage;

  /** @param {import("./element.js").Tools} tools @param {string} gamesPage */
  constructor(tools, gamesPage) {
    this.#gamesPage = gamesPage;
    this.#site = tools.site;
    this.#tools = tools;
    this.standIns = tools.standIns;
    this.isInPlace = tools.site.isFinishedInPlace;
  }

  /** Checks the settings and publishes the games. Throws for a mistake.
   * @param {import("../types").Site} site @param {import("../types").Settings} written */
  static async start(site, written) {
    const { tools, gamesPage } = await setUp(site, written);
    return new Finisher(tools, gamesPage);
  }

  /** Gets to know all the games, since what tells one from the others depends on them.
   * @template T @param {T[]} sources @param {(source: T) => Promise<Page | undefined>} read */
  async prepare(sources, read) {
    const prepared = await aFewAtATime(sources, async (source) => {
      const page = await read(source);
      return page ? this.#prepareGames(page) : [];
    });
    for (const game of prepared.flat()) this.#named(game);
  }

  /** A game with a mistake shows it in its place. @param {Page} page @param {{withLoader: boolean}} options */
  async finish(page, { withLoader }) {
    const { output, settings } = this.#tools;
    if (page.isAmp) return pageBytes(page, page.html);
    const edits = (await this.#prepareGames(page)).flatMap((prepared, at) => {
      const [game, result] = [page.games[at], this.#named(prepared)];
      if ("mistake" in result) return mistakeEdit(game, result.mistake);
      return gameEdits(
        game,
        { ...result.attributes, ...this.#keys(prepared) },
        {
          still: stillOf(this.#tools, result.attributes, page.path),
          lang: prepared.lang,
          hasReward: prepared.identity.hasReward,
          asKept: this.isInPlace ? (value) => this.standIns.hide(value) : undefined,
        },
      );
    });
    if (withLoader) {
      const site = { accent: settings.accent, photos: selectorFor(settings.photos), title: this.#site.title };
      edits.push(
        ...loaderEdits(page, output.address("", page.path), site),
        ...(await this.#photoEdits(page)),
      );
    }
    return pageBytes(page, edited(page.html, edits));
  }

  /** What a feed shows for a game: a picture and a link, with whole addresses. @param {Page} feed @param {Game} game */
  async forFeed(feed, game) {
    const { result, lang } = await this.#prepareGame(feed, game);
    if ("mistake" in result) return "";
    const whole = (url = "") => URL.parse(url, this.#site.origin)?.href ?? url;
    const { attributes } = result;
    const still = whole(stillOf(this.#tools, attributes, ""));
    return stillHtml({ ...attributes, permalink: whole(attributes.permalink) }, still, lang);
  }

  /** The last step, after any that can add a picture to the site, or take the styles out of the games' page.
   * @param {() => Promise<unknown>} [finishAll] for a preview, which has finished only the pages that were asked for */
  async complete(finishAll) {
    const { output, locations } = this.#tools;
    await this.#publishLists(finishAll);
    const [page, index] = [{ data: this.#gamesPage }, `${output.folder}/index.html`];
    // The page has two addresses, in case the site has its own page at the first.
    output.publish("play.html", page);
    if (![...this.#site.paths, ...this.#site.published()].includes(index)) output.publish("index.html", page);
    else {
      const own = (await this.#site.source(index).read()).toString("latin1");
      this.#site.rewrite(index, Buffer.from(withForwarding(own, output.address("", index)), "latin1"));
    }
    for await (const mistake of output.conflicts()) this.mistakes.add(mistake);
    for await (const mistake of locations.cleanAll()) this.mistakes.add(mistake);
  }

  /** @param {() => Promise<unknown>} [finishAll] */
  async #publishLists(finishAll) {
    const { output, albums, collection, settings } = this.#tools;
    /** @type {Map<string, () => string>} */
    const writers = new Map();
    for (const [name, write] of albums.writers)
      writers.set(name, () => write((each) => collection.wordsFor(each)));
    if (settings.collection) writers.set(INDEX, () => collection.writeIndex());
    if (settings.collection && settings.defaults.album?.endsWith(COLLECTION_LIST))
      writers.set(COLLECTION_LIST, () => collection.writeAlbum());
    for (const [name, write] of writers) {
      const read = () =>
        about(`${settings.label}.collection: with no album set, Jigsaw's list `, async () =>
          Buffer.from(write()),
        );
      const waits = finishAll && settings.collection;
      output.publish(name, waits ? { size: 0, read: () => finishAll().then(read) } : { data: await read() });
    }
  }

  /** Says what it did, and keeps what later builds must know. It is not for a preview, which no reader sees. */
  remember() {
    this.#tools.albums.dates.save();
    this.#tools.locations.report();
    this.standIns.report(this.#site.log);
  }

  /** Also after a mistake, so that mending it costs no second first build. */
  saveCache() {
    return this.#tools.cache.save();
  }

  /** @param {Page} page */
  async #photoEdits(page) {
    try {
      return await photoEdits(this.#tools, page);
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      this.mistakes.add(`${page.path}: <meta name="lightplay-photos">: ${error.message}`);
      return [];
    }
  }

  /** @param {Page} page */
  #prepareGames(page) {
    return Promise.all(page.isAmp ? [] : page.games.map((game) => this.#prepareGame(page, game)));
  }

  /** What it gives outlives the page, and holds no part of it. @param {Page} page @param {Game} game
   * @returns {Promise<PreparedGame>} */
  async #prepareGame(page, game) {
    const written = this.#revealed(detached(asWritten(game)));
    const { "data-source": source, "data-line": line, "data-tag": tag } = written;
    const author = this.#site.authorOf({ ...game, attributes: written }, page);
    const worded = wording(written, page.path, Number(line ?? lineAt(page.html, game.start)));
    const context = {
      ...author,
      isTag: !!tag,
      from: page.path,
      /** @param {string} text @param {number} [inBoard] */
      warn: (text, inBoard) => this.#site.log.warn(worded(text, inBoard)),
    };

    const markup = JSON.stringify(Object.entries(written).sort());
    const place = source ? this.#tools.output.address("", page.path) : page.path;
    const result = await once(this.#results, digest(place + markup), async () => {
      try {
        if (written["data-mistake"]) throw new Mistake(written["data-mistake"]);
        return await finishElement(this.#tools, written, context);
      } catch (error) {
        if (error instanceof Mistake) return { mistake: worded(error.message, error.line) };
        throw error;
      }
    });
    // Without a source, only its reward tells an element from its like on another page.
    const reward = source || written.name || !game.reward ? "" : withoutGames(innerHtml(page, game.reward));
    const identity = once(this.#identities, digest(markup + reward), () => ({
      where: worded("{}"),
      hasReward: false,
      gamesOnPage: Infinity,
      facts: { name: "", puzzle: "", post: source ?? written.permalink ?? "", words: "" },
    }));
    if (game.reward && !identity.hasReward)
      identity.facts.words = digest(wordsOf(innerHtml(page, game.reward)));
    identity.hasReward ||= !!game.reward;
    // Without a source, its post is the page that has the fewest other games, and then the longest address.
    const { facts, gamesOnPage } = identity;
    const order =
      page.games.length - gamesOnPage ||
      facts.post.length - page.path.length ||
      page.path.localeCompare(facts.post, "en");
    if (!(source || written.permalink) && order < 0)
      [identity.gamesOnPage, facts.post] = [page.games.length, detached(page.path)];
    return { result, identity, lang: written.lang ?? author.lang ?? detached(page.lang) };
  }

  /** With the addresses that an earlier run took out of the page. @param {Attributes} written @returns {Attributes} */
  #revealed(written) {
    try {
      return Object.fromEntries(
        Object.entries(written).map(([name, value]) => [name, this.standIns.reveal(value)]),
      );
    } catch (error) {
      return { ...written, "data-mistake": messageOf(error) };
    }
  }

  /** The name follows from the puzzle, less its size and its words, so it outlives a move and a small edit.
   * @param {PreparedGame} game @returns {Result} */
  #named({ result, identity }) {
    const mistaken = (/** @type {string} */ mistake) => (this.mistakes.add(mistake), { mistake });
    if ("mistake" in result) return mistaken(result.mistake);
    const { attributes, puzzle, isAuthors } = result;
    for (let count = 1; !identity.numbered; count++) {
      const name = attributes.name ?? digest(puzzle) + (count > 1 ? `-${count}` : "");
      const owner = once(this.#byName, name, () => identity);
      if (owner === identity) {
        identity.numbered = name;
        Object.assign(identity.facts, { name: digest(puzzle), puzzle: puzzle + (attributes.size ?? "") });
        this.#keysOf = undefined;
      } else if (attributes.name) {
        const cause = `the name "${name}" is taken by a game in ${owner.where.split(": ")[0]}`;
        return mistaken(identity.where.replace("{}", () => cause));
      }
    }
    // Without a `name` an element shares the site's bookmark, and this one is only its reward's.
    const key = isAuthors || attributes.name ? "name" : "data-name";
    return {
      attributes: { ...attributes, [key]: attributes.name ?? identity.facts.name },
      puzzle,
      isAuthors,
    };
  }

  /** An author's own name overrules them. @param {PreparedGame} game @returns {Attributes} */
  #keys({ result, identity: { facts, numbered = "" } }) {
    if ("mistake" in result || result.attributes.name) return {};
    this.#keysOf ??= keysAmong([...this.#byName.values()].map((each) => each.facts));
    return { "data-keys": this.#keysOf(facts).join(" "), "data-numbered": numbered };
  }
}

/** Gives a function that says where a game's mistake was written.
 * @param {Attributes} written @param {string} path of its page @param {number} firstLine */
function wording({ "data-source": source, "data-tag": tag, boards, board }, path, firstLine) {
  const linesBeforeBoard = (boards ?? board ?? "").match(/^\s*/)?.[0].split("\n").length ?? 1;
  /** @param {string} cause @param {number | null} [inBoard] */
  return (cause, inBoard) =>
    `${source ?? path}: ${tag ?? "<lightplay-game>"}: ${cause} ` +
    `(line ${firstLine + (inBoard ? linesBeforeBoard + inBoard - 2 : 0)} of the file)`;
}
