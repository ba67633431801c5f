// Keeps Python's saves in the browser, and the worker's copy of them in step with other tabs.

import { SAVES_DATABASE } from "../../shared/database.js";
import { entryName, holdsPhoto, rangesWithoutPhotos } from "../../shared/save-format.js";

const FIRST_RETRY_MS = 1000;
const LAST_RETRY_MS = 30000;

export class SaveMirror {
  /** The event that a game is to get as it opens, while storage fails. @type {GameMessage | undefined} */
  failure;
  #table;
  /** @type {BroadcastChannel | undefined} */
  #tabs;
  /** Changes that the database has not confirmed. Each write repeats them, so none can overtake another.
   * @type {Map<string, string | null>} */
  #unwritten = new Map();
  /** The keys that the worker has. @type {Set<string>} */
  #known = new Set();
  /** While a read is under way, the keys that have changed since it began. @type {Set<string>[]} */
  #changedDuringReads = [];
  /** @type {Promise<unknown>} */
  #lastWrite = Promise.resolve();
  #hasRead = false;
  #isOpen = false;
  #timer = 0;
  #retryDelay = FIRST_RETRY_MS;
  #onChanges;
  #onEvent;

  /** @param {(onLost: () => void) => import("../../shared/database.js").Table} openTable
   * @param {(changes: SaveChanges) => void} onChanges for the worker @param {(event: GameMessage) => void} onEvent */
  constructor(openTable, onChanges, onEvent) {
    this.#table = openTable(() => this.#recoverIn(0));
    this.#onChanges = onChanges;
    this.#onEvent = onEvent;
  }

  /** Resolves when the stored saves have been sent to the worker, or reading them has failed. */
  async open() {
    this.#isOpen = true;
    try {
      this.#tabs ??= new BroadcastChannel(SAVES_DATABASE);
      this.#tabs.onmessage = ({ data }) => this.#sendToWorker(data);
      await this.#read();
    } catch (error) {
      this.#fail(error);
    }
  }

  /** @param {SaveChanges} changes */
  write(changes) {
    this.#track(changes);
    for (const [key, text] of Object.entries(changes)) this.#unwritten.set(key, text || null);
    this.#lastWrite = this.#flush().then(
      () => this.failure && this.#recoverIn(0),
      (error) => this.#fail(error),
    );
  }

  /** It waits for the writes so far, so Python hears of their failure first. @param {string[]} keys */
  async fetch(keys) {
    await this.#lastWrite;
    const entries = await this.#readEach(keys);
    this.#sendToWorker(Object.fromEntries(entries.filter(([key]) => this.#known.has(key))));
  }

  /** An open channel would get the page thrown out of the back/forward cache. */
  close() {
    this.#isOpen = false;
    clearTimeout(this.#timer);
    this.#tabs?.close();
    this.#tabs = undefined;
    this.#table.close();
  }

  /** @param {SaveChanges} changes */
  #track(changes) {
    for (const [key, text] of Object.entries(changes)) {
      this.#known[text === null ? "delete" : "add"](key);
      for (const keys of this.#changedDuringReads) keys.add(key);
    }
  }

  /** @param {SaveChanges} changes */
  #sendToWorker(changes) {
    this.#track(changes);
    this.#onChanges(changes);
  }

  async #read() {
    const changedMeanwhile = new Set(this.#unwritten.keys());
    this.#changedDuringReads.push(changedMeanwhile);
    try {
      const { keys, entries } = await this.#table.entries(rangesWithoutPhotos()).catch(async () => {
        // One value that cannot be read fails the whole request.
        const all = await this.#table.keys();
        return { keys: all, entries: await this.#readEach(all.filter((key) => !holdsPhoto(key))) };
      });
      /** @type {Map<string, string | false | null>} */
      const found = new Map([...this.#known].map((key) => [key, null]));
      for (const key of keys) if (!found.delete(key)) found.set(key, false);
      // Something that is not text is damage, which Python reports.
      for (const [key, text] of entries) found.set(key, String(text));
      this.#sendToWorker(Object.fromEntries([...found].filter(([key]) => !changedMeanwhile.has(key))));
      this.#hasRead = true;
    } finally {
      this.#changedDuringReads.splice(this.#changedDuringReads.indexOf(changedMeanwhile), 1);
    }
  }

  /** Those that can be read. @param {string[]} keys @returns {Promise<[string, string][]>} */
  async #readEach(keys) {
    const texts = await Promise.all(
      keys.map((key) => this.#unwritten.get(key) ?? this.#table.get(key).catch(() => undefined)),
    );
    return keys.flatMap((key, index) => (texts[index] === undefined ? [] : [[key, String(texts[index])]]));
  }

  async #flush() {
    try {
      await this.#commit([...this.#unwritten]);
    } catch (error) {
      if (!isFull(error)) throw error;
      // A browser counts room as free only once a deletion has gone through on its own.
      // An entry is not deleted before its replacement is written, since it is the last good save.
      const unwritten = [...this.#unwritten];
      const replaced = new Set(unwritten.filter(([, text]) => text).map(([key]) => entryName(key)));
      await this.#commit(unwritten.filter(([key, text]) => !text && !replaced.has(entryName(key))));
      await this.#commit([...this.#unwritten]);
    }
  }

  /** @param {[string, string | null][]} entries */
  async #commit(entries) {
    if (!entries.length) return;
    await this.#table.write(Object.fromEntries(entries));
    for (const [key, text] of entries) if (this.#unwritten.get(key) === text) this.#unwritten.delete(key);
    // Another tab reads a photo from the disk, if it ever needs it.
    const told = entries.map(([key, text]) => [key, text && holdsPhoto(key) ? false : text]);
    this.#tabs?.postMessage(Object.fromEntries(told));
  }

  /** @param {unknown} error */
  #fail(error) {
    const full = isFull(error);
    if (this.failure?.full !== full) this.#onEvent((this.failure = { type: "StorageFailed", full }));
    this.#recoverIn(this.#retryDelay);
    this.#retryDelay = Math.min(2 * this.#retryDelay, LAST_RETRY_MS);
  }

  /** @param {number} milliseconds */
  #recoverIn(milliseconds) {
    clearTimeout(this.#timer);
    if (this.#isOpen) this.#timer = setTimeout(() => this.#recover(), milliseconds);
  }

  async #recover() {
    const late = !this.#hasRead;
    try {
      if (late) await this.#read();
      await this.#flush();
      if (!late) await this.#read();
    } catch (error) {
      if (late && this.#hasRead) this.#onEvent({ type: "StorageBack", late });
      return this.#fail(error);
    }
    this.failure = undefined;
    this.#retryDelay = FIRST_RETRY_MS;
    this.#onEvent({ type: "StorageBack", late });
  }
}

const isFull = (/** @type {unknown} */ error) =>
  error instanceof DOMException && error.name === "QuotaExceededError";
