import "fake-indexeddb/auto";
import assert from "node:assert/strict";
import { test } from "node:test";
import { Table } from "../../static/src/shared/database.js";
import { hasReward, pictureProgress, rewardHash } from "../../static/src/shared/save-format.js";

const entry = (data) => JSON.stringify({ version: 3, data });

test("a reward's name is what readers have stored", () => {
  const order = ["game", "level", "mode", "seed", "size", "board", "boards", "pictures", "album"];
  const named = (attributes) => rewardHash((name) => attributes[name], order);
  // As in tests/fixtures/v2/blog.json.
  assert.equal(named({ size: "2", rotate: "false", pictures: "/blog/images/dusk.jpg" }), "38209ce4");
  assert.equal(named({ name: "dusk", size: "2" }), named({ "data-name": "dusk", size: "3" }));
});

test("a reward is found by any whole name of its win", () => {
  const keys = ["reward/38209ce4#1-a", "reward/aa-bb#1-c", "solved/dd#1-a"];
  const found = ["38209ce4", "bb", "38209", "c", "dd", "", "reward"].map((name) => hasReward(keys, [name]));
  assert.deepEqual(found, [true, true, false, false, false, false, false]);
});

test("a picture is begun while a play of it is unmarked, and its best solve has the most pieces", async ({
  name,
}) => {
  const saves = new Table(name);
  const play = (picture) => entry({ puzzle: { picture } });
  await saves.write({
    "link/0#1-a": "damaged",
    ...Object.fromEntries([..."abcd"].map((id) => [`link/${id}#1-a`, entry(`/${id}.jpg`)])),
    "play/jigsaw/1#2-a": play("link:a:7"),
    "solved/link:a#1-a": entry(null),
    "play/jigsaw/2#2-b": play("link:b"),
    "mark/deleted/2-b#3-a": entry(null),
    "solved/link:c#1-a": entry([24, 90]),
    "solved/link:c#1-b": entry([12, 30]),
    "record/jigsaw/free-6x4/link:c#1-a": entry({ score: 80 }),
    "record/jigsaw/free-6x4/photo/forgotten#1-a": entry({ score: 80 }),
    "solved/builtin:koi-pond#1-a": "damaged",
  });
  assert.deepEqual(Object.fromEntries(await pictureProgress(saves)), {
    a: { isBegun: true, isSolved: true, address: "/a.jpg" },
    c: { isSolved: true, best: [24, 80], address: "/c.jpg" },
    "koi-pond": { isSolved: true, address: undefined },
  });
  saves.close();
});
