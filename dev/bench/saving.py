"""What a move writes, and what a full shelf costs at the start."""

import base64
import io
from collections.abc import Iterator
from statistics import median
from typing import Any

from PIL import Image

from dev.bench.lab import LOADER, Lab, Row, element
from dev.bench.staging import DATABASE, Host, visit
from game.beam.board import Board, Turn
from game.beam.rules.puzzles import OwnBoard
from game.jigsaw import levels, rules
from game.registry import GAMES
from game.rng import Rng

_PLAYS, _PHOTOS, _MOVES_EACH = 200, 30, 100
_SAMPLE = 40  # moves
_LOOKS = 20
# Each time, another tab has changed a setting meanwhile.
_LOOK_AGAIN = """async (looks) => {
  const pause = () => new Promise((resolve) => setTimeout(resolve, 100));
  const [before, times] = [await Lightplay.diagnostics(), []];
  for (let look = 0; look < looks; look++) {
    scrollTo(0, 3000);
    await pause();
    new BroadcastChannel("lightplay-saves").postMessage({[`setting/other#${Date.now()}-0`]: "{}"});
    await pause();
    const start = performance.now();
    await meters.game().command("nothing");
    times.push(performance.now() - start);
    scrollTo(0, 0);
    await pause();
  }
  return [(await Lightplay.diagnostics()).frames - before.frames, times.sort((a, b) => a - b)[looks >> 1]];
}"""


def weigh_saves(lab: Lab) -> Iterator[Row]:
    early, late = (_bytes_a_move(lab, moves) for moves in (10, 5000))
    measured = f"{early:.0f} bytes from the 10th, {late:.0f} from the 5,000th"
    yield Row("A drag at 10×10 writes", measured, "2 KB", max(early, late) <= 2000)
    shelf = full_shelf()
    for game in GAMES:
        # The empty start stores the same under another name, so that both find the browser equally warm.
        pairs = [[_start(lab, game, name, shelf) for name in ("unused", DATABASE)] for _ in range(lab.runs)]
        empty, full = (
            [median(figures) for figures in zip(*runs, strict=True)] for runs in zip(*pairs, strict=True)
        )
        time, memory = (after / before for after, before in zip(full, empty, strict=True))
        what = f"Starting {game.title()} with {_PLAYS} plays and {_PHOTOS} photos on the shelf"
        measured = f"{time:.2f}× the time ({full[0]:.0f} ms), {memory:.2f}× the wasm memory"
        yield Row(what, measured, "1.1×", max(time, memory) <= 1.1)
    frames, milliseconds = _looking_again(lab, shelf)
    measured = f"{frames} frames in {_LOOKS} looks; {milliseconds:.1f} ms each after a change elsewhere"
    yield Row(
        "Looking again at a game that has not changed, with that shelf", measured, "no frame", not frames
    )


def _looking_again(lab: Lab, entries: dict[str, str]) -> tuple[int, float]:
    with lab.phone("") as phone:
        markup = LOADER + element("beam", load="eager", level=3) + '<p style="height: 3000px"></p>'
        visit(lab, phone, entries, markup)
        phone.page.wait_for_timeout(2000)
        frames, milliseconds = phone.page.evaluate(_LOOK_AGAIN, _LOOKS)
        return frames, milliseconds


def _free_play(game: Any, picture: str, seed: str, moves: int) -> None:
    game.deal(levels.free_puzzle((10, 10), True, seed, picture))
    rng = Rng("bench", seed)
    for _ in range(moves):
        spot = rules.Spot(rules.TABLE, rng.below(9000) / 1000 + 0.5, rng.below(9000) / 1000 + 0.5)
        game.play.history.push(rules.Move("drop", ((rng.below(10), rules.Piece(spot, 1)),)))
    game.play.started = True
    game.use_hint()


def full_shelf() -> dict[str, str]:
    """No play on it is one that the measured elements resume, so they have to look at all."""
    host = Host()
    jigsaw, beam = host.opened("jigsaw"), host.opened("beam")
    for number in range(_PLAYS // 2):
        picture = (
            jigsaw.view.context.saves.pictures.add_photo(_photo(number))
            if number < _PHOTOS
            else "builtin:koi-pond"
        )
        _free_play(jigsaw, picture, str(number), _MOVES_EACH)
        beam.deal(OwnBoard(str(number), Board.of([">./.", "....", "../*"])))
        for _ in range(_MOVES_EACH):
            beam.play.history.push(Turn(2, 2))
        beam.play.started = True
        beam.use_hint()
    return host.entries


def _photo(number: int) -> str:
    """As heavy as a real one of 1,600 px."""
    file = io.BytesIO()
    Image.effect_noise((400, 300), 40 + number).resize((1600, 1200)).convert("RGB").save(
        file, "JPEG", quality=88
    )
    return "data:image/jpeg;base64," + base64.b64encode(file.getvalue()).decode()


def _start(lab: Lab, game: str, database: str, entries: dict[str, str]) -> tuple[float, float]:
    with lab.phone("") as phone:
        milliseconds = visit(lab, phone, entries, LOADER + element(game, load="eager", level=3), database)
        return milliseconds, phone.page.evaluate("Lightplay.diagnostics()")["wasmBytes"]


def _bytes_a_move(lab: Lab, moves_before: int) -> float:
    host = Host()
    _free_play(host.opened("jigsaw"), "builtin:koi-pond", "bench", moves_before - 1)
    with lab.phone("") as phone:
        visit(lab, phone, host.entries, LOADER + element("jigsaw", load="eager"))
        phone.until(f"state.moves === {moves_before - 1}")
        before = phone.page.evaluate("meters.written")
        for step in range(_SAMPLE):
            state = phone.state
            piece = next(piece for piece in state["pieces"][::-1] if piece["visible"] and piece["rotation"])
            phone.drag((piece["x"], piece["y"]), phone.cell(step % 2 * 5 + 2, step % 9), 0.1)
            phone.until(f"state.moves > {state['moves']} && !state.busy")
        return float(phone.page.evaluate("meters.written") - before) / _SAMPLE
