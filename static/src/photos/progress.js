// Which pictures the reader has begun or solved, from the saves and without the game.

import { SAVES_DATABASE, Table } from "../shared/database.js";
import { pictureProgress } from "../shared/save-format.js";

/** By the picture's absolute URL. */
export async function readProgress() {
  const saves = new Table(SAVES_DATABASE);
  try {
    const progress = [...(await pictureProgress(saves))];
    return Object.fromEntries(progress.map(([url, state]) => [new URL(url, location.href).href, state]));
  } catch {
    return {}; // the game says so if storage fails
  } finally {
    saves.close();
  }
}
