// Gets ready for a photo that the reader may be about to play.

import { isSavingData } from "../environment.js";
import { requestedGame } from "../games.js";
import { siteAt } from "../site.js";
import { isRuntimeStored } from "../storage/file-cache.js";
import { Engine, unsupportedReason } from "./engine.js";
import { loadModule } from "./load-module.js";

/** It downloads the runtime only for a reader who has reached for a button.
 * @param {string} base the loader's address @param {Prewarm} [hint] */
export async function prewarm(base, { isReachedFor, picture } = {}) {
  const [site, mayDownload] = [siteAt(base), !isSavingData()];
  const isStored = isRuntimeStored(site);
  if (unsupportedReason() || !((isReachedFor && mayDownload) || (await isStored))) return;
  const game = requestedGame((name) => name === "size");
  const engine = Engine.shared(site, game);
  engine.keepWarm();
  // A new reader's network has enough to do.
  if (!(await isStored)) return;
  loadModule(site, "live").catch(() => {});
  if (picture && mayDownload) engine.expectPicture(picture);
}
