// One game on the page, from its poster to its removal. The loader imports this module on demand.

import { faultOf } from "../shared/download.js";
import { Cover } from "./cover.js";
import { focusedNear, make } from "./dom.js";
import { canRunEngine, diagnoseEngine, engineNews, isRuntimeAtHand, unloadEngine } from "./engine.js";
import { gameNamed, posterOf, requestedGame } from "./games.js";
import { loadLive } from "./lazy.js";
import { Link } from "./link.js";
import { Reward, rewardName } from "./reward.js";
import { loadStyles } from "./styles.js";
import {
  isDataPrecious,
  languageOf,
  prefersReducedMotion,
  themeOf,
  watchLook,
  watchVisibility,
} from "./surroundings.js";
import { pageText } from "./texts.js";

export const unload = unloadEngine;
export const diagnostics = diagnoseEngine;

export class Player {
  #life = new AbortController();
  #cover = new Cover();
  #canvas = make("canvas", "", [], { tabindex: "0", role: "application" });
  #stage = make("div", "stage", [this.#canvas]);
  #layout = make("div", "layout", [this.#stage], { inert: "" });
  #frame = make("div", "frame", [this.#layout, this.#cover.root], {
    role: "group",
    part: "frame",
    tabindex: "-1",
  });
  /** @type {import("./live.js").LiveGame | undefined} */
  #live;
  /** @type {Link | undefined} */
  #link;
  #isShown = false;
  #isReady = false;
  #isVisible = false;
  #waitsForTap = true;
  #mount;
  #reward;

  /** @param {Mount} mount @param {boolean} atOnce */
  constructor(mount, atOnce) {
    this.#mount = mount;
    this.#reward = new Reward(mount.element, this.#life.signal);
    if (!canRunEngine()) {
      this.onFault({ kind: "old", detail: "" });
      return;
    }
    if (atOnce || this.#attribute("load") === "eager") this.#load();
    this.#show().catch((error) => this.onFault(faultOf(error)));
  }

  /** @param {string} name */
  #attribute = (name) => this.#mount.element.getAttribute(name)?.trim().toLowerCase() ?? "";

  async #show() {
    const { element, room, site } = this.#mount;
    const { signal } = this.#life;
    const [sheet, isCheap] = await Promise.all([
      loadStyles(site),
      !isDataPrecious() || isRuntimeAtHand(site),
    ]);
    if (signal.aborted) return;
    this.#waitsForTap = !isCheap;
    element.shadowRoot?.adoptedStyleSheets.push(sheet);
    room.append(this.#frame);
    // `:focus-visible` alone also matches a focus that a script gave during a touch, such as the one on Play.
    const early = { signal, capture: true };
    this.#frame.addEventListener("pointerdown", () => this.#frame.classList.add("pointing"), early);
    addEventListener("keydown", () => this.#frame.classList.remove("pointing"), early);
    this.#isShown = true;
    if (!this.wanted) {
      const bytes = Object.values(site.files).reduce((sum, file) => sum + file.size, 0);
      this.#cover.offer(bytes, () => this.#load());
    }
    this.#connect(signal);
    this.refresh();
    this.#open();
  }

  /** @param {AbortSignal} signal */
  #connect(signal) {
    watchLook(this.#stage, () => this.refresh(), signal);
    watchVisibility(this.#frame, (visible) => this.#setVisible(visible), signal);
    // Once another game has fetched the runtime, this one has no download to ask about.
    const stopWaiting = () => {
      this.#waitsForTap = false;
      this.refresh();
    };
    engineNews.addEventListener("booted", stopWaiting, { signal });
  }

  /** @returns {Look} */
  get #look() {
    const { element, site } = this.#mount;
    const theme = themeOf(element);
    const file = (/** @type {string} */ name) => new URL(name, site.base).href;
    const poster = (/** @type {string} */ game) => file(posterOf(game, theme));
    const attribute = (/** @type {string} */ name) => element.getAttribute(name)?.trim() ?? "";
    const lang = languageOf(element);
    const text = (/** @type {string} */ key, /** @type {unknown} */ value) => pageText(lang, key, value);
    return { theme, lang, isStill: prefersReducedMotion(), poster, file, attribute, text };
  }

  /** Follows the page's theme, language and size, and loads the game if it is time to. */
  refresh() {
    if (!this.#isShown) return;
    const look = this.#look;
    this.#frame.dataset.theme = look.theme;
    this.#frame.lang = look.lang;
    this.#frame.ariaLabel = pageText(look.lang, "lightplay");
    if (this.#cover.root.parentNode) this.#cover.dress(requestedGame(this.#attribute), look);
    const mode = this.#attribute("load");
    const loadsOnSight = mode === "visible" || (mode !== "tap" && !this.#waitsForTap);
    if (mode === "eager" || (loadsOnSight && this.#isVisible)) this.#load();
    if (this.#link?.isOpen) this.#live?.refresh();
  }

  /** @param {boolean} visible */
  #setVisible(visible) {
    this.#isVisible = visible;
    this.#send({ type: "Visibility", visible });
    this.refresh();
  }

  /** Whether loading has been asked for. */
  get wanted() {
    return !!this.#link;
  }

  #load() {
    if (this.#link) return;
    // The Play button is about to go, and with it the reader's place on the page.
    if (this.#frame.contains(focusedNear(this.#frame))) this.#frame.focus({ preventScroll: true });
    const { site } = this.#mount;
    const link = (this.#link = new Link(site, this));
    const { signal } = this.#life;
    const parts = { frame: this.#frame, layout: this.#layout, stage: this.#stage, canvas: this.#canvas };
    loadLive(site).then(
      ({ LiveGame }) => {
        if (signal.aborted) return;
        this.#live = new LiveGame({
          ...parts,
          site,
          link,
          signal,
          gameNamed,
          reward: this.#reward,
          look: () => this.#look,
        });
        this.#open();
      },
      (error) => this.onFault(faultOf(error)),
    );
  }

  /** Needs Python, the panel and its styles, which come in any order. */
  #open() {
    if (!this.#isShown || !this.#live || !this.#link?.canOpen) return;
    const attributes = [...this.#mount.element.attributes].map(({ name, value }) => [name, value]);
    attributes.push(["data-reward", rewardName(this.#mount.element)]);
    this.#link.open(this.#canvas, Object.fromEntries(attributes), this.#live.measure());
    if (!this.#isVisible) this.#send({ type: "Visibility", visible: false });
  }

  /** @param {Signal} event */
  #send(event) {
    this.#link?.send(event);
  }

  /** Resolves when `state` shows the command's effect. @param {string} name */
  command(name) {
    this.#send({ type: "Command", text: String(name) });
    return this.#link?.settled();
  }

  close() {
    this.#isShown = false;
    this.#life.abort();
    this.#link?.close();
  }

  // What the engine tells its clients

  /** @param {number} percent */
  onProgress(percent) {
    this.#cover.progress(percent);
  }

  onBooted() {
    this.#open();
  }

  /** @param {Signal} event */
  onStorage(event) {
    this.#send(event);
  }

  /** @param {Fault} fault */
  onFault(fault) {
    if (this.#life.signal.aborted) return;
    const look = this.#look;
    this.close();
    this.#layout.remove();
    this.#frame.dataset.theme = look.theme;
    this.#cover.dress(requestedGame(this.#attribute), look);
    this.#cover.fault(fault, this.#mount.retry);
    this.#frame.append(this.#cover.root);
    if (!this.#frame.isConnected) this.#showWithoutWaiting();
    this.#mount.onFault(pageText(look.lang, fault.kind, fault.detail));
  }

  /** A fault can come before the style sheet, or be the lack of it. */
  async #showWithoutWaiting() {
    const { element, room, site } = this.#mount;
    room.append(this.#frame);
    this.#cover.root.querySelector(".poster")?.remove();
    await loadStyles(site).then(
      (sheet) => element.shadowRoot?.adoptedStyleSheets.push(sheet),
      () => {},
    );
  }

  /** @param {StepReport} report */
  onReport({ page, refusal, crash, handled = 0 }) {
    if (crash) console.error(crash);
    if (crash) return this.onFault({ kind: "crash", detail: crash.trim().split("\n").at(-1) ?? "" });
    if (refusal) return this.onFault({ kind: "refusal", detail: refusal[this.#look.lang] });
    if (page) this.#present(page);
    this.#link?.acknowledge(handled);
  }

  /** @param {FrameChanges} changes */
  #present(changes) {
    const live = /** @type {import("./live.js").LiveGame} */ (this.#live);
    const before = live.state;
    live.present(changes);
    if (this.#cover.root.parentNode) {
      this.#cover.root.remove();
      this.#layout.inert = false;
      if (focusedNear(this.#frame) === this.#frame) live.panel.focus();
    }
    if (live.state !== before) this.#publish(live.state, before);
  }

  /** @param {GameState} state @param {GameState} before */
  #publish(state, before) {
    this.#mount.onState(state);
    const names = ["change"];
    if (!this.#isReady && state.phase !== "loading") {
      this.#isReady = true;
      this.#mount.onReady();
      names.unshift("ready");
    }
    if (state.phase !== before.phase && ["won", "lost"].includes(state.phase)) names.push(state.phase);
    for (const name of names) {
      this.#mount.element.dispatchEvent(
        new CustomEvent(`lightplay:${name}`, { bubbles: true, composed: true, detail: state }),
      );
    }
  }
}
