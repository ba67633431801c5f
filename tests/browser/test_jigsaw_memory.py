"""What Jigsaw takes of wasm's memory, which can grow but never shrink."""

from tests.support.browser import PHONE

GAME = '<lightplay-game game="jigsaw" load="eager"></lightplay-game>'
PLAY = """async (game, commands) => {
  for (const command of commands) {
    const before = game.state.level;
    game.command(command);
    while (game.state.level === before || game.state.phase !== "playing") {
      if (game.state.phase === "error") throw new Error(game.shadowRoot.textContent);
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
  }
  return (await Lightplay.diagnostics()).wasmBytes;
}"""


def test_memory_is_at_most_96_mb_at_ten_by_ten_and_flat_over_100_levels(new_page, visit):
    page = new_page(**PHONE | {"device_scale_factor": 3, "reduced_motion": "reduce"})
    player = visit(page, GAME).ready()
    game = page.locator("lightplay-game")
    game.evaluate(PLAY, ["free:10"])
    for piece in [piece for piece in player.state["pieces"] if piece["visible"]][:3]:
        player.place_piece(piece["row"], piece["col"])
    round_of_ten = [f"level:{number}" for number in range(10, 0, -1)]
    warm = game.evaluate(PLAY, round_of_ten * 2)
    assert game.evaluate(PLAY, round_of_ten * 8) <= warm * 1.1
    assert warm * 1.1 <= 96e6
