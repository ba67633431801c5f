// The page's end of the shared worker: starts it, keeps it warm, and ends it.

import { FILES_DATABASE, Table } from "../shared/database.js";
import { STALL_MS, fileName } from "../shared/download.js";
import { SaveKeeper } from "./saves.js";

const WARM_MS = 60000;
// How long games get for their last save when the worker is to end.
const CLOSING_MS = 2000;
// A module whose one function returns a SIMD vector.
const SIMD_PROBE = "AGFzbQEAAAABBQFgAAF7AwIBAAoKAQgAQQD9D/1iCw==";

/** @typedef {{onProgress(percent: number): void, onBooted(): void, onReport(report: StepReport): void,
 *             onStorage(event: Signal): void, onFault(fault: Fault): void}} Client */

/** @type {Engine | undefined} */
let currentEngine;
/** The next worker must not read the saves before the last has written them. @type {Promise<void>} */
let lastEngineEnded = Promise.resolve();
let lastLoadFailed = false;
let gamesOpened = 0;

/** Fires `booted`, for games that have not joined an engine. */
export const engineNews = new EventTarget();

export class Engine {
  isBooted = false;
  /** @type {Map<number, Client>} */
  #clients = new Map();
  /** Games that the worker holds, until it reports them closed. @type {Set<number>} */
  #running = new Set();
  /** @type {((figures: Diagnostics | null) => void)[]} */
  #askers = [];
  /** Saves, held until Python can take them. @type {SaveChanges[]} */
  #earlySaves = [];
  #saves = new SaveKeeper(
    (changes) => this.#followSaves(changes),
    (event) => this.#clients.forEach((client) => client.onStorage(event)),
  );
  #life = new AbortController();
  /** @type {Worker | undefined} */
  #worker;
  #percent = 0;
  #stallTimer = 0;
  #idleTimer = 0;
  #onIdle = () => {};

  /** @param {Site} site */
  static shared(site) {
    return (currentEngine ??= new Engine(site));
  }

  /** @param {Site} site */
  constructor(site) {
    lastEngineEnded.then(() => this.#life.signal.aborted || this.#start(site));
  }

  /** @param {Site} site */
  #start(site) {
    const fail = (/** @type {string} */ kind) => this.#fail({ kind, detail: fileName(site.worker) });
    try {
      const url = new URL(site.worker + (lastLoadFailed ? "?" + gamesOpened : ""), site.base);
      this.#worker = new Worker(url, { type: "module", name: "lightplay" });
    } catch {
      return fail("foreign");
    }
    const saved = this.#saves.open();
    const { signal } = this.#life;
    this.#stallTimer = setTimeout(() => fail("stalled"), STALL_MS);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      fail("missing");
    };
    this.#worker.onmessage = async ({ data }) => {
      clearTimeout(this.#stallTimer);
      if (data.type === "report") this.#report(data.game, data.report);
      else if (data.type === "progress") this.#progress(data.percent);
      else if (data.type === "booted") await saved.then(() => this.#begin());
      else if (data.type === "diagnostics") this.#askers.shift()?.(data.figures);
      else this.#fail(data.fault);
    };
    this.#worker.postMessage({ type: "boot", site, isRetry: lastLoadFailed });
    addEventListener("pagehide", () => this.#saves.close(), { signal });
    addEventListener("pageshow", (event) => event.persisted && this.#saves.open(), { signal });
  }

  /** @param {number} percent */
  #progress(percent) {
    this.#percent = percent;
    for (const client of this.#clients.values()) client.onProgress(percent);
  }

  #begin() {
    this.isBooted = true;
    lastLoadFailed = false;
    for (const changes of [{}, ...this.#earlySaves.splice(0)]) this.#followSaves(changes);
    for (const client of [...this.#clients.values()]) client.onBooted();
    engineNews.dispatchEvent(new Event("booted"));
  }

  /** @param {SaveChanges} changes */
  #followSaves(changes) {
    if (this.isBooted) this.#worker?.postMessage({ type: "saves", changes });
    else this.#earlySaves.push(changes);
  }

  /** @param {string[]} keys */
  fetchSaves(keys) {
    return this.#saves.fetch(keys);
  }

  get storageFailure() {
    return this.#saves.failure;
  }

  /** @param {number} game @param {StepReport} report */
  #report(game, report) {
    if (report.saves) this.#saves.write(report.saves);
    if (report.closed) this.#running.delete(game);
    this.#clients.get(game)?.onReport(report);
    if (!this.#running.size) this.#onIdle();
  }

  /** @param {Fault} fault */
  #fail(fault) {
    lastLoadFailed = true;
    const clients = [...this.#clients.values()];
    this.#terminate();
    for (const client of clients) client.onFault(fault);
  }

  #terminate() {
    if (currentEngine === this) currentEngine = undefined;
    clearTimeout(this.#stallTimer);
    clearTimeout(this.#idleTimer);
    this.isBooted = false;
    this.#life.abort();
    this.#clients.clear();
    if (this.#worker) this.#worker.onmessage = null;
    this.#worker?.terminate();
    this.#saves.close();
    for (const answer of this.#askers.splice(0)) answer(null);
  }

  /** @param {Client} client @returns {number} the number by which its game is known */
  join(client) {
    const game = ++gamesOpened;
    clearTimeout(this.#idleTimer);
    this.#clients.set(game, client);
    client.onProgress(this.#percent);
    if (this.isBooted) queueMicrotask(() => this.#clients.get(game)?.onBooted());
    return game;
  }

  /** @param {number} game @param {{canvas: OffscreenCanvas, attributes: Attributes, view: object}} opening */
  open(game, opening) {
    this.#running.add(game);
    this.#worker?.postMessage({ type: "open", game, pageUrl: document.baseURI, ...opening }, [
      opening.canvas,
    ]);
  }

  /** @param {number} game @param {Signal} event */
  send(game, event) {
    this.#worker?.postMessage({ type: "event", game, event });
  }

  /** @param {number} game @param {Blob} file */
  sendPhoto(game, file) {
    this.#worker?.postMessage({ type: "photo", game, file });
  }

  /** @param {number} game */
  leave(game) {
    if (!this.#clients.delete(game)) return;
    if (this.#running.has(game)) this.send(game, { type: "Close" });
    if (!this.#clients.size) this.#idleTimer = setTimeout(unloadEngine, WARM_MS);
  }

  /** Ends the worker, once its games have saved. */
  async end() {
    clearTimeout(this.#idleTimer);
    if (this.#running.size) {
      await new Promise((resolve) => {
        this.#onIdle = () => resolve(undefined);
        this.#idleTimer = setTimeout(resolve, CLOSING_MS);
      });
    }
    this.#terminate();
  }

  /** @returns {Promise<Diagnostics | null>} */
  diagnose() {
    return new Promise((resolve) => {
      if (!this.isBooted) return resolve(null);
      this.#askers.push(resolve);
      this.#worker?.postMessage({ type: "diagnostics" });
    });
  }
}

export function unloadEngine() {
  const engine = currentEngine;
  currentEngine = undefined;
  if (engine) lastEngineEnded = Promise.all([lastEngineEnded, engine.end()]).then(() => {});
  return lastEngineEnded;
}

export const canRunEngine = () =>
  ["WebAssembly", "Worker", "OffscreenCanvas", "DecompressionStream"].every((name) =>
    Reflect.get(window, name),
  ) && WebAssembly.validate(Uint8Array.from(atob(SIMD_PROBE), (letter) => letter.charCodeAt(0)));

export const diagnoseEngine = () => currentEngine?.diagnose() ?? null;

/** Whether a game would start without downloading the runtime. @param {Site} site */
export async function isRuntimeAtHand(site) {
  if (currentEngine) return true;
  const cache = new Table(FILES_DATABASE);
  const kept = await cache.keys().catch(() => /** @type {string[]} */ ([]));
  cache.close();
  return Object.entries(site.files).every(
    ([name, { url }]) => name === "app" || kept.includes(new URL(url, site.base).href),
  );
}
