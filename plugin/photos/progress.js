const EVERY_MS = 2000;

/** Says how far a long run has come. A short one says nothing. */
export class Progress {
  /** @type {Set<string>} */
  #begun = new Set();
  #done = 0;
  #toldAt = 0;
  #log;
  #verb;

  /** @param {import("../types").Site["log"]} log @param {string} verb */
  constructor(log, verb) {
    this.#log = log;
    this.#verb = verb;
  }

  /** @template T @param {string} photo @param {Promise<T>} work */
  count(photo, work) {
    if (this.#begun.has(photo)) return work;
    if (this.#begun.size === this.#done) this.#toldAt = performance.now();
    this.#begun.add(photo);
    return work.finally(() => {
      this.#done++;
      if (performance.now() - this.#toldAt < EVERY_MS) return;
      this.#toldAt = performance.now();
      this.#log.info(`Lightplay: ${this.#verb} ${this.#done} photos so far`);
    });
  }
}
