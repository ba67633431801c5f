"""How smoothly the games run, what they do at rest, and the memory that they take."""

import sys
from bisect import bisect_left
from collections.abc import Iterator
from itertools import pairwise
from statistics import median
from typing import Any, NamedTuple

from dev.bench.lab import Lab, Phone, Row
from dev.bench.processes import one_core
from game.beam.board import Board
from game.beam.solver import solve
from game.beam.tracer import trace
from game.beam.work import finish

_DRAG_SECONDS = 1.5
_REST_SECONDS = 4
_SETTLE_MS = 3500  # for the effects of the last move to end
_LONG_BEAMS = 48  # a level


class Motion(NamedTuple):
    share: float  # of the display frames in which something moved, those with a new picture
    cost: float  # the worker's milliseconds for a picture

    def row(self, what: str, least: float) -> Row:
        measured = f"a new picture on {self.share:.1%} of frames, {self.cost:.1f} ms each"
        return Row(what, measured, f"{least:.0%}", self.share >= least)


def time_frames(lab: Lab) -> Iterator[Row]:
    small, large = _drag(lab, 5), _drag(lab, 10)
    yield small.row("Dragging at 5×5", 0.98)
    yield large.row("Dragging at 10×10", 0.98)
    ratio = large.cost / small.cost
    yield Row("A drag frame at 100 pieces", f"{ratio:.2f}× one at 25", "1.5×", ratio <= 1.5)
    yield _sweep(lab).row("The beam's sweep", 0.98)
    if sys.platform == "linux":
        with one_core():
            yield _drag(lab, 5).row("On one core, dragging at 5×5", 0.95)
            yield _drag(lab, 10).row("… at 10×10", 0.95)
            yield _sweep(lab).row("… the beam's sweep", 0.95)

    tasks = []
    for game, move in (("beam", _turn_a_mirror), ("jigsaw", _place_a_piece)):
        with lab.playing(game, level=3) as phone:
            move(phone)
            yield _at_rest(phone, game)
            while phone.state["phase"] == "playing":
                move(phone)
            tasks += phone.page.evaluate("meters.longTasks")
    measured = f"{len(tasks)} tasks over 50 ms" + (f", the longest {max(tasks):.0f} ms" if tasks else "")
    yield Row("The page's main thread, from load to win in both games", measured, "none", not tasks)


def weigh_memory(lab: Lab) -> Iterator[Row]:
    with lab.playing("jigsaw") as phone:
        phone.command("free:10")
        for _ in range(3):
            _place_a_piece(phone)
        large = _diagnostics(phone)["wasmBytes"] / 1e6
    yield Row("wasm memory at 10×10", f"{large:.0f} MB", "96 MB", large <= 96)
    for game, levels in (("beam", 120), ("jigsaw", 10)):
        with lab.playing(game) as phone:
            # Two rounds fill the sprite caches, which are bounded; a leak would go on after them.
            first, second, last = (_play_levels(phone, levels, count) for count in (levels, levels, 100))
        measured = f"{first:.0f} MB after {levels} levels, {second:.0f} after {2 * levels}, "
        measured += f"{last:.0f} after {2 * levels + 100}"
        yield Row(f"wasm memory, {game.title()}", measured, "the last 100 within 5%", last <= 1.05 * second)


def _play_levels(phone: Phone, levels: int, count: int) -> float:
    for played in range(count):
        phone.command(f"level:{levels - played % levels}")
    return _diagnostics(phone)["wasmBytes"] / 1e6


