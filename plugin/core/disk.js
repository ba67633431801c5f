// Files on the disk.

import fs from "node:fs";
import path from "node:path";

/** @param {string} file @returns {import("../types").Source} */
export const onDisk = (file) => ({ file, read: async () => fs.readFileSync(file) });

/** @param {import("../types").Content} content */
export const bytesOf = async (content) => ("data" in content ? Buffer.from(content.data) : content.read());

/** @param {string} folder @param {string} file */
export const isWithin = (folder, file) => !/^\.\.($|[\\/])/.test(path.relative(folder, file));

/** The paths of all its files, through links too. @param {string} folder @returns {string[]} */
export function listFiles(folder, within = "") {
  return fs
    .readdirSync(path.join(folder, within), { withFileTypes: true })
    .filter(({ name }) => name !== ".git")
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      const name = within + entry.name;
      const kind = entry.isSymbolicLink() ? statOf(path.join(folder, name)) : entry;
      return kind?.isDirectory() ? listFiles(folder, `${name}/`) : kind?.isFile() ? [name] : [];
    });
}

/** @param {string} file */
export const statOf = (file) => (fs.existsSync(file) ? fs.statSync(file) : undefined);

/** @param {string} file @param {number} at @param {number} length */
export function readPart(file, at, length) {
  const [handle, bytes] = [fs.openSync(file, "r"), Buffer.alloc(length)];
  try {
    return bytes.subarray(0, fs.readSync(handle, bytes, 0, length, at));
  } finally {
    fs.closeSync(handle);
  }
}

/** Whether the file is the one that these marks tell. @param {string} file @param {import("../types").Marks} marks */
export const fits = (file, { size, sample }) =>
  statOf(file)?.size === size &&
  (!sample || readPart(file, sample.at, sample.hex.length / 2).toString("hex") === sample.hex);

/** What `writeWhole` leaves behind if it is cut short. */
export const PART = ".lightplay-part";

/** A reader gets the old bytes or the new. If this is cut short, the next try clears up after it.
 * @param {string} file @param {Buffer | string} data */
export function writeWhole(file, data) {
  const part = path.join(path.dirname(file), PART);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(part, data);
  fs.renameSync(part, file);
}
