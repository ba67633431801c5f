// A picture with no metadata. A photo's id is the digest of this, and readers' saves and rewards and an album's dates
// hold that id, so what this file gives must never change. Only the JPEG of a HEIC or a TIFF is published.

import { once } from "node:events";
import { Worker } from "node:worker_threads";
import sharp from "sharp";
import { Mistake } from "../core/mistake.js";
import { cleanJpeg } from "../location/jpeg.js";
import { MOST_PIXELS, READING, reading } from "./decoding.js";
import { bareJpeg, isJpeg, withProfile } from "./jpeg.js";

// sharp does not report metadata that follows a PNG's pixels, or any in a GIF.
const SIGNS_OF_METADATA = ["eXIf", "tEXt", "zTXt", "iTXt", "xmpmeta"];
const ORIGINAL_QUALITY = 90;
// The bytes that a JPEG decoder may take past the last pixel.
const READ_AHEAD = 32;

/**
 * It is the same with or without a location, and of a bare picture it is that picture.
 * @param {Buffer} bytes
 * @returns {Promise<{bytes: Buffer, sides?: [number, number], isConverted?: boolean}>} without `sides` it plays as it
 *   is: a drawing needs no copy, and sharp reads no BMP
 */
export const barePicture = (bytes) =>
  reading(async () => {
    if (bytes.toString("latin1", 0, 2) === "BM") return { bytes };
    const header = await sharp(bytes, { limitInputPixels: false, failOn: "none" }).metadata();
    const { format, width, height } = header;
    if (format === "svg") return { bytes: await bareSvg(bytes) };
    if (width * height > MOST_PIXELS)
      throw new Mistake(`is ${width}×${height}, over the limit of ${MOST_PIXELS / 1e6} megapixels`);
    // Few browsers show these two, and all tell a picture's format by its bytes, whatever its name.
    const isConverted = header.compression === "hevc" || format === "tiff";
    return { bytes: await barePhoto(bytes, header), sides: [width, height], isConverted };
  });

/** @param {Buffer} bytes @param {import("sharp").Metadata} header */
function barePhoto(bytes, header) {
  const { format } = header;
  if (isJpeg(bytes)) return wholeBareJpeg(bytes, header);
  if (header.compression === "hevc") return heicAsJpeg(bytes, header);
  if (format === "tiff") return asJpeg(sharp(bytes, READING));
  if (!(header.exif || header.xmp || header.iptc || SIGNS_OF_METADATA.some((sign) => bytes.includes(sign))))
    return bytes;
  const image = sharp(bytes, { ...READING, animated: (header.pages ?? 1) > 1 }).keepIccProfile();
  if (format === "heif") image.avif({ quality: 70, effort: 0 });
  if (format === "webp") image.webp({ quality: ORIGINAL_QUALITY });
  return image.toBuffer();
}

const asJpeg = (/** @type {import("sharp").Sharp} */ image) =>
  image.flatten({ background: "white" }).jpeg({ quality: ORIGINAL_QUALITY }).toBuffer();

/** @param {Buffer} jpeg @param {import("sharp").Metadata} header */
async function wholeBareJpeg(jpeg, { orientation, isProgressive }) {
  const bare = bareJpeg(jpeg, orientation);
  // What a phone appended may then have been taken for pixels, with a location in it.
  const { bytes, hadEnd } = bare.wasRegular
    ? bare
    : bareJpeg(cleanJpeg(Buffer.from(jpeg)) ?? jpeg, orientation);
  if (hadEnd) return bytes;
  // A phone's panorama may lack only the end mark. A file that was cut short runs out of pixels as well.
  const probe = isProgressive
    ? sharp(bytes, { ...READING, failOn: "warning" })
    : sharp(Buffer.concat([bytes.subarray(0, -2), Buffer.alloc(READ_AHEAD)]), READING);
  await probe.resize(8).toBuffer();
  return bytes;
}

/** A drawing may hold whole photos. @param {Buffer} bytes */
async function bareSvg(bytes) {
  const parts = bytes.toString("latin1").split(/(?<=data:image\/(?!svg)\w+;base64,)([^"')]+)/);
  for (let at = 1; at < parts.length; at += 2) {
    const photo = Buffer.from(parts[at].replace(/&#\w+;/g, ""), "base64");
    parts[at] = (await barePicture(photo)).bytes.toString("base64");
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
