// The operating system under CPython: read-only files, clocks, randomness, and output to the console.
// Names, numbers and layouts are those of Emscripten 4, whose fd_* calls return an error number
// and whose __syscall_* calls return its negative.

/** @import { Disk, Entry } from "./disk.js" */

const [EBADF, EINVAL, EISDIR, ENOENT, ENOSYS, ENOTDIR, ENOTTY, EROFS] = [8, 28, 31, 44, 52, 54, 59, 69];
const [STDERR, WRITING, O_DIRECTORY] = [2, 0o3, 0o200000];
const [FILE_MODE, FOLDER_MODE] = [0o100444, 0o40555];
const [STAT_SIZE, DIRENT_SIZE, DT_DIR, DT_REG] = [96, 280, 4, 8];
const REALTIME = 0;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export class System {
  /** @param {Disk} disk */
  constructor(disk) {
    this.disk = disk;
    /** Set once the program is instantiated. */
    this.memory = new WebAssembly.Memory({ initial: 0 });
    /** @type {({entry: Entry, position: number} | undefined)[]} by descriptor */
    this.open = [0, 1, 2].map(() => ({ entry: new Uint8Array(), position: 0 }));
    /** Standard output and standard error, since they were last taken. */
    this.output = "";
    this.errors = "";
  }

  get bytes() {
    return new Uint8Array(this.memory.buffer);
  }

  get fields() {
    return new DataView(this.memory.buffer);
  }

  /** @param {number} address of UTF-8 that ends with a zero */
  textAt(address) {
    const { bytes } = this;
    return decoder.decode(bytes.subarray(address, bytes.indexOf(0, address)));
  }

  /**
   * What a module imports. A system call that we lack fails as on any system; anything else throws.
   * @param {WebAssembly.Module} module
   */
  importsFor(module) {
    /** @type {Record<string, Function>} */
    const calls = { ...fileCalls(this), ...processCalls(this) };
    /** @type {Record<string, Record<string, Function>>} */
    const imports = {};
    for (const { module: from, name } of WebAssembly.Module.imports(module)) {
      (imports[from] ??= {})[name] = calls[name] ?? (() => unsupported(name));
    }
    return imports;
  }
}

/** @param {string} name */
function unsupported(name) {
  if (name.startsWith("__syscall_")) return -ENOSYS;
  if (name.startsWith("fd_")) return ENOSYS;
  throw new Error(`Python called ${name}, which this runtime lacks`);
}

/**
 * @param {System} system
 * @returns {Record<string, (...values: any[]) => number>}
 */
