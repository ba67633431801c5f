// <lightplay-collection>: a frame that follows the page. What is in it loads when the reader comes near.

import { linkInAddress } from "./address-link.js";
import { paintFrame } from "./colours.js";
import { Status } from "./cover/status.js";
import { adopt, make } from "./dom.js";
import { loadModule } from "./engine/load-module.js";
import { languageOf, watchEnvironment, whenNear } from "./environment.js";
import { updateSizeClasses } from "./size-classes.js";
import { pageText } from "./texts.js";
import { themeOf } from "./theme.js";

/** It stands where a game has its `Player`. */
export class Collection {
  isRequested = true;
  #lifetime = new AbortController();
  #frame = make("div", "frame", [], { role: "group", part: "frame" });
  #status = new Status(() => {});
  /** @type {import("../wall/wall.js").Wall | undefined} */
  #wall;
  #mount;

  /** @param {Mount} mount @param {Site} site @param {CSSStyleSheet} styles */
  constructor(mount, site, styles) {
    const [{ element, room }, { signal }] = [(this.#mount = mount), this.#lifetime];
    adopt(room, styles);
    room.replaceChildren(this.#frame);
    watchEnvironment(element, [this.#frame], () => this.#refresh(), signal);
    this.#refresh();
    const open = () => this.#open(site).catch(() => signal.aborted || this.#fail());
    const isWanted = linkInAddress() || history.state?.lightplayPhoto;
    if (isWanted || element.getBoundingClientRect().top < innerHeight) open();
    else whenNear(this.#frame, open, signal);
  }

  /** @param {Site} site */
  async #open(site) {
    const [{ element, onReady }, { signal }] = [this.#mount, this.#lifetime];
    const list = fetch(new URL(site.collection, site.base), { cache: "no-cache", signal }).catch(
      () => undefined,
    );
    const { Wall, openLibrary } = /** @type {typeof import("../wall/wall.js")} */ (
      await loadModule(site, "wall")
    );
    const library = await openLibrary(await list, new URL(site.pictures, site.base).href);
    if (signal.aborted) return;
    this.#wall = new Wall(element, this.#frame, library, signal);
    onReady();
  }

  #refresh() {
    const [{ element }, frame] = [this.#mount, this.#frame];
    updateSizeClasses(frame);
    paintFrame(frame, themeOf(element));
    frame.classList.toggle("full", !!element.dataset.fillsPage);
    frame.lang = languageOf(element);
    this.#status.setTitle("", frame.lang);
    this.#wall?.refresh();
  }

  #fail() {
    const kind = "unreachable";
    this.#frame.replaceChildren(make("div", "cover", [this.#status.root]));
    this.#status.fault({ kind, detail: "" }, this.#mount.retry);
    this.#mount.onFault(pageText(this.#frame.lang, kind));
  }

  /** @type {(name: string) => boolean} */
  followAttribute() {
    this.#refresh();
    return true;
  }

  /** @type {(name: string) => void} */
  command() {}

  close() {
    this.#lifetime.abort();
  }
}
