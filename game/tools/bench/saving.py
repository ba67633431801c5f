"""What a move writes, and what a full shelf costs at the start."""

import base64
import io
import json
from collections.abc import Iterator
from statistics import median
from typing import Any

from PIL import Image

from game.context import Context
from game.events import View
from game.hosts.embed import EmbedHost, MirroredStorage
from game.jigsaw import rules
from game.options import Options
from game.registry import GAMES
from game.rng import Rng
from game.tools.bench.lab import LOADER, Lab, Phone, Row, element

_PLAYS, _PHOTOS, _MOVES_EACH = 200, 30, 100
_DATABASE = "lightplay-saves"
_SAMPLE = 40  # moves
_FILL = """([database, json]) => new Promise((resolve) => {
  const request = indexedDB.open(database, 1), entries = JSON.parse(json);
  request.onupgradeneeded = () => request.result.createObjectStore("entries");
  request.onsuccess = () => {
    const transaction = request.result.transaction("entries", "readwrite");
    for (const [key, text] of Object.entries(entries)) transaction.objectStore("entries").put(text, key);
    transaction.oncomplete = () => resolve(request.result.close());
  };
})"""


class _Host(EmbedHost):
    """For making saves here, with the games' own code."""

    def __init__(self) -> None:
        self.storage, self.pictures = MirroredStorage(), []
        self._now, self._today, self._day_left = 0.0, "2026-03-14", None


def weigh_saves(lab: Lab) -> Iterator[Row]:
    early, late = (_bytes_a_move(lab, moves) for moves in (10, 5000))
    measured = f"{early:.0f} bytes from the 10th, {late:.0f} from the 5,000th"
    yield Row("A drag at 10×10 writes", measured, "2 KB", max(early, late) <= 2000)
    shelf = _full_shelf()
    for game in GAMES:
        # The empty start stores the same under another name, so that both find the browser equally warm.
        pairs = [[_start(lab, game, name, shelf) for name in ("unused", _DATABASE)] for _ in range(lab.runs)]
        empty, full = (
            [median(figures) for figures in zip(*runs, strict=True)] for runs in zip(*pairs, strict=True)
        )
        time, memory = (after / before for after, before in zip(full, empty, strict=True))
        what = f"Starting {game.title()} with {_PLAYS} plays and {_PHOTOS} photos on the shelf"
        measured = f"{time:.2f}× the time ({full[0]:.0f} ms), {memory:.2f}× the wasm memory"
        yield Row(what, measured, "1.2×", max(time, memory) <= 1.2)


def _opened(host: _Host, name: str, seed: str | None) -> Any:
    game = GAMES[name].new_game(Context(host, Options(name, seed=seed), View(200, 260)))
    game.open()
    return game


def _free_play(game: Any, picture: str, seed: str, moves: int) -> None:
    game.begin(
        {
            **game.puzzle,
            "mode": "free",
            "level": None,
            "cols": 10,
            "rows": 10,
            "seed": seed,
            "picture": picture,
        }
    )
    rng = Rng("bench", seed)
    for _ in range(moves):
        spot = rules.Spot(rules.TABLE, rng.below(9000) / 1000 + 0.5, rng.below(9000) / 1000 + 0.5)
        game.current_play.move(rules.Move("drop", ((rng.below(10), rules.Piece(spot, 1)),)))
    game.use_hint()


def _full_shelf() -> dict[str, str | None]:
    """No play on it is one that the measured elements resume, so they have to look at all."""
    host = _Host()
    jigsaw, beam = _opened(host, "jigsaw", None), _opened(host, "beam", None)
    for number in range(_PLAYS // 2):
        picture = jigsaw.context.saves.add_photo(_photo(number)) if number < _PHOTOS else "builtin:koi-pond"
        _free_play(jigsaw, picture, str(number), _MOVES_EACH)
        beam.begin({"mode": "board", "title": str(number), "board": ">./.,....,../*"})
        for _ in range(_MOVES_EACH):
            beam.current_play.move((2, 2))
        beam.use_hint()
    return {key: text for key, text in host.storage.changes.items() if text}


def _photo(number: int) -> str:
    """As heavy as a real one of 1,600 px."""
    file = io.BytesIO()
    Image.effect_noise((400, 300), 40 + number).resize((1600, 1200)).convert("RGB").save(
        file, "JPEG", quality=88
    )
    return "data:image/jpeg;base64," + base64.b64encode(file.getvalue()).decode()


def _visit(lab: Lab, phone: Phone, database: str, entries: dict[str, str | None], markup: str) -> float:
    phone.page.wait_for_load_state()
    phone.page.evaluate(_FILL, [database, json.dumps(entries)])
    lab.publish(markup)
    phone.page.reload(wait_until="commit")
    return phone.ready()


def _start(lab: Lab, game: str, database: str, entries: dict[str, str | None]) -> tuple[float, float]:
    with lab.phone("") as phone:
        milliseconds = _visit(lab, phone, database, entries, LOADER + element(game, load="eager", level=3))
        return milliseconds, phone.page.evaluate("Lightplay.diagnostics()")["wasmBytes"]


def _bytes_a_move(lab: Lab, moves_before: int) -> float:
    host = _Host()
    _free_play(_opened(host, "jigsaw", "bench"), "builtin:koi-pond", "bench", moves_before - 1)
    with lab.phone("") as phone:
        entries = {key: text for key, text in host.storage.changes.items() if text}
        _visit(lab, phone, _DATABASE, dict(entries), LOADER + element("jigsaw", load="eager"))
        phone.until(f"state.moves === {moves_before - 1}")
        before = phone.page.evaluate("meters.written")
        for step in range(_SAMPLE):
            state = phone.state
            piece = next(piece for piece in state["pieces"][::-1] if piece["visible"] and piece["rotation"])
            phone.drag((piece["x"], piece["y"]), phone.cell(step % 2 * 5 + 2, step % 9), 0.1)
            phone.until(f"state.moves > {state['moves']} && !state.busy")
        return float(phone.page.evaluate("meters.written") - before) / _SAMPLE
