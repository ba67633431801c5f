// Plays a jigsaw of upright pieces to its end, zooming about as it goes, and gives the bytes of wasm memory.
// Every third piece is first laid off its slot, where some join.
(async () => {
  const game = /** @type {any} */ (document.querySelector("lightplay-game"));
  const corner = game.canvas.getBoundingClientRect();
  const pause = (/** @type {number} */ milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

  /** @param {{x: number, y: number, col: number, row: number}} piece @param {number} off in cells */
  async function carry({ x, y, col, row }, off) {
    const { board } = game.state;
    const slot = [board.x + (col + 0.5 + off) * board.cell, board.y + (row + 0.5 + off) * board.cellHeight];
    const path = { pointerdown: [x, y], pointermove: [x, y - 150], pointerup: slot };
    for (const [type, [across, down]] of Object.entries(path)) {
      const at = { clientX: corner.x + across, clientY: corner.y + down };
      game.canvas.dispatchEvent(new PointerEvent(type, { ...at, buttons: 1 }));
    }
    await game.command("close");
  }

  for (let step = 0; game.state.phase === "playing"; step++) {
    if (step > 5000) throw new Error("the game does not end");
    const loose = game.state.pieces.filter((/** @type {any} */ piece) => !piece.locked);
    const inTray = loose.find((/** @type {any} */ piece) => piece.visible && piece.size > 40);
    await carry(inTray ?? loose[step % loose.length], inTray && step % 3 === 0 ? 1.3 : 0);
    if (step % 200 !== 199) continue;
    for (const command of [...Array(7).fill("zoom-in"), "fit"]) {
      await game.command(command);
      await pause(500);
    }
  }
  await pause(2500);
  return (await /** @type {any} */ (window).Lightplay.diagnostics()).wasmBytes;
})();
