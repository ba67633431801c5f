"""Where the board and the tray lie on a canvas, in CSS px. Points are complex numbers, x + yj."""

from functools import lru_cache
from math import ceil, floor
from typing import NamedTuple

from game.jigsaw.cut import TAB
from game.jigsaw.rules import TABLE, Spot

COMPARTMENT = 1 + 2 * TAB + 0.02  # a compartment's least side, in tray pieces: room for a tab on either side
_PAGED_COMPARTMENT = 52  # px; a tray that may page does so before its compartments get smaller than this
_ROOMY_PIECE = 32  # px; below this a tray piece is hard to make out
_SNAP = 30  # px


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def corner(self) -> complex:
        return complex(self.x, self.y)

    @property
    def centre(self) -> complex:
        return complex(self.x + self.width / 2, self.y + self.height / 2)

    def inset(self, by: float) -> "Box":
        """A negative `by` makes it larger."""
        across, down = min(by, self.width / 2), min(by, self.height / 2)
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def clamp(self, point: complex) -> complex:
        return complex(
            min(max(point.real, self.x), self.x + self.width),
            min(max(point.imag, self.y), self.y + self.height),
        )

    def holds(self, point: complex) -> bool:
        return self.clamp(point) == point


def square(centre: complex, half: float) -> Box:
    return Box(centre.real - half, centre.imag - half, 2 * half, 2 * half)


class Tray(NamedTuple):
    box: Box
    cols: int
    rows: int
    size: float  # a piece's side here

    @property
    def compartments(self) -> int:
        """How many compartments a page has."""
        return self.cols * self.rows

    @property
    def pitch(self) -> tuple[float, float]:
        return self.box.width / self.cols, self.box.height / self.rows

    def point(self, spot: Spot) -> complex:
        row, col = divmod(spot.compartment % self.compartments, self.cols)
        across, down = self.pitch
        return self.box.corner + complex((col + 0.5 + spot.x) * across, (row + 0.5 + spot.y) * down)

    def spot(self, point: complex, page: int) -> Spot:
        across, down = self.pitch
        x, y = (point.real - self.box.x) / across, (point.imag - self.box.y) / down
        col, row = min(max(floor(x), 0), self.cols - 1), min(max(floor(y), 0), self.rows - 1)
        return Spot(
            page * self.compartments + row * self.cols + col, round(x - col - 0.5, 4), round(y - row - 0.5, 4)
        )


class Layout(NamedTuple):
    canvas: Box
    table: Box  # the part of the canvas through which the board is seen; the tray has the rest
    tray: Tray
    cols: int
    rows: int
    origin: complex  # the board's top left corner
    cell: float
    ratio: float  # device pixels to a CSS px
    zoom: float = 1.0

    @property
    def board(self) -> Box:
        return Box(self.origin.real, self.origin.imag, self.cols * self.cell, self.rows * self.cell)

    @property
    def paged(self) -> bool:
        return self.tray.compartments < self.cols * self.rows

    @property
    def snap(self) -> float:
        """The snap distance, in cells."""
        return min(max(_SNAP / self.cell, 1 / 5), 1 / 2)

    def size(self, spot: Spot) -> float:
        return self.cell if spot.compartment == TABLE else self.tray.size

    def room(self, spot: Spot) -> Box:
        """Where the centre of a piece may be, on the table or in the tray as `spot` is."""
        if spot.compartment != TABLE:
            return self.tray.box.inset(self.tray.size * (0.5 + TAB))
        if self.zoom > 1:
            return self.board
        inside = self.canvas.inset(self.cell / 2)
        first, last = self.table.corner, self.table.corner + complex(self.table.width, self.table.height)
        first, last = inside.clamp(first), inside.clamp(last)
        return Box(first.real, first.imag, (last - first).real, (last - first).imag)

    def point(self, spot: Spot) -> complex:
        if spot.compartment == TABLE:
            return self.origin + complex(spot.x, spot.y) * self.cell
        return self.tray.point(spot)

    def table_spot(self, point: complex) -> Spot:
        cells = (point - self.origin) / self.cell
        return Spot(TABLE, round(cells.real, 4), round(cells.imag, 4))

    def spot(self, point: complex, page: int) -> Spot:
        """Where a piece that is let go at `point` comes to lie: always within reach."""
        point = self.canvas.clamp(point)
        if self.table.holds(point):
            return self.table_spot(self.room(Spot(TABLE)).clamp(point))
        return self.tray.spot(self.room(Spot(0)).clamp(point), page)

    def slot_at(self, point: complex) -> int | None:
        _, x, y = self.table_spot(point)
        if self.table.holds(point) and 0 <= x < self.cols and 0 <= y < self.rows:
            return floor(y) * self.cols + floor(x)
        return None

    def zoomed(self, zoom: float, focus: complex) -> "Layout":
        """This unzoomed layout magnified, with `focus` (in cells) as near the middle as it can be."""
        if zoom <= 1:
            return self
        cell = _whole_pixels(self.cell * zoom, self.ratio)
        view = self.table.inset(_margin(self.canvas))
        spare = complex(max(self.cols * cell - view.width, 0), max(self.rows * cell - view.height, 0))
        centred = view.centre - complex(self.cols, self.rows) * cell / 2
        freedom = Box((centred - spare / 2).real, (centred - spare / 2).imag, spare.real, spare.imag)
        origin = freedom.clamp(view.centre - focus * cell)
        return self._replace(origin=_on_pixel(origin, self.ratio), cell=cell, zoom=zoom)

    @property
    def focus(self) -> complex:
        """The point of the board, in cells, that is in the middle of the table."""
        return (self.table.centre - self.origin) / self.cell


