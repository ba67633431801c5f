// The board with which a game is to open, in the place where Python will draw it.

import { make } from "../dom.js";
import { gameNamed } from "../games.js";

/** @typedef {{cols: number, rows: number, hasRack: boolean}} Shape */
/** `isOpenIn` tells whether the running game shows this very board.
 * @typedef {Shape & {root: HTMLElement, isOpenIn(state: GameState): boolean}} FirstFrame */

/** The picture that a build made, or else the board put together from its symbols, unlit.
 * @param {string} game @param {Look} look @param {() => void} onError @returns {FirstFrame | undefined} */
export function firstFrameOf(game, { attribute, file, hasOwnLevels }, onError) {
  const { symbols, frames } = gameNamed(game) ?? {};
  if (!symbols) return undefined;
  const picture = (/** @type {string} */ src) =>
    Object.assign(make("img", "", [], { loading: "lazy", alt: "", src }), { onerror: onError });

  const written = attribute("data-board") || attribute("boards") || attribute("board");
  if (written) {
    const board = readPlainly(written, symbols.order);
    if (!board) return undefined;
    const { grid, ...shape } = board;
    const isDrawn = attribute("data-board");
    const parts = isDrawn ? [picture(attribute("data-preview"))] : sketch(grid.join(""), symbols.order);
    const root = make("div", isDrawn ? "board" : "board sketch", parts);
    root.style.setProperty("--sheet", `url("${file(symbols.sheet)}")`);
    return { ...shape, root, isOpenIn: (state) => `${state.grid}` === `${grid}` && !state.moves };
  }

  const level = Number(attribute("level").normalize("NFKC") || 1);
  const [cols, rows, rack] = frames?.shapes[level - 1] ?? [];
  if (!cols || !rows || attribute("mode") || hasOwnLevels) return undefined;
  const root = make("div", "board", [picture(file(`${frames?.folder}${level}.webp`))]);
  const isOpenIn = (/** @type {GameState} */ state) =>
    state.game === game && state.level === level && !state.moves;
  return { cols, rows, hasRack: !!rack, root, isOpenIn };
}

/** The first board, if it is written plainly; only Python can read all spellings.
 * @param {string} written @param {string} symbols */
function readPlainly(written, symbols) {
  const lines = written.replace(/[ \t\r]/g, "").split(/[\n,]/);
  const isRow = (/** @type {string} */ line) => line && [...line].every((cell) => symbols.includes(cell));
  const first = lines.findIndex(isRow);
  const end = [...lines, ""].findIndex((line, at) => at > first && !isRow(line));
  const grid = lines.slice(first, end);
  const [cols, rows] = [grid[0]?.length, grid.length];
  if (first < 0 || Math.max(cols, rows) > 25 || grid.some((row) => row.length !== cols)) return undefined;
  return { grid, cols, rows, hasRack: lines.slice(0, first).some((line) => /^stock/i.test(line)) };
}

/** @param {string} cells @param {string} symbols in the order of their sheet */
const sketch = (cells, symbols) =>
  [...cells].map((symbol) => {
    const cell = make("i", "");
    cell.style.backgroundPositionX = `${(100 * symbols.indexOf(symbol)) / (symbols.length - 1)}%`;
    return cell;
  });

/** In CSS px, as `Rack.of` and `fit` in game/beam/drawing/ give it; a test compares the two.
 * @param {Shape} shape @param {number} width @param {number} height of the canvas @param {number} density */
export function boardPlace({ cols, rows, hasRack }, width, height, density) {
  const { floor, round, min, max } = Math;
  const ratio = min(density, Math.sqrt(LIGHTPLAY_MAX_CANVAS_PIXELS / (width * height)));
  const [counts, start, room] = [
    [cols, rows],
    [0, 0],
    [round(width * ratio), round(height * ratio)],
  ];
  const fitting = (/** @type {number[]} */ sides) =>
    min(...sides.map((side, at) => side / (counts[at] + 0.6)));
  if (hasRack) {
    // The rack takes its room from the axis that has more to spare, and stays near a board that is not cramped.
    const axis = width / (cols + 0.6) > height / (rows + 0.6) ? 0 : 1;
    const rack = 2 * floor(min(58 * ratio, min(...room) / 5) / 2);
    const needed = round(fitting(room) * (counts[axis] + 0.6));
    let end = room[axis] - rack - round(6 * ratio);
    if (fitting([width, height]) >= 32) {
      end = min(end, floor((room[axis] + needed - rack) / 2));
      start[axis] = max(0, end - needed);
    }
    room[axis] = end - start[axis];
  }
  const cell = 2 * floor(min(fitting(room), 104 * ratio) / 2);
  const [x, y] = counts.map((count, at) => (start[at] + floor((room[at] - cell * count) / 2)) / ratio);
  return { x, y, cell: cell / ratio };
}
