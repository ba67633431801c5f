// A JPEG's segments, read and written without decoding it.

export const [START, END, SCAN, FIRST_OPTIONAL] = [0xd8, 0xd9, 0xda, 0xe0];
// The optional segments that say what its colours are.
const COLOURS = /^(JFIF\0|ICC_PROFILE\0|Adobe)/;
const MOST_PER_SEGMENT = 65_000;

export const isJpeg = (/** @type {Buffer} */ bytes) => bytes[0] === 0xff && bytes[1] === START;

/** Up to the picture's end mark. A scan's includes its coded pixels. @param {Buffer} jpeg */
export function* segmentsOf(jpeg) {
  for (let start = nextMarker(jpeg, 2), end; start < jpeg.length; start = nextMarker(jpeg, end)) {
    const marker = jpeg[start + 1];
    if (marker === END) yield { marker, start, end: start + 2 };
    if (marker === END || start + 4 > jpeg.length) return;
    end = start + 2 + jpeg.readUInt16BE(start + 2);
    if (marker === SCAN) end = nextMarker(jpeg, end);
    yield { marker, start, end };
  }
}

/** A phone's panorama has no end mark, and what follows its pixels then reads as segments with gaps between them.
 * @param {{marker: number, start: number, end: number}[]} segments */
export const isRegular = (segments) =>
  segments.at(-1)?.marker === END &&
  segments.every(({ start }, at) => start === (segments[at - 1]?.end ?? 2));

/** With only its pixels, colours and orientation, and nothing of what a phone appends.
 * @param {Buffer} jpeg @param {number} [orientation] as in EXIF */
export function bareJpeg(jpeg, orientation = 1) {
  const segments = [...segmentsOf(jpeg)];
  const kept = segments
    .filter(({ marker }) => marker !== END)
    .map(({ start, end }) => jpeg.subarray(start, end))
    .filter((part) => part[1] < FIRST_OPTIONAL || COLOURS.test(part.toString("latin1", 4, 16)));
  // JFIF's segment must come first.
  if (orientation > 1)
    kept.splice(kept[0]?.[1] === FIRST_OPTIONAL ? 1 : 0, 0, orientationSegment(orientation));
  const bytes = Buffer.concat([Buffer.of(0xff, START), ...kept, Buffer.of(0xff, END)]);
  return { bytes, hadEnd: segments.at(-1)?.marker === END, wasRegular: isRegular(segments) };
}

/** Says what its colours mean, which sharp cannot do without converting them.
 * @param {Buffer} jpeg @param {Buffer} profile */
export function withProfile(jpeg, profile) {
  const count = Math.ceil(profile.length / MOST_PER_SEGMENT);
  const segments = Array.from({ length: count }, (_, at) => {
    const part = profile.subarray(at * MOST_PER_SEGMENT, (at + 1) * MOST_PER_SEGMENT);
    return segment(0xe2, Buffer.from("ICC_PROFILE\0"), Buffer.of(at + 1, count), part);
  });
  return Buffer.concat([jpeg.subarray(0, 2), ...segments, jpeg.subarray(2)]);
}

/** Passes over coded pixels, in which 0xff is followed by a zero or a restart, and over padding.
 * @param {Buffer} jpeg @param {number} from */
function nextMarker(jpeg, from) {
  for (let at = jpeg.indexOf(0xff, from); at >= 0; at = jpeg.indexOf(0xff, at + 1)) {
    const next = jpeg[at + 1];
    if (next >= 0xc0 && next !== 0xff && (next < 0xd0 || next > START)) return at;
  }
  return jpeg.length;
}

/** @param {number} marker @param {Buffer[]} parts */
function segment(marker, ...parts) {
  const whole = Buffer.concat([Buffer.of(0xff, marker, 0, 0), ...parts]);
  whole.writeUInt16BE(whole.length - 2, 2);
  return whole;
}

/** EXIF with one entry. @param {number} orientation */
function orientationSegment(orientation) {
  const header = [0x4d, 0x4d, 0, 42, 0, 0, 0, 8];
  const entry = [0x01, 0x12, 0, 3, 0, 0, 0, 1, 0, orientation, 0, 0];
  return segment(0xe1, Buffer.from("Exif\0\0"), Buffer.of(...header, 0, 1, ...entry, 0, 0, 0, 0));
}
