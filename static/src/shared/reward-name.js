// The name under which Python keeps an element's win. It is part of the save format.

// Without a `name`, these say which puzzle it is. Any other attribute, and the reward itself, can change under a win.
const PUZZLE = ["game", "level", "mode", "seed", "size", "board", "boards", "pictures", "album"];

/** @param {(name: string) => string | null | undefined} attribute */
export function rewardHash(attribute) {
  const values = attribute("name") ? ["name"] : PUZZLE;
  let hash = 0x811c9dc5;
  for (const letter of values.map((name) => attribute(name)?.replace(/\s/g, "") ?? "").join("\n"))
    hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(16);
}
