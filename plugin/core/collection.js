// The index of the site's photos. The pages and the album each tell what they know, in any order, and then it is written.

import { dateIn, monthsOf, newestFirst, partOf } from "../../static/src/shared/collection.js";
import { listOf, listText } from "./albums.js";
import { digest, once } from "./cache.js";
import { isRemote } from "./files.js";
import { INSTALLED, readBuilt } from "./games.js";
import { dateInPath } from "./page-facts.js";
import { idOfLink, recordOf } from "./pictures.js";
import { addressOfPage, decodePath } from "./text.js";

/** @typedef {import("../types").Prepared} Prepared */
/** @typedef {import("../types").Listed} Listed */
/** @typedef {import("../../static/src/shared/album.js").PictureRecord} PictureRecord */
/** A photo on a page that anyone may find. `order` is its place there.
 * @typedef {import("../types").Post & {caption: string, isListing: boolean, order: number}} Sighting */
/** `ids` are all by which the build may have met it, and `formerly` those by which saves may know it.
 * @typedef {{picture: Prepared, listed?: Listed, order: number, ids: Set<string>, formerly: Set<string>}} Member */

export const INDEX = "collection/index.json";

/** What saves know it by. @param {Prepared} picture */
export const idOf = (picture) => recordOf(picture).id ?? idOfLink(picture.url);

/** @param {Prepared} picture */
const idsOf = (picture) =>
  [idOf(picture), picture.content ?? "", isRemote(picture.original) ? idOfLink(picture.original) : ""].filter(
    Boolean,
  );

const compare = (/** @type {string} */ a, /** @type {string} */ b) => Number(a > b) - Number(a < b);

/** The better first: in a post, with a caption, and the oldest. @param {Sighting} a @param {Sighting} b */
const byMerit = (a, b) =>
  Number(a.isListing) - Number(b.isListing) ||
  Number(!a.caption) - Number(!b.caption) ||
  compare(a.date || "9", b.date || "9") ||
  compare(a.path, b.path) ||
  a.order - b.order;

export class Collection {
  /** By their content's ids. @type {Map<string, Member>} */
  #members = new Map();
  /** The best for each id. @type {Map<string, Sighting>} */
  #sightings = new Map();
  /** The ids of rewards and of authors' puzzles, which stay out wherever else they are. @type {Set<string>} */
  #withheld = new Set();
  /** The ids that stay out unless some post shows them openly. @type {Set<string>} */
  #hidden = new Set();
  #build;
  #dates;

  /** @param {import("../types").Build} build @param {import("./album-dates.js").AlbumDates} dates */
  constructor(build, dates) {
    this.#build = build;
    this.#dates = dates;
  }

  /** @param {Prepared} picture */
  #member(picture) {
    /** @returns {Member} */
    const fresh = () => ({ picture, order: Infinity, ids: new Set(), formerly: new Set() });
    const member = once(this.#members, picture.content ?? idOf(picture), fresh);
    // One photo may be on two hosts, and must have the same id in every build.
    if (!member.listed && idOf(picture) < idOf(member.picture)) member.picture = picture;
    member.formerly.add(idOf(picture));
    for (const id of idsOf(picture)) member.ids.add(id);
    return member;
  }

