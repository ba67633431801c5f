// The copies of a photo that readers fetch: upright, in sRGB, and with no metadata.

import sharp from "sharp";
import { READING, reading } from "./decoding.js";

/** @typedef {{data: Buffer, info: import("sharp").OutputInfo}} Pixels */

/** The longer side in px, and the bytes to stay within. A small one and a poster make under 300 KB.
 * @type {Record<string, {side: number, budget: number, isSquare?: boolean}>} */
const SIZES = {
  small: { side: 1440, budget: 230_000 },
  large: { side: 2048, budget: 1_200_000 },
  poster: { side: 800, budget: 65_000 },
  thumbnail: { side: 224, budget: 14_000, isSquare: true },
};
/** Each quality, and about how large a busy photo comes out at it. */
const QUALITIES = [
  { quality: 75, weight: 1 },
  { quality: 68, weight: 0.85 },
  { quality: 60, weight: 0.73 },
];
const MARGIN = 0.97;

/** @param {import("sharp").Sharp} image @param {string} size @returns {Promise<Pixels>} */
const shrunk = (image, size) =>
  image
    .resize(SIZES[size].side, SIZES[size].side, {
      fit: SIZES[size].isSquare ? "cover" : "inside",
      withoutEnlargement: true,
      kernel: "lanczos2",
    })
    .toColourspace("srgb")
    .raw({ depth: "uchar" })
    .toBuffer({ resolveWithObject: true });

const imageOf = (/** @type {Pixels} */ { data, info: { width, height, channels } }) =>
  sharp(data, { raw: { width, height, channels } });

/** @param {Buffer} picture @param {string} size */
export const decode = (picture, size) => reading(() => shrunk(sharp(picture, READING), size));

/**
 * At the best quality that fits its budget. It is a JPEG unless it is transparent or a thumbnail: feed readers and
 * mail programs all show that, and a WebP that is as quick to make is hardly smaller.
 * @param {Pixels} given of this size or a larger one @param {string} size
 */
export async function makeCopy(given, size) {
  const { side, budget, isSquare } = SIZES[size];
  const isLarger = !isSquare && Math.max(given.info.width, given.info.height) > side;
  const pixels = isLarger ? await shrunk(imageOf(given), size) : given;
  const { width, height, channels } = pixels.info;
  const ending = channels === 3 && !isSquare ? "jpg" : "webp";
  for (let [step, scale] = [QUALITIES[isSquare ? 2 : 0], 1]; ;) {
    const { quality, weight } = step;
    const across = Math.ceil((isSquare ? side : width) * scale);
    const image = imageOf(pixels).resize(
      across,
      isSquare ? across : undefined,
      isSquare ? { kernel: "linear" } : {},
    );
    if (ending === "webp") image.webp({ quality, effort: isSquare ? 0 : 2 });
    else image.jpeg({ quality, quantisationTable: 3 });
    const bytes = await image.toBuffer();
    if (bytes.length <= budget) return { bytes, ending, shape: height / width };
    // The next try aims at the budget. A busy photo looks better a little smaller than any coarser.
    const room = (MARGIN * weight * budget) / bytes.length;
    step = QUALITIES.find((each) => each.weight <= room) ?? QUALITIES[QUALITIES.length - 1];
    scale *= Math.min(1, Math.sqrt(room / step.weight));
  }
}
