// A photo on another host keeps its location there, so the site must not say where it is.

import zlib from "node:zlib";
import { Mistake } from "../core/mistake.js";

const HOST = "https://hidden.invalid/";
const STAND_IN = /https:\/\/hidden\.invalid\/\w+\/\w+\.\w+\.\d+/g;
const MOST_NAMED = 10;

/** As `digest` in game/system/hashing.py. @param {string} text */
export const checksum = (text) => zlib.crc32(text).toString(16).padStart(8, "0");

/** Old saves know a picture by checksums of its address, and game/saves/legacy.py reads them from this.
 * @param {string} address @param {string} id the photo's */
export function standInFor(address, id) {
  const inJson = JSON.stringify(address)
    .slice(1, -1)
    .replace(/[^ -~]/g, (each) => `\\u${each.charCodeAt(0).toString(16).padStart(4, "0")}`);
  return `${HOST}${id}/${checksum(address)}.${checksum(inJson)}.${inJson.length}`;
}

export class StandIns {
  /** The addresses that games name, by their stand-ins. @type {Map<string, string>} */
  named = new Map();
  /** @type {Set<string>} */
  #all = new Set();
  #earlier;

  /** @param {Record<string, string>} [earlier] `named` of the runs that have finished these pages before */
  constructor(earlier = {}) {
    this.#earlier = earlier;
  }

  /** Gives its stand-in. @param {string} address @param {string} id @param {boolean} isListed in an album or a post */
  add(address, id, isListed) {
    // The game reads a list's entries as URLs.
    const standIn = standInFor((isListed && URL.parse(address)?.href) || address, id);
    this.#all.add(address);
    if (!isListed) this.named.set(standIn, address);
    return standIn;
  }

  /** @param {string} text */
  hide(text) {
    const longestFirst = [...this.named].sort((a, b) => b[1].length - a[1].length);
    return longestFirst.reduce((hidden, [standIn, address]) => hidden.replaceAll(address, standIn), text);
  }

  /** @param {string} text */
  reveal(text) {
    return text.replace(STAND_IN, (standIn) => {
      if (standIn in this.#earlier) return this.#earlier[standIn];
      throw new Mistake("an earlier run took a photo's address out of this page; generate the site again");
    });
  }

  /** @param {import("../types").Site["log"]} log */
  report(log) {
    const all = [...this.#all].sort();
    const more = all.length > MOST_NAMED ? ` and ${all.length - MOST_NAMED} more` : "";
    if (all.length)
      log.warn(
        "The games use clean copies of these photos, but the host of each still has the original, " +
          `with its location: ${all.slice(0, MOST_NAMED).join(" ")}${more}`,
      );
  }
}
