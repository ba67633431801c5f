// The one worker that all games on a page share.

import { faultOf } from "../shared/faults.js";
import { decodeLastPicture } from "./last-picture.js";
import { loadPython } from "./load.js";
import { Runner, activity } from "./runner.js";

const KEEP_WITHIN_MS = 1500;

/** @type {Map<number, Runner>} */
const runners = new Map();
/** @type {import("./runner.js").Python} */
let python;
/** @type {Map<string, string>} */
let texts;
let siteUrl = "";
let isRestored = false;
/** Asks the page to store the download and the snapshot, the first time that it is called. */
let keepOnce = () => {};

/** @param {SaveChanges} changes */
function keepTexts(changes) {
  for (const [key, text] of Object.entries(changes)) {
    if (text === null) texts.delete(key);
    else if (text !== false) texts.set(key, text);
  }
}

const collectGarbage = () => python.ask({ do: "collect" }).objects;

/** @type {Record<string, (message: any) => unknown>} */
const handlers = {
  async boot(request) {
    siteUrl = request.site.base;
    postMessage({ type: "progress", percent: 0 });
    decodeLastPicture(request.pageUrl);
    const loaded = await loadPython(request, (percent) => postMessage({ type: "progress", percent }));
    const { call, heap } = loaded;
    ({ saves: texts, isRestored } = loaded);
    python = { heap, texts, ask: (request) => JSON.parse(call(JSON.stringify(request))) };
    keepOnce = () => {
      keepOnce = () => {};
      setTimeout(() => postMessage({ type: "keep", files: loaded.filesToKeep() }));
    };
    setTimeout(() => keepOnce(), KEEP_WITHIN_MS);
    postMessage({ type: "booted" });
  },
  saves({ changes }) {
    keepTexts(changes);
    const keys = Object.keys(changes);
    const [gone, held] = [true, false].map((isGone) =>
      keys.filter((key) => (changes[key] === null) === isGone),
    );
    python.ask({ do: "saves", gone, held });
  },
  open(opening) {
    const { game } = opening;
    const runner = new Runner(python, opening, siteUrl, (report) => {
      keepTexts(report.saves ?? {});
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
