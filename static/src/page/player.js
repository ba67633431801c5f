// One game on the page, from its poster to its removal. The loader imports this module on demand.

import { gamesOnPage, linkTargetOf, openedLinks, takeLink, takenLinks } from "./shared-link.js";
import { Collection } from "./collection.js";
import { paintFrame } from "./colours.js";
import { watchComments } from "./comments/watching.js";
import { Cover } from "./cover/cover.js";
import { adopt, focusedInRoot, make, styleSheet } from "./dom.js";
import {
  diagnoseEngine,
  engineEvents,
  unsupportedReason,
  isRuntimeAvailable,
  unloadEngine,
} from "./engine/engine.js";
import { posterGameOf, gameNamed, requestedGame } from "./games.js";
import { setParkingStatus } from "./engine/parking.js";
import { namesOf, Reward } from "./reward.js";
import { prewarm } from "./engine/prewarm.js";
import { Run } from "./engine/run.js";
import { siteAt } from "./site.js";
import { updateSizeClasses } from "./size-classes.js";
import {
  isSavingData,
  languageOf,
  prefersReducedMotion,
  watchEnvironment,
  watchVisibility,
  whenNear,
} from "./environment.js";
import { pageText } from "./texts.js";
import { themeOf } from "./theme.js";

export const unload = unloadEngine;
export const diagnostics = diagnoseEngine;

const STYLES = styleSheet(LIGHTPLAY_COVER_STYLES);
// After one of these faults a game starts again by itself, at most RECOVERIES times a minute.
const TRANSIENT_FAULTS = ["unreachable", "cut", "stopped"];
const PHONE_SIDE = 500; // px
const RECOVERIES = 2;
const RECOVERY_PAUSE_MS = 600;
/** Elements whose puzzle a script has changed, until the new one has opened. @type {WeakSet<Element>} */
const withChangedPuzzle = new WeakSet();

export { prewarm, watchComments };

/** The loader gives its parts in a list, since their names would cost every page some bytes.
 * @param {boolean} atOnce
 * @param {[Mount["element"], Mount["room"], Mount["base"], Mount["onState"], Mount["onReady"], Mount["onFault"], Mount["retry"]]} parts */
export function start(atOnce, ...[element, room, base, onState, onReady, onFault, retry]) {
  const [mount, site] = [{ element, room, base, onState, onReady, onFault, retry }, siteAt(base)];
  watchComments(base);
  const isCollection = mount.element.localName === "lightplay-collection";
  return isCollection ? new Collection(mount, site, STYLES) : new Player(mount, site, atOnce);
}

class Player {
  /** Whether loading has been asked for. */
  isRequested = false;
  #lifetime = new AbortController();
  #cover = new Cover(() => this.#load());
  #stage = make("div", "stage");
  #layout = make("div", "layout");
  #frame = make("div", "frame", [this.#layout], { role: "group", part: "frame", tabindex: "-1" });
  #canvas = this.#resetCanvas();
  /** @type {Run | undefined} */
  #run;
  /** As last published. @type {GameState | undefined} */
  #state;
  /** Commands that wait for a run, each with its promise's `resolve`. @type {[string, (effect: unknown) => void][]} */
  #queuedCommands = [];
  /** The times of its recent recoveries. @type {number[]} */
  #recoveries = [];
  #recoveryTimer = 0;
  #isReady = false;
  #isVisible = false;
  #isOnScreen = false;
  /** Whether starting would download nothing, once that is known. @type {boolean | undefined} */
  #hasRuntime;
  /** Whether the reader is close to the game, and the post has loaded. */
  #isNear = false;
  #mount;
  #site;
  #reward;

