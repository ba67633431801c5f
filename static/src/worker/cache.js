// Reads the stored runtime and snapshot, which speed up a later visit. Without it the games still run.

import { FILES_DATABASE, Table } from "../shared/database.js";

export class Cache {
  #table = new Table(FILES_DATABASE);

  /** Undefined if the entry is missing or fails its checksum. @param {string} key */
  async get(key) {
    try {
      const { content, sum } = await this.#table.get(key);
      const bytes = new Uint8Array(content instanceof Blob ? await content.arrayBuffer() : content);
      return checksum(bytes) === sum ? bytes : undefined;
    } catch {
      return undefined;
    }
  }

  close() {
    this.#table.close();
  }
}

/** As the page is to store it. @param {Uint8Array} bytes */
export const entryOf = (bytes) => ({
  content: new Blob([/** @type {BlobPart} */ (bytes)]),
  sum: checksum(bytes),
});

/** FNV-1a, a word at a time. Pages on plain http have no `crypto.subtle`. @param {Uint8Array} bytes */
function checksum(bytes) {
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);
  let sum = bytes.length;
  for (let at = 0; at < words.length; at++) sum = Math.imul(sum ^ words[at], 0x01000193);
  return `${sum} ${bytes.subarray(4 * words.length)}`;
}
