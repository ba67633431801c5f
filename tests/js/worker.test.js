// What the worker fetches, from a real server that misbehaves.

import "./setup.js";
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { after, test } from "node:test";
import { readAlbum } from "../../static/src/shared/album.js";

const { download } = await import("../../static/src/worker/download.js");

const ANSWERS = {
  404: (response) => response.writeHead(404).end(),
  410: (response) => response.writeHead(410).end(),
  503: (response) => response.writeHead(503).end(),
  dropped: (response) => response.destroy(),
  cut: (response) => response.writeHead(200, { "content-length": 9 }).write("half", () => response.destroy()),
  stalled: (response) => response.writeHead(200).write("half"),
};
const server = createServer((request, response) => ANSWERS[request.url.slice(1)](response));
await once(server.listen(0, "127.0.0.1"), "listening");
after(() => server.close().closeAllConnections());

const KINDS = {
  404: "missing",
  410: "missing",
  503: "unreachable",
  dropped: "unreachable",
  cut: "cut",
  stalled: "stalled",
};
for (const [path, kind] of Object.entries(KINDS)) {
  test(`a download that ends as ${path} is ${kind}`, async ({ mock }) => {
    mock.timers.enable({ apis: ["setTimeout"] });
    const chunks = download(`http://127.0.0.1:${server.address().port}/${path}`, "default");
    const read = async () => {
      await chunks.next();
      const rest = chunks.next();
      if (path === "stalled") mock.timers.tick(LIGHTPLAY_STALL_MS);
      await rest;
    };
    await assert.rejects(read, ({ fault }) => fault.kind === kind && fault.detail.includes(path));
  });
}

test("an album is a JSON array, JSON with images, or lines", () => {
  for (const text of [
    '["a.jpg", 5, " b c.png "]',
    '{"images": ["a.jpg", "b c.png"]}',
    "# Mine\r\na.jpg\r\n\r\n b c.png",
  ])
    assert.deepEqual(
      readAlbum(text).map(({ url }) => url),
      ["a.jpg", "b c.png"],
    );
});

test("a text that is no album says why", () => {
  assert.throws(() => readAlbum('[\n"a.jpg",\n]'), {
    message: "syntax",
    detail: "line 2, column 8: a comma too many",
  });
  for (const text of ["<html>a.jpg", "Not found", '{"photos": []}'])
    assert.throws(() => readAlbum(text), { message: "foreign" });
});
