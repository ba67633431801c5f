// Starts Python, and fetches its files in the order that keeps both the network and the processor busy.

import { localDay } from "./clock.js";
import { assemble, start } from "./boot.js";
import { entryOf } from "./cache.js";
import { relayed } from "./download.js";
import { expectPicture } from "./picture-files.js";
import { SiteFiles } from "./site-files.js";

// About what a phone's network carries in one round trip.
const IN_FLIGHT = 70_000;
const ALWAYS = ["xz", "python", "library", "app", "levels"];

/** @typedef {{site: Site, game: string, pageUrl: string, isRetry: boolean, headStart: MessagePort}} Boot */

/** @param {Boot} request @param {(percent: number) => void} onProgress
 * @param {() => Attributes | undefined} announced gives those of the element whose picture is to be fetched */
export async function loadPython(request, onProgress, announced) {
  const { site, game, isRetry } = request;
  const files = new SiteFiles(site, isRetry);
  const names = Object.keys(site.files);
  const parts = names.filter((name) => !ALWAYS.includes(name));
  // The chooser shows every game.
  const needed = parts.includes(game) ? [game] : parts.filter((name) => name !== "extras");
  // Older files under it are deleted. On a CDN each version has a folder of its own.
  const folder = new URL(new URL(site.base).origin === origin ? "assets/" : "/", site.base).href;
  // Every part of the build is in the key. The dev server's app changes under one name.
  const snapshotKey = `${folder}snapshot ${site.worker} ${names.map(files.urlOf).join(" ")}`;

  const coming = obtainInOrder(files, request, needed, onProgress);
  const storedParts = parts
    .filter((name) => !needed.includes(name))
    .map((name) => files.stored(name).catch(() => {}));
  const canReadParts = Promise.all([...needed.map((name) => coming[name]), ...storedParts]).then(
    async (found) => void (found.every(Boolean) || (await files.decoder())),
  );
  canReadParts.catch(() => {}); // it is awaited below, unless another file fails first
  const kept = isRetry ? undefined : files.cache.get(snapshotKey);
  const [program, snapshot] = await Promise.all([assemble(coming, files.take), kept]);

  /** @param {Uint8Array} [snapshot] */
  async function prepared(snapshot) {
    const python = await start(program, snapshot);
    const ask = (/** @type {object} */ question) => JSON.parse(python.call(JSON.stringify(question)));
    if (site.dev && !snapshot) files.fresh.set(snapshotKey, python.snapshot()); // with nothing of the app in it
    // A reader who had the runtime may have a game of their own to go on with.
    if (files.fresh.has(files.urlOf("python"))) {
      const picture = ask({ do: "first picture", attributes: announced() ?? {}, ...localDay() });
      if (picture)
        expectPicture(picture.url, picture.isBuiltIn ? site.base : request.pageUrl, picture.isBuiltIn);
      // The request must leave before Python takes the thread again.
      await new Promise((resolve) => setTimeout(resolve));
    }
    const hasImported = ask({ do: "prepare", game: "" }); // what all games need, while this one's part arrives
    await canReadParts;
    const isNew = ask({ do: "prepare", game }) || hasImported || !snapshot;
    /** It must come before anything else is asked of Python. */
    function takeSnapshot() {
      if (!site.dev && isNew) files.fresh.set(snapshotKey, python.snapshot());
    }
    return { ...python, ask, takeSnapshot, isRestored: !!snapshot };
  }
  const python = await (snapshot ? prepared(snapshot).catch(() => prepared()) : prepared());
  files.cache.close();

  /** What is new, for the page to store. It takes a while, so it waits until a game is playable. */
  function filesToKeep() {
    const entries = [...files.fresh].map(([key, bytes]) => [key, entryOf(bytes())]);
    files.fresh.clear();
    return { entries, folder, current: [snapshotKey, ...names.map(files.urlOf)] };
  }
  /** So that the other game and the editor open at once, and with no network. */
  const obtainOtherParts = () =>
    Promise.allSettled(parts.map((name) => files.obtain(name))).then(() => files.cache.close());
  return { ...python, filesToKeep, obtainOtherParts };
}

/** CPython starts while the app arrives, and imports that while the game's own part does.
 * @param {SiteFiles} files @param {Boot} request @param {string[]} parts @param {(percent: number) => void} onProgress */
function obtainInOrder(files, { site, headStart }, parts, onProgress) {
  const count = progress(site, ["python", "library", "app"], onProgress);
  let allowApp = () => {};
  const isAppAllowed = new Promise((resolve) => (allowApp = () => resolve(undefined)));
  /** @param {number} bytes */
  function onPython(bytes) {
    count("python", bytes);
    if (site.files.python.size - bytes < IN_FLIGHT) allowApp();
  }
  const python = files.obtain("python", { begun: relayed(headStart), onBytes: onPython });
  /** @type {Record<string, Promise<Uint8Array>>} */
  const coming = {
    python,
    library: files.obtain("library", { onBytes: (bytes) => count("library", bytes) }),
    app: files.obtain("app", { after: isAppAllowed, onBytes: (bytes) => count("app", bytes) }),
    ...(site.files.levels && { levels: files.obtain("levels") }),
  };
  for (const name of parts) coming[name] = files.obtain(name, { after: python });
  return coming;
}

/** Sizes come from the manifest, since many servers send no Content-Length.
 * @param {Site} site @param {string[]} names @param {(percent: number) => void} onProgress */
function progress(site, names, onProgress) {
  const sum = (/** @type {number[]} */ sizes) => sizes.reduce((total, size) => total + size, 0);
  const total = sum(names.map((name) => site.files[name].size));
  /** @type {Record<string, number>} */
  const received = {};
  let shown = 0;
  return (/** @type {string} */ name, /** @type {number} */ bytes) => {
    received[name] = bytes;
    const percent = Math.min(100, Math.floor((100 * sum(Object.values(received))) / total));
    if (percent > shown) onProgress((shown = percent));
  };
}
