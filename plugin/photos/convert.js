// All the work on a photo's bytes: an original without its metadata, and the copies that readers fetch.

import { once } from "node:events";
import { Worker } from "node:worker_threads";
import sharp from "sharp";
import { messageOf, Mistake } from "../core/mistake.js";
import { bareJpeg, isJpeg, withProfile } from "./jpeg.js";

const MOST_PIXELS = 210_000_000;
// A phone's JPEG often draws a warning from the decoder, and is none the worse.
const READING = /** @type {const} */ ({ failOn: "error", limitInputPixels: MOST_PIXELS, autoOrient: true });
// sharp does not report metadata that follows a PNG's pixels, or any in a GIF.
const SIGNS_OF_METADATA = ["eXIf", "tEXt", "zTXt", "iTXt", "xmpmeta"];
const ORIGINAL_QUALITY = 90;
const QUALITIES = [82, 72, 60];

/** The longer side in px, and the bytes to stay within. A small one and a poster make under 300 KB.
 * @type {Record<string, {side: number, budget: number}>} */
const SIZES = {
  small: { side: 1440, budget: 230_000 },
  large: { side: 2048, budget: 1_200_000 },
  poster: { side: 800, budget: 65_000 },
};

// One thread a photo, and several photos at once, needs the least memory.
sharp.concurrency(1);
sharp.cache(false);

/** @template T @param {() => Promise<T>} work */
async function reading(work) {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Mistake) throw error;
    const cause = messageOf(error)
      .split("\n")[0]
      .replace(/^Vips\w+: /, "");
    throw new Mistake(
      /unsupported image format|empty/i.test(cause) ? "is not a picture" : `is damaged (${cause})`,
    );
  }
}

/**
 * The same picture for an <img>, without metadata. A second cleaning changes nothing.
 * @param {Buffer} bytes
 * @returns {Promise<{bytes: Buffer, playsAsItIs?: boolean}>} a drawing needs no copy, and sharp reads no BMP
 */
export const cleanOriginal = (bytes) =>
  reading(async () => {
    if (bytes.toString("latin1", 0, 2) === "BM") return { bytes, playsAsItIs: true };
    const header = await sharp(bytes, { limitInputPixels: false, failOn: "none" }).metadata();
    const { format, width, height } = header;
    if (format === "svg") return { bytes: await cleanSvg(bytes), playsAsItIs: true };
    if (width * height > MOST_PIXELS)
      throw new Mistake(`is ${width}×${height}, over the limit of ${MOST_PIXELS / 1e6} megapixels`);
    if (isJpeg(bytes)) return { bytes: await cleanJpeg(bytes, header) };
    // Few browsers show these two, and all tell a picture's format by its bytes, whatever its name.
    if (header.compression === "hevc") return { bytes: await heicAsJpeg(bytes, header) };
    if (format === "tiff") return { bytes: await asJpeg(sharp(bytes, READING)) };
    if (!(header.exif || header.xmp || header.iptc || SIGNS_OF_METADATA.some((sign) => bytes.includes(sign))))
      return { bytes };
    const image = sharp(bytes, { ...READING, animated: (header.pages ?? 1) > 1 }).keepIccProfile();
    if (format === "heif") image.avif({ quality: 70, effort: 0 });
    if (format === "webp") image.webp({ quality: ORIGINAL_QUALITY });
    return { bytes: await image.toBuffer() };
  });

/** @param {Buffer} bytes @returns {Promise<[number, number]>} */
export const sidesOf = (bytes) =>
  reading(async () => {
    const { width, height } = await sharp(bytes, READING).metadata();
    return [width, height];
  });

const asJpeg = (/** @type {import("sharp").Sharp} */ image) =>
  image.flatten({ background: "white" }).jpeg({ quality: ORIGINAL_QUALITY }).toBuffer();

/** @param {Buffer} jpeg @param {import("sharp").Metadata} header */
async function cleanJpeg(jpeg, { orientation }) {
  const { bytes, hadEnd } = bareJpeg(jpeg, orientation);
  // Some cameras only leave out the end mark. A file that was cut short lacks pixels too, which draws a warning.
  if (!hadEnd)
    await sharp(bytes, { ...READING, failOn: "warning" })
      .resize(8)
      .toBuffer();
  return bytes;
}

/** A drawing may hold whole photos. @param {Buffer} bytes */
async function cleanSvg(bytes) {
  const parts = bytes.toString("latin1").split(/(?<=data:image\/(?!svg)\w+;base64,)([^"')]+)/);
  for (let at = 1; at < parts.length; at += 2) {
    const photo = Buffer.from(parts[at].replace(/&#\w+;/g, ""), "base64");
    parts[at] = (await cleanOriginal(photo)).bytes.toString("base64");
  }
  return Buffer.from(parts.join(""), "latin1");
}

/** @param {Buffer} bytes @param {import("sharp").Metadata} header */
async function heicAsJpeg(bytes, { icc, pagePrimary }) {
  const workerData = { bytes, primary: pagePrimary ?? 0 };
  // The decoder also prints the errors that it throws.
  const worker = new Worker(new URL("heic.js", import.meta.url), { workerData, stdout: true });
  const [{ data, width, height }] = await once(worker, "message").finally(() => worker.terminate());
  const jpeg = await asJpeg(sharp(data, { raw: { width, height, channels: 4 }, limitInputPixels: false }));
  const profile = icc ?? (bytes.includes("colrnclx\0\x0c") ? await displayP3() : undefined);
  return profile ? withProfile(jpeg, profile) : jpeg;
}

async function displayP3() {
  const dot = sharp({ create: { width: 1, height: 1, channels: 3, background: "white" } });
  return (await sharp(await dot.withIccProfile("p3").png().toBuffer()).metadata()).icc;
}

/**
 * Upright, in sRGB, with no metadata, at the best quality that fits its budget. A poster is a JPEG if it can be,
 * since feed readers and mail programs all show that.
 * @param {Buffer} original @param {string} size
 */
export const makeCopy = (original, size) =>
  reading(async () => {
    const { side, budget } = SIZES[size];
    const { data, info } = await sharp(original, READING)
      .resize(side, side, { fit: "inside", withoutEnlargement: true })
      .toColourspace("srgb")
      .raw({ depth: "uchar" })
      .toBuffer({ resolveWithObject: true });
    const raw = { width: info.width, height: info.height, channels: info.channels };
    const ending = size === "poster" && info.channels === 3 ? "jpg" : "webp";
    let scale = 1;
    for (let step = 0; ; step++) {
      const quality = QUALITIES[Math.min(step, QUALITIES.length - 1)];
      const image = sharp(data, { raw }).resize(Math.ceil(info.width * scale));
      const encoder =
        ending === "jpg" ? image.jpeg({ quality, mozjpeg: true }) : image.webp({ quality, effort: 2 });
      const bytes = await encoder.toBuffer();
      if (bytes.length <= budget) return { bytes, ending, shape: info.height / info.width };
      // A busy photo looks better a little smaller than any coarser.
      if (step >= QUALITIES.length - 1) scale *= 0.97 * Math.sqrt(budget / bytes.length);
    }
  });
