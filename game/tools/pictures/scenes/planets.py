"""A ringed planet and its neighbours in a nebula, with a rocket on its way."""

import numpy as np

from game.tools.pictures.kit import sky
from game.tools.pictures.kit.canvas import Canvas
from game.tools.pictures.kit.colours import fade, linear, mix, radial, ramp, tone
from game.tools.pictures.kit.shapes import (
    EVERYWHERE,
    Point,
    Shape,
    arc,
    bend,
    box,
    curve,
    leaf,
    oval,
    place,
    polar,
    ribbon,
    scatter,
    steps,
    symmetric,
    wave,
)

SUN, GIANT, TILT = (70, 70), (560, 500), -20
RINGS = ("#b878c0", "#ffd8a0", "#f89878", "#fff0d0", "#70c8e0", "#ffe0b0", "#c888d0")


def paint(canvas: Canvas) -> None:
    _nebula(canvas)
    sky.stars(canvas, 1000, 29)
    _galaxy(canvas, (815, 165), 165)
    for angle in range(0, 360, 12):
        flame = wave(SUN, canvas.rng.uniform(175, 235), angle, 9, 2, angle * 7)
        canvas.fill(ribbon(flame, 70, 36, 0), mix("#ff6828", "#ffc030", canvas.rng.random()), 0.8)
    sky.sun(canvas, SUN, 48)
    _rings(canvas, 180, 360)
    _planet(canvas, GIANT, 190, ("#c84858", "#ffb060", "#fff0c8", "#f08048", "#ffd890", "#a84878", "#ffc078"))
    _rings(canvas, 0, 180)
    _planet(canvas, (135, 880), 170, ("#1868d0", "#38c8e8", "#d8fff8", "#2888e0", "#48d8b0", "#1850b8"))
    _planet(canvas, (885, 640), 52, ("#28a868", "#c8f078", "#189888", "#e8ffb0"))
    for centre, radius, colour in (
        ((470, 130), 52, "#f06848"),
        ((120, 420), 44, "#b898f0"),
        ((900, 915), 88, "#f078b0"),
        ((420, 905), 30, "#f8d068"),
    ):
        _cratered_moon(canvas, centre, radius, colour)
    _comet(canvas, (300, 275))
    _rocket(canvas, (680, 815), 0.9, 55)


def _nebula(canvas: Canvas) -> None:
    canvas.fill(EVERYWHERE, linear((0, 0), (1000, 1000), "#582080", "#202078", "#183880", "#402080"))
    for colours in (
        ("#ff5068", "#e030b0", "#5848f0", "#ff48a0"),
        ("#ffa040", "#7850f0", "#10b8d8", "#20d8b8"),
    ):
        gas = np.clip(canvas.noise(5, 5, 5) * 3.6 - 1.5, 0, 0.7)
        canvas.wash(gas, linear((0, 0), (900, 1000), *colours), light=True)
    canvas.brush(sky.around(GIANT, 520), size=58, contrast=9)


def _galaxy(canvas: Canvas, centre: Point, radius: float) -> None:
    rng = canvas.rng
    canvas.glow(centre, radius * 1.2, "#8878ff", 0.9, 0.7)
    for arm in (0, 120, 240):
        spiral = [polar((0, 0), radius * t**1.3, arm + 400 * t) for t in steps(0.1, 1, 70)]
        path = place([(x, y * 0.55) for x, y in spiral], centre, angle=22)
        canvas.light(ribbon(path, 8, 22, 2), "#b0d8ff", 0.75, blur=5)
        for x, y in path * 2:
            canvas.dot(
                (x + rng.gauss(0, 6), y + rng.gauss(0, 5)), rng.uniform(0.7, 2), rng.choice(sky.STARLIGHT)
            )
    canvas.glow(centre, radius * 0.5, "#ffe8b0", 1, 0.7)


def _rings(canvas: Canvas, start: float, end: float) -> None:
    for index, radius in enumerate(steps(245, 400, 17)):
        if index != 10:
            band = arc((0, 0), radius + 9, start, end, 0.27) + arc((0, 0), radius, end, start, 0.27)
            colour = RINGS[index * 3 % len(RINGS)]
            canvas.fill(
                place(band, GIANT, angle=TILT),
                linear((150, 0), (980, 0), tone(colour, 0.3), colour, tone(colour, -0.3)),
                0.92,
            )


