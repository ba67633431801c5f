// Starts Python from the downloaded files. The other side of each export is in launcher.c.

import { Disk } from "./disk.js";
import { System } from "./system.js";
import { gunzip, unzip } from "./unpack.js";

const BYTECODE = "assets/bytecode.pack";

/**
 * @typedef {object} Python
 * @property {(text: string) => string} call runs game.hosts.embed.call; throws its traceback
 * @property {() => Uint8Array} heap the program's memory, good until the next call
 * @property {Map<string, string>} saves the texts that Python can read, by key
 *
 * @typedef {object} Launcher
 * @property {WebAssembly.Memory} memory
 * @property {() => void} initialize
 * @property {() => number} lightplay_start
 * @property {(size: number) => number} lightplay_allocate
 * @property {(address: number, size: number) => number} lightplay_call
 */

/**
 * Each file is unpacked as soon as it arrives. One that cannot be rejects with its name in `file`.
 * @param {Record<string, Promise<Uint8Array>>} files the runtime's, and "app", as published
 * @returns {Promise<Python>}
 */
export async function boot(files) {
  const [module, library, app] = await Promise.all([
    unpack(files, "python.bin", gunzip).then((program) => WebAssembly.compile(program)),
    unpack(files, "stdlib.bin", async (bytes) => unzip(await gunzip(bytes))),
    unpack(files, "app", unzipApp),
  ]);
  const system = new System(new Disk([...library, ...app]));
  const instance = await WebAssembly.instantiate(module, system.importsFor(module));
  const launcher = /** @type {Launcher} */ (instance.exports);
  system.memory = launcher.memory;
  launcher.initialize();
  checked(system, launcher.lightplay_start());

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
    saves: system.disk.saves,
  };
}

/**
 * @template Result
 * @param {Record<string, Promise<Uint8Array>>} files
 * @param {string} file
 * @param {(bytes: Uint8Array) => Promise<Result>} read
 */
async function unpack(files, file, read) {
  const bytes = await files[file];
  try {
    return await read(bytes);
  } catch (cause) {
    throw Object.assign(new Error(`${file} is damaged`, { cause }), { file });
  }
}

/** @param {Uint8Array} archive */
async function unzipApp(archive) {
  const files = await unzip(archive);
  const bytecode = files.find(([path]) => path === BYTECODE);
  return bytecode ? [...files, ...(await unzip(bytecode[1]))] : files;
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
