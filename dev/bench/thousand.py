"""A jigsaw of a thousand pieces: its frames, its moves, its start and its memory."""

import contextlib
import io
from bisect import bisect
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median
from typing import Any

from PIL import Image

from dev.bench import rival
from dev.bench.lab import LOADER, Lab, Phone, Point, Row, element
from dev.bench.playing import motion, watch
from dev.bench.staging import Host, visit
from game.jigsaw.rules import on_table
from game.rng import Rng

_MANY, _FEW, _PHOTO = (40, 25), (10, 10), "/photo.jpg"
_SECONDS = 1.5
_GROUP = 200
_LONG_GAME = 3000  # moves
_WHOLE_GAME = Path(__file__).with_name("whole_game.js").read_text(encoding="utf-8")

Grid = tuple[int, int]


def measure(lab: Lab) -> Iterator[Row]:
    lab.server.files[_PHOTO[1:]] = _photo(lab)
    for stage, is_half_out in (("early", False), ("half loose on the table", True)):
        with _resumed(lab, _MANY, _staged(_MANY, is_half_out)) as phone:
            for what, gesture in _GESTURES.items():
                yield _repeated(lab, phone, gesture, f"{stage}: {what}")
    with _resumed(lab, _MANY, _staged(_MANY, False)) as phone:
        phone.command("spread")
        yield _repeated(lab, phone, _pinch, "spread: pinching")
    few, many = _costs(lab, _FEW), _costs(lab, _MANY)
    for what, cost in many.items():
        ratio = cost / few[what]
        yield Row(f"{what} at 1,000 pieces", f"{cost:.1f} ms, {ratio:.2f}× that at 100", "1.5×", ratio <= 1.5)
    yield from _starts(lab)
    yield _beside_the_rival(lab)
    with lab.playing("jigsaw", **_attributes(_MANY), rotate="false") as phone:
        _fill_the_screen(phone)
        megabytes = phone.page.evaluate(_WHOLE_GAME.strip().removesuffix(";")) / 1e6
    yield Row("wasm memory, through a whole game of 1,000", f"{megabytes:.0f} MB", "96 MB", megabytes <= 96)


def _photo(lab: Lab) -> bytes:
    """As large as a camera's, and of another shape than the grid."""
    picture = next(data for name, data in lab.server.files.items() if name.startswith("pictures/"))
    Image.open(io.BytesIO(picture)).convert("RGB").resize((3000, 2000)).save(file := io.BytesIO(), "JPEG")
    return file.getvalue()


def _attributes(grid: Grid) -> dict[str, str]:
    return {"size": "{}x{}".format(*grid), "pictures": _PHOTO}


