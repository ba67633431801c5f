// The picture on a cover: the author's poster, their photo or their board, else the game's own.

import { make } from "./dom.js";
import { gameNamed } from "./games.js";

const SVG = "http://www.w3.org/2000/svg";
const MOST_PIXELS = 30_000_000; // a larger picture is decoded only once, by the game
const MOST_CUTS = 12; // a side; more would only darken the photo

/** @param {string} game @param {Look} look */
export function posterOn(game, look) {
  const { attribute } = look;
  const builtIn = () => make("img", "", [], { loading: "lazy", alt: "", src: look.poster(game) });
  const own = (look.theme === "light" && attribute("poster-light")) || attribute("poster");
  const first = attribute("data-preview") || attribute("pictures").split(/,*\s|，/)[0];
  const photo = gameNamed(game)?.takesPhotos && first;
  if (!own && (!photo || /{\w+}/.test(photo))) return sketch(game, look) ?? builtIn();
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
    if (!own) image.after(cuts(image, attribute("size")));
  };
  return image;
}

/** Lies over the photo, and leaves some pieces out. @param {HTMLImageElement} photo @param {string} size */
function cuts({ naturalWidth: width, naturalHeight: height }, size) {
  const [first = 4, second] = (size.match(/\d+/g) ?? []).map(Number);
  const fitted = [width, height].map((side) => Math.round((first * side) / Math.max(width, height)));
  const [cols, rows] = (second ? [first, second] : fitted).map((count) =>
    Math.max(2, Math.min(count, MOST_CUTS)),
  );
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
  for (let piece = 0; piece < cols * rows; piece++) {
    const [col, row] = [piece % cols, Math.floor(piece / cols)];
    const out = (col + row) % 2 ? 1 : -1;
    const edges = [
      edge(1, 0, row ? out : 0),
      edge(0, 1, col < cols - 1 ? -out : 0),
      edge(-1, 0, row < rows - 1 ? out : 0),
      edge(0, -1, col ? -out : 0),
    ];
    const path = svg.appendChild(document.createElementNS(SVG, "path"));
    path.setAttribute("d", `M${col} ${row}${edges.join("")}z`);
    path.setAttribute("transform", `scale(${width / cols} ${height / rows})`);
    if ((3 * col + 5 * row) % 7 > 4) path.setAttribute("class", "gap");
  }
  return svg;
}

/** One side of a piece, along (x, y), with a tab to its left or right. @param {number} x @param {number} y @param {number} tab */
function edge(x, y, tab) {
  const step = (/** @type {number} */ along, across = 0) =>
    `${x * along + y * across * tab} ${y * along - x * across * tab}`;
  return tab
    ? `l${step(0.41)}c${step(-0.2, 0.3)} ${step(0.38, 0.3)} ${step(0.18)}l${step(0.41)}`
    : `l${step(1)}`;
}

/** The first board, unlit, if it is written plainly; only Python can read all spellings.
 * @param {string} game @param {Look} look */
function sketch(game, look) {
  const sheet = gameNamed(game)?.symbols;
  const lines = (look.attribute("boards") || look.attribute("board")).replace(/[ \t\r]/g, "").split(/[\n,]/);
  const isRow = (/** @type {string} */ line) =>
    line && [...line].every((cell) => sheet?.order.includes(cell));
  const rest = lines.slice(lines.findIndex(isRow));
  const rows = rest.slice(
    0,
    [...rest, ""].findIndex((line) => !isRow(line)),
  );
  const cols = rows[0]?.length;
  if (!sheet || !cols || Math.max(cols, rows.length) > 25 || rows.some((row) => row.length !== cols))
    return null;
  const cells = [...rows.join("")].map((symbol) => {
    const cell = make("i", "");
    cell.style.backgroundPositionX = `${(100 * sheet.order.indexOf(symbol)) / (sheet.order.length - 1)}%`;
    return cell;
  });
  const board = make("div", "sketch", cells);
  const values = { cols, rows: rows.length, sheet: `url("${look.file(sheet.sheets[look.theme])}")` };
  for (const [name, value] of Object.entries(values)) board.style.setProperty(`--${name}`, String(value));
  return board;
}
