"""Draws one moment of a board."""

import math
from collections.abc import Container, Iterator
from itertools import product, starmap
from typing import NamedTuple

import pygame

from game.beam.board import Move, Place, TakeBack, Turn, TurnPlaced
from game.beam.drawing import light, marks, pieces
from game.beam.drawing.art import Art
from game.beam.drawing.colours import PAPER
from game.beam.drawing.floor import FLOODED, Floor
from game.beam.drawing.geometry import Geometry
from game.beam.drawing.light import Arm
from game.beam.drawing.sweep import Sweep
from game.beam.pieces import PRIMARIES, WHITE, Cell, Direction, Piece, Ray
from game.beam.tracer import ahead
from game.paint.artwork import Artwork
from game.paint.compositor import Compositor, Stamp, centred
from game.paint.shapes import polar
from game.paint.theme import Colour, Theme
from game.paint.tween import ease_out, mix

_SPARKLES = 18
_GOLDEN_ANGLE = 137.5

# How far from a cell's centre light dies, in cells, by what stops it.
_FACE = {"wall": 0.42, "filter": 0.32, "target": 0.35}
_EDGE = 0.52
_MOST_PLACED = 2000
_RECEDED, _GHOST = 0.66, 0.45  # of a piece's strength


class Pointers(NamedTuple):
    """The cells that something points at."""

    hover: Cell | None = None
    focus: Cell | None = None
    hint: Move | None = None
    ghost: Place | None = None  # what a tap or a drop would place
    lifted: Cell | None = None  # its piece is being dragged
    takeable: tuple[Cell, ...] = ()


