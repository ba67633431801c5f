"""Composes one moment of a board."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from game.beam.drawing import light, marks, pieces
from game.beam.drawing.art import Art
from game.beam.drawing.colours import PAPER
from game.beam.drawing.pen import polar
from game.beam.drawing.stamps import Stamp, stamp
from game.beam.geometry import Geometry
from game.beam.pieces import DIRECTIONS, PRIMARIES, WHITE, Cell, Direction, Ray
from game.beam.sweep import Sweep
from game.beam.tracer import ahead
from game.paint import ease_out, mix
from game.theme import Colour, Theme

_OPPOSITE = {direction: DIRECTIONS.index((-direction[0], -direction[1])) for direction in DIRECTIONS}
_SPARKLES = 18
_GOLDEN_ANGLE = 137.5

# How far from a cell's centre light dies, in cells, by what stops it.
_FACE = {"wall": 0.42, "filter": 0.32, "target": 0.35}


class Pointers(NamedTuple):
    """The cells that something points at."""

    hover: Cell | None = None
    focus: Cell | None = None
    hint: Cell | None = None


class Picture:
    def __init__(self, geometry: Geometry, theme: Theme, last: "Picture | None" = None) -> None:
        """It takes over the sprites of the `last` picture if they still fit."""
        self.geometry = geometry
        fits = last and (last.art.cell, last.art.colours.theme) == (geometry.cell, theme)
        self.art: Art = last.art if last and fits else Art(geometry.cell, theme)

    def stamps(self, sweep: Sweep, now: float, pointers: Pointers) -> list[Stamp]:
        art, centre, theme = self.art, self.geometry.centre, self.art.colours.theme
        placed = sweep.board.pieces()
        arms, arrived, heads = self._spread(sweep, now)
        waiting = {ahead(ray) for ray in sweep.light.onward if ray not in arrived}
        lit = [cell for cell in sweep.light.content if cell not in waiting]

        stamps = [self._floor()]
        if pointers.hover:
            stamps.append(stamp(art.get(marks.frame, theme.grid, 0, 0.3), *centre(pointers.hover)))
        if pointers.hint:
            stamps.append(stamp(art.get(light.bloom, theme.gold, 2.0, 0.9), *centre(pointers.hint)))
            stamps.append(stamp(art.get(marks.frame, theme.gold, 0, 0.55), *centre(pointers.hint)))
        for cell, piece in placed.items():
            if base := pieces.BASES.get(piece.kind):
                stamps.append(stamp(art.get(base), *centre(cell)))
            elif piece.kind == "source":
                stamps.append(stamp(art.get(light.bloom, art.colours.light[WHITE], 1.5, 0.6), *centre(cell)))
            elif piece.kind == "target":
                size = self._bloom_size(sweep, cell, now) if cell in lit else 1.3
                tint = pieces.target_colour(art.colours, piece.colour)
                strength = (0.85 if cell in lit else 0.45) * (1 if theme.dark else 0.7)
                stamps.append(stamp(art.get(light.bloom, tint, size, strength), *centre(cell)))
        for cell, colours in sorted(arms.items()):
            stamps.append(stamp(art.get(light.beams, tuple(colours)), *centre(cell)))
            if cell not in placed and len(tints := set(colours) - {0}) == 1 and max(tints) in PRIMARIES:
                stamps.append(stamp(art.get(light.bead, max(tints)), *centre(cell)))
        for cell, piece in placed.items():
            symbol, angle = sweep.board.symbol(cell), sweep.angle(cell, now)
            stamps.append(stamp(art.get(pieces.top, symbol, angle, cell in lit), *centre(cell)))
            if cell in arms and piece.kind in pieces.BASES:
                stamps.append(stamp(art.get(light.bloom, PAPER, 0.42, 1.0), *centre(cell)))
        stamps += self._misses(sweep, arrived)
        for ray in heads:
            stamps.append(stamp(art.get(light.bloom, self._hot(ray), 0.7, 1.3), *self._along(ray, 0.5)))
        stamps += self._sparkles(sweep, now)
        if pointers.focus:
            stamps.append(stamp(art.get(marks.frame, theme.text, 0.055, 0), *centre(pointers.focus)))
        if pointers.hint:
            stamps.append(stamp(art.get(marks.turn_arrows), *centre(pointers.hint)))
        return stamps

    def _floor(self) -> Stamp:
        x, y, _, cols, rows, _ = self.geometry
        rim = self.geometry.rim
        floor = self.art.get(marks.floor, cols, rows, rim)
        return Stamp(floor, (x - rim, y - rim, *floor.get_size()), blend=0)

    def _spread(self, sweep: Sweep, now: float) -> tuple[dict[Cell, list[int]], set[Ray], list[Ray]]:
        """The light in each cell so far, the rays that are complete, and those that are half way."""
        arms: dict[Cell, list[int]] = {}
        arrived, heads = set(), []
        for ray, progress in sweep.rays(now):
            arms.setdefault(ray.cell, [0] * 4)[DIRECTIONS.index(ray.direction)] |= ray.colour
            if progress < 1:
                heads.append(ray)
                continue
            arrived.add(ray)
            if sweep.board.holds(cell := ahead(ray)):
                arms.setdefault(cell, [0] * 4)[_OPPOSITE[ray.direction]] |= ray.colour
        return arms, arrived, heads

    def _along(self, ray: Ray, cells: float) -> tuple[float, float]:
        (x, y), (dx, dy), _ = ray
        return self.geometry.centre((x + dx * cells, y + dy * cells))

    def _hot(self, ray: Ray) -> Colour:
        return mix(self.art.colours.light[ray.colour], PAPER, 0.5 if self.art.colours.theme.dark else 0)

    def _misses(self, sweep: Sweep, arrived: set[Ray]) -> list[Stamp]:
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
        stamps = []
        for (cell, direction), ray in sorted(deaths.items()):
            place = self._along(
                ray, 1 - (_FACE.get(board.piece(cell).kind, 0) if board.holds(cell) else 0.52)
            )
            stamps.append(stamp(art.get(light.bloom, art.colours.light[ray.colour], 0.62, 1.0), *place))
            stamps.append(stamp(art.get(light.splash, ray.colour, direction), *place))
        badge = (self.geometry.centre((x + 0.28, y - 0.28)) for x, y in sorted(refused))
        return stamps + [stamp(art.get(marks.cross, 0.36), *place) for place in badge]

    def _bloom_size(self, sweep: Sweep, target: Cell, now: float) -> float:
        """It swells and settles, in a few steps so that each size is drawn once."""
        swell = math.sin(math.pi * ease_out(sweep.afterglow(now))) if target in sweep.newly_lit else 0
        return 2.0 + round(3 * swell) * 0.25

    def _sparkles(self, sweep: Sweep, now: float) -> list[Stamp]:
        """A burst from each target that was just lit. On a win, a glint also runs down the light."""
        art, progress = self.art, sweep.afterglow(now)
        if not 0 < progress < 1:
            return []
        stamps = []
        for target in sweep.light.content if sweep.light.won else sweep.newly_lit:
            tint = pieces.target_colour(art.colours, sweep.board.piece(target).colour)
            stamps += self._burst(target, tint, progress, 1.0 if sweep.light.won else 0.5)
        for ray, along in sweep.glints(now):
            stamps.append(stamp(art.get(light.bloom, self._hot(ray), 0.7, 1.3), *self._along(ray, along)))
            stamps.append(stamp(art.get(light.sparkle, PAPER, 0.56), *self._along(ray, along)))
        return stamps

    def _burst(self, origin: Cell, tint: Colour, progress: float, force: float) -> Iterator[Stamp]:
        colours, geometry = self.art.colours, self.geometry
        tints = (mix(tint, PAPER, 0.5 if colours.theme.dark else 0), colours.light[WHITE])
        for index in range(round(_SPARKLES * force)):
            reach = 0.35 + ease_out(progress) * force * (0.5 + index * 5 % 7 / 6)
            dx, dy = polar(reach, index * _GOLDEN_ANGLE)
            # They stop at the rim, where the canvas may end.
            x = min(max(origin[0] + dx, -0.6), geometry.cols - 0.4)
            y = min(max(origin[1] + dy, -0.6), geometry.rows - 0.4)
            if size := round((1 - progress**2) * (3 + index % 3)):
                yield stamp(
                    self.art.get(light.sparkle, tints[index % 2], size * 0.08), *geometry.centre((x, y))
                )
