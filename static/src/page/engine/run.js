// One run of a game in its frame, on a canvas of its own. The next run goes on from the save.

import { faultOf } from "../../shared/faults.js";
import { loadLive } from "./lazy.js";
import { Link } from "./link.js";

/** @typedef {{attributes(): Attributes, onProgress(percent: number): void, onOpen(): void,
 *             onFrame(live: import("../live.js").LiveGame): void, onFault(fault: Fault): void}} Owner */

export class Run {
  link;
  /** @type {import("../live.js").LiveGame | undefined} */
  live;
  #life = new AbortController();
  #seat;
  #owner;

  /** @param {Omit<Seat, "link" | "signal">} seat @param {string} game @param {Owner} owner */
  constructor(seat, game, owner) {
    this.#seat = seat;
    this.#owner = owner;
    const link = (this.link = new Link(seat.site, this, game));
    const { signal } = this.#life;
    loadLive(seat.site).then(
      ({ LiveGame }) => {
        if (signal.aborted) return;
        this.live = new LiveGame({ ...seat, link, signal });
        this.onBooted();
      },
      (error) => this.onFault(faultOf(error)),
    );
  }

  close() {
    this.#life.abort();
    this.link.close();
  }

  // What the engine tells its clients

  /** @param {number} percent */
  onProgress(percent) {
    this.#owner.onProgress(percent);
  }

  /** Opening needs Python and the panel, which come in either order. */
  onBooted() {
    if (!this.live || !this.link.canOpen) return;
    this.link.open(this.#seat.canvas, this.#owner.attributes(), this.live.measure());
    this.live.refresh();
    this.#owner.onOpen();
  }

  /** @param {Signal} event */
  onStorage(event) {
    this.link.send(event);
  }

  /** @param {Fault} fault */
  onFault(fault) {
    if (!this.#life.signal.aborted) this.#owner.onFault(fault);
  }

  /** @param {StepReport} report */
  onReport({ page, refusal, crash, lost, handled = 0 }) {
    if (lost) return this.onFault({ kind: "stopped", detail: "the canvas is lost" });
    if (crash) return this.onFault({ kind: "crash", detail: crash });
    if (refusal) return this.onFault({ kind: "refusal", detail: refusal[this.#seat.look().lang] });
    if (page && this.live) {
      this.live.present(page);
      this.#owner.onFrame(this.live);
    }
    this.link.acknowledge(handled);
  }
}
