// Notices a worker that the system has killed, which a browser does not report.

const TICK_MS = 500;
const TIMEOUT = 6; // ticks
const TIMEOUT_WHEN_BUSY = 60;

export class Watchdog {
  #timer = 0;
  #timeout = TIMEOUT;
  #onSilence;

  /** @param {() => void} onSilence */
  constructor(onSilence) {
    this.#onSilence = onSilence;
  }

  /** Counts ticks, and not time, so that a page which was frozen does not blame the worker. */
  expectAnswer() {
    let ticks = 0;
    this.#timer ||= setInterval(() => ++ticks >= this.#timeout && this.#onSilence(), TICK_MS);
  }

  /** @param {boolean} [isBusy] the worker has begun what may take long */
  reset(isBusy) {
    clearInterval(this.#timer);
    this.#timer = 0;
    this.#timeout = isBusy ? TIMEOUT_WHEN_BUSY : TIMEOUT;
  }
}
