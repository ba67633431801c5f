// The part of the wall that scrolls. Of a large one, only the tiles near the view are in the page.

import { focusedInRoot, make } from "../page/dom.js";
import { Layout } from "./layout.js";
import { Tile } from "./tile.js";

/** What the grid asks of the wall. A picture is known by its place in the library.
 * @typedef {{headOf(year: import("./layout.js").Year): HTMLElement, fill(tiles: Map<number, Tile>, near: number[]): void,
 *            onYear(name: string): void, onPress(place: number, press: MouseEvent): void}} Contents */

// Up to this many are all there, for a screen reader and the browser's own search.
const MOST_AT_ONCE = 200;

export class Grid {
  #sheet = make("div", "sheet");
  root = make("div", "scroller", [this.#sheet]);
  #layout = new Layout([], [], 0, 1);
  /** By their pictures' places. @type {Map<number, Tile>} */
  #tiles = new Map();
  /** By their years' names. @type {Map<string, HTMLElement>} */
  #heads = new Map();
  /** The tile that Tab reaches, among those shown. */
  #current = 0;
  #drawn = "";
  #contents;

  /** @param {Contents} contents */
  constructor(contents) {
    this.#contents = contents;
    this.root.addEventListener("scroll", () => this.#draw(), { passive: true });
    this.#sheet.addEventListener("keydown", (event) => this.#onKey(event));
    // Safari gives a button no focus at a press.
    for (const type of /** @type {const} */ (["focusin", "click"]))
      this.#sheet.addEventListener(type, (event) => {
        const [place] = [...this.#tiles].find(([, { root }]) => root === event.target) ?? [];
        if (place === undefined) return;
        this.#current = this.#layout.shown.indexOf(place);
        this.#markCurrent();
        if (event instanceof MouseEvent) contents.onPress(place, event);
      });
  }

  get width() {
    return this.#sheet.clientWidth;
  }

  /** The picture at the top of the view stays there, if it is still shown. @param {Layout} layout */
  show(layout) {
    const [old, top, hadFocus] = [this.#layout, this.root.scrollTop, this.#hasFocus];
    const nearest = (/** @type {number} */ tile) =>
      layout.shown.findLastIndex((place, at) => !at || place <= old.shown[tile]);
    const first = Math.min(old.tileAt(top), old.shown.length - 1);
    this.#layout = layout;
    this.#current = nearest(this.#current);
    this.#sheet.style.height = `${layout.height}px`;
    this.#sheet.style.setProperty("--side", `${layout.side}px`);
    if (top && first >= 0 && layout.shown.length)
      this.root.scrollTop = layout.cornerOf(nearest(first)).y + top - old.cornerOf(first).y;
    for (const head of this.#heads.values()) head.remove();
    this.#heads.clear();
    this.redraw();
    if (hadFocus && !this.#hasFocus) this.#currentTile?.root.focus({ preventScroll: true });
  }

  redraw() {
    this.#drawn = "";
    this.#draw();
  }

  /** Makes every tile again, for other pictures or to fetch theirs once more. */
  clear() {
    for (const tile of this.#tiles.values()) tile.remove();
    this.#tiles.clear();
  }

  /** Scrolls so that the first picture from this place on is at the top, under its year if it begins one.
   * @param {number} place */
  scrollTo(place) {
    const layout = this.#layout;
    const tile = layout.shown.findIndex((each) => each >= place);
    if (tile < 0) return;
    this.#current = tile;
    const year = layout.years.find(({ first }) => first === tile);
    this.root.scrollTop = year ? year.top : layout.cornerOf(tile).y - layout.gap;
    this.redraw();
  }

  /** Brings it into view, if it is shown. @param {number} place */
  focus(place) {
    const tile = this.#layout.shown.indexOf(place);
    if (tile < 0) return;
    const [{ side, gap }, { y }, { scrollTop, clientHeight }] = [
      this.#layout,
      this.#layout.cornerOf(tile),
      this.root,
    ];
    this.root.scrollTop = Math.min(y - gap, Math.max(scrollTop, y + side + gap - clientHeight));
    this.#current = tile;
    this.redraw();
    this.#currentTile?.root.focus({ preventScroll: true });
  }

  get #hasFocus() {
    return this.#sheet.contains(focusedInRoot(this.#sheet));
  }

  get #currentTile() {
    return this.#tiles.get(this.#layout.shown[this.#current]);
  }

  #markCurrent() {
    for (const tile of this.#tiles.values()) tile.root.tabIndex = tile === this.#currentTile ? 0 : -1;
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.target !== this.#currentTile?.root || event.altKey || event.metaKey) return;
    const [layout, at] = [this.#layout, this.#current];
    const paged = (/** @type {number} */ way) =>
      layout.tileAt(layout.cornerOf(at).y + way * this.root.clientHeight);
    const next = {
      ArrowLeft: at - 1,
      ArrowRight: at + 1,
      ArrowUp: layout.beyond(at, -1),
      ArrowDown: layout.beyond(at, 1),
      PageUp: paged(-1),
      PageDown: paged(1),
      Home: 0,
      End: Infinity,
    }[event.key];
    if (next === undefined) return;
    // Some themes turn to another post at an arrow.
    event.stopPropagation();
    event.preventDefault();
    this.focus(layout.shown[Math.max(0, Math.min(next, layout.shown.length - 1))]);
  }

  #draw() {
    const [layout, { scrollTop: top, clientHeight: height }] = [this.#layout, this.root];
    const { shown, pitch } = layout;
    const [start, end] = [layout.tileAt(top - pitch), layout.tileAt(top + height + (top ? 2 : 1) * pitch)];
    const isAtEnd = top > 0 && top + height >= layout.height;
    this.#contents.onYear(layout.yearAt(isAtEnd ? Infinity : top + pitch / 2)?.name ?? "");
    if (this.#drawn === (this.#drawn = `${start} ${end}`)) return;
    const isOutOfView = this.#current < start || this.#current >= end;
    if (isOutOfView && !this.#hasFocus)
      this.#current = Math.min(layout.tileAt(top + pitch / 2), shown.length - 1);
    const near = Array.from({ length: end - start }, (_, at) => start + at);
    const wanted = shown.length <= MOST_AT_ONCE ? [...shown.keys()] : [...new Set([this.#current, ...near])];
    this.#mount(wanted.sort((a, b) => a - b));
    this.#markCurrent();
    // Or Tab would pass through the months of every year.
    for (const { name, top: y } of layout.years)
      this.#heads.get(name)?.classList.toggle("far", y < top - 2 * pitch || y > top + height + 2 * pitch);
    this.#contents.fill(this.#tiles, shown.slice(start, end));
  }

  /** In their order, and without moving any that is there, which would lose the focus. @param {number[]} wanted */
  #mount(wanted) {
    const layout = this.#layout;
    const places = new Set(wanted.map((tile) => layout.shown[tile]));
    for (const [place, tile] of this.#tiles)
      if (!places.has(place)) (tile.remove(), this.#tiles.delete(place));
    const nodes = layout.years.flatMap((year) => {
      const head = this.#heads.get(year.name) ?? this.#contents.headOf(year);
      this.#heads.set(year.name, head);
      Object.assign(head.style, { top: `${year.top}px`, height: `${year.tilesTop - year.top}px` });
      const own = wanted.filter((at) => at >= year.first && at < year.first + year.places.length);
      return [head, ...own.map((at) => this.#placed(at))];
    });
    nodes.reduceRight(
      (next, node) => (node.parentNode ? node : this.#sheet.insertBefore(node, next)),
      /** @type {Node | null} */ (null),
    );
  }

  /** @param {number} at */
  #placed(at) {
    const [place, { x, y }] = [this.#layout.shown[at], this.#layout.cornerOf(at)];
    const tile = this.#tiles.get(place) ?? new Tile();
    this.#tiles.set(place, tile);
    Object.assign(tile.root.style, { left: `${x}px`, top: `${y}px` });
    return tile.root;
  }
}
