// The page's end of the shared worker: starts it, keeps it warm, and ends it.

import { SAVES_DATABASE, Table } from "../../shared/database.js";
import { STALL_MS } from "../../shared/faults.js";
import { isRuntimeStored, storeFiles } from "../storage/file-cache.js";
import { SaveMirror } from "../storage/save-mirror.js";
import { beginDownload } from "./head-start.js";
import { Watchdog } from "./watchdog.js";

const WARM_MS = 60000;
// How long games get for their last save when the worker is to end.
const CLOSING_MS = 2000;
// A module whose one function returns a SIMD vector.
const SIMD_PROBE = "AGFzbQEAAAABBQFgAAF7AwIBAAoKAQgAQQD9D/1iCw==";

/** @typedef {{onProgress(percent: number): void, onBooted(): void, onReport(report: StepReport): void,
 *             onStorage(event: GameMessage): void, onFault(fault: Fault): void}} Client */

/** @type {Engine | undefined} */
let currentEngine;
/** The next worker must not read the saves before the last has written them. @type {Promise<void>} */
let lastEngineEnded = Promise.resolve();
/** The last worker failed, so the next trusts neither the browser's cache nor a snapshot. */
let didLastWorkerFail = false;
let failedScripts = 0;
let isBlobForbidden = false;
let gamesOpened = 0;

/** Fires `booted`, for games that have not joined an engine. */
export const engineEvents = new EventTarget();

/** A worker's script must have the page's origin, so one from elsewhere is imported by a script that has.
 * @param {URL} url */
function newWorker(url) {
  const options = /** @type {const} */ ({ type: "module", name: "lightplay" });
  if (url.origin === location.origin) return new Worker(url, options);
  document.addEventListener("securitypolicyviolation", noteViolation);
  const importer = new Blob([`import ${JSON.stringify(url)}`], { type: "text/javascript" });
  return new Worker(URL.createObjectURL(importer), options);
}

/** @param {SecurityPolicyViolationEvent} event */
function noteViolation({ blockedURI, effectiveDirective, disposition }) {
  isBlobForbidden ||=
    blockedURI === "blob" && /worker|child/.test(effectiveDirective) && disposition === "enforce";
}

