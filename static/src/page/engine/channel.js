// Carries one game's events to its Python loop in the shared worker.

import { Engine } from "./engine.js";

export class Channel {
  isOpen = false;
  #engine;
  #game;
  #sent = 0;
  /** The callers of `settled`, each with the count of events sent by then. @type {[number, (isHandled: boolean) => void][]} */
  #waiting = [];

  /** Starts the worker if need be. @param {Site} site @param {import("./engine.js").Client} client
   * @param {string} game */
  constructor(site, client, game) {
    this.#engine = Engine.shared(site, game);
    this.#game = this.#engine.join(client);
  }

  /** Lets the worker fetch its picture while Python is still starting. @param {Attributes} attributes */
  announce(attributes) {
    this.#engine.announce(attributes);
  }

  get canOpen() {
    return !this.isOpen && this.#engine.isBooted;
  }

  /** @param {HTMLCanvasElement} canvas @param {Attributes} attributes @param {object} view */
  open(canvas, attributes, view) {
    this.#engine.open(this.#game, { canvas: canvas.transferControlToOffscreen(), attributes, view });
    this.isOpen = true;
    if (this.#engine.storageFailure) this.send(this.#engine.storageFailure);
  }

  /** @param {GameMessage} cue */
  async fetchSaves({ ticket, keys }) {
    await this.#engine.fetchSaves(keys);
    this.send({ type: "SavesFetched", ticket });
  }

  /** @param {GameMessage} event */
  send(event) {
    if (!this.isOpen) return;
    this.#sent++;
    this.#engine.send(this.#game, event);
  }

  /** @param {"photo" | "progress"} kind @param {Blob} file */
  sendFile(kind, file) {
    if (this.isOpen) this.#engine.sendFile(this.#game, kind, file);
  }

  /** Resolves when Python has handled all that was sent so far, or to false if it never will.
   * @returns {Promise<boolean>} */
  settled() {
    return new Promise((resolve) =>
      this.isOpen ? this.#waiting.push([this.#sent, resolve]) : resolve(false),
    );
  }

  /** @param {number} handled */
  acknowledge(handled) {
    while (this.#waiting[0]?.[0] <= handled) this.#waiting.shift()?.[1](this.isOpen);
  }

  close() {
    this.isOpen = false;
    this.#engine.leave(this.#game);
    this.acknowledge(Infinity);
  }
}
