"""Where light runs on a board whose empty cells may yet be filled."""

from typing import NamedTuple

from game.beam.board import MAX_STOCK, Board
from game.beam.pieces import DIRECTIONS, EMPTY, GREEN, PIECES, PRIMARIES, WHITE, Cell, Ray, primaries
from game.beam.tracer import ahead, step

_MOST_LANES = 12  # their subsets are weighed without a pause


class Gap(NamedTuple):
    """An empty cell on a segment."""

    bit: int
    along: int  # its bit in a mask of crossings, which has one for each cell and axis
    either: int  # both of those
    not_green: int  # a third bit there, for light that a prism would change; 0 if this light is green
    ray: Ray  # as it enters


class Segment(NamedTuple):
    """A ray's way to the first thing that could end or steer it, if nothing is placed on it."""

    gaps: list[Gap]
    mask: int  # of the gaps
    needs: int  # those that it meets at its end
    end: Ray | None  # as it enters a piece that turns


class Segments(dict[int, Segment]):
    """They are numbered as they are met, and sets are bit masks, since a search goes over them very often.

    A *need* is a target and one primary that it wants, or any light.
    """

    def __init__(self, board: Board) -> None:
        self.board = board
        self._numbers: dict[Ray, int] = {}
        self._rays: list[Ray] = []
        self._needs = [(cell, part) for cell in board.find("target") for part in _parts(board, cell)]
        self.all_needs = (1 << len(self._needs)) - 1
        self._needs_of_colour = {
            colour: sum(
                1 << index for index, (_, part) in enumerate(self._needs) if not part or part & colour
            )
            for colour in (*PRIMARIES, WHITE)
        }
        self._exits: dict[tuple[Ray, str], list[int]] = {}
        self.starts = list(map(self._number, board.first_rays()))

    def bit(self, cell: Cell) -> int:
        return 1 << (cell[1] * self.board.cols + cell[0])

    def cell(self, bit: int) -> Cell:
        y, x = divmod(bit.bit_length() - 1, self.board.cols)
        return x, y

    def gap(self, ray: Ray) -> Gap:
        bit, cells = self.bit(ray.cell), self.board.cols * self.board.rows
        along = bit << cells if ray.direction[1] else bit
        return Gap(bit, along, bit | bit << cells, 0 if ray.colour == GREEN else bit << 2 * cells, ray)

    def could_meet(self, number: int) -> int:
        """The needs that a segment's colour could meet, wherever it went."""
        return self._needs_of_colour[self._rays[number].colour]

    def exits(self, ray: Ray, symbol: str) -> list[int]:
        if (found := self._exits.get((ray, symbol))) is None:
            found = self._exits[ray, symbol] = list(
                map(self._number, PIECES[symbol].route(ray, self.board.twin))
            )
        return found

    def lanes(self, has_prisms: bool) -> set[int]:
        """Masks of gaps, each of which has a placed piece in any win."""
        # Light is followed backwards. Where a source or the board's own piece could have sent it, it ends.
        board, lanes = self.board, set()
        back = Segments(board.put(dict.fromkeys(board.find("source"), "/")))

        def add(rays: list[Ray], need: int) -> None:
            lane = 0
            for ray in rays:
                _, mask, needs, end = back[back._number(ray)]
                if end or needs & need:
                    return
                lane |= mask
            lanes.add(lane)

        for index, (target, part) in enumerate(self._needs[:_MOST_LANES]):
            add([Ray(target, way, part or WHITE) for way in DIRECTIONS], 0)
            filters = [cell for cell in board.find("filter") if board.piece(cell).colour == part]
            # With no prism, a primary has crossed a filter, so at each of its corners one side is lit.
            for x, y in ((1, 1), (1, -1), (-1, 1), (-1, -1)) if part and not has_prisms else ():
                add([Ray(cell, way, part) for cell in filters for way in ((x, 0), (0, y))], 1 << index)
        return lanes

    def __missing__(self, number: int) -> Segment:
        return self.setdefault(number, self._follow(self._rays[number]))

    def _number(self, ray: Ray) -> int:
        if ray not in self._numbers:
            self._numbers[ray] = len(self._rays)
            self._rays.append(ray)
        return self._numbers[ray]

    def _follow(self, ray: Ray) -> Segment:
        board, seen, mask = self.board, set(), 0
        gaps: list[Gap] = []
        while ray not in seen and board.holds(cell := ahead(ray)):
            seen.add(ray)
            piece, entering = board.piece(cell), Ray(cell, ray.direction, ray.colour)
            if piece.turned:
                return Segment(gaps, mask, 0, entering)
            if piece.kind == "target":
                return Segment(gaps, mask, self._met_by(entering), None)
            if board.symbol(cell) == EMPTY:
                gaps.append(self.gap(ray := entering))
                mask |= gaps[-1].bit
            elif onward := step(board, ray):
                [ray] = onward
        return Segment(gaps, mask, 0, None)

    def _met_by(self, ray: Ray) -> int:
        if spoils(self.board, ray.cell, ray.colour):
            return 0
        return sum(
            1 << index
            for index, (cell, part) in enumerate(self._needs)
            if cell == ray.cell and (not part or part & ray.colour)
        )


class Lanes(dict[int, int]):
    """For each set of lanes, the fewest pieces that leave none of them empty."""

    def __init__(self, lanes: set[int]) -> None:
        self[0] = 0
        self._lanes = sorted(lanes, key=lambda lane: (lane.bit_count(), lane))[:_MOST_LANES]
        self._missed = {self._without(1 << at) for at in range(max(lanes, default=0).bit_length())}

    def pieces_short(self, taken: int) -> int:
        return self[self._without(taken)]

    def _without(self, cells: int) -> int:
        return sum(1 << index for index, lane in enumerate(self._lanes) if not lane & cells)

    def __missing__(self, lanes: int) -> int:
        first = lanes & -lanes  # if it has no cells, no stock is enough
        rest = (self[lanes & missed] for missed in self._missed if not missed & first)
        return self.setdefault(lanes, 1 + min(rest, default=MAX_STOCK))


def spoils(board: Board, target: Cell, colour: int) -> bool:
    wanted = board.piece(target).colour
    return bool(wanted and colour & ~wanted)


def _parts(board: Board, target: Cell) -> list[int]:
    return primaries(board.piece(target).colour) or [0]
