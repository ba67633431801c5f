// Fetches the pictures and lists on other hosts that a reader's browser could not use as they are.

import dns from "node:dns/promises";
import net from "node:net";
import pLimit from "p-limit";
import { MOST_ALBUM_BYTES } from "../../static/src/shared/album.js";
import { digest, once } from "../core/cache.js";
import { messageOf, Mistake } from "../core/mistake.js";
import { Progress } from "./progress.js";

/** The album that names a picture. Its `url` is there if the list is on another host. @typedef {{url?: string}} Listing */
/** Without a `file`, the link stays. `isReadable` says that a browser lets the game read it.
 * @typedef {{url: string, file?: string, isReadable?: boolean, failure?: string}} Download */
/** @typedef {{url: string, name?: string, isReadable: boolean, validators: Attributes, freshUntil: number}} Known */
/** @typedef {{limit: number, namedBy?: string, isGoodLink(headers: Headers): boolean}} Wish */

const MOST_PHOTO_BYTES = 60_000_000;
const LIGHT_BYTES = 300_000;
const WHOLE_MS = 120_000;
const MOST_REDIRECTS = 5;
const AT_ONCE = 6;

const PRIVATE = new net.BlockList();
for (const range of [
  "0.0.0.0/8",
  "10.0.0.0/8",
  "100.64.0.0/10",
  "127.0.0.0/8",
  "169.254.0.0/16",
  "172.16.0.0/12",
  "192.168.0.0/16",
  "::/127",
  "fc00::/7",
  "fe80::/10",
]) {
  const [address, bits] = range.split("/");
  PRIVATE.addSubnet(address, +bits, net.isIPv6(address) ? "ipv6" : "ipv4");
}

/** @param {string} url */
async function isPrivate(url) {
  const found = await dns.lookup(new URL(url).hostname.replace(/^\[|\]$/g, ""), { all: true });
  return found.some(({ address, family }) => PRIVATE.check(address, family === 6 ? "ipv6" : "ipv4"));
}

/** A stranger's redirect or list may not lead the build into the author's own network.
 * @param {string} from @param {string} to */
export const mayLeadTo = async (from, to) =>
  /^https?:/.test(to) &&
  (new URL(from).host === new URL(to).host || !(await isPrivate(to)) || isPrivate(from));

/** The host answered, but not with the file. */
class Refusal extends Error {}

export class Downloads {
  #limit = pLimit(AT_ONCE);
  /** @type {Map<string, Promise<Download>>} */
  #results = new Map();
  /** Why a host has never answered, or null. An album would otherwise wait for each of its photos in turn.
   * @type {Map<string, Error | null>} */
  #silent = new Map();
  /** @type {Set<unknown>} */
  #reported = new Set();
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

  /** A listed one stays a link whatever it weighs, so that its list can go on changing between builds.
   * @param {string} url @param {Listing} [listing] */
  picture(url, listing) {
    /** @param {Headers} headers */
    const isGoodLink = (headers) =>
      !/hei[cf]|tiff/i.test(`${headers.get("content-type")} ${url.match(/\.\w+(?=$|\?)/)}`) &&
      (!!listing || Number(headers.get("content-length") ?? Infinity) <= LIGHT_BYTES);
    const wish = { limit: MOST_PHOTO_BYTES, namedBy: listing?.url, isGoodLink };
    return this.#progress.count(url, this.#obtain(url, listing ? "listed" : "picture", wish));
  }

  /** @param {string} url */
  list(url) {
    return this.#obtain(url, "list", { limit: MOST_ALBUM_BYTES, isGoodLink: () => false });
  }

