// Decodes pictures, which the browser does better than pygame, EXIF orientation included.

import { viaCdn } from "./cdn.js";
import { imageDimensionsFromData } from "./image-dimensions.js";
import { PictureError, hold, pictureFile } from "./picture-files.js";

const PHOTO_SIDE = 1600;
const SAMPLE_SIDE = 96;
const HEADER_BYTES = 4_000_000; // a JPEG gives its size after its metadata

/** Against fingerprinting, a browser may answer every read of a canvas with noise. */
function isCanvasReadable() {
  const context = new OffscreenCanvas(4, 4).getContext("2d", { willReadFrequently: true });
  if (!context) return false;
  context.fillRect(0, 0, 4, 4);
  // Other browsers change only the lowest bits, which no one sees.
  return context.getImageData(0, 0, 4, 4).data.every((value, at) => (at % 4 < 3 ? value < 16 : value > 239));
}

/** What shows through transparency: dark behind light lines, else white. @param {OffscreenCanvas} bitmap */
function backgroundFor(bitmap) {
  const context = new OffscreenCanvas(SAMPLE_SIDE, SAMPLE_SIDE).getContext("2d", {
    willReadFrequently: true,
  });
  if (!context) throw new PictureError("unreadable");
  context.imageSmoothingQuality = "medium";
  context.drawImage(bitmap, 0, 0, SAMPLE_SIDE, SAMPLE_SIDE);
  const { data } = context.getImageData(0, 0, SAMPLE_SIDE, SAMPLE_SIDE);
  let lightness = 0;
  for (let at = 0; at < data.length; at += 4)
    lightness += data[at + 3] * (data[at] + data[at + 1] + data[at + 2] - 460);
  return lightness > 0 ? "#23263f" : "#fff";
}

/** Browsers decode a BMP too, which the library does not know. @param {ArrayBuffer} header */
function sizeIn(header) {
  const view = new DataView(header);
  if (header.byteLength < 26 || view.getUint16(0) !== 0x424d)
    return imageDimensionsFromData(new Uint8Array(header));
  // The oldest kind of header has 16 bits for a side. A negative height means that the rows run downwards.
  return view.getUint32(14, true) === 12
    ? { width: view.getUint16(18, true), height: view.getUint16(20, true) }
    : { width: view.getInt32(18, true), height: Math.abs(view.getInt32(22, true)) };
}

/** An opaque copy whose longer side is at most `longest`. @param {Blob | ImageData} source @param {number} longest */
async function shrunk(source, longest, isOpaque = false) {
  const header = source instanceof Blob && (await source.slice(0, HEADER_BYTES).arrayBuffer());
  const size = header && sizeIn(header);
  if (size && size.width * size.height > LIGHTPLAY_MAX_PICTURE_PIXELS) throw new PictureError("large");
  // The check runs while another thread decodes.
  const [bitmap, isReadable] = await Promise.all([createImageBitmap(source), isCanvasReadable()]);
  if (!isReadable) throw new PictureError("guarded");
  const scale = Math.min(1, longest / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.max(1, Math.round(side * scale)));
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) throw new PictureError("unreadable");
  context.imageSmoothingQuality = "medium";
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  if (!isOpaque) {
    Object.assign(context, {
      fillStyle: backgroundFor(context.canvas),
      globalCompositeOperation: "destination-over",
    });
    context.fillRect(0, 0, width, height);
  }
  return context;
}

/** @param {string} url @param {number} longest @param {AbortSignal} signal
 * @param {() => Promise<ImageData | null>} [drawInPage] for an SVG, which a worker cannot decode */
export async function picturePixels(url, longest, signal, drawInPage) {
  const blob = await pictureFile(url, signal);
  const drawn = blob.type.includes("svg") && (await drawInPage?.());
  const pixels = pixelsOf(await shrunk(drawn || blob, longest));
  if (url.startsWith("http")) hold(url, blob);
  return pixels;
}

/** @param {OffscreenCanvasRenderingContext2D} context */
const pixelsOf = (context) => context.getImageData(0, 0, context.canvas.width, context.canvas.height);

/** @type {{key: string, image: ImageData} | undefined} */
let lastSitePicture;

/** The site's own pictures never change, and fetching and decoding one would be most of a return visit.
 * @param {string} url @param {number} longest @param {AbortSignal} signal */
export async function sitePicturePixels(url, longest, signal) {
  const key = `${longest} ${url}`;
  /** @type {(address: string, patienceMs: number) => ReturnType<typeof shrunk>} */
  const read = async (address, patienceMs) =>
    shrunk(await pictureFile(address, signal, patienceMs), longest, true);
  if (lastSitePicture?.key !== key)
    lastSitePicture = { key, image: pixelsOf(await viaCdn(url, read, signal)) };
  return lastSitePicture.image;
}

/** The reader's photo, small enough to save, as a data URL. @param {Blob} file */
export async function photoData(file) {
  const { canvas } = await shrunk(file, PHOTO_SIDE);
  return new FileReaderSync().readAsDataURL(
    await canvas.convertToBlob({ type: "image/jpeg", quality: 0.88 }),
  );
}
