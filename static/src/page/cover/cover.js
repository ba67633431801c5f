// What stands in for a game until it runs: its poster, which takes early taps, and a status.

import { make } from "../dom.js";
import { boardPlace, firstFrameOf } from "./first-frame.js";
import { coverOf, gameNamed } from "../games.js";
import { authorsPoster, posterOn } from "./poster.js";
import { Status } from "./status.js";
import { pageText } from "../texts.js";

const GLIDE_MS = 350;
const UNDERLAY_MS = 2000;

export class Cover {
  root = make("div", "cover");
  #poster = make("div", "poster");
  #title = make("div", "name");
  #shown = "";
  /** @type {import("./first-frame.js").FirstFrame | undefined} */
  #firstFrame;
  /** The cells of the first frame that the reader has tapped. @type {number[][]} */
  #tapped = [];

  /** @param {() => void} onTap */
  constructor(onTap) {
    this.status = new Status(onTap);
    this.root.append(this.#poster, this.#title, this.status.root);
    this.#poster.onclick = (event) => {
      if (this.status.isLoading) this.#acknowledge(event);
      onTap();
    };
  }

  /** @param {string} game @param {Look} look */
  dress(game, look) {
    const shown = [game, authorsPoster(look)].join();
    if (this.#shown !== shown) {
      this.#shown = shown;
      const show = (/** @type {import("./first-frame.js").FirstFrame | undefined} */ frame) => {
        [this.#firstFrame, this.#tapped] = [frame, []];
        this.#poster.replaceChildren(frame?.root ?? posterOn(game, look));
      };
      show(authorsPoster(look) ? undefined : firstFrameOf(game, look, () => show(undefined)));
      this.#poster.style.setProperty("--backdrop", coverOf(game).backdrop);
    }
    const { clientWidth, clientHeight } = this.#poster;
    this.#poster.style.setProperty("--room", `${clientHeight}px`);
    if (this.#firstFrame) {
      const { root, cols, rows } = this.#firstFrame;
      const place = boardPlace(this.#firstFrame, clientWidth, clientHeight, devicePixelRatio);
      for (const [name, value] of Object.entries({ ...place, cols, rows }))
        root.style.setProperty(`--${name}`, name in place ? `${value}px` : `${value}`);
    }
    const title = gameNamed(game)?.title[look.lang === "zh" ? 1 : 0];
    this.#title.textContent = title ?? pageText(look.lang, "lightplay");
    this.status.speakOf(this.#title.textContent, look.lang);
  }

  /** A tap on a cell is marked until it is played; any other gets a ripple. @param {MouseEvent} event */
  #acknowledge({ clientX, clientY }) {
    /** @param {HTMLElement} part */
    const sharesOf = (part) => {
      const { x, y, width, height } = part.getBoundingClientRect();
      return [(clientX - x) / width, (clientY - y) / height];
    };
    const ring = make("b", "ring");
    const frame = this.#firstFrame;
    let shares = frame ? sharesOf(frame.root) : [];
    if (frame && shares.every((share) => share >= 0 && share < 1)) {
      const counts = [frame.cols, frame.rows];
      const cell = counts.map((count, axis) => Math.floor(shares[axis] * count));
      // Nothing turned, so a second tap is impatience and not a second move.
      if (this.#tapped.some((other) => `${other}` === `${cell}`)) return;
      this.#tapped.push(cell);
      shares = counts.map((count, axis) => (cell[axis] + 0.5) / count);
      frame.root.append(ring);
    } else {
      shares = sharesOf(this.#poster);
      this.#poster.append(ring);
      setTimeout(() => ring.remove(), 600);
    }
    [ring.style.left, ring.style.top] = shares.map((share) => `${100 * share}%`);
  }

  get #photo() {
    return this.#poster.querySelector(".photo");
  }

  /** Whether it shows the puzzle itself, and so more than a game that is still loading would. */
  get showsPuzzle() {
    return !!(this.#firstFrame ?? this.#photo);
  }

  /** Gives way to the running game, and gives the taps that count in it. @param {GameState} state
   * @param {HTMLElement} stage @param {boolean} mayGlide whether a cut photo moves to the game's board */
  lift(state, stage, mayGlide) {
    const veilOf = (/** @type {Element | undefined} */ part) => {
      const veil = make("div", "poster veil", [part]);
      veil.style.cssText = this.#poster.style.cssText;
      return veil;
    };
    // The worker's first picture reaches the canvas later than its report does. Until then this shows through.
    const underlay = veilOf(this.#firstFrame?.root);
    stage.prepend(underlay);
    setTimeout(() => underlay.remove(), UNDERLAY_MS);
    const board = /** @type {Record<string, number> | null} */ (state.board);
    const photo = this.#photo;
    if (photo instanceof HTMLElement && board && mayGlide) {
      const box = (/** @type {number[]} */ ...lengths) =>
        Object.fromEntries(["left", "top", "width", "height"].map((name, at) => [name, `${lengths[at]}px`]));
      const from = box(photo.offsetLeft, photo.offsetTop, photo.offsetWidth, photo.offsetHeight);
      const to = box(board.x, board.y, board.cell * board.cols, board.cellHeight * board.rows);
      const veil = stage.appendChild(veilOf(photo));
      photo.animate([from, { ...to, offset: 0.6 }, to], { duration: GLIDE_MS, easing: "ease-out" });
      veil.animate({ opacity: [1, 0.8, 0] }, GLIDE_MS).onfinish = () => veil.remove();
    }
    const taps = this.#firstFrame?.isOpenIn(state) ? this.#tapped : [];
    this.root.remove();
    // It is dressed anew if the game is parked.
    [this.#shown, this.#tapped] = ["", []];
    return taps;
  }
}