  /** @param {Mount} mount @param {Site} site @param {boolean} atOnce */
  constructor(mount, site, atOnce) {
    this.#mount = mount;
    this.#site = site;
    this.#reward = new Reward(mount.element, this.#lifetime.signal);
    adopt(mount.room, STYLES);
    mount.room.replaceChildren(this.#frame);
    const unsupported = unsupportedReason();
    if (unsupported) this.#fail({ kind: unsupported, detail: "" });
    else this.#show(atOnce);
  }

  /** @param {string} name */
  #attribute = (name) => this.#mount.element.getAttribute(name)?.trim().toLowerCase() ?? "";

  /** @param {boolean} atOnce */
  async #show(atOnce) {
    const site = this.#site;
    const { signal } = this.#lifetime;
    // `:focus-visible` alone also matches a focus that a script gave during a touch, such as the one on Play.
    const early = { signal, capture: true };
    this.#frame.addEventListener("pointerdown", () => this.#frame.classList.add("pointing"), early);
    addEventListener("keydown", () => this.#frame.classList.remove("pointing"), early);
    watchEnvironment(this.#mount.element, [this.#frame, this.#stage], () => this.refresh(), signal);
    watchVisibility(this.#frame, (visible, onScreen) => this.#setVisible(visible, onScreen), signal);
    whenNear(this.#frame, () => ((this.#isNear = true), this.refresh()), signal);
    engineEvents.addEventListener("booted", () => ((this.#hasRuntime = true), this.refresh()), { signal });
    for (const type of ["hashchange", "DOMContentLoaded"])
      addEventListener(type, () => this.#followLink(), { signal });
    if (atOnce) this.#load();
    this.refresh();
    if (this.isRequested) return;
    const hasRuntime = await isRuntimeAvailable(site);
    this.#hasRuntime ||= hasRuntime;
    this.refresh();
  }

  /** @returns {Environment} */
  get #env() {
    const { element } = this.#mount;
    const theme = themeOf(element);
    const size = Math.min(innerWidth, innerHeight) > PHONE_SIDE ? "large" : "small";
    const poster = (/** @type {string} */ game) =>
      new URL(posterGameOf(game).posters[size], this.#site.base).href;
    const attribute = (/** @type {string} */ name) => element.getAttribute(name)?.trim() ?? "";
    const lang = languageOf(element);
    const text = (/** @type {string} */ key, /** @type {unknown} */ value) => pageText(lang, key, value);
    return { theme, lang, prefersReducedMotion: prefersReducedMotion(), poster, attribute, text };
  }

  #render() {
    const env = this.#env;
    updateSizeClasses(this.#frame);
    if (env.attribute("data-fills-page")) this.#frame.classList.add("full");
    paintFrame(this.#frame, env.theme);
    this.#frame.lang = env.lang;
    this.#frame.setAttribute("aria-label", env.text("lightplay"));
    if (this.#cover.root.parentNode) this.#cover.render(requestedGame(this.#attribute), env);
  }

  /** Whether the game can go on after a change to this attribute. @param {string} name */
  followAttribute(name) {
    const affects = LIGHTPLAY_ATTRIBUTE_EFFECTS[name];
    if (affects === "page") this.refresh();
    else if (affects !== "play") {
      withChangedPuzzle.add(this.#mount.element);
      // The poster that a site's build prepared shows the old puzzle.
      for (const drawn of ["preview", "previewWidth"]) delete this.#mount.element.dataset[drawn];
    }
    return affects === "page";
  }

  /** Opens a shared result in the address. Not called on connecting, since a router changes the address later. */
  #followLink() {
    if (!takeLink(this.#mount.element)) return;
    this.#mount.element.scrollIntoView({ block: "center", behavior: "instant" });
    if (this.#isReady || this.#run?.channel.isOpen) this.#mount.retry();
    else this.#load();
  }

  /** Follows the page's theme, language and size, and loads the game if it is time to. */
  refresh() {
    if (this.#lifetime.signal.aborted) return;
    this.#render();
    if (!this.isRequested) this.#considerLoading();
    if (this.#run?.channel.isOpen) this.#run.live?.refresh();
  }

  #considerLoading() {
    const mode = this.#attribute("load");
    const asksFirst = !["eager", "visible"].includes(mode) && isSavingData();
    if (mode === "tap" || (asksFirst && this.#hasRuntime === false)) {
      this.#cover.status.showPlayButton(
        Object.values(this.#site.files).reduce((sum, file) => sum + file.size, 0),
      );
    } else if (!asksFirst || this.#hasRuntime) {
      this.#cover.status.progress(0);
      const isDue =
        mode === "visible" ? this.#isVisible : this.#isNear || (this.#isVisible && this.#hasRuntime);
      if (mode === "eager" || isDue) this.#load();
    }
  }

  /** @param {boolean} visible @param {boolean} onScreen */
  #setVisible(visible, onScreen) {
    // A message that gives way to the title after a while may have done so off screen, unread.
    if (onScreen && !this.#isOnScreen) this.#run?.live?.panel.renewLine();
    if (visible && !this.#isVisible && !this.#run) this.#reward.showIfEarned();
    this.#isVisible = visible;
    this.#isOnScreen = onScreen;
    this.#run?.channel.send({ type: "Visibility", visible });
    this.#followLink();
    this.refresh();
    this.#updateRunning();
  }

  #load() {
    if (this.isRequested || this.#lifetime.signal.aborted) return;
    this.isRequested = true;
    this.#keepFocus();
    this.#cover.status.progress(0);
    this.#updateRunning();
  }

  /** Moves the focus to the frame before its holder is removed, or Tab would start again from the page's top. */
  #keepFocus() {
    if (this.#frame.contains(focusedInRoot(this.#frame))) this.#frame.focus({ preventScroll: true });
  }

  /** A game on screen runs. Off screen, parking.js decides when it starts and when it is parked. */
  #updateRunning() {
    const isActive = this.isRequested && !this.#lifetime.signal.aborted;
    if (isActive && this.#isOnScreen) this.start();
    const isNeeded = !this.#isReady || this.#queuedCommands.length > 0;
    const status = isNeeded ? "starting" : this.#run ? "idle" : null;
    setParkingStatus(this, isActive && !this.#isOnScreen ? status : null);
  }

  start() {
    if (this.#run || this.#recoveryTimer) return;
    const { element } = this.#mount;
    const parts = { frame: this.#frame, layout: this.#layout, stage: this.#stage, canvas: this.#canvas };
    const context = { ...parts, site: this.#site, gameNamed, reward: this.#reward, env: () => this.#env };
    const written = () => Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value]));
    this.#run = new Run(context, requestedGame(this.#attribute), {
      attributes: () => ({
        ...written(),
        ...namesOf(element),
        "data-spot": `${location.pathname} ${gamesOnPage().indexOf(element)}`,
        "data-base": document.baseURI,
        "data-place": linkTargetOf(element),
        // Once a script has changed the puzzle, a shared result in the address no longer applies.
        ...(withChangedPuzzle.delete(element)
          ? { "data-changed": "" }
          : { "data-link": takenLinks.get(element) ?? "" }),
        ...(openedLinks.has(takenLinks.get(element) ?? "") && { "data-link-opened": "" }),
      }),
      onProgress: (percent) => this.#cover.status.progress(percent),
      onOpen: () => this.#isVisible || this.#run?.channel.send({ type: "Visibility", visible: false }),
      onFrame: (live) => this.#present(live),
      onFault: (fault) => this.#recover(fault),
    });
    this.#run.channel.announce({ ...written(), "data-link": takenLinks.get(element) ?? "" });
  }

  /** Ends the run. `state` stays as it is. */
  park() {
    this.#keepFocus();
    this.#run?.close();
    this.#run = undefined;
    this.#canvas = this.#resetCanvas();
    this.#render();
    this.#updateRunning();
  }

  /** Puts the cover over a new canvas, since a canvas can be transferred to a worker only once. */
  #resetCanvas() {
    const canvas = make("canvas", "", [], { tabindex: "0", role: "application" });
    this.#stage.replaceChildren(canvas);
    this.#layout.replaceChildren(this.#stage);
    this.#layout.setAttribute("inert", "");
    this.#frame.append(this.#cover.root);
    return canvas;
  }

  /** Resolves when `state` shows the command's effect. @param {string} name @returns {Promise<unknown>} */
  async command(name) {
    const channel = this.#run?.channel;
    if (!this.#isReady || !this.#cover.root.parentNode) {
      channel?.send({ type: "Command", text: String(name) });
      if (await channel?.settled()) return;
    }
    if (!this.#isReady || this.#lifetime.signal.aborted) return;
    return new Promise((resolve) => {
      this.#queuedCommands.push([name, resolve]);
      this.#updateRunning();
    });
  }

  close() {
    this.#lifetime.abort();
    clearTimeout(this.#recoveryTimer);
    this.#run?.close();
    this.#flushCommands();
    this.#updateRunning();
  }

  #flushCommands() {
    for (const [name, resolve] of this.#queuedCommands.splice(0)) resolve(this.command(name));
  }

  /** The one way back from a failed download, a dead worker and a lost canvas. @param {Fault} fault */
  #recover(fault) {
    console[fault.kind === "crash" ? "error" : "warn"](`Lightplay: ${fault.kind}: ${fault.detail}`);
    const now = performance.now();
    const recent = this.#recoveries.filter((time) => now - time < 60000);
    if (!TRANSIENT_FAULTS.includes(fault.kind) || recent.length >= RECOVERIES) return this.#fail(fault);
    this.#recoveries = [...recent, now];
    this.#recoveryTimer = setTimeout(() => {
      this.#recoveryTimer = 0;
      this.#updateRunning();
    }, recent.length * RECOVERY_PAUSE_MS);
    this.park();
  }

  /** @param {Fault} fault */
  #fail(fault) {
    this.close();
    this.#keepFocus();
    this.#layout.remove();
    this.#frame.append(this.#cover.root);
    this.#render();
    this.#cover.status.fault(fault, this.#mount.retry);
    this.#mount.onFault(this.#env.text(fault.kind, fault.detail));
  }

  /** @param {import("./live.js").LiveGame} live */
  #present(live) {
    const { state } = live;
    const hidesLoading = this.#isReady || this.#cover.showsPuzzle;
    if (this.#cover.root.parentNode && !(hidesLoading && state.phase === "loading")) {
      this.#cover.reveal(this.#stage, this.#lifetime.signal);
      this.#layout.removeAttribute("inert");
      if (focusedInRoot(this.#frame) === this.#frame) live.panel.focus();
      this.#flushCommands();
      this.#updateRunning();
    }
    if (state !== this.#state && !this.#cover.root.parentNode) this.#publish(state);
  }

  /** @param {GameState} state */
  #publish(state) {
    const names = ["change"];
    if (state.phase !== this.#state?.phase && ["won", "lost"].includes(state.phase)) names.push(state.phase);
    this.#mount.onState((this.#state = state));
    if (!this.#isReady && state.phase !== "loading") {
      this.#isReady = true;
      openedLinks.add(takenLinks.get(this.#mount.element) ?? "");
      this.#mount.onReady();
      this.#updateRunning();
      names.unshift("ready");
    }
    for (const name of names) {
      this.#mount.element.dispatchEvent(
        new CustomEvent(`lightplay:${name}`, { bubbles: true, composed: true, detail: state }),
      );
    }
  }
}