  /** @param {Listed[]} pictures */
  addAlbum(pictures) {
    for (const [order, listed] of [...pictures.entries()].reverse())
      Object.assign(this.#member(listed), { picture: listed, listed, order });
  }

  /** @param {Prepared} picture that has a button @param {string[]} others the ids of the same image's other files that may have been played */
  add(picture, others) {
    const { ids, formerly } = this.#member(picture);
    for (const id of others) [ids, formerly].forEach((set) => set.add(id));
  }

  /** @param {string[]} ids of all the files of one image @param {Sighting} sighting */
  see(ids, sighting) {
    for (const id of ids.filter(Boolean)) {
      const known = this.#sightings.get(id);
      if (!known || byMerit(sighting, known) < 0) this.#sightings.set(id, sighting);
    }
  }

  /** @param {(string | Prepared)[]} pictures or their ids */
  withhold(pictures) {
    for (const id of pictures.flatMap((each) => (typeof each === "string" ? each : idsOf(each))))
      this.#withheld.add(id);
  }

  /** @param {string[]} ids */
  hide(ids) {
    for (const id of ids) this.#hidden.add(id);
  }

  /** A list of posts may show what its post keeps to itself. @param {string[]} ids */
  #sightingOf(ids) {
    const isHidden = ids.some((id) => this.#hidden.has(id));
    const seen = ids.flatMap((id) => this.#sightings.get(id) ?? []);
    return seen.sort(byMerit).find(({ isListing }) => !(isHidden && isListing));
  }

  /** Its list's words beat a page's. @param {Listed | Prepared} picture @param {Sighting | undefined} seen */
  wordsFor(picture, seen = this.#sightingOf(idsOf(picture))) {
    const own = "words" in picture ? picture.words : {};
    const post = own.post || !seen ? {} : { post: this.#postAddress(seen.path), title: seen.title };
    return {
      caption: own.caption || seen?.caption,
      post: own.post || post.post,
      title: own.title || post.title,
      date: dateIn(own.date) || seen?.date,
    };
  }

  /** @param {string} path */
  #postAddress(path) {
    return this.#build.files.rootFrom(`${this.#build.output.folder}/${INDEX}`) + addressOfPage(path);
  }

  /** The newest first; on one day, post by post and as each shows them. */
  #entries() {
    const entries = [...this.#members.values()].flatMap(({ picture, listed, order, ids, formerly }) => {
      const [seen, id] = [this.#sightingOf([...ids]), idOf(picture)];
      const isIn = (/** @type {Set<string>} */ set) => [...ids].some((each) => set.has(each));
      if (isIn(this.#withheld) || (isIn(this.#hidden) && !seen)) return [];
      const words = this.wordsFor(picture, seen);
      const isOwnFile = listed && !isRemote(listed.original);
      const date = words.date || (isOwnFile && dateInPath(decodePath(listed.original))) || "";
      /** @type {PictureRecord} */
      const record = {
        id,
        url: picture.copy ? `../${picture.copy}` : picture.url,
        original: listed && recordOf(listed).original,
        formerly: [...formerly]
          .filter((each) => each !== id)
          .sort()
          .join(" "),
        thumbnail: picture.thumbnail?.(),
        ...words,
        date,
      };
      return { record, date, key: picture.key, path: seen?.path ?? "~", order: seen?.order ?? order };
    });
    entries.sort((a, b) => compare(a.path, b.path) || a.order - b.order || compare(a.key, b.key));
    return newestFirst(entries);
  }

  /** The album of a site that names none. */
  writeAlbum() {
    const entries = this.#entries();
    const since = this.#dates.of(
      "collection",
      entries.map(({ key }) => key),
    );
    return listOf(entries.map(({ record }, at) => ({ ...record, date: "", since: since[at] })));
  }

  /** Publishes its parts. */
  writeIndex() {
    const records = [...this.#entries().map(({ record }) => record), ...fromThePackage()];
    const publish = (/** @type {string} */ data) => {
      this.#build.output.publish(`collection/${digest(data)}.json`, { data });
      return `${digest(data)}.json`;
    };
    /** @type {PictureRecord[][]} */
    const parts = [];
    records.forEach((record, at) => (parts[partOf(at, records.length)] ??= []).push(record));
    /** @type {import("../../static/src/shared/collection.js").Index} */
    const index = {
      months: monthsOf(records),
      names: publish(JSON.stringify(records.map(({ id, formerly }) => `${id} ${formerly ?? ""}`.trim()))),
      parts: parts.map((part) => publish(listText(part))),
    };
    return JSON.stringify(index);
  }
}

/** The album that `lightplay hexo --pictures` put in the place of the built-in pictures. @returns {PictureRecord[]} */
export function fromThePackage() {
  if (!INSTALLED.options.includes("--pictures")) return [];
  return JSON.parse(readBuilt(INSTALLED.templates.player.value.pictures).toString()).pictures;
}
