// The read-only files that Python sees: its library under /lib and the app under /assets.

/** @typedef {Uint8Array | Map<string, Entry>} Entry a file's content, or a folder */

export class Disk {
  /** @param {[path: string, content: Uint8Array][]} files */
  constructor(files) {
    /** @type {Map<string, Entry>} */
    this.root = new Map();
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
    /** @type {Entry[]} */
    const trail = [this.root];
    for (const name of path.split("/")) {
      const folder = trail[trail.length - 1];
      if (!(folder instanceof Map)) return undefined;
      if (name === "..") {
        if (trail.length > 1) trail.pop();
      } else if (name !== "" && name !== ".") {
        const entry = folder.get(name);
        if (!entry) return undefined;
        trail.push(entry);
      }
    }
    return trail.pop();
  }
}
