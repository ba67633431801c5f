// One game on the page, from its poster to its removal. The loader imports this module on demand.

import { faultOf } from "../shared/download.js";
import { connectControls } from "./controls.js";
import { Cover } from "./cover.js";
import { Speaker, saveFile, vibrate } from "./device.js";
import { focusedNear, make } from "./dom.js";
import { canRunEngine, diagnoseEngine, engineNews, isRuntimeAtHand, unloadEngine } from "./engine.js";
import { Fullscreen } from "./fullscreen.js";
import { gameNamed, posterOf, requestedGame } from "./games.js";
import { BoardInput } from "./input.js";
import { Link } from "./link.js";
import { Panel } from "./panel.js";
import { keepStorage } from "./saves.js";
import { nextState } from "./state.js";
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

// What a game draws on while it has no size of its own, as under `display: none`.
const SMALLEST_SIDE = 120;

export const unload = unloadEngine;
export const diagnostics = diagnoseEngine;

export class Player {
  #life = new AbortController();
  #panel = new Panel();
  #cover = new Cover();
  #speaker = new Speaker();
  #frame = make("div", "frame", [this.#panel.root, this.#cover.root], {
    role: "group",
    part: "frame",
    tabindex: "-1",
  });
  #fullscreen = new Fullscreen(this.#frame, () => this.refresh(), this.#life.signal);
  #input = new BoardInput(this.#panel.canvas, this.#frame, (event) => this.#send(event), this.#life.signal);
  /** @type {Link | undefined} */
  #link;
  #isShown = false;
  #isReady = false;
  #isVisible = false;
  #waitsForTap = true;
  #sentView = "";
  /** @type {GameState} */
  #state = { game: null, phase: "loading" };
  #mount;

  /** @param {Mount} mount @param {boolean} atOnce */
  constructor(mount, atOnce) {
    this.#mount = mount;
    this.#panel.root.inert = true;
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
    const frame = this.#frame;
    const game = {
      site: this.#mount.site,
      send: (/** @type {Signal} */ event) => this.#send(event),
      sendPhoto: (/** @type {File} */ file) => this.#link?.sendPhoto(file),
      takesPhotos: () => !!gameNamed(this.#state.game)?.takesPhotos,
      toggleFullscreen: () => this.#fullscreen.toggle(),
      onCopied: (/** @type {HTMLElement} */ button) => {
        button.dataset.done = pageText(this.#look.lang, "copied");
        button.onanimationend = () => delete button.dataset.done;
        this.#panel.announce(button.dataset.done);
      },
    };
    connectControls(frame, game, signal);
    frame.addEventListener("pointerup", () => this.#speaker.wake(), { signal });
    watchLook(this.#panel.stage, () => this.refresh(), signal);
    watchVisibility(frame, (visible) => this.#setVisible(visible), signal);
    // Once another game has fetched the runtime, this one has no download to ask about.
    const stopWaiting = () => {
      this.#waitsForTap = false;
      this.refresh();
    };
    engineNews.addEventListener("booted", stopWaiting, { signal });
  }

  /** @returns {import("./widgets.js").Look & {theme: string}} */
  get #look() {
    const { element, site } = this.#mount;
    const theme = themeOf(element);
    const poster = (/** @type {string} */ game) => new URL(posterOf(game, theme), site.base).href;
    return { theme, lang: languageOf(element), poster };
  }

  /** Follows the page's theme, language and size, and loads the game if it is time to. */
  refresh() {
    if (!this.#isShown) return;
    const look = this.#look;
    this.#frame.dataset.theme = look.theme;
    this.#frame.lang = look.lang;
    this.#frame.ariaLabel = pageText(look.lang, "lightplay");
    this.#input.isFullscreen = this.#fullscreen.isOn;
    this.#frame.classList.toggle("full", this.#fullscreen.isOn);
    if (this.#cover.root.parentNode) this.#cover.dress(requestedGame(this.#attribute), look);
    const mode = this.#attribute("load");
    const loadsOnSight = mode === "visible" || (mode !== "tap" && !this.#waitsForTap);
    if (mode === "eager" || (loadsOnSight && this.#isVisible)) this.#load();
    if (!this.#link?.isOpen) return;
    const before = this.#sentView;
    const view = this.#measure();
    if (this.#sentView !== before) this.#send({ type: "View", ...view });
  }

  /** Sizes the canvas to whole CSS px, so that its pixels meet the screen's, and gives Python's `View`. */
  #measure() {
    const { stage, canvas } = this.#panel;
    const [width, height] = [stage.clientWidth, stage.clientHeight].map((side) =>
      Math.max(SMALLEST_SIDE, side),
    );
    Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
    const { theme, lang } = this.#look;
    const setting = { density: devicePixelRatio, reduced_motion: prefersReducedMotion() };
    const view = { width, height, theme, lang, fullscreen: this.#fullscreen.isOn, ...setting };
    this.#sentView = JSON.stringify(view);
    return view;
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
    this.#link = new Link(this.#mount.site, this);
  }

  /** Needs both Python and the panel's layout, which come in either order. */
  #open() {
    if (!this.#isShown || !this.#link?.canOpen) return;
    const attributes = [...this.#mount.element.attributes].map(({ name, value }) => [name, value]);
    this.#link.open(this.#panel.canvas, Object.fromEntries(attributes), this.#measure());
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
    this.#speaker.close();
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
    this.#panel.root.remove();
    this.#frame.dataset.theme = look.theme;
    this.#cover.dress(this.#attribute("game"), look);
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
    const { panel, grabs, cursor, cues } = changes;
    if (panel) this.#panel.update(panel, this.#look);
    if (grabs) this.#input.grabs = grabs;
    if (cursor) this.#panel.canvas.style.cursor = cursor;
    for (const cue of cues ?? []) {
      if (cue.type === "Announce") this.#panel.announce(cue.text);
      else if (cue.type === "Sound") this.#speaker.play(cue.notes);
      else if (cue.type === "Vibrate") vibrate(cue.milliseconds);
      else if (cue.type === "Download") saveFile(cue.filename, cue.text);
      else if (cue.type === "Thumbnail") this.#panel.showThumbnail(cue.name, cue.image);
      else if (cue.type === "FetchSaves") this.#link?.fetchSaves(cue);
      else if (cue.type === "KeepStorage") keepStorage();
    }
    if (this.#cover.root.parentNode) this.#uncover();
    this.#publish(nextState(this.#state, changes));
  }

  #uncover() {
    this.#cover.root.remove();
    this.#panel.root.inert = false;
    if (focusedNear(this.#frame) === this.#frame) this.#panel.focus();
  }

  /** @param {GameState} state */
  #publish(state) {
    const before = this.#state;
    if (state === before) return;
    this.#mount.onState((this.#state = state));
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
