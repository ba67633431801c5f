// Fetches the pictures and lists on other hosts that a reader's browser could not use as they are.

import pLimit from "p-limit";
import { MOST_ALBUM_BYTES } from "../../static/src/shared/album.js";
import { once } from "../core/cache.js";
import { messageOf, Mistake } from "../core/mistake.js";
import { Progress } from "./progress.js";

/** The album that names a picture. Its `url` is there if the list is on another host.
 * One that `isIndexed` needs the picture's bytes for a thumbnail, even if it stays a link.
 * @typedef {{url?: string, isIndexed?: boolean}} Listing */
/** Without a `source`, the link stays. `isReadable` says that a browser lets the game read it, and `isGoodLink` that
 * it is also light and in a format for browsers.
 * @typedef {{url: string, source?: import("../types").Source, isReadable?: boolean, isGoodLink?: boolean, failure?: string}} Download */
/** @typedef {{url: string, stored?: import("../core/cache.js").Stored, isReadable: boolean, isGoodLink: boolean,
 *   validators: Attributes, freshUntil: number}} Known */
/** @typedef {{kind: "list" | "picture" | "listed" | "indexed", limit: number, namedBy?: string}} Wanted */

const MOST_PHOTO_BYTES = 60_000_000;
const LIGHT_BYTES = 300_000;
const AT_ONCE = 6;

/** A listed picture stays a link whatever it weighs, so that its list can go on changing between builds.
 * @param {Wanted["kind"]} kind @param {string} url @param {import("undici").Headers} headers */
const suitsReaders = (kind, url, headers) =>
  kind !== "list" &&
  !/hei[cf]|tiff/i.test(`${headers.get("content-type")} ${url.match(/\.\w+(?=$|\?)/)}`) &&
  (kind !== "picture" || Number(headers.get("content-length") ?? Infinity) <= LIGHT_BYTES);

export class Downloads {
  #limit = pLimit(AT_ONCE);
  /** @type {Map<string, Promise<Download>>} */
  #results = new Map();
  /** @type {Set<unknown>} */
  #reported = new Set();
  /** Loaded only by a site that needs it. @type {Promise<import("./network.js").Network> | undefined} */
  #network;
  #silenceMs;
  #progress;
  #origin;
  #cache;

  /** @param {import("../types").Site} site @param {import("../core/cache.js").Cache} cache */
  constructor(site, cache, silenceMs = 15_000) {
    this.#silenceMs = silenceMs;
    this.#origin = site.origin;
    this.#cache = cache;
    this.#progress = new Progress(site.log, "fetched");
  }

  /** @param {string} url @param {Listing} [listing] */
  picture(url, listing) {
    const kind = listing?.isIndexed ? "indexed" : listing ? "listed" : "picture";
    return this.#progress.count(
      url,
      this.#obtain(url, { kind, limit: MOST_PHOTO_BYTES, namedBy: listing?.url }),
    );
  }

  /** @param {string} url */
  list(url) {
    return this.#obtain(url, { kind: "list", limit: MOST_ALBUM_BYTES });
  }

  /** @param {string} written @param {Wanted} wanted @returns {Promise<Download>} */
  #obtain(written, wanted) {
    const [url, cache] = [URL.parse(written, this.#origin ?? "https://site")?.href, this.#cache];
    if (!url) throw new Mistake("is no valid address");
    const key = ["download", wanted.kind, url, this.#origin];
    const again = async () => {
      const { body } = await this.#fetch(url, wanted).catch((error) => {
        throw new Mistake(`was not fetched again: ${messageOf(error)}`);
      });
      if (!body) throw new Mistake("changed during the build; build again");
      return body;
    };
    const download = (/** @type {Known} */ { stored, ...known }) => ({
      ...known,
      source: stored && { integrity: stored.integrity, read: cache.content(stored, again).read },
    });
    const work = async () => {
      /** @type {Known | undefined} */
      const known = cache.get(key);
      // A list is what an author changes, so it is always asked for.
      if (known && wanted.kind !== "list" && Date.now() < known.freshUntil) return download(known);
      try {
        const { facts, body } = await this.#fetch(url, wanted, known);
        return download(cache.put(key, body ? { ...facts, stored: await cache.store(body) } : facts));
      } catch (error) {
        if (error instanceof Mistake) throw error;
        const hasCopy = !!known?.stored && !!(await cache.read(known.stored));
        const last = known && hasCopy ? download(known) : { url };
        if (["listed", "indexed"].includes(wanted.kind) && this.#reported.has(error)) return last;
        this.#reported.add(error);
        const outcome = hasCopy ? "the copy from an earlier build is used" : "it stays a link";
        return { ...last, failure: `was not fetched: ${messageOf(error)}; ${outcome}` };
      }
    };
    return once(this.#results, key.join(" "), () => this.#limit(work));
  }

  /** @param {string} url @param {Wanted} wanted @param {Known} [known]
   * @returns {Promise<{facts: Known, body?: Buffer}>} */
  async #fetch(url, { kind, limit, namedBy }, known) {
    this.#network ??= import("./network.js").then(({ Network }) => new Network(this.#silenceMs));
    const [network, origin] = [await this.#network, this.#origin ?? "https://lightplay.invalid"];
    const isMixed = origin.startsWith("https:") && !!this.#origin && url.startsWith("http:");
    /** @param {Attributes} more @returns {Promise<{facts: Known, body?: Buffer}>} */
    const ask = async (more) => {
      const judged = (/** @type {import("undici").Response} */ { headers }) => {
        const allowed = headers.get("access-control-allow-origin") ?? "";
        const isReadable = ["*", origin].includes(allowed) && !more.referer && !isMixed;
        return { isReadable, isGoodLink: isReadable && suitsReaders(kind, url, headers) };
      };
      const { response, body } = await network.get(url, {
        headers: { origin, ...known?.validators, ...more },
        limit,
        namedBy,
        // One that a game names is light, and is looked at for a location.
        needsBody: (response) => kind !== "listed" || !judged(response).isGoodLink,
      });
      const header = (/** @type {string} */ name) => response.headers.get(name) ?? "";
      const freshUntil = Date.now() + 1000 * Number(/max-age=(\d+)/.exec(header("cache-control"))?.[1] ?? 0);
      if (response.status === 304 && known) return { facts: { ...known, freshUntil } };
      const given = { "if-none-match": header("etag"), "if-modified-since": header("last-modified") };
      const validators = Object.fromEntries(Object.entries(given).filter(([, value]) => value));
      return { facts: { url: response.url, ...judged(response), freshUntil, validators }, body };
    };
    // First as the game asks. A host that guards against hotlinks may want what the post's own <img> sends.
    return ask({}).catch((error) => {
      if (error.status === 403 && this.#origin) return ask({ referer: `${origin}/` });
      throw error;
    });
  }
}
