// How sharp reads a photo, and what its errors mean to an author.

import sharp from "sharp";
import { messageOf, Mistake } from "../core/mistake.js";

export const MOST_PIXELS = 210_000_000;
// A phone's JPEG often draws a warning from the decoder, and is none the worse.
export const READING = /** @type {const} */ ({
  failOn: "truncated",
  limitInputPixels: MOST_PIXELS,
  autoOrient: true,
});

// One thread a photo, and several photos at once, needs the least memory.
sharp.concurrency(1);
sharp.cache(false);

/** @template T @param {() => Promise<T>} work */
export async function reading(work) {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Mistake) throw error;
    const cause = String(messageOf(error).trim().split("\n").at(-1)).replace(/^Vips\w+: /, "");
    throw new Mistake(
      /unsupported image format|empty/i.test(cause) ? "is not a picture" : `is damaged (${cause})`,
    );
  }
}
