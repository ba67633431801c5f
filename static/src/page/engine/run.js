// One run of a game in its frame, on a canvas of its own. The next run goes on from the save.

import { faultOf } from "../../shared/faults.js";
import { followComments } from "../comments/watching.js";
import { isRuntimeStored } from "../storage/file-cache.js";
import { loadModule } from "./load-module.js";
import { Channel } from "./channel.js";

/** @typedef {{attributes(): Attributes, onProgress(percent: number): void, onOpen(): void,
 *             onFrame(live: import("../live.js").LiveGame): void, onFault(fault: Fault): void}} RunListener */

export class Run {
  channel;
  /** @type {import("../live.js").LiveGame | undefined} */
  live;
  #lifetime = new AbortController();
  #isPanelAskedFor = false;
  #context;
  #listener;

  /** @param {Omit<RunContext, "channel" | "signal">} context @param {string} game @param {RunListener} listener */
  constructor(context, game, listener) {
    this.#context = context;
    this.#listener = listener;
    this.channel = new Channel(context.site, this, game);
    isRuntimeStored(context.site).then((isStored) => isStored && this.#loadPanel());
  }

  /** On a first visit it waits for Python's files, and so comes while they are being imported. */
  #loadPanel() {
    if (this.#isPanelAskedFor) return;
    this.#isPanelAskedFor = true;
    const [context, { channel }, { signal }] = [this.#context, this, this.#lifetime];
    loadModule(context.site, "live").then(
      (module) => {
        const { LiveGame } = /** @type {typeof import("../live.js")} */ (module);
        if (signal.aborted) return;
        this.live = new LiveGame({ ...context, channel, signal });
        this.onBooted();
      },
      (error) => this.onFault(faultOf(error)),
    );
  }

  close() {
    this.#lifetime.abort();
    this.channel.close();
  }

  // What the engine tells its clients

  /** @param {number} percent */
  onProgress(percent) {
    if (percent === 100) this.#loadPanel();
    this.#listener.onProgress(percent);
  }

  /** Opening needs Python and the panel, which come in either order. */
  onBooted() {
    if (!this.live || !this.channel.canOpen) return;
    this.channel.open(this.#context.canvas, this.#listener.attributes(), this.live.measure());
    this.live.refresh();
    followComments((event) => this.channel.send(event), this.#lifetime.signal);
    this.#listener.onOpen();
  }

  /** @param {GameMessage} event */
  onStorage(event) {
    this.channel.send(event);
  }

  /** @param {Fault} fault */
  onFault(fault) {
    if (!this.#lifetime.signal.aborted) this.#listener.onFault(fault);
  }

  /** @param {StepReport} report */
  onReport({ page, refusal, crash, lost, handled = 0 }) {
    if (lost) return this.onFault({ kind: "stopped", detail: "the canvas is lost" });
    if (crash) return this.onFault({ kind: "crash", detail: crash });
    if (refusal) return this.onFault({ kind: "refusal", detail: refusal[this.#context.env().lang] });
    if (page && this.live) {
      this.live.present(page);
      this.#listener.onFrame(this.live);
    }
    this.channel.acknowledge(handled);
  }
}
