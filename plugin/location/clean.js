// One file without its location. Nothing is decoded, so a picture keeps its pixels and the rest of its metadata.

import zlib from "node:zlib";
import { Mistake } from "../core/mistake.js";
import { isJpeg } from "../photos/jpeg.js";
import { placesOf, wipeBlocks } from "./blocks.js";
import { wipeExif } from "./exif.js";
import { cleanJpeg } from "./jpeg.js";
import { cleanPng } from "./png.js";

export const PICTURE_NAME = /\.(jpe?g|jpe|jfif|png|webp|gif|avif|svg|bmp|hei[cf]|hif|tiff?)$/i;
// These may have a picture written into them, as an editor does with one that is pasted.
export const TEXT_NAME = /\.(html?|svg|css|m?js|json|xml|md)$/i;
const INLINE = /(?<=data:image\\?\/[\w+.-]{1,20};base64,)/;
const END_OF_BASE64 = /[^\w+/=\s&#;\\]|&(?!#(9|1[03]|4[37]|61|x[9ad]|x2[bf]|x3d);)|\\(?![/n])|(?<==)(?!=)/i;

const PNG = /^.PNG\r\n/s;
const TIFF = /^(II[*+]\0|MM\0[*+])/;
const OTHER = /^(RIFF.{4}WEBP|GIF8|8BPS|.{4}(JXL |jP {2}|ftyp(avi[fs]|he[iv][cxms]|m[is]f\d)))/s;
/** How much of a file tells whether it is a picture. */
export const START_BYTES = 16;

const startOf = (/** @type {Buffer} */ bytes) => bytes.toString("latin1", 0, START_BYTES);
const isPicture = (/** @type {Buffer} */ bytes) =>
  isJpeg(bytes) || [PNG, TIFF, OTHER].some((kind) => kind.test(startOf(bytes)));

/** By its content too, since an image host's files often have no ending. @param {string} name @param {() => Buffer} start */
export const mayHoldLocation = (name, start) =>
  PICTURE_NAME.test(name) || TEXT_NAME.test(name) || isPicture(start());

/**
 * Nothing, if it holds no location. Throws a Mistake if it cannot be cleaned.
 * @param {Buffer} bytes they are changed, whatever it finds @param {string} name
 * @returns {Promise<Buffer | undefined>}
 */
export async function withoutLocation(bytes, name) {
  if (isJpeg(bytes)) return cleanJpeg(bytes);
  if (PNG.test(startOf(bytes))) return cleanPng(bytes);
  if (isPicture(bytes)) return (await wipeContainer(bytes)) ? bytes : undefined;
  // A drawing, or a file that is damaged at its start.
  const found = PICTURE_NAME.test(name) && wipeBlocks(bytes);
  return (await cleanInline(bytes)) ?? (found ? bytes : undefined);
}

/** WebP, HEIC, AVIF, TIFF and the like hold their metadata in plain blocks. @param {Buffer} bytes */
async function wipeContainer(bytes) {
  const { default: sharp } = await import("sharp");
  const { exif, xmp } = await sharp(bytes, { limitInputPixels: false, failOn: "none" })
    .metadata()
    .catch(() => ({ exif: undefined, xmp: undefined }));
  let found = TIFF.test(startOf(bytes)) && wipeExif(bytes, true);
  // The library knows where each block ends, so a wrong offset in one cannot lead into the pixels.
  for (const block of [exif?.subarray(exif.indexOf("Exif\0\0") ? 0 : 6), xmp, ...brotliBlocks(bytes)]) {
    if (!block) continue;
    const at = bytes.indexOf(block);
    if (!wipeBlocks(at < 0 ? block : bytes.subarray(at, at + block.length))) continue;
    if (at < 0) throw new Mistake("holds a location that cannot be removed without harm");
    found = true;
  }
  // A second picture or a video has blocks of its own.
  return wipeBlocks(bytes.subarray(1)) || found;
}

/** JPEG XL compresses its metadata. @param {Buffer} bytes */
function brotliBlocks(bytes) {
  const boxes = startOf(bytes).includes("JXL ") ? ["brobExif", "brobxml "] : [];
  return boxes
    .flatMap((box) => [...placesOf(bytes, box)])
    .map((at) => zlib.brotliDecompressSync(bytes.subarray(at + 8, at - 4 + bytes.readUInt32BE(at - 4))));
}

/** @param {Buffer} bytes of a text */
async function cleanInline(bytes) {
  if (!bytes.includes(";base64,")) return undefined;
  const parts = bytes.toString("latin1").split(INLINE);
  let found = false;
  for (let at = 1; at < parts.length; at++) {
    const run = base64At(parts[at]);
    const letters = run.replace(/&#(x?\w+);/g, (_, code) => String.fromCharCode(Number(`0${code}`)));
    const picture = Buffer.from(letters.replace(/\\n/g, ""), "base64");
    const cleaned = await withoutLocation(picture, "");
    if (cleaned) [found, parts[at]] = [true, cleaned.toString("base64") + parts[at].slice(run.length)];
  }
  return found ? Buffer.from(parts.join(""), "latin1") : undefined;
}

/** The base64 at its start. A drawing program breaks it into lines, and JSON or HTML may escape a character of it.
 * @param {string} text */
function base64At(text) {
  const isBroken = /^[\w+/]{0,200}(\s|&#\w+;|\\n){1,99}[\w+/]{32}/.test(text.slice(0, 999));
  const end = text.search(END_OF_BASE64);
  const run = text.slice(0, end < 0 ? undefined : end);
  return isBroken ? run.trimEnd() : run.split(/\s/, 1)[0];
}
