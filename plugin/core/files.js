// From the names that an author writes to the files that the site publishes, and from those to addresses.

import path from "node:path";
import { decodePath, encodePath } from "./text.js";

/** Where a name was written. A tag's `/a.jpg` starts at the site's root; an element's is a whole address.
 * @typedef {{places(name: string): string[], isTag: boolean}} Naming */

export const BLANK = /{(?:seed|width|height)}/; // filled in by the game
export const isRemote = (/** @type {string} */ name) => /^(https?:)?\/\//i.test(name);

const tidy = (/** @type {string} */ name) => path.posix.join("/", name).replace(/^\/|\/$/g, "");
// As a person reads it: a Mac's screenshot has a narrow space in its name, and its accents are split.
const loosely = (/** @type {string} */ name) => name.normalize("NFKC").toLowerCase();
const inNameOrder = new Intl.Collator("en", { numeric: true }).compare;

export class Files {
  #site;
  #exact;
  #loose;

  /** @param {import("../types").Site} site */
  constructor(site) {
    this.#site = site;
    this.#exact = new Set(site.paths);
    this.#loose = new Map(site.paths.map((each) => [loosely(each), each]));
  }

  /** The address of the site's root. @param {string} from the path of the file that holds it */
  rootFrom(from) {
    return this.#site.root ?? ("../".repeat(from.split("/").length - 1) || "./");
  }

  /** @param {string} name */
  isOwnOrigin(name) {
    const { origin } = this.#site;
    return !!origin && URL.parse(name, origin)?.host === new URL(origin).host;
  }

  /** The paths that it may mean. Of another host's address, those that it would mean on this one.
   * @param {string} written @param {Naming} naming */
  #places(written, naming) {
    const root = decodePath(this.#site.root ?? "");
    const local = written.replace(/^(https?:)?\/\/[^/]*/i, "").replaceAll("\\", "/");
    return [...new Set([local, decodePath(local.replace(/[?#].*/, ""))])].flatMap((name) => {
      if (!name.startsWith("/")) return naming.places(name).filter((each) => !/^\.\.(\/|$)/.test(each));
      if (!root) return Array.from(name.matchAll(/\//g), ({ index }) => name.slice(index));
      const withinRoot = name.startsWith(root) ? [name.slice(root.length)] : [];
      return naming.isTag && !isRemote(written) ? [name, ...withinRoot] : withinRoot;
    });
  }

  /** The path of the file with this name. @param {string} name @param {Naming} naming */
  file(name, naming) {
    const places = this.#places(name, naming).map(tidy);
    return (
      places.find((each) => this.#exact.has(each)) ??
      places.map((each) => this.#loose.get(loosely(each))).find(Boolean)
    );
  }

  /** The site's own file that has this path, or that of a folder above it. Some disks ignore case. @param {string} path */
  inTheWayOf(path) {
    const parts = loosely(path).split("/");
    return parts.map((_, at) => this.#loose.get(parts.slice(0, at + 1).join("/"))).find(Boolean);
  }

  /** The folder with this name, and all that is under it, in name order. @param {string} name @param {Naming} naming */
  folder(name, naming) {
    for (const place of this.#places(name, naming)) {
      const start = loosely(`${tidy(place)}/`);
      const paths = this.#site.paths.filter((each) => loosely(each).startsWith(start));
      if (paths.length) return { place, paths: paths.sort(inNameOrder) };
    }
    return undefined;
  }

  /** The path, with its blanks, that some file of the site fits. @param {string} name @param {Naming} naming */
  pattern(name, naming) {
    for (const place of this.#places(name, naming).map(tidy)) {
      const fixed = place.split(BLANK).map((part) => part.replace(/\W/g, "\\$&"));
      const pattern = new RegExp(`^${fixed.join("[^/]+")}$`);
      if (this.#site.paths.some((each) => pattern.test(each))) return place;
    }
    return undefined;
  }

  /** The address of a file as its author named it.
   * @param {string} name @param {string} found its path @param {Naming} naming @param {string} from */
  original(name, found, { isTag }, from) {
    const root = this.rootFrom(from);
    const isAsWritten = isRemote(name) || !isTag;
    const address = isAsWritten ? name : root + (name.startsWith("/") ? name.slice(1) : encodePath(found));
    return address.replace(/[\s，]/g, encodeURIComponent);
  }
}
