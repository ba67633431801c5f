// The date from which each photo of an album counts for the daily puzzle, so that a new one changes no day that
// has come. It is kept beside the site's settings, since a cache may be deleted and a checkout resets file times.

import fs from "node:fs";
import path from "node:path";
import { writeWhole } from "./disk.js";
import { messageOf, Mistake } from "./mistake.js";

const FILE = "lightplay-albums.json";
const HOUR_MS = 3_600_000;
const FIRST_ZONE_HOURS = 14;

/** The first date that has not yet begun for any reader. */
const nextDay = () => new Date(Date.now() + (FIRST_ZONE_HOURS + 24) * HOUR_MS).toISOString().slice(0, 10);

export class AlbumDates {
  /** By album and by photo. The date is empty for those of an album's first build.
   * @type {Record<string, Record<string, string>>} */
  #albums = {};
  #isChanged = false;
  #file;

  /** @param {string} folder */
  constructor(folder) {
    this.#file = path.join(folder, FILE);
    try {
      if (fs.existsSync(this.#file))
        this.#albums = JSON.parse(new TextDecoder().decode(fs.readFileSync(this.#file)));
    } catch (error) {
      throw new Mistake(`${FILE}: ${messageOf(error)}`);
    }
  }

  /** @param {string} album @param {string[]} photos their ids */
  of(album, photos) {
    const known = this.#albums[album];
    // An album that has moved is new under its name, and its photos are not.
    const elsewhere = Object.assign({}, ...Object.values(this.#albums));
    const dates = (this.#albums[album] ??= {});
    for (const photo of photos.filter((each) => !(each in dates))) {
      dates[photo] = known ? nextDay() : (elsewhere[photo] ?? "");
      this.#isChanged = true;
    }
    return photos.map((photo) => dates[photo]);
  }

  save() {
    if (this.#isChanged) writeWhole(this.#file, `${JSON.stringify(this.#albums, null, 1)}\n`);
  }
}