@lru_cache(maxsize=16)
def lay_out(width: float, height: float, ratio: float, cols: int, rows: int, may_page: bool) -> Layout:
    """The best of the ways to put the tray below or beside the board."""
    canvas = Box(0, 0, max(width, 100), max(height, 100))
    options = [
        _split(canvas, ratio, cols, rows, may_page, below, share / 50)
        for below in (True, False)
        for share in range(18, 42)
    ]
    return max(options, key=lambda layout: _merit(layout, may_page))


def _merit(layout: Layout, may_page: bool) -> float:
    """A large board matters most, then tray pieces that are neither tiny nor far smaller than a cell,
    then few pages."""
    shown = min(1, layout.tray.compartments / (layout.cols * layout.rows))
    cramped = min(1, layout.tray.size / _ROOMY_PIECE) * min(1, 2 * layout.tray.size / layout.cell)
    return float(layout.cell ** (2 if may_page else 1.4) * layout.tray.size * cramped * shown**0.45)


def _split(
    canvas: Box, ratio: float, cols: int, rows: int, may_page: bool, below: bool, share: float
) -> Layout:
    """The layout that gives the table at most `share` of the canvas."""
    margin = _margin(canvas)
    width, height = canvas.width, canvas.height
    room = (Box(0, 0, width, height * share) if below else Box(0, 0, width * share, height)).inset(margin)
    cell = _whole_pixels(min(room.width / cols, room.height / rows), ratio)
    if below:
        table = Box(0, 0, width, rows * cell + 2 * margin)
        tray = Box(margin, table.height, width - 2 * margin, height - table.height - margin)
    else:
        table = Box(0, 0, cols * cell + 2 * margin, height)
        tray = Box(table.width, margin, width - table.width - margin, height - 2 * margin)
    origin = _on_pixel(table.centre - complex(cols, rows) * cell / 2, ratio)
    return Layout(
        canvas,
        table,
        _tray(tray.inset(2), cols * rows, cell, ratio, may_page),
        cols,
        rows,
        origin,
        cell,
        ratio,
    )


def _tray(box: Box, count: int, cell: float, ratio: float, may_page: bool) -> Tray:
    def compartment(cols: int) -> float:
        return min(box.width / cols, box.height / ceil(count / cols))

    ideal = (count * box.width / box.height) ** 0.5
    cols = max(
        range(max(1, floor(ideal) - 1), min(count, ceil(ideal) + 2) + 1), key=compartment, default=count
    )
    rows = ceil(count / cols)
    if may_page and compartment(cols) < _PAGED_COMPARTMENT:
        cols, rows = (
            max(1, floor(box.width / _PAGED_COMPARTMENT)),
            max(1, floor(box.height / _PAGED_COMPARTMENT)),
        )
    size = min(
        box.width / cols / COMPARTMENT,
        box.height / rows / COMPARTMENT,
        max(cell, _PAGED_COMPARTMENT / COMPARTMENT) if may_page else cell,
    )
    return Tray(box, cols, rows, _whole_pixels(size, ratio))


def _margin(canvas: Box) -> float:
    return min(max(round(min(canvas.width, canvas.height) * 0.028), 6), 20)


def _whole_pixels(length: float, ratio: float) -> float:
    """Locked pieces meet without a gap only if a cell is a whole number of device pixels."""
    return max(floor(length * ratio), 2) / ratio


def _on_pixel(point: complex, ratio: float) -> complex:
    return complex(round(point.real * ratio), round(point.imag * ratio)) / ratio
