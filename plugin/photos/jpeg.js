// Takes the metadata out of a JPEG without decoding it, so its pixels stay exactly as they are.

const [START, END, SCAN, FIRST_OPTIONAL] = [0xd8, 0xd9, 0xda, 0xe0];
// The optional segments that say what its colours are.
const COLOURS = /^(JFIF\0|ICC_PROFILE\0|Adobe)/;
const MOST_PER_SEGMENT = 65_000;

export const isJpeg = (/** @type {Buffer} */ bytes) => bytes[0] === 0xff && bytes[1] === START;

/** What follows the picture goes too: a phone adds previews and a video there, with locations of their own.
 * @param {Buffer} jpeg @param {number} [orientation] as in EXIF */
export function bareJpeg(jpeg, orientation = 1) {
  const kept = [];
  let at = nextMarker(jpeg, 2);
  for (let end; at + 4 <= jpeg.length && jpeg[at + 1] !== END; at = nextMarker(jpeg, end)) {
    const marker = jpeg[at + 1];
    end = at + 2 + jpeg.readUInt16BE(at + 2);
    if (marker === SCAN) end = nextMarker(jpeg, end);
    if (marker < FIRST_OPTIONAL || COLOURS.test(jpeg.toString("latin1", at + 4, at + 16)))
      kept.push(jpeg.subarray(at, end));
  }
  // JFIF's segment must come first.
  if (orientation > 1)
    kept.splice(kept[0]?.[1] === FIRST_OPTIONAL ? 1 : 0, 0, orientationSegment(orientation));
  const bytes = Buffer.concat([Buffer.of(0xff, START), ...kept, Buffer.of(0xff, END)]);
  return { bytes, hadEnd: jpeg[at + 1] === END };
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
