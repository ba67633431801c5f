// Which pictures the reader has begun or solved, from the saves and without the game.

import { SAVES_DATABASE, Table } from "../shared/database.js";
import { affectsPictures, ownPhotos, pictureProgress } from "../shared/save-format.js";

/** By each picture's id, and by its absolute URL too. */
export async function readProgress() {
  const saves = new Table(SAVES_DATABASE);
  try {
    const progress = await pictureProgress(saves);
    for (const each of [...progress.values()])
      if (each.address) progress.set(new URL(each.address, location.href).href, each);
    return progress;
  } catch {
    return new Map(); // the game says so if storage fails
  } finally {
    saves.close();
  }
}

export async function readOwnPhotos() {
  const saves = new Table(SAVES_DATABASE);
  const keys = await saves.keys().catch(() => []);
  saves.close();
  return ownPhotos(keys);
}

/** Calls back when a game in any tab may have changed them. @param {() => void} onChange @param {AbortSignal} signal */
export function watchProgress(onChange, signal) {
  /** @type {BroadcastChannel} */
  let games;
  let timer = 0;
  function listen() {
    games = new BroadcastChannel(SAVES_DATABASE);
    games.onmessage = ({ data }) => {
      if (Object.keys(data).some(affectsPictures)) timer ||= setTimeout(() => ((timer = 0), onChange()), 300);
    };
  }
  // An open channel would get the page thrown out of the back/forward cache.
  addEventListener("pagehide", () => games.close(), { signal });
  addEventListener("pageshow", (event) => event.persisted && (listen(), onChange()), { signal });
  signal.addEventListener("abort", () => (games.close(), clearTimeout(timer)));
  listen();
}
