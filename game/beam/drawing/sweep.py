"""The timing of one change: the piece turns, the new light sweeps on from it, and targets bloom."""

from collections.abc import Collection, Iterator

from game.beam.board import Board
from game.beam.drawing.light import lanes
from game.beam.pieces import DIRECTIONS, DOWN, LEFT, RIGHT, UP, WHITE, Cell, Ray
from game.beam.tracer import Trace, ahead, trace

_LONGEST = 0.2  # seconds; with a frame to spare, taps are never held up for 250 ms
_TURN = 0.13
_HEAD_START = 0.05  # the piece is most of the way round before the light leaves it
_SECONDS_A_CELL = 0.022
_AFTERGLOW = 0.45
_CELEBRATION = 0.8
_ANGLE_STEP = 6  # each angle is a sprite
_HEADINGS = {UP: 0, LEFT: 90, DOWN: 180, RIGHT: 270}  # the angle of a prism that such light enters


class Sweep:
    """With nothing `before` it, the board is simply shown."""

    def __init__(self, board: Board, before: "Sweep | None" = None, now: float = 0.0) -> None:
        self.board = board
        self.pieces = board.pieces()
        self.light: Trace = trace(board)
        self.lanes = lanes(self.light.onward)
        ways = {(ray.cell, ahead(ray)) for ray in self.lanes}
        self.oncoming = [ray for ray in self.lanes if (ahead(ray), ray.cell) in ways]
        prisms = board.find("prism")
        entering = [ray for ray in self.light.onward if ahead(ray) in prisms] if prisms else []
        self.dispersed = [ray for ray in entering if ray.colour == WHITE]
        self.headings = {ahead(ray): _HEADINGS[ray.direction] for ray in (*entering, *self.dispersed)}
        self.newly_lit: list[Cell] = []
        self._start = self.lit_at = self.ends = now
        self._turning: list[Cell] = []
        self._delays: dict[Ray, int] = {}
        if before is None:
            return
        self.newly_lit = [cell for cell in self.light.content if cell not in before.light.content]
        was = before.pieces
        self._turning = [cell for cell in was if board.holds(cell) and was[cell].turned == board.symbol(cell)]
        self._delays = _distances(self.light, before.light.onward)
        self.lit_at += min(_LONGEST, max(_TURN, _HEAD_START + _length(self._delays) * _SECONDS_A_CELL))
        self.ends = self.lit_at + (_CELEBRATION if self.light.won else _AFTERGLOW if self.newly_lit else 0)

    def angle(self, cell: Cell, now: float) -> int:
        """Pieces always turn clockwise."""
        to_go = 90 * max(0.0, 1 - (now - self._start) / _TURN) ** 1.6 if cell in self._turning else 0
        return self.pieces[cell].angle + round(to_go / _ANGLE_STEP) * _ANGLE_STEP

    def rays(self, now: float) -> Iterator[tuple[Ray, float]]:
        """The rays that have set out, and how many cells ago; from 1 on, a ray is complete."""
        front = self._front(now)
        for ray in self.light.onward:
            progress = front - self._delays[ray] if ray in self._delays else 1
            if progress > 0:
                yield ray, progress

    def opened(self, dispersed: Ray, now: float) -> float:
        """From 0 to 1, as the colours of this ray leave their prism."""
        delay = max(self._delays.get(child, -1) for child in self.light.onward[dispersed])
        return 1.0 if delay < 0 else min(1.0, max(0.0, (self._front(now) - delay) / 2))

    def _front(self, now: float) -> float:
        if now >= self.lit_at:
            return float("inf")
        leaves = self._start + _HEAD_START
        return _length(self._delays) * (now - leaves) / (self.lit_at - leaves)

    def afterglow(self, now: float) -> float:
        """From 0 when the sweep ends to 1 when all is still."""
        if now >= self.ends:
            return 1.0
        return (now - self.lit_at) / (self.ends - self.lit_at) if now > self.lit_at else 0.0

    def flooded(self, now: float) -> set[Cell]:
        """After a win, the light spreads from its path until it fills the board."""
        if not (self.light.won and (progress := self.afterglow(now))):
            return set()
        cells = front = {ray.cell for ray in self.light.onward}
        for _ in range(round(progress * 0.8 * max(self.board.cols, self.board.rows))):
            front = {(x + dx, y + dy) for x, y in front for dx, dy in DIRECTIONS}.difference(cells)
            cells = cells.union(filter(self.board.holds, front))
        return cells

    def glints(self, now: float) -> list[tuple[Ray, float]]:
        """After a win, the rays that a glint is running down, and how far along each it is."""
        if not self.light.won:
            return []
        distances = _distances(self.light, ())
        whole, part = divmod(self.afterglow(now) * _length(distances), 1)
        return [(ray, part) for ray, distance in distances.items() if distance == whole]


def _distances(light: Trace, old: Collection[Ray]) -> dict[Ray, int]:
    """For each ray that is not old, how many such rays come before it."""
    distances: dict[Ray, int] = {}
    for ray, children in light.onward.items():
        distance = -1 if ray in old else distances.setdefault(ray, 0)
        for child in children:
            if child not in old:
                distances.setdefault(child, distance + 1)
    return distances


def _length(distances: dict[Ray, int]) -> int:
    return max(distances.values(), default=0) + 1
