"""Hot-air balloons rising over a patchwork valley at sunrise."""

import math
from itertools import pairwise

from game.tools.pictures.kit import land, plants, sky, town
from game.tools.pictures.kit.canvas import Canvas
from game.tools.pictures.kit.colours import fade, mix, radial, tone, vertical
from game.tools.pictures.kit.shapes import (
    EVERYWHERE,
    Point,
    Shape,
    arc,
    below,
    between,
    box,
    curve,
    place,
    ribbon,
    steps,
)

SUN = (610, 590)
CROPS = ("#8cc43c", "#f4c430", "#3c9c50", "#e88c34", "#b8d448", "#9c64c8", "#58b060", "#e85858")
TREES = ("#1c5850", "#3c9048", "#d8dc58")
# Centre, radius, how far the pattern steps round in each row, colours.
BALLOONS = (
    ((505, 470), 26, 0, ("#e8405c", "#ffe0b0")),
    ((930, 500), 32, 0, ("#7850c8", "#ffc850")),
    ((75, 520), 40, 1, ("#20a890", "#fff0c8")),
    ((600, 90), 44, 0, ("#ff6c9c", "#fff4e0", "#50b8e8")),
    ((715, 455), 48, 1, ("#ff7c28", "#ffe060")),
    ((60, 85), 46, 1, ("#ffc830", "#e84858")),
    ((820, 200), 112, 0, ("#1c68d0", "#fff4dc", "#14b0b8", "#fff4dc")),
    ((315, 255), 178, 1, ("#e8283c", "#ff7c1c", "#ffcc28", "#48b848", "#1c90e0", "#8844c8")),
)


def paint(canvas: Canvas) -> None:
    canvas.fill(EVERYWHERE, vertical(0, 640, "#2c64c8", "#58a0e0", "#d8a8d8", "#ffa888", "#ffd070"))
    sky.sun(canvas, SUN, 42)
    canvas.brush(sky.around(SUN, 230), box(0, 0, 1000, 660), 64, 13)
    sky.rays(canvas, SUN, 700, steps(-170, -10, 11), "#fff0b060")
    for x, y, width in (
        (130, 440, 330),
        (900, 420, 300),
        (590, 290, 230),
        (960, 80, 240),
        (190, 70, 220),
        (450, 55, 160),
        (820, 560, 170),
        (30, 340, 170),
        (380, 560, 220),
    ):
        sky.cloud(canvas, (x, y), width, "#fff6e0", mix("#a098e0", "#f890a0", y / 500))
    sky.sun(canvas, SUN, 42)
    sky.flock(canvas, box(560, 330, 700, 400), 42, "#584078")
    for peak in ((470, 610), (770, 590), (300, 575), (940, 560), (120, 560)):
        land.mountain(canvas, peak, 700, ("#f8b8b0", "#9074c0", "#f8c0a0"), 1.9)
    _valley(canvas)
    for balloon in BALLOONS:
        _balloon(canvas, *balloon)


def _ground(across: float, near: float) -> Point:
    """A place on the rolling fields; `near` runs from 0 at the horizon to 1 at the bottom edge."""
    x = 500 + across * (75 + 150 * near)
    return x, 680 + 350 * near**1.6 + (6 + 26 * near) * math.sin(x / 140 + near * 7)


