"""Where the table and the tray lie on a canvas, in CSS px."""

from functools import lru_cache
from math import ceil, floor
from typing import NamedTuple

from game.jigsaw.cut import TAB
from game.paint.box import Box, on_pixel, whole_pixels
from game.paint.camera import Camera

COMPARTMENT = 1 + 2 * TAB + 0.02  # a compartment's least side, in tray pieces: room for a tab on either side
SCROLLBAR = 12  # px
_FINGER_PIECE = 44  # px; a tray that may scroll does so before its pieces get smaller than this
_ROOMY_PIECE = 32  # px; below this a tray piece is hard to make out
_CLOSEST_CELL = 120  # px


class Tray(NamedTuple):
    box: Box
    cols: int
    rows: int
    size: float  # a piece's side here
    way: complex = 0j  # 1 if it scrolls across, 1j if down


class Layout(NamedTuple):
    canvas: Box
    table: Box  # the part of the canvas through which the table is seen; the tray has the rest
    tray: Tray
    cols: int
    rows: int
    origin: complex  # the board's top left corner, before any zoom
    cell: float
    ratio: float  # device pixels to a CSS px
    stage: Box  # the table, less the side on which the lid lies
    lid: Box | None = None

    def camera(self, is_fixed: bool) -> Camera:
        """Its world is where the centre of a loose piece may be."""
        cols, rows, cell = self.cols, self.rows, self.cell
        camera = Camera(self.table, Box(0, 0, cols, rows), self.origin, cell, self.ratio, (cell, cell))
        if is_fixed:
            inside = self.canvas.inset(cell / 2)
            first, last = inside.clamp(self.stage.corner), inside.clamp(self.stage.far_corner)
            room = Box(first.real, first.imag, (last - first).real, (last - first).imag)
            return camera._replace(window=self.canvas, world=camera.places(room))
        # There is room to lay out every piece beside the board, and to turn a group as long as the board.
        longer = max(cols, rows)
        across, down = (max(2, ceil(0.4 * longer), ceil((longer - side) / 2)) for side in (cols, rows))
        world = Box(-across, -down, cols + 2 * across, rows + 2 * down)
        least = min(self.stage.width / (world.width + 2), self.stage.height / (world.height + 2))
        return camera._replace(world=world, cells=(least, max(_CLOSEST_CELL, 1.5 * cell)))


@lru_cache(maxsize=16)
def lay_out(
    width: float, height: float, ratio: float, cols: int, rows: int, may_scroll: bool, has_lid: bool = False
) -> Layout:
    """The best of the ways to put the tray below or beside the board."""
    canvas = Box(0, 0, max(width, 100), max(height, 100))
    options = [
        _split(canvas, ratio, cols, rows, may_scroll, below, share / 50)
        for below in (True, False)
        for share in range(18, 42)
    ]
    if may_scroll:
        strip = _with_strip(canvas, ratio, cols, rows)
        roomy = (
            each for each in options if each.tray.size >= _FINGER_PIECE and each.cell >= 0.8 * strip.cell
        )
        options = list(roomy) or [strip]
    best = max(options, key=_merit)
    return _with_lid(best) if has_lid else best


def _merit(layout: Layout) -> float:
    """A large board matters most, then tray pieces that are neither tiny nor far smaller than a cell."""
    cramped = min(1, layout.tray.size / _ROOMY_PIECE) * min(1, 2 * layout.tray.size / layout.cell)
    return float(layout.cell**1.4 * layout.tray.size * cramped)


def _split(
    canvas: Box, ratio: float, cols: int, rows: int, is_roomy: bool, below: bool, share: float
) -> Layout:
    """The layout that gives the table at most `share` of the canvas, and the tray a place for every piece."""
    margin = _margin(canvas)
    width, height = canvas.width, canvas.height
    room = (Box(0, 0, width, height * share) if below else Box(0, 0, width * share, height)).inset(margin)
    cell = whole_pixels(min(room.width / cols, room.height / rows), ratio)
    table, box = _divided(canvas, (rows if below else cols) * cell + 2 * margin, below)
    origin = on_pixel(table.centre - complex(cols, rows) * cell / 2, ratio)
    tray = _tray(box, cols * rows, max(cell, _FINGER_PIECE * is_roomy), ratio)
    return Layout(canvas, table, tray, cols, rows, origin, cell, ratio, table)


def _divided(canvas: Box, at: float, below: bool) -> tuple[Box, Box]:
    margin, width, height = _margin(canvas), canvas.width, canvas.height
    if below:
        return Box(0, 0, width, at), Box(margin, at, width - 2 * margin, height - at - margin).inset(2)
    return Box(0, 0, at, height), Box(at, margin, width - at - margin, height - 2 * margin).inset(2)


def _tray(box: Box, count: int, largest: float, ratio: float) -> Tray:
    def compartment(cols: int) -> float:
        return min(box.width / cols, box.height / ceil(count / cols))

    ideal = (count * box.width / max(box.height, 1)) ** 0.5
    cols = max(
        range(max(1, floor(ideal) - 1), min(count, ceil(ideal) + 2) + 1), key=compartment, default=count
    )
    return Tray(
        box, cols, ceil(count / cols), whole_pixels(min(compartment(cols) / COMPARTMENT, largest), ratio)
    )


def _with_strip(canvas: Box, ratio: float, cols: int, rows: int) -> Layout:
    below, margin = canvas.height >= 0.9 * canvas.width, _margin(canvas)
    extent = canvas.height if below else canvas.width
    size = ceil(min(_FINGER_PIECE if extent < 740 else 52, 0.25 * extent) * ratio) / ratio
    lanes = 1 if extent < 440 else 2 if extent < 1100 else 3
    table, box = _divided(canvas, round(extent - lanes * size * COMPARTMENT - SCROLLBAR - margin - 4), below)
    along = max(1, floor((box.width if below else box.height) / (size * COMPARTMENT)))
    tray = Tray(box, along, lanes, size, 1) if below else Tray(box, lanes, along, size, 1j)
    return _fitted(Layout(canvas, table, tray, cols, rows, 0j, 0, ratio, table), table, 1.8 * margin)


def _fitted(layout: Layout, stage: Box, margin: float) -> Layout:
    room, grid = stage.inset(margin), complex(layout.cols, layout.rows)
    cell = whole_pixels(min(room.width / grid.real, room.height / grid.imag), layout.ratio)
    return layout._replace(
        stage=stage, cell=cell, origin=on_pixel(room.centre - grid * cell / 2, layout.ratio)
    )


def _with_lid(layout: Layout) -> Layout:
    """In the top left corner, with the board below or beside it."""
    (_, _, width, height), margin = layout.table, _margin(layout.canvas)
    scale = min(max(0.26 * min(width, height), 56), 150) / max(layout.cols, layout.rows)
    lid = Box(margin, margin, scale * layout.cols, scale * layout.rows)
    across, down = min(lid.width + margin, width / 2), min(lid.height + margin, height / 2)
    stages = Box(0, down, width, height - down), Box(across, 0, width - across, height)
    return max((_fitted(layout, stage, margin) for stage in stages), key=lambda each: each.cell)._replace(
        lid=lid
    )


def _margin(canvas: Box) -> float:
    return min(max(round(min(canvas.width, canvas.height) * 0.028), 6), 20)
