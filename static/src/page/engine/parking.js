// Limits what games off screen cost. A few keep running; the rest are parked, which frees their memory.

const MOST_OFF_SCREEN = 2;

/** @typedef {{start(): void, park(): void}} Parkable */

/** Running off screen, in the order in which they left it. @type {Set<Parkable>} */
const idle = new Set();
/** Off screen and waiting to load; only the first few start. @type {Set<Parkable>} */
const starting = new Set();

/** @param {Parkable} game @param {"idle" | "starting" | null} status null if it is on screen, or not running */
export function setParkingStatus(game, status) {
  for (const [name, games] of Object.entries({ idle, starting }))
    games[name === status ? "add" : "delete"](game);
  // Later, so that no game is parked in the middle of one of its own methods.
  queueMicrotask(() => {
    for (const oldest of [...idle].slice(0, -MOST_OFF_SCREEN)) oldest.park();
    for (const next of [...starting].slice(0, MOST_OFF_SCREEN)) next.start();
  });
}
