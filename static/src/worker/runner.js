// Runs one game: wakes its Python loop when there is cause, and puts its pixels on the canvas.

import { IS_GPU_UNSAFE } from "../shared/canvas.js";
import { loadAlbum } from "./album.js";
import { firstTry } from "./cdn.js";
import { localDay } from "./clock.js";
import { PendingImport } from "./import.js";
import { keepAsLast, pixelsOf } from "./last-picture.js";
import { PictureError, fetchAhead, keepPictures } from "./picture-files.js";
import { photoData } from "./pictures.js";

// A canvas that is not on screen gets no animation frames.
const FRAME_FALLBACK_MS = 100;
const AHEAD_AFTER_MS = 2000;
const LOOK_AFTER_MS = 50;
const QUICK_EVENTS = ["Pointer", "Wheel", "Focus", "Visibility"];

/** `complete` fetches the parts of the app that no game has needed yet.
 * @typedef {{ask(request: object): any, heap(): Uint8Array, complete(): unknown, texts: import("./disk.js").Texts}} Python */
/** @typedef {{game: number, canvas: OffscreenCanvas, attributes: Attributes, view: object, pageUrl: string}} Opening */

export const activity = { steps: 0, frames: 0 };

/** Of consecutive events with the same key, only the last matters. @param {GameMessage} event */
const coalescingKey = (event) =>
  event.type === "View" ? "view" : ["move", "hover"].includes(event.action) ? event.action + event.id : null;

const reasonOf = (/** @type {unknown} */ error) =>
  error instanceof PictureError ? error.message : "unreadable";

export class Runner {
  /** @type {GameMessage[]} */
  #pending = [];
  /** The `resolve` of each SVG that the page is drawing, by ticket. @type {Map<number, (image: ImageData | null) => void>} */
  #drawing = new Map();
  /** @type {PendingImport | undefined} */
  #import;
  #nextPicture = "";
  #aheadTimer = 0;
  #isVisible = true;
  #hasNewSaves = false;
  #lookTimer = 0;
  #batches = 0;
  #timer = 0;
  #frame = 0;
  #lifetime = new AbortController();
  #python;
  #opening;
  #siteUrl;
  #report;
  #context;

  /** @param {Python} python @param {Opening} opening @param {string} siteUrl @param {(report: StepReport) => void} report */
  constructor(python, opening, siteUrl, report) {
    this.#python = python;
    this.#opening = opening;
    this.#siteUrl = siteUrl;
    this.#report = report;
    // Asked for once: in a worker, Firefox refuses a second call.
    this.#context = opening.canvas.getContext("2d", { willReadFrequently: IS_GPU_UNSAFE });
    opening.canvas.addEventListener("contextlost", () => report({ lost: true }), {
      signal: this.#lifetime.signal,
    });
  }

  start() {
    this.#step({ attributes: this.#opening.attributes, view: this.#opening.view });
    this.#fetchAheadSoon();
  }

