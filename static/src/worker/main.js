// The one worker that all games on a page share.

import { faultOf } from "../shared/faults.js";
import { affectsBoards, holdsPhoto } from "../shared/save-format.js";
import { useCdn } from "./cdn.js";
import { decodeLastPicture } from "./last-picture.js";
import { loadPython } from "./load.js";
import { expectPicture } from "./picture-files.js";
import { Runner, activity } from "./runner.js";

const KEEP_WITHIN_MS = 1500;
const MOST_PHOTOS_HELD = 24; // twice what a page of the shelf shows

/** @type {Map<number, Runner>} */
const runners = new Map();
/** @type {import("./runner.js").Python} */
let python;
/** @type {import("./disk.js").Texts} */
let texts;
/** The keys of the photos among them, the oldest first. Python asks again for one that has gone. @type {Set<string>} */
const heldPhotos = new Set();
/** @type {Attributes | undefined} */
let announced;
let siteUrl = "";
let isRestored = false;
/** Asks the page to store the download and the snapshot, the first time that it is called. */
let keepOnce = () => {};

/** @param {SaveChanges} changes @param {Runner} [writer] the game that made them, if it is one of this page's */
function followSaves(changes, writer) {
  for (const [key, text] of Object.entries(changes)) {
    if (text === false) continue;
    if (text === null) texts.delete(key);
    else texts.set(key, text);
    heldPhotos.delete(key);
    if (text !== null && holdsPhoto(key)) heldPhotos.add(key);
  }
  for (const key of [...heldPhotos].slice(0, -MOST_PHOTOS_HELD))
    [heldPhotos, texts].forEach((held) => held.delete(key));
  const keys = Object.keys(changes).filter((key) => !holdsPhoto(key));
  for (const runner of keys.length ? runners.values() : [])
    if (runner !== writer) runner.noteNewSaves(keys.some(affectsBoards));
}

const collectGarbage = () => python.ask({ do: "collect" }).objects;

/** @type {Record<string, (message: any) => unknown>} */
const handlers = {
  async boot(request) {
    siteUrl = request.site.base;
    postMessage({ type: "progress", percent: 0 });
    if (request.site.cdn && !request.isRetry) await useCdn(request.site);
    let hasLastPicture = false;
    decodeLastPicture(request.pageUrl).then((has) => (hasLastPicture = has));
    const onProgress = (/** @type {number} */ percent) => postMessage({ type: "progress", percent });
    const loaded = await loadPython(request, onProgress, () => (hasLastPicture ? undefined : announced));
    const { ask, heap } = loaded;
    ({ saves: texts, isRestored } = loaded);
    const keep = () => postMessage({ type: "keep", files: loaded.filesToKeep() });
    keepOnce = () => {
      keepOnce = () => {};
      setTimeout(keep);
    };
    /** @type {Promise<void> | undefined} */
    let completing;
    const complete = () => (completing ??= loaded.obtainOtherParts().then(keep));
    python = { heap, texts, complete, ask };
    setTimeout(() => keepOnce(), KEEP_WITHIN_MS);
    postMessage({ type: "booted" });
    loaded.takeSnapshot(); // while the page lays out the game
  },
  announce: ({ attributes }) => (announced = attributes),
  expect: ({ url }) => expectPicture(url, url),
  saves({ changes }) {
    followSaves(changes);
    const keys = Object.keys(changes);
    const [gone, held] = [true, false].map((isGone) =>
      keys.filter((key) => (changes[key] === null) === isGone),
    );
    python.ask({ do: "saves", gone, held });
  },
  open(opening) {
    const { game } = opening;
    const runner = new Runner(python, opening, siteUrl, (report) => {
      if (report.saves) followSaves(report.saves, runner);
      postMessage({ type: "report", game, report });
      if ([report.page?.state, report.page?.values].some((fields) => fields?.phase === "playing")) keepOnce();
      if (report.closed && runners.delete(game)) collectGarbage();
    });
    runners.set(game, runner);
    runner.start();
  },
  event: ({ game, event }) => runners.get(game)?.receive(event),
  photo: ({ game, file }) => runners.get(game)?.receivePhoto(file),
  progress: ({ game, file }) => runners.get(game)?.receiveProgress(file),
  diagnostics() {
    const figures = { pythonObjects: collectGarbage(), wasmBytes: python.heap().length, games: runners.size };
    postMessage({ type: "diagnostics", figures: { ...figures, ...activity, isRestored } });
  },
};

/** Python reports a game's own errors; what arrives here has stopped Python itself. @param {unknown} error */
const reportFault = (error) => postMessage({ type: "fault", fault: faultOf(error) });

addEventListener("message", ({ data }) => handlers[data.type](data));
addEventListener("error", (event) => {
  event.preventDefault();
  reportFault(event.error ?? event.message);
});
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  reportFault(event.reason);
});
