"""The sprites of one puzzle, each cut when it is first needed, and the order in which they are laid."""

from collections.abc import Iterable
from itertools import groupby
from math import floor

from pygame import Surface

from game.jigsaw.drawing import effects
from game.jigsaw.drawing.sprites import Look, Sprite, draw_piece
from game.jigsaw.table.workspace import Workspace
from game.paint.artwork import Artwork
from game.paint.cache import Cache
from game.paint.theme import Theme

_RESTING, _SELECTED, _LIFTED = 2.0, 3.5, 9.0  # heights above the table, in CSS px
_MOST_SHADOWED = 100  # pieces; in a larger puzzle a placed one has no shadow, which would double its sprites
_ROOM = 3_400_000  # pixels: a screenful of pieces with their tabs and shadows
# A group's sprites are whole pixels apart, and must round alike. No saved place ends in these digits.
_HALF = 0.50003


class SpriteCache:
    def __init__(self, workspace: Workspace, artwork: Artwork, theme: Theme) -> None:
        self._workspace, self._artwork, self._theme = workspace, artwork, theme
        self._ratio = workspace.layout.ratio
        self._sprites: Cache[Look, Sprite] = Cache(_ROOM)
        self._crosses: dict[int, Surface] = {}

    def lacks(self, look: Look) -> bool:
        return look not in self._sprites

    def sprite(self, look: Look) -> Sprite:
        if sprite := self._sprites.get(look):
            return sprite
        sprite = draw_piece(look, self._workspace.cut, self._artwork, self._ratio)
        return self._sprites.put(look, sprite, sprite.surface.width * sprite.surface.height)

    def forget(self, side: int) -> None:
        """All at once, which leaves holes in memory that are long enough for sprites of another size."""
        self._sprites.forget(lambda look: look.side == side and look.piece in self._workspace.table.at)

    def looks(self, pieces: Iterable[int], side: int, is_lifted: bool = False) -> list[Look]:
        """Of pieces in order from the lowest up. A group has one shadow and one rim under it all."""
        workspace, theme, looks, shadows = self._workspace, self._theme, [], []
        jigsaw, lift = workspace.jigsaw, workspace.lift
        # A small piece has a shadow to match.
        low = min(1, side / self._ratio / 30)
        for _, run in groupby(pieces, lambda piece: jigsaw.group(piece)[0]):
            members = list(run)
            first = members[0]
            _, turns, fit = jigsaw.pieces[first]
            is_chosen = first in workspace.chosen
            rim = (theme.danger if fit == "wrong" else theme.gold) if is_chosen else None
            height = (_SELECTED if is_chosen else _RESTING) * low
            if fit == "locked":
                looks += [Look(piece, side) for piece in members]
                if len(jigsaw.pieces) <= _MOST_SHADOWED:
                    shadows += [Look(piece, side, height=_RESTING * low, has_face=False) for piece in members]
            elif len(group := jigsaw.group(first)) > 1:
                outer = [piece for piece in members if self._is_outer(piece, group[0])]
                looks += [Look(piece, side, turns, height, rim, has_face=False) for piece in outer]
                # Twice where the rim is beneath, or it would glow through the seams.
                looks += [Look(piece, side, turns) for piece in (members + outer if rim else members)]
            elif is_lifted and not workspace.has_several:
                is_held_by_key = lift is not None and lift.place is not None
                looks.append(Look(first, side, turns, _LIFTED * low, theme.gold if is_held_by_key else None))
            else:
                looks.append(Look(first, side, turns, height, rim))
        return shadows + looks

    def lay(self, surface: Surface, looks: list[Look], places: dict[int, complex], origin: complex) -> None:
        """`places` are in cells from `origin`."""
        blits, jigsaw = [], self._workspace.jigsaw
        for look in looks:
            sprite, anchor = self.sprite(look)
            centre = origin + places[look.piece] * look.side
            blits.append(
                (sprite, (floor(centre.real - anchor.real + _HALF), floor(centre.imag - anchor.imag + _HALF)))
            )
            if jigsaw.pieces[look.piece].fit == "wrong":
                cross = self._cross(look.side)
                at = centre + look.side / 2 * jigsaw.shape.conjugate() - cross.width * (0.85 + 0.15j)
                blits.append((cross, (floor(at.real + _HALF), floor(at.imag + _HALF))))
        surface.fblits(blits)

    def reach(self, side: int, may_be_lifted: bool = False) -> float:
        """How far from a piece's centre its sprite may go, in px."""
        return 0.73 * side + (21 if may_be_lifted else 11) * min(self._ratio, side / 30) + 2

    def _is_outer(self, piece: int, name: int) -> bool:
        jigsaw = self._workspace.jigsaw
        return sum(jigsaw.groups[other][0] == name for other in jigsaw.neighbours(piece)) < 4

    def _cross(self, side: int) -> Surface:
        radius = round(min(8 * self._ratio, side * 0.28))
        if radius not in self._crosses:
            self._crosses[radius] = effects.cross_badge(self._theme, max(radius, 1))
        return self._crosses[radius]
