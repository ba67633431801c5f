// A PNG without its location. Its pixels and frames are copied as they are.

import zlib from "node:zlib";
import { Mistake } from "../core/mistake.js";
import { wipeBlocks } from "./blocks.js";
import { wipeIptc } from "./iptc.js";
import { belongsToLocation, tellsLocation } from "./names.js";

const SIGNATURE_BYTES = 8;
const MOST_TEXT_BYTES = 64_000_000;

/** Nothing, if it holds none. @param {Buffer} png it is changed */
export function cleanPng(png) {
  const parts = [png.subarray(0, SIGNATURE_BYTES)];
  let [at, found] = [SIGNATURE_BYTES, false];
  for (let type, end; at + 12 <= png.length && type !== "IEND"; at = end) {
    [type, end] = [png.toString("latin1", at + 4, at + 8), at + 12 + png.readUInt32BE(at)];
    if (end > png.length) break;
    const body = png.subarray(at + 8, end - 4);
    if (/^(IDAT|fdAT|iCCP)$/.test(type)) parts.push(png.subarray(at, end));
    else {
      const cleaned = /^[tzi].Xt$/.test(type) ? cleanText(type, body) : { found: wipeBlocks(body) };
      found ||= cleaned.found;
      parts.push(cleaned.chunk ?? chunk(type, body));
    }
  }
  const rest = png.subarray(at);
  return wipeBlocks(rest) || found ? Buffer.concat([...parts, rest]) : undefined;
}

/** @param {string} type @param {Buffer} body @returns {{found: boolean, chunk?: Buffer}} */
function cleanText(type, body) {
  const keyEnd = body.indexOf(0);
  const key = body.toString("latin1", 0, keyEnd);
  const isPacked = type === "zTXt" || (type === "iTXt" && body[keyEnd + 1] === 1);
  // An iTXt also has a language and a translated key.
  const start =
    type === "iTXt" ? body.indexOf(0, body.indexOf(0, keyEnd + 3) + 1) + 1 : keyEnd + 1 + +isPacked;
  const text = isPacked ? inflated(body.subarray(start)) : Buffer.from(body.subarray(start));
  // An empty chunk takes its place, since a photo's id depends on whether it has any text.
  if (belongsToLocation(key))
    return { found: tellsLocation(key, String(text)), chunk: chunk("tEXt", Buffer.from("Comment\0")) };
  const before = Buffer.from(text);
  const found = key.startsWith("Raw profile type") ? wipeHex(text) : wipeBlocks(text);
  if (text.equals(before)) return { found };
  return { found, chunk: chunk(type, body.subarray(0, start), isPacked ? zlib.deflateSync(text) : text) };
}

/** @param {Buffer} packed */
function inflated(packed) {
  try {
    const finishFlush = zlib.constants.Z_SYNC_FLUSH;
    return zlib.inflateSync(packed, { finishFlush, maxOutputLength: MOST_TEXT_BYTES });
  } catch {
    throw new Mistake("may hold a location, in text that cannot be unpacked");
  }
}

/** ImageMagick and GIMP write a block as its name, its length and then lines of hex. @param {Buffer} text */
function wipeHex(text) {
  const start = /^\n?.*\n *\d+\n/.exec(text.toString("latin1", 0, 100))?.[0].length ?? 0;
  const lines = text.toString("latin1", start);
  const block = Buffer.from(lines.replace(/\s/g, ""), "hex");
  const found = [wipeIptc(block), wipeBlocks(block)].includes(true);
  const hex = block.toString("hex");
  let at = 0;
  text.write(
    lines.replace(/\S+/g, ({ length }) => hex.slice(at, (at += length)).padEnd(length, "0")),
    start,
    "latin1",
  );
  return found;
}

/** @param {string} type @param {Buffer[]} parts */
function chunk(type, ...parts) {
  const whole = Buffer.concat([Buffer.alloc(4), Buffer.from(type, "latin1"), ...parts, Buffer.alloc(4)]);
  whole.writeUInt32BE(whole.length - 12);
  whole.writeUInt32BE(zlib.crc32(whole.subarray(4, -4)), whole.length - 4);
  return whole;
}
