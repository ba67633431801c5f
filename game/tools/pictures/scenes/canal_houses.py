"""Gabled houses along a canal at the blue hour, seen over a bed of tulips."""

from collections.abc import Callable

from game.tools.pictures.kit import land, plants, sky, town
from game.tools.pictures.kit.canvas import Canvas
from game.tools.pictures.kit.colours import fade, mix, tone, vertical
from game.tools.pictures.kit.shapes import (
    EVERYWHERE,
    Point,
    Shape,
    arc,
    archway,
    bend,
    box,
    curve,
    leaf,
    oval,
    place,
    ribbon,
    scatter,
    steps,
    symmetric,
)

STREET, WATER, MOON = 640, 672, (790, 105)
TULIPS = ("#f02c40", "#ffc028", "#ff70a8", "#ff7828", "#fff0e0", "#a858e0")
TRIM = "#fff0dc"
# The right half of each gable, on a house 100 wide.
STEPPED: Shape = [
    (0, -72),
    (12, -72),
    (12, -54),
    (25, -54),
    (25, -36),
    (38, -36),
    (38, -18),
    (50, -18),
    (50, 0),
]
BELL: Shape = [*curve([(0, -74), (19, -66), (25, -36), (36, -12), (50, -6)]), (50, 0)]
NECK: Shape = [(0, -80), (26, -64), (21, -62), *curve([(21, -40), (30, -16), (50, -8)]), (50, 0)]
POINTED: Shape = [(0, -76), (7, -76), (7, -66), (50, 0)]
BICYCLE: Shape = [(-10, -34), (-3, -12), (-17, -12), (-8, -28), (11, -28), (17, -12), (9, -38)]
# Width, storeys above the shop, wall, gable.
HOUSES = (
    (135, 3, "#2878a0", BELL),
    (150, 4, "#c83c3c", STEPPED),
    (128, 3, "#e8a030", NECK),
    (165, 4, "#28886c", BELL),
    (135, 3, "#d8608c", POINTED),
    (150, 3, "#6850b0", STEPPED),
    (145, 4, "#e06c34", NECK),
)


def paint(canvas: Canvas) -> None:
    rng = canvas.rng
    canvas.fill(EVERYWHERE, vertical(0, 400, "#20389c", "#3870d0", "#a890d8", "#ffb098"))
    canvas.brush(sky.around(MOON, 150), box(0, 0, 1000, 420), 52, 13)
    sky.stars(canvas, 220, 34)
    sky.moon(canvas, MOON, 50)
    for x, y, width in ((70, 170, 250), (400, 110, 210), (150, 55, 170), (660, 245, 240)):
        sky.cloud(canvas, (x, y), width, "#ffd8d0", "#8078d0")
    left = -4.0
    for width, storeys, wall, gable in HOUSES:
        _house(canvas, left + width / 2, width, storeys, wall, gable)
        left += width
    _quay(canvas)
    canvas.reflect(WATER, vertical(WATER, 1000, "#1838a0", "#1860d0"), 0.36, 6, 0.72)
    land.ripples(canvas, box(0, WATER, 1000, 950), ("#ffd890", "#183070", "#90c0ff"), 0.55)
    _barge(canvas, (590, 795))
    for head in scatter(rng, 36, box(-10, 830, 1010, 1000)):
        if head[1] > 945 - abs(head[0] - 520) * 0.22:
            _tulip(canvas, head, rng.choice(TULIPS))


def _house(canvas: Canvas, middle: float, width: float, storeys: int, wall: str, gable: Shape) -> None:
    rng, eaves = canvas.rng, STREET - 105 - storeys * 72

    def part(shape: Shape) -> Shape:
        return place(shape, (middle, eaves), width / 100)

    left, right = middle - width / 2, middle + width / 2
    front = [
        *part(symmetric(gable)[: len(gable)]),
        (right, STREET),
        (left, STREET),
        *part(symmetric(gable)[len(gable) :]),
    ]
    canvas.fill(front, vertical(eaves - 100, STREET, tone(wall, -0.35), tone(wall, -0.1), wall))
    with canvas.inside(front):
        for x, y in scatter(rng, 17, front):
            canvas.fill(box(x, y, x + 12, y + 4), tone(wall, rng.choice((-0.45, 0.2))), 0.5)
        canvas.line([(right, eaves), (right, STREET)], "#281c48", 7, 0.6)
    for flip in (False, True):
        canvas.line(place(gable, (middle, eaves), width / 100, flip=flip), TRIM, 4.5)
    town.window(canvas, part(box(-9, -40, 9, -12)), TRIM)
    for y in steps(eaves + 10, eaves + 10 + (storeys - 1) * 72, storeys):
        for x in steps(left + width * 0.2, right - width * 0.2, 3):
            _window(canvas, x, y, width * 0.095)
    _shop(canvas, lambda shape: place(shape, (middle, STREET), width / 140), wall)


