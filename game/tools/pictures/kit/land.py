"""Mountains, rocks and the surface of water."""

from collections.abc import Sequence

from game.tools.pictures.kit.canvas import Canvas
from game.tools.pictures.kit.colours import fade, tone, vertical
from game.tools.pictures.kit.shapes import (
    Point,
    Shape,
    below,
    between,
    bounds,
    leaf,
    polar,
    roughen,
    scatter,
    steps,
)


def mountain(
    canvas: Canvas, peak: Point, foot: float, colours: tuple[str, str, str], slope: float = 1.25
) -> None:
    """Its colours are the lit side, the shaded side and the haze at its foot."""
    rng, (x, y), (lit, shade, haze) = canvas.rng, peak, colours
    height = foot - y
    left = roughen(rng, [(x - height * slope, foot), peak], 0.11, 5)
    right = roughen(rng, [peak, (x + height * slope, foot)], 0.11, 5)
    canvas.fill(left + right, lit)
    with canvas.inside(left + right):
        crest = roughen(rng, [peak, (x + rng.uniform(-0.3, 0.2) * height, foot)], 0.22, 4)
        canvas.fill([*crest, (x + 2 * height, foot), (x + 2 * height, y - 50)], shade)
        for edge, colour, lean in ((left, shade, -0.1), (crest, lit, 0.55), (right, tone(shade, -0.25), 0.2)):
            for top in edge[2:-1:3]:
                length = height * rng.uniform(0.14, 0.4)
                end = (top[0] + length * (lean + rng.uniform(-0.2, 0.2)), top[1] + length)
                knee = polar(between(top, end, 0.5), length * 0.2, 0)
                canvas.fill(roughen(rng, [top, end, knee, top], 0.14, 2), colour, 0.6)
        canvas.fill(below([(0, y), (1000, y)], foot), vertical(y + height / 3, foot, fade(haze), haze))


def rock(canvas: Canvas, centre: Point, size: float, colour: str, lit: str) -> None:
    rng = canvas.rng
    corners = [
        polar((0, 0), size * rng.uniform(0.8, 1.1), angle + rng.uniform(-12, 12))
        for angle in steps(150, 390, 7)
    ]
    edge = [(centre[0] + x, centre[1] + y * 0.8) for x, y in corners]
    knot = (centre[0] + rng.uniform(-0.3, 0.3) * size, centre[1] - size * 0.2)
    canvas.fill(edge, colour)
    canvas.fill([knot, *edge[1:5]], lit)
    canvas.fill([knot, *edge[4:], between(edge[0], edge[-1], 0.6)], tone(colour, -0.35))
    canvas.fill([knot, *edge[3:5]], colour, 0.5)


def ripples(canvas: Canvas, area: Shape, colours: Sequence[str], opacity: float, spacing: float = 26) -> None:
    """Streaks on water, longer towards the viewer."""
    rng, (_, top, _, bottom) = canvas.rng, bounds(area)
    for x, y in scatter(rng, spacing, area):
        length = rng.uniform(16, 44) * (0.7 + 1.3 * (y - top) / (bottom - top))
        streak = leaf((x - length / 2, y), length, 0, rng.uniform(0.035, 0.07))
        canvas.fill(streak, rng.choice(colours), opacity * rng.uniform(0.5, 1))


def glitter(canvas: Canvas, top: Point, length: float, width: float, colour: str) -> None:
    """The broken path that a light lays on water."""
    rng = canvas.rng
    canvas.glow((top[0], top[1] + length / 2), width * 1.1, colour, 0.55, length / width / 2)
    for along in steps(0, 1, int(length / 3.5) + 2):
        size = width * rng.uniform(0.2, 0.8) * (1 - along / 2)
        x = top[0] + rng.gauss(0, width * 0.2) - size / 2
        streak = leaf((x, top[1] + along * length), size, 0, 3.2 / size)
        canvas.fill(streak, tone(colour, rng.uniform(0, 0.6)), 0.95 - along * 0.6)
