// Undoes xz, with the decoder that the runtime brings, and reads a zip that is not compressed.

const [XZ_OK, XZ_STREAM_END] = [0, 1];
// The words of the decoder's context.
const [BUFFER_SIZE, INPUT, INPUT_USED, INPUT_SIZE, OUTPUT, OUTPUT_USED] = [0, 1, 2, 3, 4, 5];
const ZIP_END_SIZE = 22;

/** Takes a file as it arrives, so that decoding costs no time on top of the download. */
export class Unpacker {
  /** @type {Uint8Array[]} */
  #parts = [];
  #xz;
  #context;

  /** @param {WebAssembly.Module} decoder */
  constructor(decoder) {
    this.#xz = /** @type {Record<string, any>} */ (new WebAssembly.Instance(decoder).exports);
    this.#context = this.#xz.create_context();
  }

  /** Anew each time, since the memory grows. */
  get #words() {
    return new Uint32Array(this.#xz.memory.buffer, this.#context, 6);
  }

  /** @param {Uint8Array} packed */
  add(packed) {
    const most = this.#words[BUFFER_SIZE];
    for (let at = 0; at < packed.length; at += most) {
      const part = packed.subarray(at, at + most);
      new Uint8Array(this.#xz.memory.buffer).set(part, this.#words[INPUT]);
      this.#xz.supply_input(this.#context, part.length);
      while (this.#words[INPUT_USED] < this.#words[INPUT_SIZE]) this.#decode();
    }
  }

  #decode() {
    const status = this.#xz.get_next_output(this.#context);
    if (status !== XZ_OK && status !== XZ_STREAM_END) throw new Error(`xz failed with code ${status}`);
    const words = this.#words;
    this.#parts.push(new Uint8Array(this.#xz.memory.buffer, words[OUTPUT], words[OUTPUT_USED]).slice());
    words[OUTPUT_USED] = 0;
    return status;
  }

  finish() {
    // No more input tells the decoder to check that the file is whole.
    this.#xz.supply_input(this.#context, 0);
    if (this.#decode() !== XZ_STREAM_END) throw new Error("it ends too soon");
    return joined(this.#parts);
  }
}

/** @param {Uint8Array[]} parts */
export function joined(parts) {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
  return whole;
}

/** @param {Uint8Array} zip @returns {[path: string, content: Uint8Array][]} */
export function unzip(zip) {
  const fields = new DataView(zip.buffer, zip.byteOffset, zip.length);
  const short = (/** @type {number} */ at) => fields.getUint16(at, true);
  const long = (/** @type {number} */ at) => fields.getUint32(at, true);
  const end = zip.length - ZIP_END_SIZE;
  const decoder = new TextDecoder();
  /** @type {[string, Uint8Array][]} */
  const files = [];
  for (let at = long(end + 16); at < end; at += 46 + short(at + 28) + short(at + 30) + short(at + 32)) {
    const header = long(at + 42);
    const start = header + 30 + short(header + 26) + short(header + 28);
    const path = decoder.decode(zip.subarray(at + 46, at + 46 + short(at + 28)));
    files.push([path, zip.subarray(start, start + long(at + 20))]);
  }
  return files;
}