def _valley(canvas: Canvas) -> None:
    rng = canvas.rng
    canvas.fill(below([_ground(across, 0) for across in steps(-8, 8, 60)]), "#8cb850")
    hedges = []
    for far, near in pairwise(steps(0, 1.1, 9)):
        for left, right in pairwise(steps(-8 + rng.random(), 8, 17)):
            back, front = ([_ground(a, depth) for a in steps(left, right, 11)] for depth in (far, near))
            crop = mix(rng.choice(CROPS), "#ffc8a0", max(0, 0.6 - far))
            canvas.fill(back + front[::-1], crop)
            for start, end in zip(back, front, strict=True):
                canvas.line([start, end], tone(crop, -0.25), 0.8 + 3 * far, 0.6)
            canvas.line([*back, front[-1]], mix("#286848", crop, 0.3), 1.5 + 4 * far)
            hedges += [(between(back[0], back[-1], rng.random()), far) for _ in range(rng.randrange(1, 3))]
    river = curve([(610, 684), (570, 715), (650, 760), (540, 830), (620, 920), (520, 1040)], detail=14)
    west, east = ([(x + side * (y - 660) / 4.2, y) for x, y in river] for side in (-1, 1))
    water = west + east[::-1]
    canvas.outline(water, "#2c7058", 6)
    canvas.fill(water, vertical(680, 1000, "#fff4c0", "#f8b8b0", "#78b0e8", "#3888e0"))
    with canvas.inside(water):
        land.ripples(canvas, box(440, 700, 720, 1000), ("#fffbe0", "#5888d8"), 0.7, 17)
    for (x, y), near in hedges:
        if min(math.dist((x, y), point) for point in river) > 25 + 85 * near:
            size = 7 + 32 * near
            canvas.fill(arc((x + (x - SUN[0]) / 30, y + size / 3), size, 0, 360, 0.3), "#284858", 0.35)
            plants.foliage(
                canvas, (x, y - size / 2), size, [mix(c, "#f0b8a0", 0.5 - near / 2) for c in TREES], size / 3
            )
    for x, y, width in (
        (800, 790, 36),
        (860, 812, 44),
        (775, 835, 50),
        (300, 800, 38),
        (215, 915, 72),
        (330, 950, 62),
        (880, 960, 76),
    ):
        town.cottage(canvas, (x, y), width, "#fff0d8", rng.choice(("#d84838", "#e87038", "#5060a8")))
    town.sailboat(canvas, (610, 930), 70, "#e03c3c")


def _envelope(around: float, down: float) -> Point:
    """A place on a balloon of radius 1; `around` is in degrees from the front, `down` from 0 to 1."""
    if down < 0.62:
        width, y = math.sin(down * 3.3), -math.cos(down * 3.3)
    else:
        width, y = 0.889 - (down - 0.62) * 1.8, 0.458 + (down - 0.62) * 2.25
    turn = math.radians(around)
    return width * math.sin(turn), y - 0.12 * width * math.cos(turn)


def _balloon(canvas: Canvas, centre: Point, radius: float, step: int, colours: tuple[str, ...]) -> None:
    def part(shape: Shape) -> Shape:
        return place(shape, centre, radius)

    def seam(around: float, top: float = 0, bottom: float = 1, count: int = 30) -> Shape:
        return part([_envelope(around, down) for down in steps(top, bottom, count)])

    for x in (-0.19, -0.07, 0.07, 0.19):
        canvas.line(part([(x, 1.3), (x * 0.65, 1.58)]), "#503040", radius / 110)
    canvas.fill(part(arc((0, 1.31), 0.21, 0, 360, 0.25)), "#ffb040")
    for gore, (left, right) in enumerate(pairwise(steps(-90, 90, 11))):
        for row, (top, bottom) in enumerate(pairwise(steps(0, 1, 12))):
            colour = colours[(gore + row * step) % len(colours)]
            canvas.fill(seam(left, top, bottom, 4) + seam(right, bottom, top, 4), colour)
        canvas.fill(seam(right - 5) + seam(right)[::-1], "#301860", 0.13)
        canvas.line(seam(left), "#fff4d8", radius / 150, 0.5)
    skin = seam(-90) + seam(90)[::-1]
    lit = (centre[0] + math.copysign(radius * 0.4, SUN[0] - centre[0]), centre[1] - radius * 0.1)
    canvas.fill(
        skin, radial(lit, radius * 1.55, "#fff4c880", "#fff4c800", "#30186030", fade("#301860", 0.65))
    )
    flame = part([(0, 1.36)])[0]
    canvas.glow(flame, radius * 0.7, "#ffa030", 0.95)
    canvas.fill(part(ribbon(curve([(0, 1.5), (0, 1.4), (0, 1.28)]), 0.02, 0.08, 0)), "#fff8c0")
    for x, coat in ((-0.06, "#e84858"), (0.06, "#2868c8")):
        canvas.fill(part(arc((x, 1.59), 0.045, 180, 360, 1.3)), coat)
        canvas.dot(part([(x, 1.51)])[0], radius * 0.026, "#603838")
    basket = part([(-0.14, 1.58), (0.14, 1.58), (0.115, 1.76), (-0.115, 1.76)])
    canvas.fill(basket, "#c8843c")
    town.lattice(canvas, basket, (5, 4), "#784028", radius / 120)
