"""Where the table and the tray lie on a canvas, in CSS px."""

from functools import lru_cache
from math import ceil, floor, inf
from typing import NamedTuple

from game.jigsaw.cut import TAB
from game.jigsaw.rules.spread import table_room
from game.paint.box import Box, on_pixel, whole_pixels
from game.paint.camera import Camera

COMPARTMENT = 1 + 2 * TAB + 0.02  # a compartment's least side, in tray pieces: room for a tab on either side
SCROLLBAR = 12  # px
FINGER_PIECE = 44  # px
ROOMY_PIECE = 32  # px; below this a tray piece is hard to make out
_CLOSEST_CELL = 120  # px
_HANDFUL = 4  # pieces
SMALL_PUZZLE = 30  # pieces; up to here one in the tray is at least half as large as its slot
_LOW_CANVAS = 440  # px
_PADDING = 2  # px within the tray


class Needs(NamedTuple):
    """What a puzzle asks of a layout."""

    extent: complex  # of the board, in cells
    pieces: int
    is_fixed: bool = False  # the camera stays still
    may_scroll: bool = False
    has_lid: bool = False  # the picture lies at the head of the tray
    smallest: float = FINGER_PIECE  # a tray that may scroll does so before its pieces get smaller than this


class Tray(NamedTuple):
    box: Box
    cols: int
    rows: int
    size: float  # a piece's longer side here
    way: complex = 0j  # 1 if it scrolls across, 1j if down


class Layout(NamedTuple):
    canvas: Box
    table: Box  # the part of the canvas through which the table is seen; the tray has the rest
    tray: Tray
    lid: Box | None
    extent: complex
    origin: complex  # the board's top left corner, before any zoom
    cell: float
    ratio: float  # device pixels to a CSS px

    @property
    def has_tray(self) -> bool:
        return self.table != self.canvas

    def without_tray(self) -> "Layout":
        """The tray waits beyond the canvas's edge."""
        tray = self.tray._replace(box=self.tray.box._replace(x=2 * self.canvas.width))
        return _with_board(self.canvas, self.canvas, tray, None, self.extent, self.ratio)

    def camera(self, is_fixed: bool) -> Camera:
        """Its world is where the centre of a loose piece may be."""
        cell, world, table = self.cell, table_room(self.extent), self.table
        least = min(table.width / (world.width + 2), table.height / (world.height + 2))
        camera = Camera(table, world, self.origin, cell, self.ratio, (least, max(_CLOSEST_CELL, 1.5 * cell)))
        if not is_fixed:
            return camera
        inside = self.canvas.inset(cell / 2)
        first, last = inside.clamp(table.corner), inside.clamp(table.far_corner)
        room = Box(first.real, first.imag, (last - first).real, (last - first).imag)
        return camera._replace(window=self.canvas, world=camera.places(room), cells=(cell, cell))


@lru_cache(maxsize=16)
def lay_out(width: float, height: float, ratio: float, needs: Needs) -> Layout:
    """The best of the ways to put the tray below or beside the board."""
    canvas = Box(0, 0, max(width, 100), max(height, 100))
    ways = [_Split(canvas, ratio, needs, is_below) for is_below in (True, False)]
    options = [way.with_compartments(share / 50) for way in ways for share in range(6, 33)]
    if needs.may_scroll:
        strip = max((way.with_strip() for way in ways), key=lambda each: each.cell)
        # What the board may shrink to, so that all the pieces are in view.
        is_sideways = strip.tray.way != 1 and height <= _LOW_CANVAS
        if needs.pieces <= _HANDFUL:
            least = 0.0
        else:
            least = 0.75 if needs.pieces <= SMALL_PUZZLE and not is_sideways else 0.93
        roomy = (
            each for each in options if each.tray.size >= needs.smallest and each.cell >= least * strip.cell
        )
        options = list(roomy) or [strip]

    def merit(layout: Layout) -> float:
        """A large board, room to join pieces, and tray pieces that are not tiny."""
        cramped = min(1, layout.tray.size / ROOMY_PIECE)
        room = 1 if needs.is_fixed else layout.cell**2 * (layout.table.width * layout.table.height) ** 0.7
        return float(layout.cell**2 * room * layout.tray.size * cramped)

    return max(options, key=merit)