function fileCalls(system) {
  const { open } = system;
  const find = (/** @type {number} */ path) => system.disk.find(system.textAt(path));

  /** @type {(entry: Entry | undefined, out: number) => number} */
  function stat(entry, out) {
    if (!entry) return -ENOENT;
    system.bytes.fill(0, out, out + STAT_SIZE);
    system.fields.setUint32(out + 4, entry instanceof Map ? FOLDER_MODE : FILE_MODE, true);
    system.fields.setUint32(out + 24, entry instanceof Map ? 0 : entry.length, true);
    return 0;
  }

  /** @type {(vectors: number, count: number, total: number, move: (part: Uint8Array) => number) => number} */
  function transfer(vectors, count, total, move) {
    const { bytes, fields } = system;
    let moved = 0;
    for (let at = vectors; at < vectors + 8 * count; at += 8) {
      const start = fields.getUint32(at, true);
      moved += move(bytes.subarray(start, start + fields.getUint32(at + 4, true)));
    }
    fields.setUint32(total, moved, true);
    return 0;
  }

  return {
    __syscall_stat64: (path, out) => stat(find(path), out),
    __syscall_lstat64: (path, out) => stat(find(path), out),
    __syscall_fstat64: (fd, out) => (open[fd] ? stat(open[fd].entry, out) : -EBADF),
    __syscall_fcntl64: (fd) => (open[fd] ? 0 : -EBADF),
    __syscall_ioctl: () => -ENOTTY,
    __syscall_readlinkat: () => -EINVAL,
    __syscall_getcwd(out) {
      system.bytes.set(encoder.encode("/\0"), out);
      return 2;
    },
    __syscall_openat(_folder, path, flags) {
      const entry = find(path);
      if (flags & WRITING) return -EROFS;
      if (!entry) return -ENOENT;
      if (flags & O_DIRECTORY && !(entry instanceof Map)) return -ENOTDIR;
      const fd = open.includes(undefined) ? open.indexOf(undefined) : open.length;
      open[fd] = { entry, position: 0 };
      return fd;
    },
    __syscall_getdents64(fd, out, size) {
      const file = open[fd];
      if (!(file?.entry instanceof Map)) return -ENOTDIR;
      const batch = [...file.entry].slice(file.position, file.position + Math.floor(size / DIRENT_SIZE));
      batch.forEach(([name, entry], index) => {
        const at = out + index * DIRENT_SIZE;
        system.bytes.fill(0, at, at + DIRENT_SIZE);
        system.fields.setUint16(at + 16, DIRENT_SIZE, true);
        system.fields.setUint8(at + 18, entry instanceof Map ? DT_DIR : DT_REG);
        encoder.encodeInto(name, system.bytes.subarray(at + 19, at + DIRENT_SIZE - 1));
      });
      file.position += batch.length;
      return batch.length * DIRENT_SIZE;
    },
    fd_fdstat_get: (fd, out) => (open[fd] ? (system.bytes.fill(0, out, out + 24), 0) : EBADF),
    fd_close(fd) {
      if (!open[fd]) return EBADF;
      open[fd] = undefined;
      return 0;
    },
    fd_seek(fd, offset, whence, out) {
      const file = open[fd];
      if (!file) return EBADF;
      const end = file.entry instanceof Map ? 0 : file.entry.length;
      const position = [0, file.position, end][whence] + Number(offset);
      if (!(position >= 0)) return EINVAL;
      file.position = position;
      system.fields.setBigUint64(out, BigInt(position), true);
      return 0;
    },
    fd_read(fd, vectors, count, total) {
      const file = open[fd];
      if (!file) return EBADF;
      const { entry } = file;
      if (entry instanceof Map) return EISDIR;
      return transfer(vectors, count, total, (part) => {
        const read = entry.subarray(file.position, file.position + part.length);
        part.set(read);
        file.position += read.length;
        return read.length;
      });
    },
    fd_write(fd, vectors, count, total) {
      if (fd > STDERR) return EBADF;
      return transfer(vectors, count, total, (part) => {
        system[fd === STDERR ? "errors" : "output"] += decoder.decode(part);
        return part.length;
      });
    },
  };
}

/**
 * @param {System} system
 * @returns {Record<string, (...values: any[]) => number | void>}
 */
function processCalls(system) {
  const stop = () => {
    throw new Error(`Python stopped. ${system.errors}`);
  };
  /** @type {(milliseconds: number, out: number) => number} */
  function nanoseconds(milliseconds, out) {
    system.fields.setBigUint64(out, BigInt(Math.round(milliseconds * 1e6)), true);
    return 0;
  }
  return {
    exit: stop,
    proc_exit: stop,
    _abort_js: stop,
    emscripten_date_now: () => Date.now(),
    emscripten_get_now: () => performance.now(),
    clock_res_get: (_clock, out) => nanoseconds(0.001, out),
    clock_time_get: (clock, _precision, out) =>
      nanoseconds(clock === REALTIME ? Date.now() : performance.now(), out),
    random_get(out, size) {
      crypto.getRandomValues(system.bytes.subarray(out, out + size));
      return 0;
    },
    __hiwire_deduplicate_new: () => {}, // for Pyodide's bridge to JavaScript, which is never used
    _emscripten_get_progname: () => {},
    environ_get: () => 0,
    environ_sizes_get(count, size) {
      system.fields.setUint32(count, 0, true);
      system.fields.setUint32(size, 0, true);
      return 0;
    },
    // Local time is UTC here: the page tells the games today's date.
    _tzset_js: () => {},
    _localtime_js: (seconds, out) => calendar(system, seconds, out),
    _gmtime_js: (seconds, out) => calendar(system, seconds, out),
  };
}

/**
 * Fills in a `struct tm`.
 * @param {System} system
 * @param {bigint} seconds
 * @param {number} out
 */
function calendar(system, seconds, out) {
  const date = new Date(Number(seconds) * 1000);
  const year = date.getUTCFullYear();
  const dayOfYear = Math.floor((date.getTime() - Date.UTC(year, 0)) / 86_400_000);
  const time = [date.getUTCSeconds(), date.getUTCMinutes(), date.getUTCHours()];
  const day = [date.getUTCDate(), date.getUTCMonth(), year - 1900, date.getUTCDay(), dayOfYear];
  new Int32Array(system.memory.buffer, out).set([...time, ...day, 0, 0]);
}
