"""A lighthouse on its rock, sweeping a swirling dusk above a running sea."""

import math
from itertools import pairwise

from game.tools.pictures.kit import land, plants, sky, town
from game.tools.pictures.kit.canvas import Canvas
from game.tools.pictures.kit.colours import fade, linear, mix, ramp, sideways, tone, vertical
from game.tools.pictures.kit.shapes import (
    EVERYWHERE,
    Point,
    Shape,
    arc,
    archway,
    below,
    box,
    curve,
    oval,
    place,
    polar,
    ribbon,
    scatter,
    steps,
)

LAMP, SUN, HORIZON = (690, 215), (215, 555), 590
SEA = ("#7868b8", "#2c78b8", "#1088a8", "#0c6c9c", "#144c90")


def paint(canvas: Canvas) -> None:
    canvas.fill(
        EVERYWHERE, linear((640, 0), (470, 640), "#202c88", "#3c48b8", "#9050b8", "#f86c88", "#ffb858")
    )
    canvas.glow(LAMP, 260, "#ffd878", 0.7)
    canvas.brush(sky.around(LAMP, 210), box(0, 0, 1000, HORIZON), 62, 15)
    sky.stars(canvas, 300, 32)
    for x, y, width in ((130, 105, 300), (430, 70, 200), (960, 120, 220)):
        sky.cloud(canvas, (x, y), width, "#d8a8e8", "#5848b8")
    sky.sun(canvas, SUN, 52)
    for x, y, width in ((70, 440, 300), (420, 500, 260), (930, 470, 300), (290, 370, 170)):
        sky.cloud(canvas, (x, y), width, "#ffd8a8", "#c05c9c")
    for angle, length in ((183, 900), (3, 520)):
        for spread in (8, 3.5):
            beam = [LAMP, polar(LAMP, length, angle - spread), polar(LAMP, length, angle + spread)]
            canvas.light(
                beam, linear(LAMP, polar(LAMP, length, angle), "#ffe060e0", "#ffc83050", "#ffc83000"), blur=4
            )
    canvas.fill(box(0, HORIZON, 1000, 1000), vertical(HORIZON, 720, "#f89888", "#6868b8", "#2c70b0"))
    land.ripples(canvas, box(0, HORIZON, 1000, 720), ("#ffd0a8", "#384ca0"), 0.7, 13)
    land.glitter(canvas, (SUN[0], HORIZON), 120, 110, "#ffd060")
    town.sailboat(canvas, (385, 640), 85, "#384890", 4)
    _headland(canvas)
    _tower(canvas)
    town.cottage(canvas, (835, 612), 115, "#fff0dc", "#d03c3c")
    for row, y in enumerate((715, 765, 825, 895, 975, 1060)):
        if row == 2:
            town.sailboat(canvas, (150, 775), 170, "#e03834", -9)
        _breakers(canvas, y, 44 + row * 15, ramp(SEA, row / 5), reach=560 if row < 2 else 1100)
    sky.flock(canvas, box(380, 300, 580, 420), 70, "#fff4e8")
    sky.flock(canvas, box(30, 300, 200, 350), 58, "#582878")
    sky.flock(canvas, box(20, 500, 130, 540), 42, "#883860")
    sky.flock(canvas, box(820, 300, 980, 370), 76, "#fff4e8")


def _headland(canvas: Canvas) -> None:
    rng = canvas.rng
    turf = curve([(530, 660), (590, 606), (720, 585), (880, 590), (1010, 610)])
    canvas.fill(below(turf, 820), "#483868")
    for x, y in scatter(rng, 42, box(500, 660, 1010, 830)):
        if x > 560 - (y - 660) * 0.6:
            land.rock(canvas, (x, y), rng.uniform(34, 54), mix("#68487c", "#8c5878", rng.random()), "#f0a080")
    canvas.fill([*turf, *curve([(1010, 655), (850, 642), (680, 650), (530, 660)])], "#3c8850")
    plants.grass(canvas, box(585, 615, 1000, 655), 7, 20, ("#286850", "#68b048", "#e0d860"))
    for spot in scatter(rng, 22, box(585, 615, 1000, 650)):
        plants.flower(canvas, spot, 5, rng.choice(("#ff9cc0", "#fff4d0")))


