// EXIF and TIFF files, which are the same lists of tags. Nothing moves, so every offset in the file stays true.

import { wipeIptc } from "./iptc.js";

/** @typedef {{at: number, tag: number, type: number, value: Buffer}} Entry */

const [MAKE, SUB_LISTS, IPTC, EXIF, GPS, MAKER_NOTES] = [0x10f, 0x14a, 0x83bb, 0x8769, 0x8825, 0x927c];
const GEOTIFF_POSITIONS = [33922, 34264];
// Latitude, longitude and altitude, and the latitude and longitude of a destination.
const COORDINATES = [2, 4, 6, 20, 22];
const AREA_NAME = 28;
const BYTES_OF_TYPE = [0, 1, 1, 2, 4, 8, 1, 1, 2, 4, 8, 4, 8, 4, 0, 0, 8, 8, 8];
const [RATIONALS, POINTERS] = [
  [5, 10],
  [4, 13, 16, 18],
];
const MOST_ENTRIES = 1000;

/** The makers that name a place in their notes: where the list starts, its tags, and the bytes before each name. */
const PLACES_IN_NOTES = [
  { maker: /^Nikon\0\x02/, list: 18, base: 10, tags: [0x39], skip: 5 }, // eslint-disable-line no-control-regex
  { maker: /^Panasonic/, list: 12, tags: [0x67, 0x69, 0x6b, 0x6d, 0x6f, 0x80] },
  { maker: /^LEICA\0\0\0/, list: 8, tags: [0x67, 0x69, 0x6b, 0x6d, 0x6f, 0x80] },
  { maker: /SAMSUNG/i, list: 0, tags: [0x30, 0x31] },
];

export const TIFF_STARTS = ["II*\0", "MM\0*"];

export class Tiff {
  /** @param {Buffer} bytes from its header on */
  constructor(bytes) {
    this.bytes = bytes;
    this.isLittle = bytes[0] === 0x49;
    const isBig = this.number(2, 2) === 43;
    // The bytes of an offset, of a list's count, and of an entry.
    this.wide = isBig ? 8 : 4;
    this.narrow = isBig ? 8 : 2;
    this.step = isBig ? 20 : 12;
    this.first = this.number(this.wide, this.wide);
  }

  /** Zero past the end. @param {number} at @param {number} size */
  number(at, size, bytes = this.bytes) {
    if (at + size > bytes.length) return 0;
    if (size === 8) return Number(this.isLittle ? bytes.readBigUInt64LE(at) : bytes.readBigUInt64BE(at));
    return this.isLittle ? bytes.readUIntLE(at, size) : bytes.readUIntBE(at, size);
  }

  /** @param {number} list its offset @returns {Entry[]} */
  entries(list) {
    const { wide, narrow, step } = this;
    const length = list < 8 ? 0 : Math.min(this.number(list, narrow), MOST_ENTRIES);
    return Array.from({ length }, (_, index) => {
      const at = list + narrow + index * step;
      const type = this.number(at + 2, 2);
      const size = (BYTES_OF_TYPE[type] ?? 0) * this.number(at + 4, wide);
      const start = size > wide ? this.number(at + 4 + wide, wide) : at + 4 + wide;
      return { at, tag: this.number(at, 2), type, value: this.bytes.subarray(start, start + size) };
    });
  }

  /** The lists that it points to. @param {Entry} entry */
  lists({ type, value }) {
    const size = BYTES_OF_TYPE[type];
    const length = POINTERS.includes(type) ? Math.min(value.length / size, MOST_ENTRIES) : 0;
    return Array.from({ length }, (_, index) => this.number(index * size, size, value));
  }

  /** Where the offset of the next list lies. @param {number} list */
  end(list) {
    return list + this.narrow + this.number(list, this.narrow) * this.step;
  }

  /** The later entries move up. @param {number} list @param {Entry} entry */
  remove(list, { at, value }) {
    const rest = this.bytes.subarray(at, this.end(list) + this.wide);
    const count = this.number(list, this.narrow) - 1;
    value.fill(0);
    rest.copyWithin(0, this.step).fill(0, Math.max(0, rest.length - this.step));
    if (this.isLittle) this.bytes.writeUInt16LE(count, list);
    else this.bytes.writeUInt16BE(count, list + this.narrow - 2);
  }
}

/** Whether it held a location. @param {Buffer} bytes from its header on
 * @param {boolean} [isWholeFile] such as a camera's raw file, which cannot be developed without its maker's notes */
export function wipeExif(bytes, isWholeFile = false) {
  const tiff = new Tiff(bytes);
  const lists = new Set([tiff.first]);
  const make = String(tiff.entries(tiff.first).find(({ tag }) => tag === MAKE)?.value);
  let found = false;
  for (const list of lists) {
    const entries = tiff.entries(list);
    if (entries.length) lists.add(tiff.number(tiff.end(list), tiff.wide));
    // From the last, since a removal moves those after it.
    for (const entry of entries.reverse()) {
      const { tag, type, value } = entry;
      const isPointer = POINTERS.includes(type) && value.length === BYTES_OF_TYPE[type];
      if (tag === GPS && isPointer) {
        found = wipeGps(tiff, tiff.lists(entry)[0]) || found;
        tiff.remove(list, entry);
      } else if (tag === MAKER_NOTES && value.length && list !== tiff.first) {
        const namesPlace = notesNamePlace(tiff, value, make);
        found ||= namesPlace;
        // Notes are in each maker's own code, and may repeat the position. Apple's hold none, and HDR needs them.
        if (namesPlace || !(isWholeFile || value.includes("Apple iOS"))) tiff.remove(list, entry);
      } else if (GEOTIFF_POSITIONS.includes(tag) && isWholeFile) {
        found = true;
        tiff.remove(list, entry);
      } else if (tag === IPTC) found = wipeIptc(value) || found;
      else if ((tag === EXIF && isPointer) || (tag === SUB_LISTS && isWholeFile))
        tiff.lists(entry).forEach((each) => lists.add(each));
    }
  }
  return found;
}

/** A camera with no position may write this list all the same, with zeros. @param {Tiff} tiff @param {number} list */
function wipeGps(tiff, list) {
  const entries = tiff.entries(list);
  const found = entries.some(({ tag, type, value }) => {
    if (tag === AREA_NAME) return hasWords(value.subarray(8)); // after the name of its encoding
    const isDenominator = (/** @type {number} */ at) => RATIONALS.includes(type) && at % 8 >= 4;
    return COORDINATES.includes(tag) && value.some((byte, at) => byte && !isDenominator(at));
  });
  for (const { value } of entries) value.fill(0);
  if (entries.length) tiff.bytes.subarray(list, list + tiff.narrow + entries.length * tiff.step).fill(0);
  return found;
}

/** @param {Tiff} tiff @param {Buffer} notes @param {string} make */
function notesNamePlace(tiff, notes, make) {
  const known = PLACES_IN_NOTES.find(({ maker }) => maker.test(notes.toString("latin1", 0, 12) + make));
  if (!known) return false;
  const { list, base, tags, skip = 0 } = known;
  const entries = base
    ? new Tiff(notes.subarray(base)).entries(list - base)
    : tiff.entries(notes.byteOffset - tiff.bytes.byteOffset + list);
  return entries.some(({ tag, value }) => tags.includes(tag) && hasWords(value.subarray(skip)));
}

/** An unknown place is blank, or `---`. @param {Buffer} value */
const hasWords = (value) => value.some((byte) => byte >= 0x30 && byte !== 0xff);
