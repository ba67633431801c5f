// Draws a result's card. It loads, with the library for its QR code, only when a reader presses Share.

import { qrCode } from "./qr.js";

const [WIDTH, HEIGHT, EDGE] = [1000, 1400, 56];
const HEAD = 250; // the height of the title and the result
// A chat app shrinks the card to 600 px, which leaves three px of each square.
const SQUARE = 7;
const QUIET = 4; // squares of white round the code
const LARGEST_CODE = 900;

/** @typedef {{image: ImageData, title: string, result: string, remark: string, address: string, blog: string,
 *             font: string, accent: string}} Card */

/** As many lines as it takes, broken between words, or between any two Chinese characters.
 * @param {CanvasRenderingContext2D} context @param {string} text @param {number} width @param {number} most lines */
function wrapped(context, text, width, most) {
  const lines = [""];
  const fits = (/** @type {string} */ line) => context.measureText(line.trim()).width <= width;
  for (const word of text.match(/[!-~’]+\s*|.[，。！？：]?/gu) ?? [])
    if (fits(lines[lines.length - 1] + word) || lines.length === most) lines[lines.length - 1] += word;
    else lines.push(word);
  return lines.map((line) => {
    const letters = [...line.trim()];
    while (letters.length > 1 && !fits(letters.join(""))) letters.splice(-2, 2, "…");
    return letters.join("");
  });
}

/** @param {CanvasRenderingContext2D} context @param {number[]} box @param {number} radius */
function roundedPath(context, [x, y, width, height], radius) {
  const corners = [
    [x + width, y],
    [x + width, y + height],
    [x, y + height],
    [x, y],
  ];
  context.beginPath();
  context.moveTo(x + width / 2, y);
  corners.forEach(([across, down], at) =>
    context.arcTo(across, down, corners[(at + 1) % 4][0], corners[(at + 1) % 4][1], radius),
  );
}

/** @param {Card} card */
export async function drawCard({ image, title, result, remark, address, blog, font, accent }) {
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  const context = /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );
  const { background, surface, text, muted } = LIGHTPLAY_PALETTES.dark;
  /** Gives the height that it took. @param {string} words @param {number[]} place @param {number} size @param {string} colour */
  function write(words, [x, y, width, most = 1], size, colour) {
    Object.assign(context, { font: `600 ${size}px ${font}`, fillStyle: colour, textBaseline: "top" });
    // One line may shrink by half before it is cut short.
    const scale =
      most > 1 ? 1 : Math.min(1, Math.max(0.5, (0.98 * width) / context.measureText(words).width));
    context.font = `600 ${size * scale}px ${font}`;
    const lines = wrapped(context, words, width, most);
    lines.forEach((line, at) => context.fillText(line, x, y + 1.35 * size * at));
    return 1.35 * size * lines.length;
  }

  const glow = context.createRadialGradient(WIDTH / 2, 520, 100, WIDTH / 2, 520, 900);
  [surface, background].forEach((colour, at) => glow.addColorStop(at, colour));
  context.fillStyle = glow;
  context.fillRect(0, 0, WIDTH, HEIGHT);

  context.textAlign = "center";
  write(title, [WIDTH / 2, EDGE, WIDTH - 2 * EDGE], 42, text);
  write(result, [WIDTH / 2, EDGE + 72, WIDTH - 2 * EDGE], 88, accent);

  const code = qrCode(address) ?? qrCode(address.split("#")[0]);
  const squares = (code?.size ?? 0) + 2 * QUIET;
  const square = Math.min(Math.max(SQUARE, Math.floor(330 / squares)), Math.floor(LARGEST_CODE / squares));
  const side = square * squares;
  const [left, top] = [WIDTH - EDGE - side, HEIGHT - EDGE - side];
  roundedPath(context, [left, top, side, side], 2 * square);
  context.fillStyle = "#fff";
  context.fill();
  context.fillStyle = "#000";
  for (let y = 0; y < squares; y++)
    for (let x = 0; x < squares; x++)
      if (code?.get(x - QUIET, y - QUIET))
        context.fillRect(left + x * square, top + y * square, square, square);

  context.textAlign = "left";
  const room = left - EDGE - 36;
  if (room > 200) {
    const taken = write(remark, [EDGE, top + 24, room, 4], 42, text);
    write(blog, [EDGE, top + 52 + taken, room, 2], 36, muted);
  }

  const teaser = Math.min(WIDTH - 2 * EDGE, top - HEAD - 44);
  const box = [(WIDTH - teaser) / 2, HEAD, teaser, teaser];
  const bitmap = await createImageBitmap(image);
  roundedPath(context, box, 28);
  context.clip();
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, box[0], HEAD, teaser, teaser);
  bitmap.close();
  return canvas;
}
