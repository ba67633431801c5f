"""The pieces in the tray, in CSS px. It has a compartment for each, or it is a strip that scrolls."""

from abc import ABC, abstractmethod
from bisect import insort
from collections.abc import Callable, Iterable
from itertools import compress, count, filterfalse
from math import ceil, floor
from operator import ne

from game.jigsaw import rules
from game.jigsaw.cut import TAB
from game.jigsaw.rules import TABLE, Jigsaw, Move, Piece, Spot
from game.jigsaw.table.layout import COMPARTMENT, SCROLLBAR, Tray
from game.jigsaw.table.spacing import CLEARANCE, apart, clear_point
from game.paint.box import Box, on_pixel

Changes = dict[int, Piece]


class Contents(ABC):
    """Of the pieces in the tray, it offers those that its filter `admits`."""

    def __init__(self, tray: Tray, ratio: float, admits: Callable[[int], bool]) -> None:
        self.box, self.cols, self.rows, self.size, self.way = tray
        self._ratio, self._admits = ratio, admits
        self.order: list[int] = []  # by compartment
        self.scroll = 0.0

    @property
    def offset(self) -> complex:
        """From where a piece lies to where it is seen."""
        return on_pixel(-self.scroll * self.way, self._ratio)

    @abstractmethod
    def show(self, jigsaw: Jigsaw, changed: set[int]) -> Iterable[int]:
        """Gives the others that now lie elsewhere."""

    @abstractmethod
    def point(self, piece: int) -> complex | None:
        """Where it lies, before any scrolling; None if it is not on offer."""

    @abstractmethod
    def near_view(self, beyond: float = 0) -> list[int]:
        """From the lowest up."""

    @abstractmethod
    def spot(self, jigsaw: Jigsaw, point: complex) -> Spot:
        """For a piece that is let go at `point`."""

    @abstractmethod
    def vacancies(self, jigsaw: Jigsaw) -> Iterable[int]:
        """Compartments for pieces that come back together."""

    @abstractmethod
    def consequences(self, jigsaw: Jigsaw, move: Move) -> Changes:
        """What a move does to the other pieces here. The move records it, so that it lasts."""


class Compartments(Contents):
    """All is in view, and a piece lies where it is put. No piece covers the centre of another."""

    def __init__(self, tray: Tray, ratio: float, admits: Callable[[int], bool]) -> None:
        super().__init__(tray, ratio, admits)
        self._room = self.box.inset(self.size * (0.5 + TAB))
        self._pitch = self.box.width / self.cols, self.box.height / self.rows
        self._at: dict[int, complex] = {}

    def show(self, jigsaw: Jigsaw, changed: set[int]) -> Iterable[int]:
        before = self._at
        self._at = {piece: at for piece, at in self._spread(jigsaw).items() if self._admits(piece)}
        self.order = sorted(self._at, key=lambda piece: jigsaw.pieces[piece].spot)
        return {piece for piece, _ in before.items() ^ self._at.items()}

    def point(self, piece: int) -> complex | None:
        return self._at.get(piece)

    def near_view(self, beyond: float = 0) -> list[int]:
        return list(reversed(self._at))

    def spot(self, jigsaw: Jigsaw, point: complex) -> Spot:
        inside = self._room.clamp(point) - self.box.corner
        x, y = inside.real / self._pitch[0], inside.imag / self._pitch[1]
        col, row = min(max(floor(x), 0), self.cols - 1), min(max(floor(y), 0), self.rows - 1)
        return Spot(row * self.cols + col, round(x - col - 0.5, 4), round(y - row - 0.5, 4))

    def vacancies(self, jigsaw: Jigsaw) -> Iterable[int]:
        taken = {
            spot.compartment % (self.cols * self.rows)
            for spot, _, _ in jigsaw.pieces
            if spot.compartment != TABLE
        }
        return filterfalse(taken.__contains__, count())

    def consequences(self, jigsaw: Jigsaw, move: Move) -> Changes:
        after = rules.apply(jigsaw, move)
        return {
            piece: Piece(self.spot(after, at), after.pieces[piece].turns)
            for piece, at in self._spread(after).items()
            if at != self._wanted(after.pieces[piece].spot)
        }

    def _wanted(self, spot: Spot) -> complex:
        row, col = divmod(spot.compartment % (self.cols * self.rows), self.cols)
        inside = complex((col + 0.5 + spot.x) * self._pitch[0], (row + 0.5 + spot.y) * self._pitch[1])
        return self._room.clamp(self.box.corner + inside)

    def _spread(self, jigsaw: Jigsaw) -> dict[int, complex]:
        """From the topmost down."""
        placed: dict[int, complex] = {}

        def is_clear(point: complex) -> bool:
            return all(apart(point, other) >= self.size * CLEARANCE for other in placed.values())

        for piece in reversed(jigsaw.loose):
            if (spot := jigsaw.pieces[piece].spot).compartment != TABLE:
                placed[piece] = clear_point(self._wanted(spot), self.size, self._room, is_clear)
        return placed


