"""Values on the way from one thing to another."""

from game.paint.theme import Colour


def mix(start: Colour, end: Colour, amount: float) -> Colour:
    red, green, blue = (round(a + (b - a) * amount) for a, b in zip(start, end, strict=True))
    return red, green, blue


def ease_out(progress: float) -> float:
    return 1 - (1 - min(1.0, max(0.0, progress))) ** 3
