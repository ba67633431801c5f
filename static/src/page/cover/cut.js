// The pieces' outlines, for a poster. They are those of game/jigsaw/cut.py, and a test compares the two.

/** @typedef {[x: number, y: number]} Point */
/** `width` and `height` are a cell's, the longer being 1.
 * @typedef {{cols: number, rows: number, width: number, height: number, strays: boolean}} Grid */

/** As `Plan.fitted` does. @param {number} picture its width to its height @param {number[]} size one side, or two
 * @returns {Grid} */
export function gridFor(picture, [first, second]) {
  const shorter = Math.max(2, Math.round(first / Math.max(picture, 1 / picture)));
  const [cols, rows] = second ? [first, second] : picture < 1 ? [shorter, first] : [first, shorter];
  const aspect = (picture * rows) / cols;
  const [width, height] = [aspect, 1 / aspect].map((side) =>
    Math.max(1 / (second ? 1.5 : 3), Math.min(side, 1)),
  );
  return { cols, rows, width, height, strays: true };
}

/** Six numbers from 0 to 1: CRC-32, then SplitMix64. @param {string} kind @param {(string | number)[]} place */
function shares(kind, ...place) {
  let crc = -1;
  for (const letter of [kind, "die", ...place].join("\x1f")) {
    crc ^= letter.charCodeAt(0);
    for (let bit = 8; bit--;) crc = (crc >>> 1) ^ (crc & 1 && 0xedb88320);
  }
  let bits = BigInt(~crc >>> 0) + 0x9e3779b97f4a7c15n;
  bits = BigInt.asUintN(64, (bits ^ (bits >> 30n)) * 0xbf58476d1ce4e5b9n);
  bits = BigInt.asUintN(64, (bits ^ (bits >> 27n)) * 0x94d049bb133111ebn);
  bits ^= bits >> 31n;
  return [56n, 48n, 40n, 32n, 24n, 16n].map((shift) => Number((bits >> shift) & 255n) / 255);
}

/** The control points of the side that runs right, or down, from a corner.
 * @param {Grid} grid @param {number} row @param {number} col @param {number} down 1 or 0 @returns {Point[]} */
function side({ cols, rows, width, height, strays }, row, col, down) {
  const [start, end] = [0, 1].map((step) => {
    const [r, c] = [row + step * down, col + step * (1 - down)];
    const [x, y] = shares("corner", r, c).map((share, at) =>
      strays && (at ? r % rows : c % cols) ? 0.12 * (share - 0.5) : 0,
    );
    return down ? [y, -x] : [x, y];
  });
  const [place, slant, wide, before, after, flip] = shares("cut", down ? "down" : "across", row, col);
  const [way, middle, head] = [flip < 0.5 ? 1 : -1, 0.37 + 0.26 * place, 0.115 + 0.05 * wide];
  const base = start[1] + (end[1] - start[1]) * middle;
  const tall = Math.min(0.17 + 0.12 * (flip % 0.5), 0.23 - base * way);
  const [xs, ys] = [
    [0.13, 0.042 + 0.026 * wide, head, head * 0.62],
    [-0.04, 0.015, tall * 0.57, tall],
  ];
  const tab = [0, 1, 2, 3, 3, 2, 1, 0].map((at, index) => [
    middle + (index < 4 ? -xs[at] : xs[at]) + 0.56 * (slant - 0.5) * ys[at],
    base + ys[at] * way,
    0.5,
  ]);
  const inner = [
    [start[0] + 0.12, start[1] + 0.09 * (before - 0.5), 0.2],
    ...tab,
    [end[0] + 0.88, end[1] + 0.09 * (after - 0.5), 0.8],
  ];
  const scale = Math.min(width, height);
  return [[...start, 0], ...((down ? col % cols : row % rows) ? inner : []), [1 + end[0], end[1], 1]].map(
    ([x, y, share]) => {
      const along = x * scale + ((down ? height : width) - scale) * share;
      return [col * width + (down ? -y * scale : along), row * height + (down ? along : y * scale)];
    },
  );
}

/** Clockwise from the top. @param {Grid} grid @param {number} row @param {number} col */
export const sidesOf = (grid, row, col) => [
  side(grid, row, col, 0),
  side(grid, row, col + 1, 1),
  side(grid, row + 1, col, 0).reverse(),
  side(grid, row, col, 1).reverse(),
];

/** As SVG path data. @param {Point[][]} sides */
export function pathOf(sides) {
  const curves = sides.flatMap((points) =>
    points.slice(1).map((point, at) => {
      const next = points[at + 2];
      return next ? `Q${point} ${point.map((part, axis) => (part + next[axis]) / 2)}` : `L${point}`;
    }),
  );
  return `M${sides[0][0]}${curves.join("")}z`;
}