  /** @param {GameMessage} event */
  receive(event) {
    this.#batches++;
    if (event.type === "VectorDrawn") return this.#drawing.get(event.ticket)?.(event.image);
    if (event.type === "Visibility") {
      this.#isVisible = event.visible;
      this.#fetchAheadSoon();
    }
    const stream = coalescingKey(event);
    if (!stream) return this.#deliver(event);
    const last = this.#pending.at(-1);
    if (last && coalescingKey(last) === stream) this.#pending.pop();
    this.#pending.push(event);
    // Waiting for a timer lets a queue of moves collapse into one.
    if (!this.#frame && !last) this.#wakeIn(0);
  }

  /** A game out of sight hears of them only with its next event, so that it costs the game in hand nothing.
   * @param {boolean} isUrgent */
  noteNewSaves(isUrgent) {
    this.#hasNewSaves = true;
    if (isUrgent && this.#isVisible) this.#lookTimer ||= setTimeout(this.#wake, LOOK_AFTER_MS);
  }

  /** @param {Blob} file */
  async receivePhoto(file) {
    const refused = (/** @type {unknown} */ error) => ({ data: "", failure: reasonOf(error) });
    this.#deliver({ type: "Photo", ...(await photoData(file).then((data) => ({ data }), refused)) });
  }

  /** Imports exported progress, one file at a time. @param {Blob} file */
  receiveProgress(file) {
    if (this.#import) return;
    postMessage({ type: "busy" });
    this.#import = new PendingImport(this.#python.texts, `import ${this.#opening.game} `);
    this.#deliver(this.#import.read(file));
  }

  /** Prefetches the next picture and the rest of the app, after a delay, so that scrolling past a game downloads nothing. */
  #fetchAheadSoon() {
    clearTimeout(this.#aheadTimer);
    if (!this.#isVisible) return;
    this.#aheadTimer = setTimeout(() => {
      fetchAhead(this.#nextPicture, this.#lifetime.signal);
      this.#python.complete();
    }, AHEAD_AFTER_MS);
  }

  #endImport() {
    this.#import?.release();
    this.#import = undefined;
  }

  /** @param {GameMessage} event */
  #deliver(event) {
    if (this.#lifetime.signal.aborted) return;
    this.#pending.push(event);
    this.#wake();
  }

  #wake = () => {
    const events = [...(this.#hasNewSaves ? [{ type: "SavesChanged" }] : []), ...this.#pending.splice(0)];
    clearTimeout(this.#lookTimer);
    [this.#hasNewSaves, this.#lookTimer] = [false, 0];
    this.#step({ events });
  };

  /** @param {number} milliseconds */
  #wakeIn(milliseconds) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(this.#wake, milliseconds);
  }

  /** @param {{events?: GameMessage[], attributes?: Attributes, view?: object}} request */
  #step(request) {
    // Tells the watchdog to wait longer before it takes this worker for dead.
    if (request.events?.some(({ type }) => !QUICK_EVENTS.includes(type)) ?? true)
      postMessage({ type: "busy" });
    clearTimeout(this.#timer);
    if (this.#frame) cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    activity.steps++;
    const now = performance.now() / 1000;
    const { pixels, sleep, ...report } = this.#python.ask({
      do: "step",
      game: this.#opening.game,
      now,
      ...localDay(),
      ...request,
    });
    if (pixels) this.#paint(pixels);
    if (report.closed) this.#close();
    if (sleep === 0) {
      this.#frame = requestAnimationFrame(this.#wake);
      this.#wakeIn(FRAME_FALLBACK_MS);
    } else if (sleep) {
      // A little late, because waking early would cost a second wake-up.
      this.#wakeIn((now + sleep) * 1000 - performance.now() + 3);
    }
    for (const cue of report.page?.cues ?? []) this.#perform(cue);
    this.#report({ ...report, handled: this.#batches });
  }

  /** Handles the cues that are the worker's. The page handles the others. @param {GameMessage} cue */
  #perform(cue) {
    const { signal } = this.#lifetime;
    const urls = (/** @type {string[]} */ sources) => sources.map((source) => this.#urlOf(source, cue));
    if (cue.address) cue.image = this.#copied(cue.address, cue.size);
    else if (cue.type === "LoadPicture") this.#loadPicture(cue);
    else if (cue.type === "FetchAhead") {
      const url = this.#urlOf(cue.source, cue);
      this.#nextPicture = Object.hasOwn(cue.siteUrls, cue.source) ? firstTry(url)[0] : url;
      this.#fetchAheadSoon();
    } else if (cue.type === "KeepPictures")
      keepPictures(urls(cue.sources), urls(cue.to_fetch), this.#siteUrl, signal);
    else if (cue.type === "ImportEnded") this.#endImport();
    else if (cue.type === "LoadAlbum")
      loadAlbum(cue.url, this.#opening.pageUrl).then((album) =>
        this.#deliver({ type: "AlbumLoaded", ...album }),
      );
  }

  /** Empty if it is no address. @param {string} source @param {GameMessage} cue */
  #urlOf(source, { siteUrls }) {
    if (Object.hasOwn(siteUrls, source)) return new URL(siteUrls[source], this.#siteUrl).href;
    try {
      return new URL(source, this.#opening.pageUrl).href;
    } catch {
      return "";
    }
  }

  #close() {
    this.#lifetime.abort();
    this.#endImport();
    // The collector is in no hurry to free a canvas's pixels.
    Object.assign(this.#opening.canvas, { width: 1, height: 1 });
  }

  /** @param {{address: number, size: [number, number], dirty: Box[]}} pixels */
  #paint({ address, size: [width, height], dirty }) {
    const { canvas } = this.#opening;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const memory = /** @type {ArrayBuffer} */ (this.#python.heap().buffer);
    const image = new ImageData(new Uint8ClampedArray(memory, address, width * height * 4), width, height);
    for (const box of dirty) this.#context?.putImageData(image, 0, 0, ...box);
    activity.frames++;
  }

  /** @param {number} address @param {[number, number]} size */
  #copied(address, [width, height]) {
    const bytes = this.#python.heap().subarray(address, address + width * height * 4);
    return new ImageData(new Uint8ClampedArray(bytes), width, height);
  }

  /** @param {number} ticket @param {string} url @param {number} longest @returns {Promise<ImageData | null>} */
  #drawInPage(ticket, url, longest) {
    this.#report({ page: { cues: [{ type: "DrawVector", ticket, url, longest }] } });
    return new Promise((resolve) => this.#drawing.set(ticket, resolve)).finally(() =>
      this.#drawing.delete(ticket),
    );
  }

  /** @param {GameMessage} cue */
  async #loadPicture(cue) {
    const { ticket, source, longest } = cue;
    const picture = {
      url: this.#urlOf(source, cue),
      longest,
      isBuiltIn: Object.hasOwn(cue.siteUrls, source),
    };
    let image;
    try {
      if (!picture.url) throw new PictureError("missing");
      const drawInPage = () => this.#drawInPage(ticket, picture.url, longest);
      image = await pixelsOf(picture, this.#lifetime.signal, drawInPage);
    } catch (error) {
      // The step that asked for the picture must finish its report first.
      await Promise.resolve();
      return this.#deliver({ type: "PictureFailed", ticket, reason: reasonOf(error) });
    }
    if (this.#lifetime.signal.aborted) return;
    const size = [image.width, image.height];
    const address = this.#python.ask({ do: "reserve", game: this.#opening.game, ticket, size });
    this.#python.heap().set(image.data, address);
    this.#deliver({ type: "PictureLoaded", ticket });
    if (cue.is_in_play) keepAsLast(picture, this.#opening.pageUrl);
  }
}
