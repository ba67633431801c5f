// A JPEG without its location.

import { createHash } from "node:crypto";
import { segmentsOf, END, FIRST_OPTIONAL, isJpeg, isRegular } from "../photos/jpeg.js";
import { placesOf, wipeBlocks } from "./blocks.js";
import { Tiff } from "./exif.js";

const COMMENT = 0xfe;
const LIST_OF_PICTURES = 0xb002;
const EXTENDED_XMP = "http://ns.adobe.com/xmp/extension/\0";
/** A block that may be spread over segments, and the length of the heading that each of them has. */
const SPREAD = Object.entries({ "Exif\0": 6, "Photoshop 3.0\0": 14, [EXTENDED_XMP]: 75 });
// Any other is in a maker's own code, and may repeat the position.
const UNDERSTOOD =
  /^(JFIF|JFXX|Exif|ICC_PROFILE|MPF|Adobe|Photoshop|Ducky|AROT|_JPSJPS_|http:\/\/ns\.adobe\.com\/|urn:iso:)/;

const startsWith = (/** @type {Buffer} */ bytes, /** @type {string} */ text) =>
  bytes.toString("latin1", 0, text.length) === text;

/**
 * Nothing, if it holds none. Of what a phone appends, only the pictures that it lists stay, such as an HDR gain map.
 * @param {Buffer} jpeg it is changed
 */
export function cleanJpeg(jpeg) {
  const first = wipePicture(jpeg);
  let { found, end } = first;
  for (const start of first.listed.sort((a, b) => a - b)) {
    if (start < end || !isJpeg(jpeg.subarray(start))) continue;
    const [between, picture] = [jpeg.subarray(end, start), wipePicture(jpeg.subarray(start))];
    found = wipeBlocks(between) || picture.found || found;
    between.fill(0);
    end = start + picture.end;
  }
  return found || wipeBlocks(jpeg.subarray(end)) ? jpeg.subarray(0, end) : undefined;
}

/** `listed` are the places of further pictures. @param {Buffer} jpeg */
function wipePicture(jpeg) {
  const all = [...segmentsOf(jpeg)];
  const optional = all
    .filter(({ marker }) => marker >= FIRST_OPTIONAL)
    .map(({ marker, start, end }) => ({ marker, body: jpeg.subarray(start + 4, end) }));
  const bodies = optional.map(({ body }) => body);
  const end = all.find(({ marker }) => marker === END)?.end;
  let found = false;
  for (const [heading, length] of SPREAD) {
    const parts = bodies.filter((body) => startsWith(body, heading)).map((body) => body.subarray(length));
    if (parts.length < 2 && heading !== EXTENDED_XMP) continue;
    const whole = Buffer.concat(parts);
    if (!wipeBlocks(whole)) continue;
    found = true;
    parts.reduce((at, part) => at + whole.copy(part, 0, at), 0);
    if (heading === EXTENDED_XMP) renameExtension(bodies, whole);
  }
  for (const { marker, body } of optional) {
    if (startsWith(body, "ICC_PROFILE") || startsWith(body, EXTENDED_XMP)) continue;
    found = wipeBlocks(body) || found;
    if (marker !== COMMENT && !UNDERSTOOD.test(body.toString("latin1", 0, 32))) body.fill(0);
  }
  // Metadata may then lie outside the segments.
  if (!isRegular(all)) found = wipeBlocks(jpeg.subarray(0, end)) || found;
  const listed = bodies.filter((body) => startsWith(body, "MPF\0")).flatMap(listedIn(jpeg));
  return { found, end: end ?? jpeg.length, listed };
}

/** @param {Buffer} jpeg @returns {(body: Buffer) => number[]} */
const listedIn = (jpeg) => (body) => {
  const tiff = new Tiff(body.subarray(4));
  const list = tiff.entries(tiff.first).find(({ tag }) => tag === LIST_OF_PICTURES)?.value ?? Buffer.of();
  const base = tiff.bytes.byteOffset - jpeg.byteOffset;
  return Array.from({ length: list.length / 16 }, (_, at) => base + tiff.number(16 * at + 8, 4, list));
};

/** Extended XMP goes by its MD5, in its own headings and in the main XMP. @param {Buffer[]} bodies @param {Buffer} xmp */
function renameExtension(bodies, xmp) {
  const first = bodies.find((body) => startsWith(body, EXTENDED_XMP));
  const old = String(first?.toString("latin1", EXTENDED_XMP.length, EXTENDED_XMP.length + 32));
  const now = createHash("md5").update(xmp).digest("hex").toUpperCase();
  for (const body of bodies) for (const at of placesOf(body, old)) body.write(now, at);
}
