// All that JavaScript knows of the save format, which is Python's (game/saves/). docs/saves.md lists the entries.
// A key is NAME#REVISION. The plugin imports this module too, so its top level needs nothing from a browser.

/** @typedef {"begun" | "solved"} PictureProgress */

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

/** @param {string} start of a file */
export const beginsAsExport = (start) => start.includes("lightplay-progress");

// An entry under the first holds the address of an author's picture, and one under the second a play's head.
const [ADDRESSES, JIGSAWS] = ["link/", "play/jigsaw/"];

/** Empty if the entry is damaged. @param {unknown} text @returns {string} */
function addressIn(text) {
  try {
    return JSON.parse(String(text)).data;
  } catch {
    return "";
  }
}

/** Which pictures the reader has begun or solved, by their addresses as stored.
 * @param {{entries(ranges: IDBKeyRange[]): Promise<{keys: string[], entries: [string, unknown][]}>}} saves */
export async function pictureProgress(saves) {
  const ranges = [ADDRESSES, JIGSAWS].map((prefix) => IDBKeyRange.bound(prefix, prefix + "~"));
  const { keys, entries } = await saves.entries(ranges);
  const names = keys.map(entryName);
  // A play that was restarted, deleted or found damaged has an entry mark/KIND/REVISION.
  const marked = new Set(
    names.filter((name) => name.startsWith("mark/")).map((name) => name.split("/").pop()),
  );
  const plays = entries.filter(([key]) => key.startsWith(JIGSAWS) && !marked.has(revisionOf(key)));
  /** @type {Map<string, PictureProgress>} */
  const progress = new Map();
  for (const [key, text] of entries.filter(([key]) => key.startsWith(ADDRESSES))) {
    const [picture, address] = [entryName(key).replace("/", ":"), addressIn(text)];
    if (!address) continue;
    if (plays.some(([, head]) => String(head).includes(picture))) progress.set(address, "begun");
    else if (names.includes(`solved/${picture}`)) progress.set(address, "solved");
  }
  return progress;
}