def _window(canvas: Canvas, x: float, top: float, half: float) -> None:
    rng, glass = canvas.rng, box(x - half, top, x + half, top + 46)
    if rng.random() < 0.75:
        town.window(canvas, glass, TRIM, (2, 3))
    else:
        canvas.fill(glass, vertical(top, top + 46, "#6890e0", "#283068"))
        town.lattice(canvas, glass, (2, 3), TRIM, 2.2)
    if rng.random() < 0.4:
        plants.foliage(canvas, (x, top + 49), half * 1.4, ("#185040", "#48a048", "#ff5878", "#ffb0c0"), 6)


def _shop(canvas: Canvas, part: Callable[[Shape], Shape], wall: str) -> None:
    town.window(canvas, part(box(-58, -66, 14, -14)), "#482838", (3, 1))
    canvas.fill(part(archway((42, 0), 36, 80)), TRIM)
    canvas.fill(part(archway((42, 0), 28, 75)), tone(wall, -0.55))
    canvas.fill(part(arc((42, -58), 11, 180, 360)), "#ffd868")
    for index, x in enumerate(range(-64, 20, 12)):
        stripe = [(x + 2, -90), (x + 13, -90), *arc((x + 6, -66), 6, 0, 180)]
        canvas.fill(part(stripe), TRIM if index % 2 else tone(wall, -0.2))


def _quay(canvas: Canvas) -> None:
    canvas.fill(box(0, STREET, 1000, WATER), "#40305c")
    for row in range(3):
        for x in range(-row * 9, 1000, 27):
            brick = box(x, STREET + 1 + row * 11, x + 25, STREET + 10 + row * 11)
            canvas.fill(brick, mix("#d89870", "#684870", row / 4 + canvas.rng.random() / 2))
    posts = (131, 409, 709, 985)
    for x in posts:
        canvas.line([(x, STREET), (x, 545)], "#282040", 4.5)
        canvas.glow((x, 532), 75, town.LAMPLIGHT)
        town.window(canvas, [(x - 11, 520), (x + 11, 520), (x + 7, 546), (x - 7, 546)], "#282040", (1, 1))
        canvas.fill([(x - 14, 521), (x, 508), (x + 14, 521)], "#282040")
    for x, colour in ((235, "#40d0e0"), (545, "#ff5060"), (830, "#ffd040")):
        for wheel in (-17, 17):
            canvas.outline(oval((x + wheel, STREET - 12), 12), "#201838", 2.2)
        canvas.line(place(BICYCLE, (x, STREET)), colour, 2.4)


def _barge(canvas: Canvas, keel: Point) -> None:
    land.glitter(canvas, keel, 90, 220, "#ffb848")
    canvas.fill(place(box(-105, -72, 85, -25), keel), "#f0dcc0")
    for x in range(-95, 70, 36):
        town.window(canvas, place(box(x, -63, x + 26, -39), keel), "#784038")
    canvas.fill(place(box(-113, -80, 93, -71), keel), "#c83838")
    deck = curve([(-175, -44), (-110, -30), (90, -30), (180, -52)])
    canvas.fill(
        place([*deck, (150, 0), (-155, 0)], keel), vertical(keel[1] - 45, keel[1], "#209888", "#143858")
    )
    canvas.line(place(deck, keel), "#ffd060", 4)
    canvas.line(place([(120, -35), (120, -135)], keel), "#482838", 3)
    for wire in ([(-170, -46), (-10, -92), (120, -135)], [(120, -135), (145, -85), (178, -54)]):
        town.bulbs(canvas, place(curve(wire, detail=6), keel), 2.6, ("#ffd060", "#ff7090", "#70e0ff"))


def _tulip(canvas: Canvas, head: Point, colour: str) -> None:
    rng = canvas.rng
    lean, size = rng.uniform(-14, 14), rng.uniform(40, 52)
    stem = bend(head, 170, 90 + lean, -lean)
    canvas.line(stem, "#48a058", 4)
    for side in (-1, 1):
        blade = bend(stem[-2], 115, -90 + 10 * side, 26 * side)
        canvas.fill(ribbon(blade, 6, 19, 13, 0), mix("#145858", "#58b060", rng.random()))
    for turn, light in ((0, -0.35), (-17, -0.05), (17, 0.12)):
        petal = leaf(head, size, -90 + lean + turn, 0.56, 0.85)
        canvas.fill(
            petal, vertical(head[1] - size, head[1], tone(colour, light + 0.3), tone(colour, light - 0.1))
        )
        canvas.outline(petal, fade(tone(colour, -0.4), 0.5), 0.9)
