// Keeps Python's saves in the browser, and its copy of them in step with other tabs.

import { SAVES_DATABASE, Table } from "../shared/database.js";

export class SaveKeeper {
  #table = new Table(SAVES_DATABASE);
  /** @type {BroadcastChannel | undefined} */
  #tabs;
  #onChanges;

  /** @param {(changes: SaveChanges) => void} onChanges called with what other tabs write */
  constructor(onChanges) {
    this.#onChanges = onChanges;
  }

  /** Everything saved so far, or null if storage is blocked. @returns {Promise<SaveChanges | null>} */
  async open() {
    try {
      this.#tabs ??= new BroadcastChannel(SAVES_DATABASE);
      this.#tabs.onmessage = ({ data }) => this.#onChanges(data);
      // Something that is not text is damage, which Python sets aside.
      return Object.fromEntries((await this.#table.entries()).map(([key, text]) => [key, String(text)]));
    } catch {
      return null;
    }
  }

  /** @param {SaveChanges} changes */
  async write(changes) {
    await this.#table.write(changes);
    this.#tabs?.postMessage(changes);
  }

  /** An open channel would get the page thrown out of the back/forward cache. */
  close() {
    this.#tabs?.close();
    this.#tabs = undefined;
    this.#table.close();
  }
}