  /** @param {string} written @param {string} kind @param {Wish} wish @returns {Promise<Download>} */
  #obtain(written, kind, wish) {
    const url = URL.parse(written, this.#origin ?? "https://site")?.href;
    if (!url) throw new Mistake("is no valid address");
    const key = ["download", kind, url, this.#origin];
    const download = (/** @type {Known} */ { url, name, isReadable }) => ({
      url,
      isReadable,
      file: name && this.#cache.file(name),
    });
    const work = async () => {
      /** @type {Known | undefined} */
      const kept = this.#cache.get(key);
      const known = kept?.name && !this.#cache.file(kept.name) ? undefined : kept;
      // A list is what an author changes, so it is always asked for.
      if (known && kind !== "list" && Date.now() < known.freshUntil) return download(known);
      try {
        return download(this.#cache.put(key, await this.#fetch(url, wish, known)));
      } catch (error) {
        if (error instanceof Mistake) throw error;
        const last = known ? download(known) : { url };
        if (kind === "listed" && this.#reported.has(error)) return last;
        this.#reported.add(error);
        const cause = messageOf((error instanceof Error && error.cause) || error);
        const outcome = known?.name ? "the copy from an earlier build is used" : "it stays a link";
        return { ...last, failure: `was not fetched: ${cause}; ${outcome}` };
      }
    };
    return once(this.#results, key.join(" "), () => this.#limit(work));
  }

  /** @param {string} url @param {Wish} wish @param {Known} [known] @returns {Promise<Known>} */
  async #fetch(url, wish, known) {
    const { host } = new URL(url);
    if (this.#silent.get(host)) throw this.#silent.get(host);
    const request = new AbortController();
    const giveUp = (/** @type {number} */ ms) =>
      setTimeout(() => request.abort(new Error(`the host took more than ${ms / 1000} s`)), ms);
    const [silence, whole] = [giveUp(this.#silenceMs), giveUp(WHOLE_MS)];
    try {
      const origin = this.#origin ?? "https://lightplay.invalid";
      const headers = { origin, ...known?.validators };
      const ask = (/** @type {Attributes} */ more) =>
        follow(url, wish.namedBy, { ...headers, ...more }, request.signal);
      // First as the game asks. A host that guards against hotlinks may want what the post's own <img> sends.
      let response = await ask({}).catch((error) => {
        if (!(error instanceof Refusal || this.#silent.has(host))) this.#silent.set(host, error);
        throw error;
      });
      this.#silent.set(host, null);
      const needsReferrer = response.status === 403 && !!this.#origin;
      if (needsReferrer) response = await ask({ referer: `${origin}/` });
      const header = (/** @type {string} */ name) => response.headers.get(name) ?? "";
      const freshUntil = Date.now() + 1000 * Number(/max-age=(\d+)/.exec(header("cache-control"))?.[1] ?? 0);
      if (response.status === 304 && known) return { ...known, freshUntil };
      if (!response.ok) throw new Refusal(refusalOf(response.status));

      const isMixed = origin.startsWith("https:") && !!this.#origin && url.startsWith("http:");
      const isReadable =
        ["*", origin].includes(header("access-control-allow-origin")) && !needsReferrer && !isMixed;
      const validators = { "if-none-match": header("etag"), "if-modified-since": header("last-modified") };
      const facts = {
        url: response.url,
        isReadable,
        freshUntil,
        validators: Object.fromEntries(Object.entries(validators).filter(([, value]) => value)),
      };
      if (isReadable && wish.isGoodLink(response.headers)) return facts;
      const bytes = await bodyOf(response, wish.limit, () => silence.refresh());
      const name = `downloads/${digest(bytes)}`;
      if (!this.#cache.file(name)) this.#cache.putFile(name, bytes);
      return { ...facts, name };
    } finally {
      [silence, whole].forEach(clearTimeout);
      request.abort();
    }
  }
}

/** @param {number} status */
const refusalOf = (status) =>
  `the host ${[401, 403].includes(status) ? "refused it" : [404, 410].includes(status) ? "does not have it" : "failed"} (${status})`;

/** @param {string} url @param {string | undefined} from @param {Attributes} headers @param {AbortSignal} signal */
async function follow(url, from, headers, signal) {
  for (let count = 0; count <= MOST_REDIRECTS; count++) {
    if (from && !(await mayLeadTo(from, url))) throw new Refusal("it leads into a private network");
    const response = await fetch(url, { headers, signal, redirect: "manual" });
    const next = response.headers.get("location");
    if (!next || ![301, 302, 303, 307, 308].includes(response.status)) return response;
    [from, url] = [url, new URL(next, url).href];
  }
  throw new Refusal("the host redirects in a circle");
}

/** @param {Response} response @param {number} limit @param {() => void} onChunk */
async function bodyOf(response, limit, onChunk) {
  const tooLarge = () => new Mistake(`is over the limit of ${limit / 1e6} MB`);
  if (Number(response.headers.get("content-length")) > limit) throw tooLarge();
  const chunks = [];
  const reader = response.body?.getReader();
  for (let chunk, size = 0; (chunk = (await reader?.read())?.value); chunks.push(chunk)) {
    if ((size += chunk.length) > limit) throw tooLarge();
    onChunk();
  }
  return Buffer.concat(chunks);
}
