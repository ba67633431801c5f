// One picture on the wall: dim and in pieces until it is solved.

import { icon, make } from "../page/dom.js";
import { IS_GPU_UNSAFE } from "../shared/canvas.js";
import { SAVES_DATABASE, Table } from "../shared/database.js";
import { photoIn } from "../shared/save-format.js";
import { clock } from "./texts.js";

const PIECE = "M4 8h4.5a2.6 2.6 0 1 1 3 0H16v4.5a2.6 2.6 0 1 1 0 3V20H4z";
const OWN_SIDE = 300; // px
const CELL = 8; // of an icon's grid, which so holds three by three pieces
// Curves along one edge of length 1, with its tab to the left.
const EDGE = [
  [0.2, 0],
  [0.46, -0.07],
  [0.39, 0.1],
  [0.28, 0.36],
  [0.72, 0.36],
  [0.61, 0.1],
  [0.54, -0.07],
  [0.8, 0],
  [1, 0],
];
// The pieces of a begun picture that are still dim.
const STILL_DIM = [1, 2, 4, 5, 8];

/** @param {number} piece from 0 to 8 */
function outlineOf(piece) {
  const [col, row] = [piece % 3, Math.floor(piece / 3)];
  const corners = [
    [col, row],
    [col + 1, row],
    [col + 1, row + 1],
    [col, row + 1],
  ];
  const edges = corners.map(([x, y], side) => {
    const [endX, endY] = corners[(side + 1) % 4];
    const [dx, dy] = [endX - x, endY - y];
    if ((dx ? y : x) % 3 === 0) return `L${endX * CELL} ${endY * CELL}`;
    const out = (piece + side) % 2 ? 1 : -1;
    const at = (/** @type {number[]} */ [along, aside]) =>
      [x + dx * along + dy * aside * out, y + dy * along - dx * aside * out].map((each) =>
        (each * CELL).toFixed(2),
      );
    return `C${EDGE.map(at).join(" ")}`;
  });
  return `M${col * CELL} ${row * CELL}${edges.join("")}z`;
}

const ALL = [...Array(9).keys()].map(outlineOf).join("");
const CUTS = { untouched: icon(ALL, "cut"), begun: icon(STILL_DIM.map(outlineOf).join(""), "cut") };

/** Drawn, since a site's policy may allow no `data:` or `blob:` image. @param {HTMLCanvasElement} canvas @param {string} key */
async function drawOwnPhoto(canvas, key) {
  const saves = new Table(SAVES_DATABASE);
  const file = photoIn(await saves.get(key).finally(() => saves.close()));
  const bitmap = file && (await createImageBitmap(file));
  if (!bitmap) return;
  const scale = OWN_SIDE / Math.min(bitmap.width, bitmap.height);
  Object.assign(canvas, { width: bitmap.width * scale, height: bitmap.height * scale });
  const context = canvas.getContext("2d", { willReadFrequently: IS_GPU_UNSAFE });
  if (context) context.imageSmoothingQuality = "high";
  context?.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap.close();
  canvas.classList.add("loaded");
}

export class Tile {
  #caption = make("span", "caption");
  #badge = make("span", "badge");
  /** @type {Element} */
  #cut = /** @type {Element} */ (CUTS.untouched.cloneNode(true));
  /** @type {HTMLImageElement | HTMLCanvasElement | undefined} */
  #picture;
  #said = "";
  root = make("button", "tile", [this.#cut, this.#caption, this.#badge], { type: "button", tabindex: "-1" });

  /** @param {string} name @param {boolean} hasCaption
   * @param {import("../shared/save-format.js").PictureProgress | undefined} progress @param {import("./texts.js").Text} text */
  describe(name, hasCaption, progress, text) {
    const { isSolved, isBegun, best } = progress ?? {};
    const state = isSolved ? "solved" : isBegun ? "begun" : "untouched";
    const status = isSolved && best ? text("best", best[0], clock(best[1])) : text(state);
    if (this.#said === (this.#said = `${name}\n${status}`)) return;
    this.root.dataset.state = state;
    this.root.setAttribute("aria-label", name);
    this.root.title = hasCaption ? `${name} · ${status}` : status;
    this.#caption.textContent = hasCaption ? name : "";
    const short = isSolved && best ? `${best[0]} · ${clock(best[1])}` : status;
    this.#badge.replaceChildren(...(progress ? [icon(PIECE), short] : []));
    // A solved one keeps its cut, which the styles fade away.
    if (state !== "solved")
      this.#cut.replaceWith((this.#cut = /** @type {Element} */ (CUTS[state].cloneNode(true))));
  }

  /** @param {import("./library.js").Record} record @param {() => void} onFailure */
  showPicture({ key, thumbnail, url }, onFailure) {
    if (this.#picture) return;
    const picture = (this.#picture = key
      ? make("canvas", "")
      : make("img", "", [], { alt: "", decoding: "async" }));
    this.root.prepend(picture);
    if (picture instanceof HTMLCanvasElement) return void drawOwnPhoto(picture, String(key)).catch(onFailure);
    picture.onload = () => picture.classList.add("loaded");
    picture.onerror = () => {
      picture.remove();
      if (picture.hasAttribute("src")) onFailure();
    };
    Object.assign(picture, { referrerPolicy: "same-origin", draggable: false, src: thumbnail || url });
  }

  /** A download that has not ended is given up. */
  remove() {
    this.#picture?.removeAttribute("src");
    this.root.remove();
  }
}
