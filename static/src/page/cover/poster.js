// The picture on a cover that shows no first frame: the author's poster or their photo, else the game's own.

import { gridFor, pathOf, sidesOf } from "./cut.js";
import { make } from "../dom.js";
import { gameNamed } from "../games.js";

const SVG = "http://www.w3.org/2000/svg";
const MOST_PIXELS = 30_000_000; // a larger picture is decoded only once, by the game
const DAILY_SIZE = [5, 5];

/** @param {Look} look */
export const authorsPoster = ({ theme, attribute }) =>
  (theme === "light" && attribute("poster-light")) || attribute("poster");

/** @param {string} game @param {Look} look */
export function posterOn(game, look) {
  const { attribute } = look;
  const builtIn = () => make("img", "", [], { loading: "lazy", alt: "", src: look.poster(game) });
  const own = authorsPoster(look);
  const first = attribute("data-preview") || attribute("pictures").split(/,*\s|，/)[0];
  const photo = gameNamed(game)?.takesPhotos && first;
  if (!own && (!photo || /{\w+}/.test(photo))) return builtIn();
  // Asked for as the game will ask, so that the browser's copy serves both.
  /** @type {Attributes} */
  const asTheGameDoes = own ? {} : { crossorigin: "anonymous", referrerpolicy: "same-origin" };
  const image = make("img", "", [], {
    loading: "lazy",
    alt: "",
    ...asTheGameDoes,
    src: own || String(photo),
  });
  image.onerror = () => image.replaceWith(builtIn());
  // A browser decodes a picture only to paint it, and by then knows its size.
  image.style.visibility = "hidden";
  image.onload = () => {
    if (image.naturalWidth * image.naturalHeight > MOST_PIXELS) return image.replaceWith(builtIn());
    image.style.visibility = "";
    if (!own) cutUp(image, gridOn(image, game, look));
  };
  return image;
}

/** @param {HTMLImageElement} photo @param {string} game @param {Look} look */
function gridOn(photo, game, { attribute }) {
  const written = attribute("size").normalize("NFKC").match(/\d+/g);
  const size = written?.map((side) => Math.max(2, Math.min(+side, 40)));
  if (size || /daily/i.test(attribute("mode")))
    return gridFor(photo.naturalWidth / photo.naturalHeight, size ?? DAILY_SIZE);
  const [cols, rows] = gameNamed(game)?.grids[+attribute("level") - 1] ?? gameNamed(game)?.grids[0] ?? [2, 2];
  return { cols, rows, width: 1, height: 1, strays: false };
}

/** Crops the photo to the board, draws the seams and leaves some pieces out.
 * @param {HTMLImageElement} photo @param {import("./cut.js").Grid} grid */
function cutUp(photo, grid) {
  const { cols, rows, width, height } = grid;
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("viewBox", `0 0 ${cols * width} ${rows * height}`);
  svg.style.strokeWidth = String(Math.min(1.5, 12 / Math.max(cols, rows)));
  for (let piece = 0; piece < cols * rows; piece++) {
    const [col, row] = [piece % cols, Math.floor(piece / cols)];
    // Every seam is the edge of one piece on the black squares of a chessboard.
    if ((col + row) % 2 === 0) continue;
    const path = svg.appendChild(document.createElementNS(SVG, "path"));
    path.setAttribute("d", pathOf(sidesOf(grid, row, col)));
    if ((3 * col + 5 * row) % 7 > 4) path.setAttribute("class", "gap");
  }
  const board = make("div", "photo");
  board.style.setProperty("--aspect", String((cols * width) / (rows * height)));
  photo.replaceWith(board);
  board.append(photo, svg);
}