def _shade(canvas: Canvas, centre: Point, radius: float, air: str) -> None:
    lit = polar(centre, radius * 0.55, -135)
    canvas.dot(
        centre, radius, radial(lit, radius * 1.6, "#fff8e060", fade("#fff8e0"), "#28187050", "#201060d0")
    )
    canvas.fill(ribbon(arc(centre, radius, 140, 310), 0, radius / 28, 0), tone(air, 0.7))


def _planet(canvas: Canvas, centre: Point, radius: float, bands: tuple[str, ...]) -> None:
    rng = canvas.rng
    canvas.glow(centre, radius * 1.6, bands[1], 0.9)
    canvas.dot(centre, radius, bands[0])
    with canvas.inside(oval(centre, radius)):
        for y in steps(-1.25, 1, 30):
            swirl = wave((-1.1, y), 2.2, 0, rng.uniform(0.01, 0.035), rng.uniform(2, 5), rng.uniform(0, 360))
            edge = [(x, level + 0.2 * (1 - x * x)) for x, level in swirl]
            colour = tone(ramp(bands, (y + 1.25) / 2.25), rng.uniform(-0.18, 0.3))
            canvas.fill(place([*edge, (1.1, 1.2), (-1.1, 1.2)], centre, radius, TILT), colour)
        for index, size in enumerate(steps(0.22, 0.06, 4)):
            canvas.fill(
                place(oval((0.15, -0.32), size, 0.55), centre, radius, TILT),
                mix(bands[index % 2 * 2], bands[3], 0.6),
            )
    _shade(canvas, centre, radius, bands[1])


def _cratered_moon(canvas: Canvas, centre: Point, radius: float, colour: str) -> None:
    disc = oval(centre, radius)
    canvas.glow(centre, radius * 1.7, colour, 0.8)
    canvas.fill(disc, colour)
    with canvas.inside(disc):
        for x, y in scatter(canvas.rng, radius / 2, disc):
            size = radius * canvas.rng.uniform(0.06, 0.17)
            canvas.dot((x + size / 5, y + size / 5), size, tone(colour, 0.5))
            canvas.dot((x, y), size, tone(colour, -0.28))
    _shade(canvas, centre, radius, colour)


def _comet(canvas: Canvas, head: Point) -> None:
    for angle in steps(-22, -10, 5):
        tail = bend(head, canvas.rng.uniform(200, 330), angle, 8)
        canvas.light(ribbon(tail, 9, 7, 0), radial(head, 330, "#e0ffff", "#40c8ff90", fade("#40c8ff")))
    sky.sparkle(canvas, head, 26, "#a0f0ff")


def _rocket(canvas: Canvas, centre: Point, scale: float, angle: float) -> None:
    def part(shape: Shape, flip: bool = False) -> Shape:
        return place(shape, centre, scale, angle, flip)

    canvas.glow(part([(0, 110)])[0], 130 * scale, "#ff9030")
    for length, colour in ((170, "#f85028"), (120, "#ffb030"), (70, "#fff8c0")):
        canvas.fill(part(leaf((0, 52), length, 90, 0.28, 0.6)), colour)
    for flip in (False, True):
        canvas.fill(part([(22, 10), *curve([(30, 14), (54, 48), (52, 92)]), (20, 58)], flip), "#e83848")
    hull = part(curve(symmetric([(0, -104), (22, -66), (33, -5), (22, 62)]), closed=True))
    canvas.fill(
        hull,
        linear(
            polar(centre, -33 * scale, angle),
            polar(centre, 33 * scale, angle),
            "#ffffff",
            "#f0e8f0",
            "#8880c0",
        ),
    )
    with canvas.inside(hull):
        canvas.fill(part(box(-40, -110, 40, -60)), "#e83848")
        canvas.fill(part(box(-40, 42, 40, 52)), "#e83848")
    for size, colour in ((19, "#485098"), (14, "#60d8ff")):
        canvas.fill(part(oval((0, -20), size)), colour)
