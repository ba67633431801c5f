// Undoes xz, with the decoder that the runtime brings.

const [XZ_OK, XZ_STREAM_END] = [0, 1];
// The words of the decoder's context.
const [BUFFER_SIZE, INPUT, INPUT_USED, INPUT_SIZE, OUTPUT, OUTPUT_USED] = [0, 1, 2, 3, 4, 5];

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

/** @param {WebAssembly.Module} decoder @param {Uint8Array} packed a whole file */
export function unpacked(decoder, packed) {
  const unpacker = new Unpacker(decoder);
  unpacker.add(packed);
  return unpacker.finish();
}

/** @param {Uint8Array[]} parts */
export function joined(parts) {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
  return whole;
}
