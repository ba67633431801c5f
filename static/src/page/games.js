// The games, as the build describes them. The page knows none by name.

/** @type {Games} */
const GAMES = LIGHTPLAY_GAMES;

/** @param {unknown} name */
export const gameNamed = (name) => Object.entries(GAMES).find(([known]) => known === name)?.[1];

/** The game that an element asks for; empty for the chooser. @param {(name: string) => unknown} attribute */
export function requestedGame(attribute) {
  const isNamed = (/** @type {string} */ game) => GAMES[game].namedBy.some((name) => attribute(name));
  return String(attribute("game") || (Object.keys(GAMES).find(isNamed) ?? ""));
}

/** The game whose poster stands for this one, or for the chooser. @param {string} game */
export const posterGameOf = (game) =>
  gameNamed(game) ?? Object.values(GAMES).filter(({ isCover }) => isCover)[0];
