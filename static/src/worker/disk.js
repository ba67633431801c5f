// The read-only files that Python sees: its library under /lib, the app under /assets, and the saves.

/** @typedef {Uint8Array | Map<string, Entry | Absent>} Entry a file's content, or a folder */
/** @typedef {() => void} Absent stands for a file that is still to be downloaded, and adds it when called */
/** @typedef {Map<string, string | (() => string | undefined)>} Texts each, or how to read it, by its key */

// Followed by a key, as JSON.
const SAVES = "/saves/";

export class Disk {
  /** @type {Texts} */
  saves = new Map();
  /** @type {Map<string, Entry | Absent>} */
  root = new Map();

  /** @param {[path: string, content: Uint8Array | Absent][]} files */
  add(files) {
    for (const [path, content] of files) {
      const names = path.split("/");
      let folder = this.root;
      for (const name of names.slice(0, -1)) {
        if (!folder.has(name)) folder.set(name, new Map());
        folder = /** @type {Map<string, Entry>} */ (folder.get(name));
      }
      folder.set(names[names.length - 1], content);
    }
  }

  /**
   * @param {string} path the working folder is the root
   * @returns {Entry | undefined}
   */
  find(path) {
    if (path.startsWith(SAVES)) {
      const held = this.saves.get(JSON.parse(path.slice(SAVES.length)));
      const text = typeof held === "function" ? held() : held;
      return text === undefined ? undefined : new TextEncoder().encode(text);
    }
    /** @type {Entry[]} */
    const trail = [this.root];
    for (const name of path.split("/")) {
      const folder = trail[trail.length - 1];
      if (!(folder instanceof Map)) return undefined;
      if (name === "..") {
        if (trail.length > 1) trail.pop();
      } else if (name !== "" && name !== ".") {
        const listed = folder.get(name);
        if (typeof listed === "function") listed();
        const entry = /** @type {Entry | undefined} */ (folder.get(name));
        if (!entry) return undefined;
        trail.push(entry);
      }
    }
    return trail.pop();
  }
}
