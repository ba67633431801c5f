"""Things in the sky."""

import math
from collections.abc import Callable, Sequence

from game.tools.pictures.kit.canvas import Canvas
from game.tools.pictures.kit.colours import WHITE, fade, linear, mix, radial, vertical
from game.tools.pictures.kit.shapes import (
    Point,
    Shape,
    box,
    curve,
    oval,
    place,
    polar,
    ribbon,
    scatter,
    star,
    steps,
)

STARLIGHT = ("#ffffff", "#ffe9b0", "#bfe4ff", "#ffd0e8")


def around(centre: Point, reach: float) -> Callable[[float, float], float]:
    """A flow for `Canvas.brush`: round a light, and further off in gentle waves."""

    def flow(x: float, y: float) -> float:
        dx, dy = x - centre[0], y - centre[1]
        distance = math.hypot(dx, dy) + 1
        pull = 6 * math.exp(-((distance / reach) ** 2)) / distance
        return math.degrees(math.atan2(dx * pull + 0.3 * math.sin(x / 110 + y / 170), 1 - dy * pull))

    return flow


def sparkle(canvas: Canvas, centre: Point, size: float, colour: str) -> None:
    canvas.glow(centre, size * 2, colour, 0.8)
    canvas.fill(star(centre, size, size / 6, 4), mix(colour, WHITE, 0.6))


def stars(canvas: Canvas, bottom: float, spacing: float = 30) -> None:
    rng, sky = canvas.rng, box(0, 0, 1000, bottom)
    for spot in scatter(rng, spacing, sky):
        canvas.dot(spot, rng.uniform(0.7, 1.9), rng.choice(STARLIGHT), rng.uniform(0.4, 1))
    for spot in scatter(rng, spacing * 3.6, sky):
        sparkle(canvas, spot, rng.uniform(4, 11), rng.choice(STARLIGHT))


def moon(canvas: Canvas, centre: Point, radius: float, halo: str = "#ffe2b0") -> None:
    canvas.glow(centre, radius * 3.6, halo, 0.85)
    disc = oval(centre, radius)
    canvas.fill(disc, radial(polar(centre, radius / 3, -130), radius * 1.4, "#fffef0", "#fff2c4", "#f8cf90"))
    with canvas.inside(disc):
        for spot in scatter(canvas.rng, radius / 2.2, disc):
            canvas.fill(oval(spot, radius * canvas.rng.uniform(0.05, 0.2), 0.85, 30), "#d8a888", 0.24)


def sun(canvas: Canvas, centre: Point, radius: float) -> None:
    canvas.glow(centre, radius * 8, "#ff9c3a", 0.75)
    canvas.glow(centre, radius * 3, "#fff0a0")
    canvas.dot(centre, radius, radial(centre, radius, WHITE, "#fffde8", "#fff0a8"))


def rays(canvas: Canvas, source: Point, length: float, angles: Sequence[float], colour: str) -> None:
    """Shafts of light; `colour` carries their opacity."""
    for angle in angles:
        angle, spread = angle + canvas.rng.uniform(-3, 3), canvas.rng.uniform(0.8, 3)
        shaft = [source, polar(source, length, angle - spread), polar(source, length, angle + spread)]
        canvas.light(shaft, linear(source, polar(source, length, angle), colour, fade(colour)), blur=3)


def cloud(canvas: Canvas, foot: Point, width: float, lit: str, shade: str) -> None:
    """A heap of puffs, each lit from above, on a flat base."""
    rng, (x, y) = canvas.rng, foot
    with canvas.inside(box(x - width, y - width, x + width, y)):
        for rise, spread, count in ((0.15, 0.2, 4), (0.075, 0.35, 7), (0.005, 0.47, 10)):
            for along in sorted(steps(-1, 1, count), key=lambda _: rng.random()):
                size = width * rng.uniform(0.07, 0.125) * (1 - 0.45 * abs(along))
                centre = (
                    x + along * spread * width,
                    y - rise * width * rng.uniform(0.8, 1.3) * (1 - along**2 / 2),
                )
                top = mix(lit, shade, 0.3 - 2 * rise)
                canvas.fill(
                    oval(centre, size * 1.25, 0.8), vertical(centre[1] - size, centre[1] + size, top, shade)
                )
    for along in (-0.25, 0.05, 0.3):
        streak = oval((x + along * width, y + rng.uniform(-1, 4)), width * rng.uniform(0.25, 0.4), 0.045)
        canvas.fill(streak, mix(shade, lit, rng.uniform(0.1, 0.6)))


def bird(canvas: Canvas, centre: Point, span: float, colour: str) -> None:
    lift, tilt = canvas.rng.uniform(-0.3, 0.05), canvas.rng.uniform(-20, 20)
    wing: Shape = ribbon(curve([(0, 0), (0.2, -0.17), (0.5, lift)], detail=4), 0.1, 0.1, 0)
    for flip in (False, True):
        canvas.fill(place(wing, centre, span, tilt, flip), colour)
    canvas.fill(oval(centre, span * 0.1, 0.55, tilt + 60), colour)


def flock(canvas: Canvas, area: Shape, spacing: float, colour: str) -> None:
    for spot in scatter(canvas.rng, spacing, area):
        bird(canvas, spot, spacing * canvas.rng.uniform(0.35, 0.65), colour)
