// All that JavaScript knows of the save format, which is Python's (game/saves/). docs/saves.md lists the entries.
// A key is NAME#REVISION. The plugin imports this module too, so its top level needs nothing from a browser.

import { fileInDataUrl } from "./data-url.js";

/** `best` is the solve with the most pieces. Up to format 3 it was kept only for free play.
 * @typedef {{isBegun?: boolean, isSolved?: boolean, best?: [count: number, seconds: number], address?: string}} PictureProgress */

/** The same for all revisions of an entry. @param {string} key */
export const entryName = (key) => key.slice(0, key.lastIndexOf("#"));

/** @param {string} key */
const revisionOf = (key) => key.slice(key.lastIndexOf("#") + 1);

/** Whether the entry holds a photo, and so is read only when a play asks for it. @param {string} key */
export const holdsPhoto = (key) => LIGHTPLAY_HEAVY_SAVES.some((prefix) => key.startsWith(prefix));

/** The gaps between the photos' prefixes, which are sorted. */
export function rangesWithoutPhotos() {
  const prefixes = LIGHTPLAY_HEAVY_SAVES;
  const ends = prefixes.map((prefix) => prefix + "\uffff");
  return [...prefixes, "\uffff"].map((start, index) => IDBKeyRange.bound(ends[index - 1] ?? "", start));
}

/** The name under which an element's win is kept: FNV-1a of its `name`, or else of its puzzle.
 * @param {(name: string) => string | null | undefined} attribute
 * @param {string[]} ofThePuzzle the attributes that say which puzzle it is */
export function rewardHash(attribute, ofThePuzzle) {
  const name = attribute("name") || attribute("data-name");
  const values = name ? [name] : ofThePuzzle.map(attribute);
  let hash = 0x811c9dc5;
  for (const letter of values.map((value) => value?.replace(/\s/g, "") ?? "").join("\n"))
    hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(16);
}

/** @param {string} name an element's */
export const hashOfName = (name) => rewardHash((attribute) => (attribute === "name" ? name : null), []);

/** Whether a stored win has one of these names, as in game/saves/rewards.py.
 * @param {string[]} keys @param {string[]} names */
export const hasReward = (keys, names) =>
  keys
    .filter((key) => key.startsWith("reward/"))
    .some((key) =>
      entryName(key)
        .split(/[/-]/)
        .slice(1)
        .some((name) => names.includes(name)),
    );

/** Whether a change to this entry can change what another game shows. @param {string} key */
export const affectsBoards = (key) => !key.startsWith("clock/") && !holdsPhoto(key);

/** Whether it can change what `pictureProgress` or `ownPhotos` gives. @param {string} key */
export const affectsPictures = (key) => /^(solved|play\/jigsaw|mark)\//.test(key) || holdsPhoto(key);

/** @param {string} start of a file */
export const beginsAsExport = (start) => start.includes("lightplay-progress");

/** Null if the entry is damaged. @param {unknown} text */
function dataIn(text) {
  try {
    return JSON.parse(String(text)).data;
  } catch {
    return null;
  }
}

/** Of a picture's name, as in game/pictures/names.py. The reader's own photo keeps its prefix. @param {string} name */
const idOf = (name) => name.split(":")[1] ?? name;

/** The pictures that the reader has begun or solved, by their ids.
 * @param {{entries(ranges: IDBKeyRange[]): Promise<{keys: string[], entries: [string, unknown][]}>}} saves */
export async function pictureProgress(saves) {
  const prefixes = ["link/", "play/jigsaw/", "record/jigsaw/free-", "solved/"];
  const { keys, entries } = await saves.entries(
    prefixes.map((each) => IDBKeyRange.bound(each, each + "\uffff")),
  );
  // A play that was restarted, deleted or found damaged has an entry mark/KIND/REVISION.
  const marked = new Set(
    keys.filter((key) => key.startsWith("mark/")).map((key) => entryName(key).split("/").pop()),
  );
  /** @type {Map<string, PictureProgress>} */
  const progress = new Map();
  /** @param {string} picture @param {PictureProgress} facts @param {number[]} solve */
  function note(picture, facts, [count, seconds] = []) {
    const known = { ...progress.get(idOf(picture)), ...facts };
    const [most, least] = known.best ?? [0, 0];
    if (seconds >= 0 && (count - most || least - seconds) > 0) known.best = [count, seconds];
    progress.set(idOf(picture), known);
  }
  const addresses = new Map();
  for (const [key, text] of entries) {
    const [name, data] = [entryName(key), dataIn(text)];
    const record = /^record\/jigsaw\/free-(\d+)x(\d+)(?:-turning)?[/-](link:\w+|photo\/\w+|builtin:.+)/.exec(
      name,
    );
    if (name.startsWith("link/")) addresses.set(name.slice(5), data);
    else if (name.startsWith("solved/"))
      note(name.slice(7), { isSolved: true }, Array.isArray(data) ? data : []);
    else if (record) note(record[3], {}, [+record[1] * +record[2], data?.score ?? -1]);
    else if (data?.puzzle?.picture && !marked.has(revisionOf(key)))
      note(String(data.puzzle.picture), { isBegun: true });
  }
  for (const [id, each] of progress)
    if (each.isBegun || each.isSolved) each.address = addresses.get(id) ?? undefined;
    else progress.delete(id);
  return progress;
}

/** The keys of the reader's own photos, by their names, the newest first. @param {string[]} keys */
export const ownPhotos = (keys) =>
  new Map(
    keys
      .filter((key) => holdsPhoto(key))
      .sort((a, b) => (revisionOf(a) < revisionOf(b) ? 1 : -1))
      .map((key) => [`photo/${entryName(key).split("/").pop()}`, key]),
  );

/** The file in such an entry. @param {unknown} text */
export const photoIn = (text) => fileInDataUrl(String(dataIn(text)));
