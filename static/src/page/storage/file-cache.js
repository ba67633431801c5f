// Stores what the worker has downloaded or made, for a later visit. The worker only reads it:
// in WebKit, a worker that ends during a write leaves the database locked for every later page.

import { fromAppCache } from "../../shared/app-cache.js";
import { FILES_DATABASE, Table } from "../../shared/database.js";

/** Also deletes the files of earlier builds, and any that the service worker has stored as well.
 * @param {{entries: [string, {content: Blob, sum: string}][], folder: string, current: string[]}} files
 * @param {Site} site */
export async function storeFiles({ entries, folder, current }, site) {
  const table = new Table(FILES_DATABASE);
  const writes = entries.map(([key, entry]) =>
    table.write({ [key]: entry }).catch(async () => {
      // A blob is written off this thread, but Safari's private windows refuse one.
      await table.write({ [key]: { ...entry, content: await entry.content.arrayBuffer() } });
    }),
  );
  await Promise.allSettled(writes);
  const keys = await table.keys().catch(() => []);
  for (const key of keys.filter((each) => each.startsWith(folder)))
    if (!current.includes(key) || (await fromAppCache(key, site.base)))
      await table.write({ [key]: null }).catch(() => {});
  table.close();
}

/** @param {Site} site */
export async function isRuntimeStored(site) {
  const table = new Table(FILES_DATABASE);
  const kept = await table.keys().catch(() => /** @type {string[]} */ ([]));
  table.close();
  const python = new URL(site.files.python.url, site.base).href;
  return kept.includes(python) || !!(await fromAppCache(python, site.base));
}
