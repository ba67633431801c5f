"""What lies under the pieces: the table, the board with its faint picture, and the tray."""

from typing import NamedTuple

from pygame import Rect, Surface

from game.jigsaw.drawing.guide import Guide
from game.jigsaw.drawing.materials import Material, samples, suited_material
from game.jigsaw.table.layout import Layout
from game.paint.artwork import Artwork
from game.paint.box import Box
from game.paint.shapes import Pen, rounded_box
from game.paint.theme import Colour


def in_pixels(box: Box, ratio: float) -> Rect:
    return Rect(*(round(length * ratio) for length in box))


class Ground(NamedTuple):
    """The table with nothing on it."""

    extent: complex
    material: Material
    artwork: Artwork | None = None
    guide: Guide | None = None
    world: Box | None = None  # in cells; beyond it there is no table
    tray: Box | None = None  # in cells, if the tray is part of it
    has_grain: bool = True

    @staticmethod
    def under(artwork: Artwork, material: Material | None = None, has_guide: bool = True) -> "Ground":
        """Without a `material`, it takes the one that suits the picture."""
        colours = samples(artwork)
        guide = Guide.suited_to(colours) if has_guide else None
        return Ground(artwork.extent, material or suited_material(colours), artwork, guide)

    def paint(self, surface: Surface, origin: complex, side: int, ratio: float) -> None:
        """Within the surface's clip. `origin` is the board's corner there, and `side` a cell's."""
        clip = surface.get_clip()

        def placed(box: Box) -> Rect:
            return in_pixels(box, side).move(round(origin.real), round(origin.imag))

        board, line = placed(Box(0, 0, self.extent.real, self.extent.imag)), 2 * max(1, round(ratio))
        if not board.contains(clip):
            self._paint_table(surface, origin, self.world and placed(self.world.inset(-0.8)))
            if self.tray and (tray := placed(self.tray)).colliderect(clip):
                rounded_box(surface, self.material.tray, tray, 12 * ratio)
            if board.inflate(line, line).colliderect(clip):
                surface.fill(self.material.line, board.inflate(line, line))
        if board.colliderect(clip):
            self._paint_board(surface, board, side, ratio)

    def _paint_table(self, surface: Surface, origin: complex, table: Rect | None) -> None:
        clip = surface.get_clip()
        if table and not table.contains(clip):
            surface.fill(self.material.beyond)
            surface.set_clip(clip.clip(table))
        if self.has_grain:
            self.material.paint(surface, origin)
        else:
            surface.fill(self.material.colour)
        surface.set_clip(clip)

    def _paint_board(self, surface: Surface, board: Rect, side: int, ratio: float) -> None:
        artwork = self.artwork
        seen = board.clip(surface.get_rect())  # not the clip, so that a repaint gives the same pixels
        if artwork and self.guide:
            # On a dense screen a faint picture needs no filtering, unless it is much enlarged.
            faint = part_of_board(seen, board, side, artwork, smooth=ratio < 2 or side > 2 * artwork.cell)
            self.guide.paint(surface, faint, seen)
            return
        surface.fill(self.material.tray, seen)
        if not artwork:
            sign = _landscape(round(68 * ratio), self.material.line)
            surface.blit(sign, sign.get_rect(center=seen.center))


def paint_tray(surface: Surface, layout: Layout, material: Material) -> None:
    rounded_box(surface, material.tray, in_pixels(layout.tray.box.inset(-3), layout.ratio), 12 * layout.ratio)


def paint_empty(surface: Surface, layout: Layout, material: Material) -> None:
    ratio = layout.ratio
    Ground(layout.extent, material).paint(surface, layout.origin * ratio, round(layout.cell * ratio), ratio)
    paint_tray(surface, layout, material)


def part_of_board(area: Rect, board: Rect, side: float, artwork: Artwork, smooth: bool = True) -> Surface:
    """The picture as it would fill `area`, with the board at `board`."""
    origin = complex(*board.topleft)
    first, last = ((complex(*corner) - origin) / side for corner in (area.topleft, area.bottomright))
    return artwork.part(first, last, side, smooth)


def _landscape(side: int, colour: Colour) -> Surface:
    """The usual sign for a picture that is not there."""
    frame = (-1 - 0.8j, 1 - 0.8j, 1 + 0.8j, -1 + 0.8j, -1 - 0.8j)
    hills = (-1 + 0.5j, -0.4 - 0.1j, 0.15 + 0.45j, 0.5 + 0.15j, 1 + 0.6j)
    pen, half = Pen.square(side, edge=colour), 0.44
    for line in (frame, hills):
        pen.line(colour, [point * half for point in line], half / 9)
    pen.disc(colour, half / 6, (0.45 - 0.35j) * half)
    return pen.finish()
