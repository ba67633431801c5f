"""Everywhere that light could go on a board, however its pieces are turned."""

from collections.abc import Iterable

from game.beam.board import Board
from game.beam.pieces import Cell, Ray
from game.beam.tracer import ahead, step
from game.beam.work import Work

_STOPS_A_PAUSE = 60


class Network:
    """The tracer's steps, condensed to a graph of stops.

    A stop is a ray about to enter a target or a piece that can turn. Stops are numbered, and a set
    of pieces is a bit mask, because the solver walks this graph thousands of times.
    """

    def __init__(self, board: Board) -> None:
        self.board = board
        self.turnable = board.turnable()
        self._all_turned = board.turn(self.turnable)
        self._bit_at = dict.fromkeys(board.find("target"), 0)
        self._bit_at.update({cell: 1 << index for index, cell in enumerate(self.turnable)})
        self._numbers: dict[Ray, int] = {}
        self.rays: list[Ray] = []
        self.bits: list[int] = []  # each stop's piece; 0 at a target
        self.exits: list[tuple[list[int], list[int]]] = []  # the next stops: piece as it is, and turned
        self.crossed: dict[Cell, None] = {}  # the other cells that light can enter
        self.starts = self.stops_after(board.first_rays())

    def stops_after(self, rays: Iterable[Ray]) -> list[int]:
        """The stops at which these rays arrive. Call `explore` before asking for their exits."""
        stops, pending, seen = [], list(rays), set()
        while pending:
            ray = pending.pop()
            cell = ahead(ray)
            if cell in self._bit_at:
                if ray not in self._numbers:
                    self._numbers[ray] = len(self.rays)
                    self.rays.append(ray)
                    self.bits.append(self._bit_at[cell])
                stops.append(self._numbers[ray])
            elif ray not in seen and self.board.holds(cell):
                seen.add(ray)
                self.crossed[cell] = None
                pending += step(self.board, ray)
        return stops

    def explore(self) -> Work[None]:
        while len(self.exits) < len(self.rays):
            ray = self.rays[len(self.exits)]
            self.exits.append(
                (self.stops_after(step(self.board, ray)), self.stops_after(step(self._all_turned, ray)))
            )
            if len(self.exits) % _STOPS_A_PAUSE == 0:
                yield

    def mask(self, cells: Iterable[Cell]) -> int:
        return sum({self._bit_at.get(cell, 0) for cell in cells})

    def cells(self, mask: int) -> list[Cell]:
        return [cell for index, cell in enumerate(self.turnable) if mask >> index & 1]

    def open_exits(self, stop: int, kept: int, turned: int) -> list[int]:
        """Where light can go next, if the pieces `kept` stay as they are and those `turned` turn."""
        as_is, other = self.exits[stop]
        bit = self.bits[stop]
        return as_is if bit & kept else other if bit & turned else as_is + other
