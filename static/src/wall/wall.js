// The collection: a wall of the site's pictures that lights up as the reader solves them. It needs no Python.

import { adopt, make, styleSheet } from "../page/dom.js";
import { openPhoto, placeOf, wantedPlace } from "../photos/overlay.js";
import { prewarmInView } from "../photos/prewarm.js";
import { readOwnPhotos, readProgress, watchProgress } from "../photos/progress.js";
import { Bars, button, keepFocus } from "./bars.js";
import { Grid } from "./grid.js";
import { Layout, yearsOf } from "./layout.js";
import { namesOf } from "./library.js";
import { textsIn } from "./texts.js";

export { openLibrary } from "./library.js";

/** @typedef {import("../shared/save-format.js").PictureProgress} PictureProgress */

const STYLES = styleSheet(LIGHTPLAY_WALL_STYLES);
/** @type {Record<string, (progress?: PictureProgress) => unknown>} */
const PASSES = {
  all: () => true,
  untouched: (progress) => !progress,
  begun: (progress) => progress?.isBegun,
  solved: (progress) => progress?.isSolved,
};

const plain = (/** @type {string} */ words) => words.normalize("NFKC").toLowerCase();
const named = (/** @type {string} */ id) => ({ kind: "c", name: `photo ${id}` });

export class Wall {
  /** By the pictures' places in the library. @type {Map<number, PictureProgress>} */
  #progress = new Map();
  /** The places of those that pass the filter and the search. @type {number[]} */
  #shown = [];
  /** @type {import("./layout.js").Year[]} */
  #years = [];
  #ownPhotos = "";
  #looks = "";
  #isPhotoOpen = false;
  #hasFailed = false;
  #message = make("div", "message");
  #speech = make("div", "unseen", [], { role: "status" });
  #bars = new Bars(
    () => this.#choose(),
    (place) => this.#grid.scrollTo(place),
  );
  #grid = new Grid({
    headOf: (year) =>
      this.#bars.headOf(year, this.#years, this.#solvedIn(year), this.#frame.lang, this.#text),
    fill: (tiles, near) => this.#fill(tiles, near),
    onYear: (name) => this.#bars.markYear(name),
    onPress: (place, press) => this.#open(place, press.detail ? "pointer" : "keys"),
  });
  #element;
  #frame;
  #library;

  /** @param {HTMLElement} element @param {HTMLElement} frame @param {import("./library.js").Library} library
   * @param {AbortSignal} signal */
  constructor(element, frame, library, signal) {
    this.#element = element;
    this.#frame = frame;
    this.#library = library;
    adopt(frame, STYLES);
    const { top, rail } = this.#bars;
    frame.replaceChildren(make("div", "wall", [top, rail, this.#grid.root, this.#message, this.#speech]));
    this.#arrange();
    prewarmInView(frame);
    // What is solved behind the dialog lights up when that closes.
    watchProgress(() => this.#isPhotoOpen || this.#readSaves(), signal);
    addEventListener("hashchange", () => this.#followLink(), { signal });
    addEventListener("online", () => this.#hasFailed && this.#retry(), { signal });
    this.#readSaves().then(() => void (signal.aborted || this.#followLink()));
  }

  /** Follows the frame's size and language. */
  refresh() {
    const { lang, style } = this.#frame;
    const looks = [
      lang,
      ...["--width", "--height", "--px"].map((name) => style.getPropertyValue(name)),
    ].join();
    if (this.#looks !== (this.#looks = looks)) this.#arrange();
  }

  get #text() {
    return textsIn(this.#frame.lang);
  }

  /** @param {import("./layout.js").Year} year */
  #solvedIn({ start, end }) {
    return [...this.#progress].filter(([place, { isSolved }]) => isSolved && start <= place && place < end)
      .length;
  }

  /** Empty if it has none, or has not been fetched. @param {number} place */
  #captionOf(place) {
    const record = this.#library.records[place];
    return (this.#frame.lang === "zh" && record?.caption_zh) || record?.caption || "";
  }

  async #readSaves() {
    const [progress, own] = await Promise.all([readProgress(), readOwnPhotos()]);
    if (this.#ownPhotos !== (this.#ownPhotos = [...own.keys()].join())) {
      this.#library.takeOwn(own);
      this.#progress.clear();
      this.#grid.clear();
    }
    this.#progress = await this.#library.locate(progress).catch(() => (this.#fail(), this.#progress));
    this.#arrange();
  }

  #fail() {
    this.#hasFailed = true;
    this.#say(this.#text("failed"));
  }

  #retry() {
    this.#hasFailed = false;
    this.#grid.clear();
    this.#readSaves().then(() => this.#search());
  }

  /** @param {string} words */
  #say(words) {
    const retry = this.#hasFailed && button(this.#text("retry"), () => this.#retry());
    this.#message.replaceChildren(...(retry ? [this.#text("failed"), retry] : words ? [words] : []));
  }

  async #choose() {
    await this.#search();
    this.#grid.scrollTo(0);
    this.#speech.textContent = this.#text("found", this.#shown.length);
  }

  /** A search needs every part of the index. */
  async #search() {
    if (this.#bars.query.trim()) {
      this.#say(this.#text("searching"));
      await this.#library.load([...this.#library.records.keys()]).catch(() => this.#fail());
    }
    this.#arrange();
  }

  #arrange() {
    const [{ records, months }, { filter, query }, text] = [this.#library, this.#bars, this.#text];
    const words = plain(query).split(/\s+/).filter(Boolean);
    const hasWords = (/** @type {number} */ place) => {
      const said = plain(`${this.#captionOf(place)} ${records[place]?.title ?? ""}`);
      return words.every((word) => said.includes(word));
    };
    this.#years = yearsOf(months);
    this.#shown = [...records.keys()].filter(
      (place) => PASSES[filter](this.#progress.get(place)) && (!words.length || hasWords(place)),
    );
    this.#frame.setAttribute("aria-label", text("collection"));
    this.#bars.rail.hidden = this.#years.filter(({ name }) => Number(name)).length < 2;
    const scale = parseFloat(this.#frame.style.getPropertyValue("--px"));
    const layout = new Layout(this.#years, this.#shown, this.#grid.width, scale);
    keepFocus(this.#frame, () => {
      this.#bars.show(this.#years, layout.years, (year) => this.#solvedIn(year), text);
      this.#grid.show(layout);
    });
    this.#say(this.#shown.length ? "" : text(`none.${words.length ? "search" : filter}`));
  }

  /** @param {Map<number, import("./tile.js").Tile>} tiles @param {number[]} near those to show their pictures */
  #fill(tiles, near) {
    const [{ records }, text] = [this.#library, this.#text];
    for (const [place, tile] of tiles) {
      const [record, caption] = [records[place], this.#captionOf(place)];
      const name = caption || record?.title || text(record?.key ? "own.photo" : "photo", place + 1);
      tile.describe(name, !!caption, this.#progress.get(place), text);
      if (record && near.includes(place)) tile.showPicture(record, () => this.#fail());
    }
    const missing = [...tiles.keys()].filter((place) => !records[place]);
    if (missing.length)
      this.#library.load(missing).then(
        () => missing.some((place) => tiles.has(place)) && this.#grid.redraw(),
        () => this.#fail(),
      );
  }

  /** The next that is shown and not solved, round the end; else simply the next. @param {number} place */
  #after(place) {
    const others = [
      ...this.#shown.filter((each) => each > place),
      ...this.#shown.filter((each) => each < place),
    ];
    return others.find((each) => !this.#progress.get(each)?.isSolved) ?? others[0];
  }

  /** @param {number} place @returns {Promise<import("../photos/overlay.js").Photo | undefined>} */
  async #photoAt(place) {
    await this.#library.load([place]).catch(() => this.#fail());
    const [record, { lang, dataset }] = [this.#library.records[place], this.#frame];
    if (!record) return undefined;
    const { picture, url, thumbnail = "" } = record;
    return {
      ...named(namesOf(record)[0]),
      owner: this.#element,
      attributes: {
        ...(picture
          ? { "data-picture": picture }
          : { pictures: url, "data-pictures": JSON.stringify([record]) }),
        caption: this.#captionOf(place),
        "data-preview": thumbnail,
        lang,
        theme: this.#element.getAttribute("theme") ?? "",
      },
      accent: dataset.accent,
      hasNext: this.#after(place) !== undefined,
      next: async () => {
        this.#progress.set(place, { ...this.#progress.get(place), isSolved: true });
        return this.#photoAt(this.#after(place));
      },
      onOpened: () => (this.#isPhotoOpen = true),
      onClosed: () => {
        this.#isPhotoOpen = false;
        this.#grid.focus(place);
        this.#readSaves();
      },
    };
  }

  /** @param {number} place @param {import("../photos/overlay.js").OpenedBy} by */
  async #open(place, by) {
    const photo = await this.#photoAt(place);
    if (photo) openPhoto(photo, by);
  }

  /** A shared result, or a reload with a photo open. If the photo is gone the first opens, and its game explains. */
  async #followLink() {
    const wanted = wantedPlace();
    if (!wanted?.startsWith("c")) return;
    const names = await this.#library.names().catch(() => []);
    const place = names.findIndex((ids) => ids.some((id) => placeOf(named(id)) === wanted));
    if (!history.state?.lightplayPhoto)
      this.#element.scrollIntoView({ block: "center", behavior: "instant" });
    this.#open(Math.max(0, place), "link");
  }
}