class Strip(Contents):
    """The pieces stand in order, without gaps. The last one fills the place of one that leaves,
    so that those in view stay where they are."""

    def __init__(self, tray: Tray, ratio: float, admits: Callable[[int], bool]) -> None:
        super().__init__(tray, ratio, admits)
        is_across = self.way == 1
        self.lanes = self.rows if is_across else self.cols
        self.length = self.box.width if is_across else self.box.height
        self.pitch = self.size * COMPARTMENT
        self._sideways = 1j if is_across else 1
        self._ranks: dict[int, int] = {}

    @property
    def furthest(self) -> float:
        return max(0.0, ceil(len(self.order) / self.lanes) * self.pitch - self.length)

    @property
    def bar(self) -> Box:
        x, y, width, height = self.box
        if self.way == 1:
            return Box(x, y + height - SCROLLBAR, width, SCROLLBAR)
        return Box(x + width - SCROLLBAR, y, SCROLLBAR, height)

    def is_on_bar(self, point: complex) -> bool:
        """Or in the margin beyond it."""
        return bool(self.furthest) and ((point - self.bar.corner) / self._sideways).real >= 0

    def along(self, step: complex) -> float:
        return (step / self.way).real

    def scroll_to(self, scroll: float) -> None:
        self.scroll = min(max(scroll, 0), self.furthest)

    def turn_page(self, step: int) -> None:
        """Past either end it comes round to the other."""
        if self.scroll == (self.furthest if step > 0 else 0):
            self.scroll = self.furthest - self.scroll
        else:
            page = max(1, floor(self.length / self.pitch))
            self.scroll_to((round(self.scroll / self.pitch) + step * page) * self.pitch)

    def reveal(self, piece: int) -> None:
        start = self._ranks[piece] // self.lanes * self.pitch
        self.scroll_to(min(max(self.scroll, start + self.pitch - self.length), start))

    def show(self, jigsaw: Jigsaw, changed: set[int]) -> Iterable[int]:
        def place(piece: int) -> tuple[int, int]:
            return jigsaw.pieces[piece].spot.compartment, piece

        before, self.order = self.order, list(filterfalse(changed.__contains__, self.order))
        come = [
            piece
            for piece in changed
            if jigsaw.pieces[piece].spot.compartment != TABLE and self._admits(piece)
        ]
        if len(come) > len(self.order) // 8:
            self.order = sorted(self.order + come, key=place)
        else:
            for piece in come:
                insort(self.order, piece, key=place)
        for piece in changed.difference(come):
            self._ranks.pop(piece, None)
        differing = compress(count(), map(ne, before, self.order))
        moved = {self.order[rank]: rank for rank in (*differing, *range(len(before), len(self.order)))}
        self._ranks.update(moved)
        self.scroll_to(self.scroll)
        return moved

    def point(self, piece: int) -> complex | None:
        if (rank := self._ranks.get(piece)) is None:
            return None
        step, lane = divmod(rank, self.lanes)
        return self.box.corner + ((step + 0.5) * self.way + (lane + 0.5) * self._sideways) * self.pitch

    def near_view(self, beyond: float = 0) -> list[int]:
        first = max(0, floor((self.scroll - beyond) / self.pitch))
        last = ceil((self.scroll + self.length + beyond) / self.pitch)
        return self.order[first * self.lanes : last * self.lanes]

    def spot(self, jigsaw: Jigsaw, point: complex) -> Spot:
        inside = self.box.clamp(point) - self.offset - self.box.corner
        lane = min(floor((inside / self._sideways).real / self.pitch), self.lanes - 1)
        rank = floor(self.along(inside) / self.pitch) * self.lanes + lane
        if rank < len(self.order):
            return Spot(jigsaw.pieces[self.order[rank]].spot.compartment)
        return Spot(next(iter(self.vacancies(jigsaw))))

    def vacancies(self, jigsaw: Jigsaw) -> Iterable[int]:
        return count(max(spot.compartment for spot, _, _ in jigsaw.pieces) + 1)

    def consequences(self, jigsaw: Jigsaw, move: Move) -> Changes:
        def moved(piece: int, compartment: int) -> Piece:
            return Piece(Spot(compartment), jigsaw.pieces[piece].turns)

        changes, (played, (spot, _, _)) = dict(move.changes), move.changes[0]
        came_from, in_view = jigsaw.pieces[played].spot.compartment, self.near_view()
        if spot.compartment not in (TABLE, came_from):
            ousted = [each for each in in_view if jigsaw.pieces[each].spot.compartment == spot.compartment]
            to = next(iter(self.vacancies(jigsaw))) if came_from == TABLE else came_from
            return {each: moved(each, to) for each in ousted}
        gone = [each for each in changes if each in self._ranks and changes[each].spot.compartment == TABLE]
        spare = (each for each in reversed(self.order) if each not in changes)
        return {
            last: moved(last, jigsaw.pieces[piece].spot.compartment)
            for piece, last in zip(gone, spare, strict=False)
            if self._ranks[last] > max(self._ranks[piece], self._ranks[in_view[-1]])
        }


def contents_of(tray: Tray, ratio: float, admits: Callable[[int], bool]) -> Contents:
    return (Strip if tray.way else Compartments)(tray, ratio, admits)