def _drag(lab: Lab, side: int) -> Motion:
    with lab.playing("jigsaw") as phone:
        phone.command(f"free:{side}")
        phone.page.wait_for_timeout(1500)  # the deal
        watch(phone)
        for run in range(lab.runs):
            piece = _piece_in_tray(phone)
            phone.drag((piece["x"], piece["y"]), phone.cell(run % side, run // side % side), _DRAG_SECONDS)
            phone.until("!state.busy")
        return motion(phone)


def _sweep(lab: Lab) -> Motion:
    with lab.playing("beam", level=_LONG_BEAMS) as phone:
        phone.until("!state.busy")
        mirror = phone.cell(*_longest_sweep(Board.of(phone.state["grid"])))
        watch(phone)
        for _ in range(2 * lab.runs):
            _tap(phone, mirror)
        return motion(phone)


def _longest_sweep(board: Board) -> tuple[int, int]:
    """The mirror that moves the most light without winning."""
    lit = set(trace(board).lit)
    turned = {cell: trace(board.turn([cell])) for cell in board.turnable()}
    return max(turned, key=lambda cell: 0 if turned[cell].won else len(lit ^ set(turned[cell].lit)))


def watch(phone: Phone) -> None:
    phone.meter_worker()
    phone.page.workers[0].evaluate("meters.pictures.length = 0")
    phone.page.evaluate("meters.watchFrames()")


def motion(phone: Phone) -> Motion:
    frames = phone.page.evaluate("meters.frames")
    pictures = phone.page.workers[0].evaluate("meters.pictures")
    starts = [start for start, _ in pictures]
    period = median(later[0] - earlier[0] for earlier, later in pairwise(frames))
    shown, due, costs = 0, 0, []
    for (start, moving), (end, still_moving) in pairwise(frames):
        if moving and still_moving:
            within = pictures[bisect_left(starts, start) : bisect_left(starts, end)]
            passed = max(1, round((end - start) / period))  # more than one if the page itself missed some
            due += passed
            shown += min(passed, len(within))
            costs += [cost for _, cost in within]
    return Motion(shown / due, median(costs))


def _at_rest(phone: Phone, game: str) -> Row:
    def counts() -> list[int]:
        figures = _diagnostics(phone)
        requested = "meters.frameRequests"
        requests = phone.page.evaluate(requested) + phone.page.workers[0].evaluate(requested)
        return [figures["frames"], requests, figures["steps"]]

    phone.meter_worker()
    phone.page.wait_for_timeout(_SETTLE_MS)
    before = counts()
    phone.page.wait_for_timeout(_REST_SECONDS * 1000)
    frames, requests, steps = (after - then for after, then in zip(counts(), before, strict=True))
    measured = f"{frames} frames, {requests} frame requests, {steps} wake-ups in {_REST_SECONDS} s"
    met = not frames and not requests and steps <= _REST_SECONDS + 1  # the window may hold both end ticks
    return Row(f"Nothing moving, {game.title()}", measured, "no frame, a wake-up a second", met)


def _diagnostics(phone: Phone) -> dict[str, int]:
    return dict(phone.page.evaluate("Lightplay.diagnostics()"))


def _turn_a_mirror(phone: Phone) -> None:
    phone.until("!state.busy")
    _tap(phone, phone.cell(*finish(solve(Board.of(phone.state["grid"]))).taps[0]))


def _piece_in_tray(phone: Phone) -> dict[str, Any]:
    state = phone.state
    bottom = state["board"]["y"] + state["board"]["rows"] * state["board"]["cellHeight"]
    return dict(
        next(
            piece
            for piece in state["pieces"]
            if piece["visible"] and piece["y"] > bottom and 30 < piece["x"] < 340
        )
    )


def _place_a_piece(phone: Phone) -> None:
    piece, moves = _piece_in_tray(phone), phone.state["moves"]
    slot = phone.cell(piece["col"], piece["row"])
    phone.drag((piece["x"], piece["y"]), slot, 0.2)
    phone.until(f"state.moves > {moves} && !state.busy")
    for _ in range(-piece["rotation"] // 90 % 4):
        _tap(phone, slot)


def _tap(phone: Phone, point: tuple[float, float]) -> None:
    moves = phone.state["moves"]
    phone.tap(point)
    phone.until(f"state.moves > {moves} && !state.busy")
