// Which pictures the reader has begun or solved, from the saves and without the game.

import { SAVES_DATABASE, Table } from "../shared/database.js";

/** By the picture's URL. docs/saves.md has the entries. */
export async function readProgress() {
  const saves = new Table(SAVES_DATABASE);
  const ranges = ["link/", "play/jigsaw/"].map((prefix) => IDBKeyRange.bound(prefix, prefix + "~"));
  /** @type {Record<string, "begun" | "solved">} */
  const progress = {};
  try {
    const { keys, entries } = await saves.entries(ranges);
    const has = (/** @type {string} */ name) => keys.some((key) => key.startsWith(name));
    const plays = entries.filter(
      ([key]) =>
        key[0] === "p" &&
        !keys.some((each) => each.startsWith("mark/") && each.includes(key.split("#")[1] + "#")),
    );
    for (const [key, text] of entries.filter(([key]) => key[0] === "l")) {
      const name = key.split("#")[0].replace("/", ":");
      const url = new URL(JSON.parse(String(text)).data, location.href).href;
      if (plays.some(([, head]) => String(head).includes(name))) progress[url] = "begun";
      else if (has(`solved/${name}#`)) progress[url] = "solved";
    }
  } catch {
    // The game says so if storage fails.
  }
  saves.close();
  return progress;
}
