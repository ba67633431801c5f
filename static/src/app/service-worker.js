// Lets the games' own page start with no network.
//
// The page names every other file by its content, so versions cannot mix. An update takes over once all of it is
// stored, and the next start gets its page. The older files stay until no open page can want them.

import { PrecacheController } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { CacheFirst, NetworkFirst } from "workbox-strategies";
import { appCacheName } from "../shared/app-cache.js";
import { FILES_DATABASE, Table } from "../shared/database.js";
import { IS_LIST, onlyIfWhole } from "./integrity.js";
import { retireIfGone } from "./retiring.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const APP = LIGHTPLAY_APP;
const absolute = (/** @type {string} */ name) => new URL(name, location.href).href;
const files = APP.files.map(absolute);
const cacheName = appCacheName(location.href);
const seenCacheName = `${cacheName} seen`;

const precache = new PrecacheController({ cacheName, plugins: [onlyIfWhole] });
precache.addToCacheList(files.map((url) => ({ url, revision: null })));

/** @type {import("workbox-strategies").StrategyOptions} */
const options = {
  cacheName,
  // A retry has a query.
  matchOptions: { ignoreSearch: true, ignoreVary: true },
  plugins: [
    { cacheWillUpdate: async ({ request, response }) => (files.includes(request.url) ? response : null) },
    onlyIfWhole,
  ],
};
const [stored, renewed] = [new CacheFirst(options), new NetworkFirst(options)];

registerRoute(
  ({ request, url }) =>
    request.mode === "navigate" && APP.addresses.map(absolute).includes(url.origin + url.pathname),
  async ({ event, request }) => {
    const file = await stored.handle({ event, request: absolute(APP.page) });
    event.waitUntil(retireIfGone(/** @type {FetchEvent} */ (event), [cacheName, seenCacheName]));
    if (!file.ok) return fetch(request);
    const headers = new Headers(file.headers);
    headers.set("Content-Type", "text/html; charset=utf-8");
    return new Response(file.body, { headers });
  },
);

// Some hosts turn `play.html` into this address, where the page's own files would not be found.
registerRoute(
  ({ request, url }) => request.mode === "navigate" && url.origin + url.pathname === absolute("play/"),
  async ({ url }) => Response.redirect(absolute(`play.html${url.search}`)),
);

// Photos and their lists are too many to store whole, so those that the reader has seen are kept.
const MOST_SEEN = 1500;
/** @type {import("workbox-strategies").StrategyOptions} */
const asSeen = {
  cacheName: seenCacheName,
  matchOptions: { ignoreVary: true },
  plugins: [onlyIfWhole],
};
const [seenFile, seenList] = [
  new CacheFirst(asSeen),
  new NetworkFirst({ ...asSeen, networkTimeoutSeconds: 4 }),
];

/** @param {string} url */
function strategyIfSeen(url) {
  const name = url.startsWith(absolute(".")) && !files.includes(url) ? url.slice(absolute(".").length) : "";
  if (IS_LIST.test(`/${name}`)) return seenList;
  return /^(collection|photos|pictures)\//.test(name) ? seenFile : undefined;
}

registerRoute(
  ({ url }) => strategyIfSeen(url.href),
  (asked) => /** @type {typeof seenFile} */ (strategyIfSeen(asked.url.href)).handle(asked),
);
registerRoute(
  ({ url }) => ["assets/", "pictures/"].some((folder) => url.href.startsWith(absolute(folder))),
  // After a fault a game fetches with `reload`, in case the stored file is damaged.
  (asked) => (asked.request.cache === "reload" ? renewed : stored).handle(asked),
);

worker.addEventListener("install", (event) =>
  event.waitUntil(precache.install(event).then(() => worker.skipWaiting())),
);

// Until now the games kept the runtime in IndexedDB. That copy is no longer needed.
worker.addEventListener("activate", (event) => {
  const table = new Table(FILES_DATABASE);
  const dropped = table.write(Object.fromEntries(files.map((url) => [url, null]))).catch(() => {});
  event.waitUntil(Promise.all([worker.clients.claim(), dropped.then(() => table.close())]));
});

/** A page has started, and has sent its loader's address and what it has fetched. @param {ExtendableMessageEvent} event */
async function tidy(event) {
  const { installing, waiting } = worker.registration;
  const pages = await worker.clients.matchAll({ type: "window" });
  if (files.includes(event.data.loader) && pages.length < 2 && !installing && !waiting)
    await precache.activate(event);
  // A blog's own service worker may delete every cache that it does not know.
  for (const url of files) await stored.handle({ event, request: url });
  for (const url of event.data.seen.map(absolute))
    await strategyIfSeen(url)
      ?.handle({ event, request: url })
      .catch(() => {});
  const seen = await caches.open(seenCacheName);
  for (const request of (await seen.keys()).slice(0, -MOST_SEEN)) await seen.delete(request);
}
worker.addEventListener("message", (event) => event.waitUntil(tidy(event).catch(() => {})));
