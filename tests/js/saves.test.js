// The page's copy of the saves, on a real implementation of IndexedDB's interface.

import "fake-indexeddb/auto";
import "./setup.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { Table } from "../../static/src/shared/database.js";

const { SaveMirror } = await import("../../static/src/page/storage/save-mirror.js");

/** A table that fails whenever `faults[method]` gives an error. */
class FaultyTable extends Table {
  faults = {};
  #attempt(method, ...values) {
    const error = this.faults[method]?.(...values);
    return error ? Promise.reject(error) : super[method](...values);
  }
  get = (key) => this.#attempt("get", key);
  keys = () => this.#attempt("keys");
  entries = (ranges) => this.#attempt("entries", ranges);
  write = (changes) => this.#attempt("write", changes);
}

const FULL = new DOMException("", "QuotaExceededError");

/** One tab, with the worker's copy and the events that its games get. */
async function tab(context, stored = {}, faults = {}) {
  const table = new FaultyTable(context.name);
  await table.write(stored);
  table.faults = faults;
  const [worker, events] = [{}, []];
  let heard = () => {};
  const mirror = new SaveMirror(
    () => table,
    (changes) => Object.assign(worker, changes),
    (event) => (events.push(event), heard()),
  );
  context.after(() => mirror.close());
  await mirror.open();
  const nextEvent = () => new Promise((resolve) => (heard = () => resolve(events.at(-1))));
  return { mirror, table, worker, events, nextEvent };
}

test("a photo stays on the disk until it is asked for", async (context) => {
  const { mirror, worker } = await tab(context, { "image/1#1": "photo", "play/1#1": "head" });
  assert.deepEqual(worker, { "image/1#1": false, "play/1#1": "head" });
  await mirror.fetch(["image/1#1"]);
  assert.equal(worker["image/1#1"], "photo");
});

test("an entry that cannot be read hides no other", async (context) => {
  const faults = { entries: () => new Error(), get: (key) => key === "a#1" && new Error() };
  const { worker } = await tab(context, { "a#1": "bad", "b#1": "good" }, faults);
  assert.deepEqual(worker, { "a#1": false, "b#1": "good" });
});

test("a write that fails is made again with the next", async (context) => {
  const { mirror, table, events, nextEvent } = await tab(context);
  table.faults.write = () => new Error();
  mirror.write({ "a#1": "first" });
  await mirror.fetch([]);
  assert.deepEqual(events, [{ type: "StorageFailed", full: false }]);
  table.faults = {};
  mirror.write({ "b#1": "second" });
  assert.deepEqual(await nextEvent(), { type: "StorageBack", late: false });
  assert.deepEqual(await table.keys(), ["a#1", "b#1"]);
});

test("when room runs out the last good save stays, and a deletion makes room", async (context) => {
  const { mirror, table, nextEvent } = await tab(context, { "play#1": "old", "image/1#1": "photo" });
  let hasRoom = false;
  table.faults.write = (changes) => {
    if (Object.values(changes).some(Boolean)) return !hasRoom && FULL;
    hasRoom = "image/1#1" in changes;
  };
  mirror.write({ "play#2": "new", "play#1": null });
  assert.deepEqual(await nextEvent(), { type: "StorageFailed", full: true });
  assert.equal(await table.get("play#1"), "old");
  mirror.write({ "image/1#1": null });
  await nextEvent();
  assert.deepEqual(await table.keys(), ["play#2"]);
});

test("a database that does not answer at first is opened later", async (context) => {
  const faults = { entries: () => new Error(), keys: () => new Error() };
  const { mirror, table, worker, nextEvent } = await tab(context, { "a#1": "earlier" }, faults);
  assert.equal(mirror.failure.type, "StorageFailed");
  table.faults = {};
  mirror.write({ "b#1": "meanwhile" });
  assert.deepEqual(await nextEvent(), { type: "StorageBack", late: true });
  assert.equal(worker["a#1"], "earlier");
});