def _staged(grid: Grid, is_half_out: bool, moves: int = 0) -> dict[str, str]:
    """A fifth of the pieces are one group, a little off its place. Half of all may lie loose around it."""
    host, rng, (cols, rows) = Host(), Rng("bench"), grid
    game = host.opened("jigsaw", **_attributes(grid))
    jigsaw = game.play.state
    group = [piece for piece in range(cols * rows) if piece % cols < cols / 2 and piece // cols < rows * 0.4]
    loose = rng.shuffled(set(range(cols * rows)).difference(group))[: cols * rows // 2 * is_half_out]

    def anywhere() -> complex:
        return complex(cols * rng.uniform(-0.2, 1.2), rows * rng.uniform(-0.3, 1.3))

    for piece in (*group, *loose):
        game.view.hand.select(piece)
        while piece in group and game.play.state.pieces[piece].turns:
            game.view.act(game.view.hand.turn())
        game.view.act(
            game.view.hand.drop(
                piece, on_table(jigsaw.home(piece) + 2.3 + 2.3j if piece in group else anywhere())
            )
        )
    while game.play.state.moves < moves:
        piece = 0 if rng.below(20) == 0 else rng.choice(loose)
        if game.play.state.is_free(piece):
            game.view.hand.select(piece)
            game.view.act(game.view.hand.drop(piece, on_table(anywhere())))
    return host.entries


def _markup(grid: Grid) -> str:
    return LOADER + element("jigsaw", load="eager", **_attributes(grid))


@contextlib.contextmanager
def _resumed(lab: Lab, grid: Grid, entries: dict[str, str]) -> Iterator[Phone]:
    with lab.phone("") as phone:
        visit(lab, phone, entries, _markup(grid))
        _fill_the_screen(phone)
        yield phone


def _fill_the_screen(phone: Phone) -> None:
    phone.page.locator('.corner [data-command="host:fullscreen"]').tap()
    _rest(phone)


def _rest(phone: Phone) -> None:
    """Until all is drawn, as it would be while a player looks for a piece."""
    steps = -1
    while steps + 2 < (steps := phone.page.evaluate("Lightplay.diagnostics()")["steps"]):
        phone.page.wait_for_timeout(500)


def _in_tray(phone: Phone) -> Point:
    pieces = (piece for piece in phone.state["pieces"] if piece["visible"] and piece["size"] > 40)
    piece = next(piece for piece in pieces if 40 < piece["x"] < 330)
    return piece["x"], piece["y"]


def _on_nothing(phone: Phone, near: Point) -> Point:
    """A point that no loose piece takes for a press."""
    pieces = [complex(piece["x"], piece["y"]) for piece in phone.state["pieces"] if not piece["locked"]]
    points = (complex(x, y) for x in range(20, 370, 10) for y in range(20, 440, 10))  # above the tray
    clear = (point for point in points if all(abs(point - piece) > 34 for piece in pieces))
    point = min(clear, key=lambda point: abs(point - complex(*near)))
    return point.real, point.imag


def _drag_a_piece(phone: Phone, way: int) -> None:
    phone.drag(_in_tray(phone), (195 + 90 * way, 150), _SECONDS)


def _drag_the_group(phone: Phone, way: int) -> None:
    pieces = phone.state["pieces"]
    others = [complex(each["x"], each["y"]) for each in pieces if each["group"] != pieces[0]["group"]]
    members = [complex(each["x"], each["y"]) for each in pieces if each["group"] == pieces[0]["group"]]
    assert len(members) >= _GROUP
    grip = max(members, key=lambda at: min(abs(at - other) for other in others))
    phone.drag((grip.real, grip.imag), (grip.real + 110 * way, grip.imag + 110 * way), _SECONDS)


def _pan(phone: Phone, way: int) -> None:
    x, y = _on_nothing(phone, (195 - 150 * way, 260 - 240 * way))
    phone.drag((x, y), (x + 130 * way, y + 130 * way), _SECONDS)


def _pinch(phone: Phone, way: int) -> None:
    phone.pinch((195, 260), 3.0**way)


def _scroll(phone: Phone, _way: int) -> None:
    _, y = _in_tray(phone)
    phone.drag((360, y), (30, y), _SECONDS / 2)


_GESTURES: dict[str, Callable[[Phone, int], None]] = {
    "dragging a piece": _drag_a_piece,
    f"dragging a group of {_GROUP}": _drag_the_group,
    "panning": _pan,
    "scrolling the tray": _scroll,
    "pinching": _pinch,
}


def _repeated(lab: Lab, phone: Phone, gesture: Callable[[Phone, int], None], what: str) -> Row:
    _rest(phone)
    watch(phone)
    for run in range(lab.runs):
        gesture(phone, 1 if run % 2 == 0 else -1)
        phone.until("!state.busy")
    return motion(phone).row(f"1,000 pieces, {what}", 0.98 if gesture is _pinch else 0.95)


def _costs(lab: Lab, grid: Grid) -> dict[str, float]:
    with _resumed(lab, grid, _staged(grid, True)) as phone:
        watch(phone)
        for run in range(3 * lab.runs):
            phone.drag(_in_tray(phone), (60 + 19 * (run % 15), 200), 0.5)
            _rest(phone)
            phone.command("undo")
            _rest(phone)
        steps: list[list[Any]] = phone.page.workers[0].evaluate("meters.steps")
    kinds = {"A drag frame": "move", "A drop": "up", "An undo": "undo"}
    return {what: median(cost for last, cost in steps if last == kind) for what, kind in kinds.items()}


def _starts(lab: Lab) -> Iterator[Row]:
    long_game = _staged(_MANY, True, _LONG_GAME)
    cold, chosen, resumed = [], [], []
    for _ in range(lab.runs):
        with lab.phone("") as phone:
            cold.append(visit(lab, phone, long_game, _markup((3, 3)), "unused"))
            chosen.append(phone.page.evaluate("meters.timeCommand('free:39')"))
        with lab.phone("") as phone:
            resumed.append(visit(lab, phone, long_game, _markup(_MANY)))
            phone.until(f"state.moves === {_LONG_GAME}")
    for what, times in (
        ("From choosing 1,014 pieces to playable", chosen),
        ("Resuming 1,000 pieces after 3,000 moves", resumed),
    ):
        ratio = median(times) / median(cold)
        yield Row(what, f"{median(times):.0f} ms, {ratio:.2f}× a cold start at 3×3", "1.5×", ratio <= 1.5)


def _beside_the_rival(lab: Lab) -> Row:
    end = (300, 100)
    with lab.phone("") as phone:
        visit(lab, phone, _staged(_MANY, True), _markup(_MANY))
        _rest(phone)
        watch(phone)
        cost = rival.drag_cost(lab, phone, _in_tray(phone), end, _SECONDS)
        frames = [start for start, _ in phone.page.evaluate("meters.frames")]
        pictures = phone.page.workers[0].evaluate("meters.pictures")
    ours = cost / len({bisect(frames, start) for start, _ in pictures})  # one counts in a display frame
    theirs = rival.picture_cost(lab, _PHOTO, *_MANY, end, _SECONDS)
    measured = f"{ours:.1f} ms of CPU for a new picture against {theirs:.1f}: {theirs / ours:.1f}× less"
    return Row("One drag at 1,000 pieces, beside headbreaker 3.0.0", measured, "1.5×", theirs >= 1.5 * ours)
