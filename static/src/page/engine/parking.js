// Bounds what games out of sight may cost: a few keep running, and the rest give up their memory.

const MOST_OFF_SCREEN = 2;

/** @typedef {{start(): void, park(): void}} Parkable */

/** Out of sight and running, the longest so first. @type {Set<Parkable>} */
const idle = new Set();
/** Out of sight and asked for; only the first few start. @type {Set<Parkable>} */
const starting = new Set();

/** @param {Parkable} game @param {"idle" | "starting" | null} status null if it is in sight, or neither */
export function setParkingStatus(game, status) {
  for (const [name, games] of Object.entries({ idle, starting }))
    games[name === status ? "add" : "delete"](game);
  // Not in the middle of what the game is doing.
  queueMicrotask(() => {
    for (const oldest of [...idle].slice(0, -MOST_OFF_SCREEN)) oldest.park();
    for (const next of [...starting].slice(0, MOST_OFF_SCREEN)) next.start();
  });
}
