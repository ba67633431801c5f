// The name under which Python keeps an element's win. It is part of the save format.

/** @param {(name: string) => string | null | undefined} attribute
 * @param {string[]} ofThePuzzle the attributes that say which puzzle it is, where there is no name */
export function rewardHash(attribute, ofThePuzzle) {
  const name = attribute("name") || attribute("data-name");
  const values = name ? [name] : ofThePuzzle.map(attribute);
  let hash = 0x811c9dc5;
  for (const letter of values.map((value) => value?.replace(/\s/g, "") ?? "").join("\n"))
    hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(16);
}
