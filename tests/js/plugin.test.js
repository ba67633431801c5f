import assert from "node:assert/strict";
import { once } from "node:events";
import fs from "node:fs";
import { createServer } from "node:http";
import os from "node:os";
import path from "node:path";
import { test } from "node:test";
import { Cache } from "../../plugin/core/cache.js";
import { readArguments } from "../../plugin/hexo/arguments.js";
import { Downloads } from "../../plugin/photos/downloads.js";

// As typed, and as meant.
const CAPTIONS = {
  '“At dusk"': "At dusk",
  "“Mum's garden”": "Mum's garden",
  "”黄昏”": "黄昏",
  '"“早”，她说“再见”"': "“早”，她说“再见”",
  "“早”，她说“再见”": "“早”，她说“再见”",
  "'It's late'": "It's late",
  '"A \\"fine\\" day"': 'A "fine" day',
};

test("a tag's quotes are read as the author meant them", () => {
  for (const [typed, caption] of Object.entries(CAPTIONS))
    assert.deepEqual(
      { ...readArguments(`jigsaw Caption＝${typed} seed = 1`) },
      { game: "jigsaw", caption, seed: "1" },
    );
});

test("a tag that cannot be read says why", () => {
  assert.throws(() => readArguments("beam 3"), /"3" is not name=value/);
  assert.throws(() => readArguments("beam game=jigsaw"), /game is given twice/);
  assert.throws(() => readArguments("caption=“At dusk size=4"), /the quote that opens caption is not closed/);
});

test("a host that falls silent is given up, and its photo stays a link", async (context) => {
  const server = createServer((_, response) => response.writeHead(200).write("half"));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "lightplay-"));
  context.after(() => (server.close().closeAllConnections(), fs.rmSync(folder, { recursive: true })));
  const downloads = new Downloads({ origin: "http://localhost", log: console }, new Cache(folder), 50);
  const { source, failure } = await downloads.picture(`http://127.0.0.1:${server.address().port}/a.jpg`);
  assert.equal(source, undefined);
  assert.match(failure, /the host took more than 0.05 s; it stays a link/);
});
