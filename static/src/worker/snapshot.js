// Python's memory between two calls, which is all of its state.
// A snapshot is the size in pages, a flag for each page that is not all zeros, and then those pages.

import { joined } from "./unpack.js";

const PAGE = 65536;

/** Only the copy must be made at once. @param {WebAssembly.Memory} memory */
export function capture({ buffer }) {
  const copy = buffer.slice(0);
  return () => packed(copy);
}

/** @param {ArrayBuffer} buffer */
function packed(buffer) {
  const pages = Array.from(
    { length: buffer.byteLength / PAGE },
    (_, page) => new Uint8Array(buffer, page * PAGE, PAGE),
  );
  const inUse = pages.map((page) => +isInUse(new Int32Array(buffer, page.byteOffset, PAGE / 4)));
  const head = new Uint8Array(Int32Array.of(pages.length, ...inUse).buffer);
  return joined([head, ...pages.filter((_, page) => inUse[page])]);
}

/** @param {Int32Array} words */
function isInUse(words) {
  for (let at = 0; at < words.length; at++) if (words[at]) return true;
  return false;
}

/** @param {WebAssembly.Memory} memory of a program that has not run @param {Uint8Array} snapshot */
export function restore(memory, snapshot) {
  const head = new DataView(snapshot.buffer, snapshot.byteOffset);
  const pages = head.getInt32(0, true);
  memory.grow(pages - memory.buffer.byteLength / PAGE);
  const bytes = new Uint8Array(memory.buffer);
  for (let page = 0, at = 4 + 4 * pages; page < pages; page++) {
    if (head.getInt32(4 + 4 * page, true)) bytes.set(snapshot.subarray(at, (at += PAGE)), page * PAGE);
    else bytes.fill(0, page * PAGE, (page + 1) * PAGE);
  }
}
