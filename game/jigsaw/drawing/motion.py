"""Eases each piece from where it was last drawn to where it now is."""

from typing import NamedTuple

from game.jigsaw.play.arrangement import Pose
from game.paint import ease_out

GLIDE_SECONDS = 0.17


class _Glide(NamedTuple):
    source: Pose
    start: float


class Motion:
    def __init__(self, animated: bool) -> None:
        self._animated = animated
        self.targets: dict[int, Pose] = {}  # of every piece on screen, from the lowest up
        self.drawn: dict[int, Pose] = {}  # the renderer keeps this up to date
        self.glides: dict[int, _Glide] = {}

    @property
    def turning(self) -> bool:
        return any(glide.source.turns != self.targets[piece].turns for piece, glide in self.glides.items())

    def aim(self, targets: dict[int, Pose], now: float) -> None:
        self.drawn = {piece: self.drawn.get(piece, target) for piece, target in targets.items()}
        self.glides = {piece: glide for piece, glide in self.glides.items() if piece in targets}
        for piece, target in targets.items():
            drawn = self.drawn[piece]
            if target not in (drawn, self.targets.get(piece)):
                # Quick taps add up to a longer clockwise turn; only an undo goes the other way.
                behind = (target.turns - drawn.turns + 1.5) % 4 - 1.5
                self.glide(piece, drawn._replace(turns=target.turns - behind), now)
        self.targets = targets

    def glide(self, piece: int, source: Pose, start: float) -> None:
        if self._animated:
            self.glides[piece] = _Glide(source, start)

    def advance(self, now: float) -> None:
        self.glides = {
            piece: glide for piece, glide in self.glides.items() if now < glide.start + GLIDE_SECONDS
        }

    def pose(self, piece: int, now: float) -> Pose:
        target, glide = self.targets[piece], self.glides.get(piece)
        if glide is None:
            return target
        (centre, size, turns), left = glide.source, 1 - ease_out((now - glide.start) / GLIDE_SECONDS)
        return Pose(
            target.centre + (centre - target.centre) * left,
            target.size + (size - target.size) * left,
            target.turns + (turns - target.turns) * left,
        )