def _tower(canvas: Canvas) -> None:
    def part(shape: Shape) -> Shape:
        return place(shape, LAMP)

    def ring(y: float) -> Shape:
        return part(arc((0, y), 34 + y * 0.075, 180, 0, 0.16))

    for band, (top, bottom) in enumerate(pairwise(steps(48, 395, 7))):
        paint = "#fff4e4" if band % 2 else "#e43434"
        shading = sideways(LAMP[0], 61, mix(paint, "#ffc070", 0.5), paint, tone(paint, -0.6))
        canvas.fill(ring(top) + ring(bottom)[::-1], shading)
        for y in steps(top, bottom, 5):
            canvas.line(ring(y), "#502848", 0.8, 0.18)
    for y in (120, 236):
        town.window(canvas, part(box(-10, y, 8, y + 30)), "#502848")
    canvas.fill(part(archway((-4, 404), 30, 52)), "#284878")
    canvas.fill(part([(-54, 36), (54, 36), (38, 58), (-38, 58)]), "#302858")
    town.window(canvas, part(box(-30, -28, 30, 36)), "#483058", (3, 2))
    town.lattice(canvas, part(box(-53, 12, 53, 36)), (10, 2), "#302858", 2)
    canvas.fill(part([*arc((0, -28), 38, 180, 360, 0.9)]), sideways(LAMP[0], 40, "#ff7858", "#902848"))
    canvas.fill(part([(-4, -60), (0, -92), (4, -60)]), "#302858")
    sky.sparkle(canvas, LAMP, 62, "#ffe890")


def _breakers(canvas: Canvas, y: float, size: float, colour: str, reach: float) -> None:
    x = reach - canvas.rng.uniform(0, size)
    while x > -2 * size:
        _wave(
            canvas,
            (x, y + canvas.rng.uniform(-0.15, 0.15) * size),
            size * canvas.rng.uniform(0.85, 1.2),
            colour,
        )
        x -= size * 1.9


def _wave(canvas: Canvas, foot: Point, size: float, colour: str) -> None:
    rng = canvas.rng
    crest = curve([(-1.7, 0.25), (-0.9, -0.2), (-0.2, -0.8), (0.4, -0.9), (0.75, -0.62), (0.6, -0.42)])
    hollow = curve([(0.6, -0.42), (0.38, -0.5), (0.3, -0.2), (0.7, 0.15), (1.5, 0.35)])
    body = place([*crest, *hollow, (1, 1.2), (-1.7, 1.2)], foot, size)
    sunlit = mix("#58e8d0", "#ffc890", 0.8 * math.exp(-(((foot[0] - SUN[0]) / 220) ** 2)))
    canvas.fill(
        body,
        vertical(
            foot[1] - size,
            foot[1] + size * 1.2,
            sunlit,
            colour,
            tone(colour, -0.4),
            fade(tone(colour, -0.4), 0.9),
        ),
    )
    with canvas.inside(body):
        for drop in steps(0.16, 1.1, 6):
            vein = place([(x - drop * 0.12, y + drop) for x, y in crest[:27]], foot, size)
            canvas.fill(ribbon(vein, 0, size * 0.05, 0), tone(sunlit, 0.3), 0.75 - drop * 0.45)
    foam = place(crest, foot, size)
    canvas.fill(ribbon(foam, 0, size * 0.05, size * 0.15, size * 0.08), "#f4fcff")
    for x, y in foam[14:]:
        canvas.dot(
            (x + rng.gauss(0, size / 22), y + rng.gauss(2, size / 22)),
            size * rng.uniform(0.03, 0.075),
            rng.choice(("#ffffff", "#d0f0f8")),
        )
        canvas.fill(
            oval((x + rng.uniform(0, size / 3), y - rng.uniform(0, size / 4)), size / 60), "#ffffff", 0.8
        )
