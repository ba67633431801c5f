// The index of a site's photos, which its build writes and the wall reads. docs/collection.md has the format.

/** @typedef {import("./album.js").PictureRecord} PictureRecord */
/** `months` count the records in their order. `names` and `parts` are files beside the index.
 * @typedef {{months: [month: string, count: number][], names: string, parts: string[]}} Index */

export const PART_SIZE = 120;

/** Only the first part is short, so a new photo changes no other. @param {number} at @param {number} count of all records */
export const partOf = (at, count) =>
  Math.floor((at + ((PART_SIZE - (count % PART_SIZE)) % PART_SIZE)) / PART_SIZE);

/** As YYYY-MM-DD, or as much of that as it gives. Empty if it is no date. @param {string} [written] */
export function dateIn(written = "") {
  const parts =
    /^((?:18|19|20)\d\d)(?:\D{1,2}?(1[0-2]|0?[1-9])(?:\D{1,2}?([0-3]?\d))?)?(?!\d)/.exec(written) ?? [];
  return [...parts]
    .slice(1)
    .filter(Boolean)
    .map((part) => part.padStart(2, "0"))
    .join("-");
}

/** The newest first, and those without a date last. @template {{date?: string}} T @param {T[]} records */
export const newestFirst = (records) =>
  [...records].sort(({ date: a = "" }, { date: b = "" }) => Number(a < b) - Number(a > b));

/** @param {{date?: string}[]} records in that order @returns {Index["months"]} */
export function monthsOf(records) {
  const counts = new Map();
  for (const { date = "" } of records) counts.set(date.slice(0, 7), (counts.get(date.slice(0, 7)) ?? 0) + 1);
  return [...counts];
}
