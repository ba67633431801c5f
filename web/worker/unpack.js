// Gzip and zip, by the browser's own inflater.

const ZIP_END = 0x06054b50;
const ZIP_END_SIZE = 22;
const STORED = 0;
const GZIP_HEADER = new Uint8Array([0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0]);

/**
 * @param {...Uint8Array} parts of one gzip stream
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
export async function gunzip(...parts) {
  const packed = new ReadableStream({
    start(controller) {
      for (const part of parts) controller.enqueue(part);
      controller.close();
    },
  });
  // A gzip stream ends with its size, so the result is written in place.
  const last = parts[parts.length - 1];
  const whole = new Uint8Array(view(last).getUint32(last.length - 4, true));
  const reader = packed.pipeThrough(new DecompressionStream("gzip")).getReader();
  for (let filled = 0; ;) {
    const { done, value } = await reader.read();
    if (done) return whole;
    whole.set(value, filled);
    filled += value.length;
  }
}

/**
 * @param {Uint8Array} zip
 * @returns {Promise<[path: string, content: Uint8Array][]>}
 */
export async function unzip(zip) {
  const fields = view(zip);
  const short = (/** @type {number} */ at) => fields.getUint16(at, true);
  const long = (/** @type {number} */ at) => fields.getUint32(at, true);
  const end = zip.length - ZIP_END_SIZE;
  if (end < 0 || long(end) !== ZIP_END) throw new Error("not a whole zip archive");

  const decoder = new TextDecoder();
  /** @type {Promise<[string, Uint8Array]>[]} */
  const files = [];
  for (let at = long(end + 16); at < end; at += 46 + short(at + 28) + short(at + 30) + short(at + 32)) {
    const path = decoder.decode(zip.subarray(at + 46, at + 46 + short(at + 28)));
    if (path.endsWith("/")) continue;
    const header = long(at + 42);
    const start = header + 30 + short(header + 26) + short(header + 28);
    const data = zip.subarray(start, start + long(at + 20));
    // Dressed as gzip, with the zip's checksum and size, an entry is checked while it inflates.
    const trailer = Uint8Array.of(...zip.subarray(at + 16, at + 20), ...zip.subarray(at + 24, at + 28));
    const content = short(at + 10) === STORED ? Promise.resolve(data) : gunzip(GZIP_HEADER, data, trailer);
    files.push(content.then((bytes) => [path, bytes]));
  }
  return Promise.all(files);
}

/** @param {Uint8Array} bytes */
function view(bytes) {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}