class _Split:
    """A tray along one side of the canvas. Its depth is measured from that side."""

    def __init__(self, canvas: Box, ratio: float, needs: Needs, is_below: bool) -> None:
        self._canvas, self._ratio, self._needs, self._is_below = canvas, ratio, needs, is_below
        self._margin, extent = _margin(canvas), needs.extent
        self._length, self._depth = canvas[2:] if is_below else canvas[:1:-1]
        # The board's length along the tray, to its depth.
        self._aspect = extent.real / extent.imag if is_below else extent.imag / extent.real
        # What the tray can have at no cost to the board.
        board = (self._length - 2 * self._margin) / self._aspect
        self._spare = self._depth - board - 3 * self._margin - 2 * _PADDING

    def with_compartments(self, share: float) -> Layout:
        """A place for every piece, in at most `share` of the canvas."""
        count, depth = self._needs.pieces, share * self._depth
        table, box, _ = self._divided(depth)
        cell = _fitted_cell(table.inset(self._margin), self._needs.extent, self._ratio)
        largest = cell if self._needs.is_fixed else max(0.7 * cell, FINGER_PIECE)
        ideal = (count * box.width / max(box.height, 1)) ** 0.5

        def compartment(cols: int) -> float:
            return min(box.width / cols, box.height / ceil(count / cols))

        near = range(max(1, floor(ideal) - 1), min(count, ceil(ideal) + 2) + 1)
        rows = ceil(count / (cols := max(near, key=compartment, default=count)))
        size = whole_pixels(min(compartment(cols) / COMPARTMENT, largest), self._ratio)
        table, box, lid = self._divided(
            min(depth, (rows if self._is_below else cols) * size * COMPARTMENT + 4)
        )
        tray = Tray(box, cols, rows, size)
        largest_cell = 2 * size if count <= SMALL_PUZZLE else inf
        return _with_board(self._canvas, table, tray, lid, self._needs.extent, self._ratio, largest_cell)

    def with_strip(self) -> Layout:
        depth, ratio = self._depth, self._ratio
        size = ceil(min(FINGER_PIECE if min(depth, self._length) < 600 else 52, 0.25 * depth) * ratio) / ratio
        layout = self._strip_of(size, fewest_lanes=1 if depth < 520 else 2)
        while self._needs.pieces <= SMALL_PUZZLE and layout.cell > 2 * layout.tray.size:
            layout = self._strip_of(layout.tray.size + ceil(ratio) / ratio, fewest_lanes=1)
        return layout

    def _strip_of(self, size: float, fewest_lanes: int) -> Layout:
        depth, ratio, pitch = self._depth, self._ratio, size * COMPARTMENT
        # One more lane is worth a slightly smaller board.
        spare = floor((min(self._spare, 0.45 * depth) - SCROLLBAR) / pitch + 0.4)
        lanes = max(fewest_lanes, min(spare, 4))
        table, box, lid = self._divided(lanes * pitch + SCROLLBAR)
        along = max(1, floor((box.width if self._is_below else box.height) / pitch))
        tray = Tray(box, along, lanes, size, 1) if self._is_below else Tray(box, lanes, along, size, 1j)
        return _with_board(self._canvas, table, tray, lid, self._needs.extent, ratio)

    def _divided(self, depth: float) -> tuple[Box, Box, Box | None]:
        """The table, the inside of a tray of this depth, and the lid."""
        margin, lid = self._margin, None
        edge, start = floor(self._depth - depth - margin - 2 * _PADDING), margin + _PADDING
        if self._needs.has_lid:
            length = min(depth * self._aspect, 0.4 * self._length)
            lid = self._box(
                margin, edge + _PADDING + (depth - length / self._aspect) / 2, length, length / self._aspect
            )
            start += length + 8
        tray = self._box(start, edge + _PADDING, self._length - start - margin - _PADDING, depth)
        return self._box(0, 0, self._length, edge), tray, lid

    def _box(self, along: float, across: float, length: float, depth: float) -> Box:
        return Box(along, across, length, depth) if self._is_below else Box(across, along, depth, length)


def _with_board(
    canvas: Box,
    table: Box,
    tray: Tray,
    lid: Box | None,
    extent: complex,
    ratio: float,
    largest_cell: float = inf,
) -> Layout:
    cell = min(_fitted_cell(table.inset(_margin(canvas)), extent, ratio), largest_cell)
    return Layout(
        canvas, table, tray, lid, extent, on_pixel(table.centre - extent * cell / 2, ratio), cell, ratio
    )


def _fitted_cell(room: Box, extent: complex, ratio: float) -> float:
    return whole_pixels(min(room.width / extent.real, room.height / extent.imag), ratio)


def _margin(canvas: Box) -> float:
    return min(max(round(min(canvas.width, canvas.height) * 0.024), 6), 16)
