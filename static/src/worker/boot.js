// Starts Python from its unpacked files. The other side of each export is in launcher.c.

import { Disk } from "./disk.js";
import { capture, restore } from "./snapshot.js";
import { System } from "./system.js";
import { unzip } from "./unzip.js";

const BEAM_LEVELS = "assets/levels/beam/";
const PARTS = "assets/parts.json"; // see game/tools/site/parts.py

/**
 * @typedef {object} Python
 * @property {(text: string) => string} call runs game.hosts.embed.call; throws its traceback
 * @property {() => Uint8Array} heap the program's memory, good until the next call
 * @property {() => () => Uint8Array} snapshot copies the memory now, to be packed later
 * @property {import("./disk.js").Texts} saves the texts that Python can read
 *
 * @typedef {object} Launcher
 * @property {WebAssembly.Memory} memory
 * @property {() => void} initialize
 * @property {() => number} lightplay_start
 * @property {(size: number) => number} lightplay_allocate
 * @property {(address: number, size: number) => number} lightplay_call
 */

/** @param {Record<string, Promise<Uint8Array>>} files python, library and app, which may come last;
 * and `levels`, if an author's pack takes the place of Beam's own
 * @param {(part: string) => Uint8Array} readPart gives one of the app's other parts, when Python first needs it */
export async function assemble(files, readPart) {
  const disk = new Disk();
  const app = Promise.all([files.app, files.levels]).then(([zip, pack]) => {
    /** @type {Disk["add"]} */
    const add = (entries) => disk.add(entries.filter(([path]) => !(pack && path.startsWith(BEAM_LEVELS))));
    add(unzip(zip));
    // Their names are there from the start, since Python remembers what a folder holds.
    const contents = disk.find(PARTS);
    const parts = contents instanceof Uint8Array ? JSON.parse(new TextDecoder().decode(contents)) : {};
    for (const [part, paths] of Object.entries(parts))
      add(paths.map((/** @type {string} */ path) => [path, () => add(unzip(readPart(part)))]));
    if (pack) disk.add([[`${BEAM_LEVELS}levels.txt`, pack]]);
  });
  const [module] = await Promise.all([
    files.python.then((program) => WebAssembly.compile(/** @type {BufferSource} */ (program))),
    files.library.then((zip) => disk.add(unzip(zip))),
  ]);
  return { module, disk, app };
}

/**
 * @param {{module: WebAssembly.Module, disk: Disk, app: Promise<void>}} parts
 * @param {Uint8Array} [snapshot] of a Python from the same files
 * @returns {Promise<Python>}
 */
export async function start({ module, disk, app }, snapshot) {
  const system = new System(disk);
  const instance = await WebAssembly.instantiate(module, system.importsFor(module));
  const launcher = /** @type {Launcher} */ (instance.exports);
  system.memory = launcher.memory;
  if (snapshot) restore(launcher.memory, snapshot);
  else {
    launcher.initialize();
    checked(system, launcher.lightplay_start());
  }
  await app;

  const encoder = new TextEncoder();
  return {
    call(text) {
      const request = encoder.encode(text);
      const address = launcher.lightplay_allocate(request.length);
      if (!address) throw new Error("Python is out of memory");
      system.bytes.set(request, address);
      return system.textAt(checked(system, launcher.lightplay_call(address, request.length)));
    },
    heap: () => system.bytes,
    snapshot: () => capture(launcher.memory),
    saves: system.disk.saves,
  };
}

/**
 * Passes on what Python printed. The launcher returns null after printing a traceback.
 * @param {System} system
 * @param {number} result
 */
function checked(system, result) {
  const { output, errors } = system;
  system.output = system.errors = "";
  if (output) console.log(output.trimEnd());
  if (!result) throw new Error(errors.trimEnd());
  if (errors) console.warn(errors.trimEnd());
  return result;
}