class Renderer:
    def __init__(self, geometry: Geometry, theme: Theme) -> None:
        self.geometry = geometry
        self.art = Art(geometry.cell, theme)
        self._picture: pygame.Surface | None = None
        self._floor = Floor(self.art, None)
        self._shades: dict[Cell, int] = {}
        self._painted: tuple[object, dict[Cell, int]] = None, {}
        self._compositor = Compositor(premultiplied=True)
        # Most of a frame's stamps are those of the last.
        self._placed: dict[tuple[tuple[float, float], pygame.Surface], Stamp] = {}

    def follow(self, geometry: Geometry, theme: Theme, picture: pygame.Surface | None = None) -> None:
        """It keeps its sprites if they still fit."""
        before = self.geometry
        if (geometry, theme) != (before, self.art.colours.theme) or len(self._placed) > _MOST_PLACED:
            self._placed.clear()
        if (geometry.cell, theme) != (self.art.cell, self.art.colours.theme):
            self.art = Art(geometry.cell, theme)
        if (self.art, picture, geometry[3:]) != (self._floor.art, self._picture, before[3:]):
            self._floor = Floor(self.art, Artwork(picture, complex(*geometry[3:5])) if picture else None)
        self.geometry, self._picture = geometry, picture

    def draw(
        self, surface: pygame.Surface, everything: bool, stamps: list[Stamp], window: pygame.Rect
    ) -> list[pygame.Rect]:
        """The floor keeps within `window`."""
        geometry, shades, (ground, was) = self.geometry, self._shades, self._painted
        self._painted = (self._floor, geometry, window), shades
        side, changed = geometry.cell, {cell for cell, _ in shades.items() ^ was.items()}
        damage = [pygame.Rect(geometry.x + x * side, geometry.y + y * side, side, side) for x, y in changed]

        def paint_floor(area: pygame.Rect) -> None:
            if not window.contains(area):
                surface.fill(self.art.colours.theme.background)
                surface.set_clip(area := area.clip(window))
            self._floor.paint(surface, area, geometry, shades)

        is_new = everything or ground != self._painted[0]
        return self._compositor.paint_over(
            surface, paint_floor, [surface.get_rect()] if is_new else damage, stamps
        )

    def stamps(self, sweep: Sweep, now: float, pointers: Pointers) -> list[Stamp]:
        """From the floor up. It also shades the floor for `draw`."""
        arms, arrived, heads = self._spread(sweep, now)
        waiting = {ahead(ray) for ray in sweep.light.onward if ray not in arrived}
        lit = [cell for cell in sweep.light.content if cell not in waiting]
        self._shades = {cell: max(colour for _, colour, _ in each) for cell, each in arms.items()}
        if self._picture:
            self._shades.update(dict.fromkeys(sweep.flooded(now), FLOODED))
        bright, receded = self._sorted_by_light(sweep, now, {*arms, *sweep.light.received}, pointers)
        return [
            *self._marks_under(pointers),
            *self._fans(sweep, now, arms),
            *receded,
            *self._bases(sweep, now, lit, bright),
            *self._beams(sweep, arms, arrived),
            *self._tops(sweep, now, lit, arms, bright),
            *self._misses(sweep, arrived),
            *starmap(self._head, heads.items()),
            *self._sparkles(sweep, now),
            *self._marks_over(pointers),
        ]

    def _sorted_by_light(
        self, sweep: Sweep, now: float, touched: set[Cell], pointers: Pointers
    ) -> tuple[dict[Cell, Piece], list[Stamp]]:
        """The pieces that stand out, and stamps of those that recede, so that a full board can be read."""
        bright, receded = {}, []
        touched.update(each[:2] for each in (pointers.hover, pointers.focus, pointers.hint) if each)
        for cell, piece in sweep.pieces.items():
            is_bright = cell in touched or piece.shines or sweep.angle(cell, now) != piece.angle
            if is_bright and cell != pointers.lifted:
                bright[cell] = piece
            else:
                receded.append(self.at(cell, self.art.get(pieces.whole, sweep.board.symbol(cell), _RECEDED)))
        return bright, receded

    def at(self, cell: tuple[float, float], sprite: pygame.Surface) -> Stamp:
        if (placed := self._placed.get((cell, sprite))) is None:
            placed = self._placed[cell, sprite] = centred(sprite, self.geometry.centre(cell))
        return placed

    def _marks_under(self, pointers: Pointers) -> Iterator[Stamp]:
        art, theme = self.art, self.art.colours.theme
        if pointers.hover:
            yield self.at(pointers.hover, art.get(marks.frame, theme.grid, 0, 0.3))
        if (hint := pointers.hint) and not isinstance(hint, Place):
            yield self.at(hint[:2], art.get(marks.frame, theme.gold, 0, 0.55))

    def _marks_over(self, pointers: Pointers) -> Iterator[Stamp]:
        art, hint = self.art, pointers.hint
        if hint:
            cells = product(range(self.geometry.cols), range(self.geometry.rows))
            yield from (self.at(cell, art.get(marks.veil)) for cell in cells if cell != hint[:2])
        if pointers.focus:
            yield self.at(pointers.focus, art.get(marks.frame, art.colours.theme.text, 0.055, 0))
        if (ghost := pointers.ghost) and not (hint and hint[:2] == ghost[:2]):
            yield self.at(ghost[:2], art.get(pieces.whole, ghost.symbol, _GHOST))
        takeable = pointers.takeable
        match hint:
            case TakeBack(x, y):
                takeable = ((x, y),)
            case Turn(x, y) | TurnPlaced(x, y):
                yield self.at((x, y), art.get(marks.turn_arrows))
            case Place(x, y, symbol):
                yield self.at((x, y), art.get(pieces.whole, symbol, _GHOST))
                yield self.at((x, y), art.get(marks.dashed_ring))
        yield from (self.at((x + 0.28, y - 0.28), art.get(marks.minus)) for x, y in takeable)

    def _bases(self, sweep: Sweep, now: float, lit: list[Cell], shown: dict[Cell, Piece]) -> Iterator[Stamp]:
        art = self.art
        for cell, piece in shown.items():
            if base := pieces.BASES.get(piece.kind):
                yield self.at(cell, art.get(base))
            elif piece.kind == "source":
                yield self.at(cell, art.get(light.bloom, art.colours.light[WHITE], 1.5, 0.6))
            elif piece.kind == "target":
                size, strength = (self._bloom_size(sweep, cell, now), 0.85) if cell in lit else (1.4, 0.55)
                tint = art.colours.light[piece.colour or WHITE]
                yield self.at(cell, art.get(light.bloom, tint, size, strength))

    def _fans(self, sweep: Sweep, now: float, arms: dict[Cell, set[Arm]]) -> Iterator[Stamp]:
        for ray in sweep.dispersed:
            if (cell := ahead(ray)) in arms:
                fan = self.at(cell, self.art.get(light.fan, sweep.board.symbol(cell), ray.direction))
                yield fan._replace(alpha=round(255 * sweep.opened(ray, now)))

    def _beams(self, sweep: Sweep, arms: dict[Cell, set[Arm]], arrived: set[Ray]) -> Iterator[Stamp]:
        art = self.art
        for cell in sorted(arms):
            yield self.at(cell, art.get(light.beams, frozenset(arms[cell])))
        for ray in filter(arrived.__contains__, sweep.oncoming):
            if sweep.board.holds(ahead(ray)):
                arrow = art.get(light.arrow, ray.colour, ray.direction)
                yield self.at(_along(ray, 0.36, sweep.lanes[ray]), arrow)
        for ray in sweep.light.onward:
            if ray.colour in PRIMARIES and ray in arrived and ray.cell not in sweep.pieces:
                offset = sweep.lanes.get(ray, 0j)
                if all(colour == ray.colour for _, colour, lane in arms[ray.cell] if lane == offset):
                    yield self.at(_along(ray, 0, offset), art.get(light.bead, ray.colour))

    def _tops(
        self, sweep: Sweep, now: float, lit: list[Cell], struck: Container[Cell], shown: dict[Cell, Piece]
    ) -> Iterator[Stamp]:
        art = self.art
        for cell, piece in shown.items():
            angle = sweep.angle(cell, now) + sweep.headings.get(cell, 0)
            yield self.at(cell, art.get(pieces.top, sweep.board.symbol(cell), angle, cell in lit))
            if cell in struck and piece.kind in pieces.BASES:
                yield self.at(cell, art.get(light.bloom, PAPER, 0.42, 1.0))

    def _spread(self, sweep: Sweep, now: float) -> tuple[dict[Cell, set[Arm]], set[Ray], dict[Ray, float]]:
        """The light in each cell so far, the rays that are complete, and how far the others have come."""
        arms: dict[Cell, set[Arm]] = {}
        arrived, heads = set(), {}
        for ray, progress in sweep.rays(now):
            (dx, dy), offset = ray.direction, sweep.lanes.get(ray, 0j)
            arms.setdefault(ray.cell, set()).add((ray.direction, ray.colour, offset))
            if progress < 1:
                heads[ray] = progress
                continue
            arrived.add(ray)
            if sweep.board.holds(cell := ahead(ray)):
                arms.setdefault(cell, set()).add(((-dx, -dy), ray.colour, offset))
        return arms, arrived, heads

    def _head(self, ray: Ray, along: float) -> Stamp:
        hot = mix(self.art.colours.light[ray.colour], PAPER, 0.5)
        return self.at(_along(ray, along), self.art.get(light.bloom, hot, 0.8, 1.0))

    def _misses(self, sweep: Sweep, arrived: set[Ray]) -> Iterator[Stamp]:
        """Sparks wherever light dies to no purpose, and a cross on a target that gets a wrong colour."""
        art, board = self.art, sweep.board
        deaths: dict[tuple[Cell, Direction], Ray] = {}
        refused = set()
        for ray in sorted(arrived):
            cell = ahead(ray)
            if cell in sweep.light.received:
                wanted = board.piece(cell).colour
                if not (wanted and ray.colour & ~wanted):
                    continue
                refused.add(cell)
            if not sweep.light.onward[ray]:
                deaths[cell, ray.direction] = ray
        for (cell, direction), ray in sorted(deaths.items()):
            place = _along(ray, 1 - (_FACE.get(board.piece(cell).kind, 0) if board.holds(cell) else _EDGE))
            yield self.at(place, art.get(light.bloom, art.colours.light[ray.colour], 0.62, 1.0))
            yield self.at(place, art.get(light.splash, ray.colour, direction))
        for x, y in sorted(refused):
            yield self.at((x + 0.28, y - 0.28), art.get(marks.cross, 0.36))

    def _bloom_size(self, sweep: Sweep, target: Cell, now: float) -> float:
        """It swells and settles, in a few steps so that each size is drawn once."""
        swell = math.sin(math.pi * ease_out(sweep.afterglow(now))) if target in sweep.newly_lit else 0
        return 2.0 + round(3 * swell) * 0.25

    def _sparkles(self, sweep: Sweep, now: float) -> Iterator[Stamp]:
        """A burst from each target that was just lit. On a win, a glint also runs down the light."""
        art, progress = self.art, sweep.afterglow(now)
        if not 0 < progress < 1:
            return
        for target in sweep.light.content if sweep.light.won else sweep.newly_lit:
            tint = art.colours.light[sweep.board.piece(target).colour or WHITE]
            yield from self.burst(target, tint, progress, 1.0 if sweep.light.won else 0.5)
        for ray, along in sweep.glints(now):
            yield self._head(ray, along)
            yield self.at(_along(ray, along), art.get(light.sparkle, PAPER, 0.56))

    def burst(
        self, origin: tuple[float, float], tint: Colour, progress: float, force: float
    ) -> Iterator[Stamp]:
        colours, geometry = self.art.colours, self.geometry
        tints = (mix(tint, PAPER, 0.5), colours.light[WHITE])
        for index in range(round(_SPARKLES * force)):
            reach = 0.35 + ease_out(progress) * force * (0.5 + index * 5 % 7 / 6)
            dx, dy = polar(reach, index * _GOLDEN_ANGLE)
            # They stop at the rim, where the canvas may end.
            x = min(max(origin[0] + dx, -0.6), geometry.cols - 0.4)
            y = min(max(origin[1] + dy, -0.6), geometry.rows - 0.4)
            if size := round((1 - progress**2) * (3 + index % 3)):
                yield self.at((x, y), self.art.get(light.sparkle, tints[index % 2], size * 0.08))


def _along(ray: Ray, cells: float, offset: complex = 0j) -> tuple[float, float]:
    (x, y), (dx, dy), _ = ray
    return x + dx * cells + offset.real, y + dy * cells + offset.imag
