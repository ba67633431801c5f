// Stores what the worker has downloaded or made, for a later visit. The worker only reads it:
// in WebKit, a worker that ends during a write leaves the database locked for every later page.

import { FILES_DATABASE, Table } from "../shared/database.js";

/** Also drops what earlier builds left in the folder.
 * @param {{entries: [string, {content: Blob, sum: string}][], folder: string, current: string[]}} files */
export async function keepFiles({ entries, folder, current }) {
  const table = new Table(FILES_DATABASE);
  const writes = entries.map(([key, entry]) =>
    table.write({ [key]: entry }).catch(async () => {
      // A blob is written off this thread, but Safari's private windows refuse one.
      await table.write({ [key]: { ...entry, content: await entry.content.arrayBuffer() } });
    }),
  );
  await Promise.allSettled(writes);
  const keys = await table.keys().catch(() => []);
  const stale = keys.filter((key) => key.startsWith(folder) && !current.includes(key));
  await table.write(Object.fromEntries(stale.map((key) => [key, null]))).catch(() => {});
  table.close();
}

/** @param {Site} site */
export async function isRuntimeKept(site) {
  const table = new Table(FILES_DATABASE);
  const kept = await table.keys().catch(() => /** @type {string[]} */ ([]));
  table.close();
  return Object.entries(site.files).every(
    ([name, { url }]) => name === "app" || kept.includes(new URL(url, site.base).href),
  );
}