export class Engine {
  isBooted = false;
  /** @type {Map<number, Client>} */
  #clients = new Map();
  /** Games that the worker holds, until it reports them closed. @type {Set<number>} */
  #running = new Set();
  /** @type {((figures: Diagnostics | null) => void)[]} */
  #diagnosticsRequests = [];
  /** Saves that were read before Python booted. @type {SaveChanges[]} */
  #earlySaves = [];
  #saves = new SaveMirror(
    (onLost) => new Table(SAVES_DATABASE, onLost),
    (changes) => this.#followSaves(changes),
    (event) => this.#clients.forEach((client) => client.onStorage(event)),
  );
  #watchdog = new Watchdog(() => this.#fail({ kind: "stopped", detail: "the worker does not answer" }));
  #lifetime = new AbortController();
  /** @type {Worker | undefined} */
  #worker;
  /** Of the first element to join. @type {Attributes | undefined} */
  #announced;
  #percent = 0;
  #stallTimer = 0;
  #idleTimer = 0;
  #onIdle = () => {};

  /** @param {Site} site @param {string} game the first to be played */
  static shared(site, game) {
    return (currentEngine ??= new Engine(site, game));
  }

  /** @param {Site} site @param {string} game */
  constructor(site, game) {
    lastEngineEnded.then(() => this.#lifetime.signal.aborted || this.#start(site, game));
  }

  /** @param {Site} site @param {string} game */
  #start(site, game) {
    const fail = (/** @type {string} */ kind) => {
      failedScripts++;
      this.#fail({ kind, detail: site.worker });
    };
    const { signal } = this.#lifetime;
    const headStart = beginDownload(didLastWorkerFail ? undefined : site, signal);
    this.#worker = newWorker(new URL(site.worker + (failedScripts ? `?${failedScripts}` : ""), site.base));
    const saved = this.#saves.open();
    this.#stallTimer = setTimeout(() => fail("stalled"), STALL_MS);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      fail(isBlobForbidden ? "foreign" : "unreachable");
    };
    this.#worker.onmessage = async ({ data }) => {
      clearTimeout(this.#stallTimer);
      this.#watchdog.reset(data.type === "busy");
      if (data.type === "report") this.#report(data.game, data.report);
      else if (data.type === "progress") this.#progress(data.percent);
      else if (data.type === "booted") await saved.then(() => this.#begin());
      else if (data.type === "keep") storeFiles(data.files, site);
      else if (data.type === "diagnostics") this.#diagnosticsRequests.shift()?.(data.figures);
      else if (data.type === "fault") this.#fail(data.fault);
    };
    const boot = {
      type: "boot",
      site,
      game,
      pageUrl: document.baseURI,
      isRetry: didLastWorkerFail,
      headStart,
    };
    this.#worker.postMessage(boot, [headStart]);
    this.#worker.postMessage({ type: "announce", attributes: this.#announced });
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
    didLastWorkerFail = false;
    for (const changes of [{}, ...this.#earlySaves.splice(0)]) this.#followSaves(changes);
    for (const client of [...this.#clients.values()]) client.onBooted();
    engineEvents.dispatchEvent(new Event("booted"));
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
    didLastWorkerFail = true;
    const clients = [...this.#clients.values()];
    this.#terminate();
    for (const client of clients) client.onFault(fault);
  }

  #terminate() {
    if (currentEngine === this) currentEngine = undefined;
    clearTimeout(this.#stallTimer);
    clearTimeout(this.#idleTimer);
    this.#watchdog.reset();
    this.isBooted = false;
    this.#lifetime.abort();
    this.#clients.clear();
    if (this.#worker) this.#worker.onmessage = null;
    this.#worker?.terminate();
    this.#saves.close();
    for (const answer of this.#diagnosticsRequests.splice(0)) answer(null);
  }

  /** @param {Client} client @returns {number} the number by which its game is known */
  join(client) {
    const game = ++gamesOpened;
    clearTimeout(this.#idleTimer);
    this.#clients.set(game, client);
    queueMicrotask(() => {
      this.#clients.get(game)?.onProgress(this.#percent);
      if (this.isBooted) this.#clients.get(game)?.onBooted();
    });
    return game;
  }

  /** @param {Attributes} attributes */
  announce(attributes) {
    this.#announced ??= attributes;
    this.#worker?.postMessage({ type: "announce", attributes: this.#announced });
  }

  /** @param {string} url */
  expectPicture(url) {
    this.#worker?.postMessage({ type: "expect", url });
  }

  /** @param {number} game @param {{canvas: OffscreenCanvas, attributes: Attributes, view: object}} opening */
  open(game, opening) {
    this.#running.add(game);
    this.#watchdog.expectAnswer();
    this.#worker?.postMessage({ type: "open", game, pageUrl: document.baseURI, ...opening }, [
      opening.canvas,
    ]);
  }

  /** @param {number} game @param {GameMessage} event */
  send(game, event) {
    if (this.isBooted && event.type !== "VectorDrawn") this.#watchdog.expectAnswer();
    this.#worker?.postMessage({ type: "event", game, event });
  }

  /** @param {number} game @param {"photo" | "progress"} kind @param {Blob} file */
  sendFile(game, kind, file) {
    this.#worker?.postMessage({ type: kind, game, file });
  }

  /** @param {number} game */
  leave(game) {
    if (!this.#clients.delete(game)) return;
    if (this.#running.has(game)) this.send(game, { type: "Close" });
    this.keepWarm();
  }

  /** With no game, it runs for a while longer. */
  keepWarm() {
    clearTimeout(this.#idleTimer);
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
      this.#diagnosticsRequests.push(resolve);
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

/** The kind of fault that keeps this browser from running a game, if any. */
export function unsupportedReason() {
  if (!window.Worker || !window.OffscreenCanvas) return "old";
  // Every browser that has come so far has WebAssembly, unless it is switched off.
  if (!window.WebAssembly) return "locked";
  return WebAssembly.validate(Uint8Array.from(atob(SIMD_PROBE), (letter) => letter.charCodeAt(0)))
    ? ""
    : "old";
}

export const diagnoseEngine = () => currentEngine?.diagnose() ?? null;

/** Whether a game would start without downloading the runtime. @param {Site} site */
export const isRuntimeAvailable = async (site) => !!currentEngine || isRuntimeStored(site);
