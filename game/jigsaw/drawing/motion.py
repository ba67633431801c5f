"""Eases each group from where it was last drawn to where it now is."""

from typing import NamedTuple

from game.jigsaw.table.workspace import Pose
from game.paint.tween import ease_out

GLIDE_SECONDS = 0.17


class Glide(NamedTuple):
    """How far its start is from its target, so that it follows a target that moves."""

    offset: complex
    scale: float
    turns: float
    start: float

    @staticmethod
    def between(source: Pose, target: Pose, start: float) -> "Glide":
        # Quick taps add up to a longer clockwise turn; only an undo goes the other way.
        behind = (target.turns - source.turns + 1.5) % 4 - 1.5
        return Glide(source.centre - target.centre, source.size / target.size, -behind, start)

    def is_over(self, now: float) -> bool:
        return now >= self.start + GLIDE_SECONDS

    def pose(self, target: Pose, now: float) -> Pose:
        left = 1 - ease_out((now - self.start) / GLIDE_SECONDS)
        size = target.size * (1 + (self.scale - 1) * left)
        return Pose(target.centre + self.offset * left, size, target.turns + self.turns * left)
