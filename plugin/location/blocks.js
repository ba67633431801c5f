// Finds each kind of metadata by how it starts, whatever holds it, and wipes the location in it where it lies.
// Each `wipe…` says whether it found one. It may change the bytes even if not, so they count only if one was found.

import { TIFF_STARTS, wipeExif } from "./exif.js";
import { wipeIptcResource } from "./iptc.js";
import { wipeXmp } from "./xmp.js";

// As in +31.2304+121.4737+004.000/
const ISO_6709 = /[+-]\d{2,6}(\.\d+)?[+-]\d{3,7}(\.\d+)?([+-][\d.]+)?\/?/g;
// In JSON or a comment; and in the CBOR of content credentials, as text after its length or as a double.
const COORDINATE = /^itude(?:(?:\W{1,8}|[a-w]-?)(\d{1,3}[.,]\d[\d.,]*)|\xfb([^]{8}))/i;

/** Each start, and what to do with the bytes from there on. @type {[string, (bytes: Buffer, at: number) => boolean][]} */
const BLOCKS = [
  [TIFF_STARTS[0], (bytes, at) => wipeExif(bytes.subarray(at))],
  [TIFF_STARTS[1], (bytes, at) => wipeExif(bytes.subarray(at))],
  [":Description", wipeDescription],
  ["8BIM\x04\x04", (bytes, at) => wipeIptcResource(bytes.subarray(at))],
  ["/9j/", wipeBase64Jpeg],
  ["xyz\0", (bytes, at) => bytes[at - 1] === 0xa9 && wipeVideoText(bytes, at - 1, 64)],
  ["location.ISO6709", (bytes, at) => wipeVideoText(bytes, at, 65_536)],
  ["loci\0\0\0\0", wipeVideoPlace],
  ["MCC_Data", wipeCountryCode],
  ["itude", wipeCoordinate],
  ["ITUDE", wipeCoordinate],
];

/** @param {Buffer} bytes @param {string} start */
export function* placesOf(bytes, start) {
  for (let at = -1; (at = bytes.indexOf(start, at + 1, "latin1")) >= 0;) yield at;
}

/** @param {Buffer} bytes */
export function wipeBlocks(bytes) {
  let found = false;
  for (const [start, wipe] of BLOCKS)
    for (const at of placesOf(bytes, start)) found = wipe(bytes, at) || found;
  return found;
}

/** All of XMP's properties lie in such elements. @param {Buffer} bytes @param {number} at */
function wipeDescription(bytes, at) {
  const [tag] = /<\w+$/.exec(bytes.toString("latin1", Math.max(0, at - 16), at)) ?? [];
  return !!tag && wipeXmp(bytes.subarray(at - tag.length));
}

/** XMP may hold a whole photo, such as a portrait before its blur. @param {Buffer} bytes @param {number} at */
function wipeBase64Jpeg(bytes, at) {
  if (!`"'>`.includes(String.fromCharCode(bytes[at - 1]))) return false;
  const [run] = bytes.toString("latin1", at).split(/[^\w+/\s&#;]/, 1);
  const photo = Buffer.from(run.replace(/&#\w+;/g, ""), "base64");
  if (!wipeBlocks(photo)) return false;
  const clean = photo.toString("base64").replace(/=+$/, "");
  bytes.write(clean.padEnd(run.length), at, run.length, "latin1");
  return true;
}

/** A motion photo's video gives its position as text, soon after the name for it.
 * @param {Buffer} bytes @param {number} at @param {number} reach */
function wipeVideoText(bytes, at, reach) {
  const positions = [...bytes.toString("latin1", at, at + reach).matchAll(ISO_6709)];
  for (const { 0: text, index } of positions) bytes.fill(0, at + index, at + index + text.length);
  if (positions.length) bytes.write("free", at);
  return positions.some(([text]) => /[1-9]/.test(text));
}

/** Or in a box of its own, which becomes an empty one. @param {Buffer} bytes @param {number} at its name's */
function wipeVideoPlace(bytes, at) {
  const size = at < 4 ? 0 : bytes.readUInt32BE(at - 4);
  if (size < 26 || size > 1000) return false;
  bytes
    .subarray(at, at - 4 + size)
    .fill(0)
    .write("free");
  return true;
}

/** @param {Buffer} bytes @param {number} at */
function wipeCoordinate(bytes, at) {
  if (!/(lat|longt?)$/i.test(bytes.toString("latin1", Math.max(0, at - 5), at))) return false;
  const [text = "", digits, double = ""] = COORDINATE.exec(bytes.toString("latin1", at, at + 64)) ?? [];
  const zeros = digits?.replace(/\d/g, "0") ?? "\0".repeat(double.length);
  bytes.write(zeros, at + text.length - zeros.length, "latin1");
  return zeros !== (digits ?? double);
}

/** Samsung appends that of the mobile network. @param {Buffer} bytes @param {number} at */
function wipeCountryCode(bytes, at) {
  const [text] = /^MCC_Data\d{3}/.exec(bytes.toString("latin1", at, at + 11)) ?? [];
  if (text) bytes.fill(0, at, at + text.length);
  return !!text;
}
