"""What every game draws with: surfaces, one shape kit, one compositor, the themes and the icons."""

from game.paint.compositor import merged
from game.paint.surfaces import glow, layer
from game.paint.tween import ease_out, mix

__all__ = ["ease_out", "glow", "layer", "merged", "mix"]
