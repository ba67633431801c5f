// Keeps a file of exported progress out of memory. Python reads it an entry at a time.

import { beginsAsExport } from "../shared/save-format.js";

const CHUNK_BYTES = 4_000_000;
const LONG_BYTES = 20_000; // only a photo is longer
const [QUOTE, BACKSLASH] = [0x22, 0x5c];

const textOf = (/** @type {Blob} */ part) => new FileReaderSync().readAsText(part);

/** The JSON with `[START, END]` in the place of each long string. @param {Blob} file */
function withoutLongStrings(file) {
  const parts = [];
  let [copied, start, isEscaped] = [0, -1, false];
  for (let offset = 0; offset < file.size; offset += CHUNK_BYTES) {
    postMessage({ type: "busy" });
    const bytes = new Uint8Array(
      new FileReaderSync().readAsArrayBuffer(file.slice(offset, offset + CHUNK_BYTES)),
    );
    for (let at = 0; at < bytes.length; at++) {
      if (isEscaped) isEscaped = false;
      else if (bytes[at] === BACKSLASH) isEscaped = true;
      else if (bytes[at] === QUOTE && start < 0) start = offset + at;
      else if (bytes[at] === QUOTE) {
        const end = offset + at + 1;
        if (end - start > LONG_BYTES) {
          parts.push(file.slice(copied, start), `[${start},${end}]`);
          copied = end;
        }
        start = -1;
      }
    }
  }
  return new Blob([...parts, file.slice(copied)]);
}

/** Undefined if that part of the file is damaged. @param {Blob} file @param {number[]} range */
function stringAt(file, [start, end]) {
  try {
    return String(JSON.parse(textOf(file.slice(start, end))));
  } catch {
    return undefined;
  }
}

export class PendingImport {
  #texts;
  #prefix;

  /** @param {import("./disk.js").Texts} texts what Python can read @param {string} prefix for this file's keys */
  constructor(texts, prefix) {
    this.#texts = texts;
    this.#prefix = prefix;
  }

  /** Gives the `Import` event. @param {Blob} file @returns {GameMessage} */
  read(file) {
    // By its start, Python tells a damaged export from some other file.
    const unread = { type: "Import", text: textOf(file.slice(0, 2000)) };
    const isForeign = file.size > LIGHTPLAY_MAX_IMPORT_BYTES && !beginsAsExport(unread.text);
    const outline = isForeign || file.size <= CHUNK_BYTES ? file : withoutLongStrings(file);
    if (outline.size > LIGHTPLAY_MAX_IMPORT_BYTES) return { ...unread, is_too_large: true };
    try {
      const { format, version, check, entries } = JSON.parse(textOf(outline));
      for (const [key, value] of Object.entries(entries ?? {})) {
        if (typeof value === "string") this.#texts.set(this.#prefix + key, value);
        else if (Array.isArray(value)) this.#texts.set(this.#prefix + key, () => stringAt(file, value));
        entries[key] = null;
      }
      return {
        type: "Import",
        text: JSON.stringify({ format, version, check, entries }),
        held: this.#prefix,
      };
    } catch {
      return unread;
    }
  }

  release() {
    for (const key of [...this.#texts.keys()]) if (key.startsWith(this.#prefix)) this.#texts.delete(key);
  }
}
