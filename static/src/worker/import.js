// Holds a file of exported progress outside wasm memory, from where Python reads an entry at a time.

export class PendingImport {
  #texts;
  #prefix;

  /** @param {Map<string, string>} texts what Python can read, by key @param {string} prefix for this file's */
  constructor(texts, prefix) {
    this.#texts = texts;
    this.#prefix = prefix;
  }

  /** Gives the `Import` event. @param {Blob} file @returns {GameMessage} */
  read(file) {
    if (file.size > LIGHTPLAY_MAX_IMPORT_BYTES) return { type: "Import", text: "", is_too_large: true };
    const text = (/** @type {Blob} */ part) => new FileReaderSync().readAsText(part);
    try {
      const { format, version, check, entries } = JSON.parse(text(file));
      for (const key of Object.keys(entries ?? {})) {
        if (typeof entries[key] === "string") this.#texts.set(this.#prefix + key, entries[key]);
        entries[key] = null;
      }
      return {
        type: "Import",
        text: JSON.stringify({ format, version, check, entries }),
        held: this.#prefix,
      };
    } catch {
      // By its start, Python tells a damaged export from some other file.
      return { type: "Import", text: text(file.slice(0, 2000)) };
    }
  }

  /** @param {string[]} [keys] without them, all */
  release(keys) {
    const held = keys?.map((key) => this.#prefix + key) ?? [...this.#texts.keys()];
    for (const key of held) if (key.startsWith(this.#prefix)) this.#texts.delete(key);
  }
}
