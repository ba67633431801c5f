import assert from "node:assert/strict";
import { test } from "node:test";
import { setParkingStatus } from "../../static/src/page/engine/parking.js";
import { StateCopy } from "../../static/src/page/engine/state.js";
import { Watchdog } from "../../static/src/page/engine/watchdog.js";

test("the watchdog gives a worker 3 s, and a busy one 30", ({ mock }) => {
  mock.timers.enable({ apis: ["setInterval"] });
  for (const [isBusy, milliseconds] of [
    [false, 3000],
    [true, 30_000],
  ]) {
    const onSilence = mock.fn();
    const watchdog = new Watchdog(onSilence);
    watchdog.reset(isBusy);
    watchdog.expectAnswer();
    for (let waited = 500; waited < milliseconds; waited += 500) mock.timers.tick(500);
    assert.equal(onSilence.mock.callCount(), 0);
    mock.timers.tick(500);
    assert.equal(onSilence.mock.callCount(), 1);
    watchdog.reset();
  }
});

test("only the two games that last left the screen keep running", async () => {
  const parked = new Set();
  for (const number of [1, 2, 3, 4]) setParkingStatus({ park: () => parked.add(number) }, "idle");
  await null;
  assert.deepEqual([...parked], [1, 2]);
});

test("state follows its planes, is frozen, and keeps the pieces that did not move", () => {
  const copy = new StateCopy();
  const piece = (plane) => ({ plane, x: 1, y: 1, size: 1, visible: true, reach: 0.73 });
  const planes = (left) => ({ table: [left, 0, 50, [0, 0, 200, 200]], tray: [0, 0, 1, [0, 0, 9, 9]] });
  copy.take({ state: { pieces: [piece("table"), piece("tray")], planes: planes(10) } });
  const [onTable, inTray] = copy.state.pieces;
  assert.deepEqual(onTable, { x: 60, y: 50, size: 50, visible: true });
  assert.ok(copy.holds(90, 50) && !copy.holds(100, 50) && Object.isFrozen(onTable));
  copy.take({ values: { planes: planes(190) } });
  assert.equal(copy.state.pieces[0].visible, false);
  assert.equal(copy.state.pieces[1], inTray);
});
