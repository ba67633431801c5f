// Requests to other hosts: through the author's proxy, again after a passing fault, and never into a private network.

import dns from "node:dns/promises";
import net from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import pRetry from "p-retry";
import { EnvHttpProxyAgent, fetch } from "undici";
import { messageOf, Mistake } from "../core/mistake.js";

/** @typedef {import("undici").Response} Response */
/** `namedBy` is the stranger's list that holds the address. @typedef {{headers: Attributes, limit: number,
 *   namedBy?: string, needsBody(response: Response): boolean}} Request */
/** `down` is why it has never answered. @typedef {{down?: unknown, hasAnswered?: boolean, failures: number, notBefore: number}} Host */

const WHOLE_MS = 120_000;
const MOST_REDIRECTS = 5;
const RETRYING = { retries: 5, minTimeout: 250 };
const LONGEST_WAIT_MS = 60_000;
// After so many files in a row have used up their tries, the host's others get one each, until one comes.
const MOST_FAILURES = 6;
const BROKEN_CONNECTION = /^(ECONNRESET|EPIPE|UND_ERR_(SOCKET|RES_CONTENT_LENGTH_MISMATCH))$/;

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
const PRIVATE_NAME = /^[^.]+\.?$|\.(localhost|local|internal|intranet|corp|lan|home|arpa)\.?$/;

/** Behind a proxy this machine may know no names, and then only the name itself can tell. @param {string} url */
function isPrivate(url) {
  const name = new URL(url).hostname.replace(/^\[|\]$/g, "");
  return dns.lookup(name, { all: true }).then(
    (found) => found.some(({ address, family }) => PRIVATE.check(address, family === 6 ? "ipv6" : "ipv4")),
    () => PRIVATE_NAME.test(name),
  );
}

/** A stranger's redirect or list may not lead the build into the author's own network.
 * @param {string} from @param {string} to */
export const mayLeadTo = async (from, to) =>
  /^https?:/.test(to) &&
  (new URL(from).host === new URL(to).host || !(await isPrivate(to)) || isPrivate(from));

/** The host answered, but not with the file. */
export class Refusal extends Error {
  /** @param {string} message @param {number} [status] @param {number} [waitMs] before the next try */
  constructor(message, status = 0, waitMs = 0) {
    super(message);
    this.status = status;
    this.waitMs = waitMs;
  }

  /** @param {Response} response */
  static of({ status, headers }) {
    const deed = [401, 403].includes(status)
      ? "refused it"
      : [404, 410].includes(status)
        ? "does not have it"
        : "failed";
    const after = headers.get("retry-after") ?? "";
    const waitMs = /^\d+$/.test(after) ? 1000 * +after : Date.parse(after) - Date.now();
    return new Refusal(`the host ${deed} (${status})`, status, waitMs || 0);
  }
}

/** @param {unknown} error */
const mayPass = (error) =>
  error instanceof Refusal
    ? ([408, 429].includes(error.status) || error.status >= 500) && error.waitMs <= LONGEST_WAIT_MS
    : BROKEN_CONNECTION.test(/** @type {NodeJS.ErrnoException} */ (error).code ?? "");

/** curl takes a proxy's address without `http://`, so people write it so. @param {string} name */
function proxyIn(name) {
  const address = process.env[name] ?? process.env[name.toUpperCase()];
  return address?.replace(/^(?!\w+:\/\/|$)/, "http://");
}

export class Network {
  /** @type {Map<string, Host>} */
  #hosts = new Map();
  #dispatcher = new EnvHttpProxyAgent({
    httpProxy: proxyIn("http_proxy"),
    httpsProxy: proxyIn("https_proxy"),
    proxyTunnel: false, // many proxies tunnel only to port 443
  });
  #silenceMs;

  /** @param {number} silenceMs */
  constructor(silenceMs) {
    this.#silenceMs = silenceMs;
  }

  /** Throws unless the status is 2xx or 304. @param {string} url @param {Request} request */
  async get(url, request) {
    const name = new URL(url).host;
    const host = this.#hosts.get(name) ?? { failures: 0, notBefore: 0 };
    this.#hosts.set(name, host);
    // An album would otherwise wait for each of its photos in turn.
    if (host.down && !host.hasAnswered) throw host.down;
    try {
      const answer = await pRetry(() => this.#try(url, request, host), {
        ...RETRYING,
        shouldRetry: ({ error }) => mayPass(error) && host.failures < MOST_FAILURES,
      });
      host.failures = 0;
      return answer;
    } catch (error) {
      if (mayPass(error)) host.failures++;
      else if (!(error instanceof Refusal)) host.down = error;
      throw error;
    }
  }

  /** @param {string} url @param {Request} request @param {Host} host */
  async #try(url, { headers, limit, namedBy, needsBody }, host) {
    while (Date.now() < host.notBefore) await sleep(host.notBefore - Date.now());
    const control = new AbortController();
    const giveUp = (/** @type {number} */ ms) =>
      setTimeout(() => control.abort(new Error(`the host took more than ${ms / 1000} s`)), ms);
    const [silence, whole] = [giveUp(this.#silenceMs), giveUp(WHOLE_MS)];
    try {
      const response = await this.#follow(url, namedBy, headers, control.signal);
      host.hasAnswered = true;
      if (!response.ok && response.status !== 304) throw Refusal.of(response);
      const wantsBody = response.ok && needsBody(response);
      return {
        response,
        body: wantsBody ? await bodyOf(response, limit, () => silence.refresh()) : undefined,
      };
    } catch (error) {
      if (error instanceof Refusal && mayPass(error))
        host.notBefore = Math.max(host.notBefore, Date.now() + error.waitMs);
      // fetch says only that it failed.
      if (!(error instanceof TypeError)) throw error;
      throw error.cause instanceof Error ? error.cause : new Error(messageOf(error));
    } finally {
      [silence, whole].forEach(clearTimeout);
      control.abort();
    }
  }

  /** @param {string} url @param {string | undefined} from @param {Attributes} headers @param {AbortSignal} signal */
  async #follow(url, from, headers, signal) {
    for (let count = 0; count <= MOST_REDIRECTS; count++) {
      if (from && !(await mayLeadTo(from, url))) throw new Refusal("it leads into a private network");
      const response = await fetch(url, {
        headers,
        signal,
        redirect: "manual",
        dispatcher: this.#dispatcher,
      });
      const next = response.headers.get("location");
      if (!next || ![301, 302, 303, 307, 308].includes(response.status)) return response;
      [from, url] = [url, new URL(next, url).href];
    }
    throw new Refusal("the host redirects in a circle");
  }
}

/** @param {Response} response @param {number} limit @param {() => void} onChunk */
async function bodyOf(response, limit, onChunk) {
  const tooLarge = () => new Mistake(`is over the limit of ${limit / 1e6} MB`);
  if (Number(response.headers.get("content-length")) > limit) throw tooLarge();
  const chunks = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    if ((size += chunk.length) > limit) throw tooLarge();
    chunks.push(chunk);
    onChunk();
  }
  return Buffer.concat(chunks);
}
