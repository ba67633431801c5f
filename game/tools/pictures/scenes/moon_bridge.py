"""A moon bridge in an autumn garden, with the low sun coming through the maples."""

from itertools import pairwise

from game.tools.pictures.kit import land, plants, sky, town
from game.tools.pictures.kit.canvas import Canvas
from game.tools.pictures.kit.colours import mix, tone, vertical
from game.tools.pictures.kit.shapes import (
    EVERYWHERE,
    Point,
    Shape,
    arc,
    box,
    curve,
    leaf,
    oval,
    place,
    polar,
    ribbon,
    scatter,
    steps,
)

SUN, WATER = (470, 290), 690
CRIMSON = ("#681838", "#c02030", "#f85828", "#ffb048")
GOLDEN = ("#884020", "#e08018", "#ffc028", "#fff088")
GREEN = ("#184848", "#38803c", "#98b838", "#f0e870")


def paint(canvas: Canvas) -> None:
    rng = canvas.rng
    canvas.fill(EVERYWHERE, vertical(0, 520, "#2880d0", "#70c0e0", "#ffe0a8", "#ffa070"))
    canvas.brush(sky.around(SUN, 220), box(0, 0, 1000, 520), 54, 12)
    sky.sun(canvas, SUN, 40)
    for x, y in ((150, 45), (530, 85), (330, 350), (590, 345), (880, 55), (170, 420), (850, 400)):
        sky.cloud(canvas, (x, y), 250, "#fff8e0", "#f0a8a8")
    for peak in ((590, 330), (330, 345)):
        land.mountain(canvas, peak, 600, ("#e8b8c0", "#8888c8", "#f8c8a0"))
    sky.flock(canvas, box(390, 125, 600, 215), 52, "#685078")
    for y, haze in ((520, 0.5), (590, 0.3), (655, 0.12)):
        if y == 590:
            town.pagoda(canvas, (700, 560), 270, "#c84838", "#485078")
        for x in range(0, 1001, 90):
            shades = [mix(shade, "#ffd0a0", haze) for shade in rng.choice((CRIMSON, GOLDEN, GREEN, GREEN))]
            plants.foliage(canvas, (x + rng.uniform(-20, 20), y + rng.uniform(-20, 20)), 66, shades, 15)
    _bridge(canvas)
    _maple(canvas, (50, WATER), -88, CRIMSON)
    _maple(canvas, (965, WATER), -94, GOLDEN)
    for x in (20, 110, 185, 815, 900, 985):
        plants.foliage(canvas, (x, 650), 58, GREEN if x % 2 else CRIMSON, 15)
        land.rock(canvas, (x + 15, 682), rng.uniform(24, 36), "#686080", "#d8b8a0")
    canvas.reflect(WATER, vertical(WATER, 1000, "#0878a068", "#0868c8b0"), 0.85, 4, 0.8)
    land.ripples(canvas, box(0, WATER, 1000, 1000), ("#fff0c0", "#186880"), 0.45, 32)
    sky.rays(canvas, SUN, 640, steps(20, 160, 9), "#fff0b058")
    _swan(canvas, (420, 905), 1.15)
    _swan(canvas, (590, 860), 0.8)
    for x, reeds in ((40, GREEN), (960, GOLDEN)):
        plants.grass(canvas, box(x - 90, 985, x + 90, 1020), 11, 125, reeds)
        land.rock(canvas, (x * 0.8 + 100, 990), 50, "#585078", "#b8a098")
    for spot in scatter(rng, 115, box(0, 230, 1000, 1000)):
        _maple_leaf(canvas, spot, rng.uniform(7, 11) + spot[1] / 110, rng.choice(CRIMSON[1:] + GOLDEN[2:3]))


def _maple_leaf(canvas: Canvas, centre: Point, size: float, colour: str) -> None:
    turn = canvas.rng.uniform(0, 360)
    for angle in (-95, 95, -48, 48, 0):
        canvas.fill(leaf(centre, size * (1 - abs(angle) / 260), turn + angle, 0.4), colour)
    canvas.line([centre, polar(centre, size * 0.55, turn + 180)], tone(colour, -0.4), size / 14)


def _maple(canvas: Canvas, root: Point, angle: float, shades: tuple[str, ...]) -> None:
    rng = canvas.rng
    trunk = curve([root, polar(root, 160, angle - 6), polar(root, 330, angle)])
    canvas.fill(ribbon(trunk, 62, 38, 28), "#48283c")
    canvas.fill(ribbon(place(trunk, (9 if root[0] < 500 else -9, 0)), 12, 9, 3), "#b06848")
    tips = [
        tip for turn in (-32, 26) for tip in plants.branches(canvas, trunk[-2], 128, angle + turn, "#48283c")
    ]
    for tip in sorted(tips, key=lambda tip: -tip[1]):
        plants.foliage(canvas, tip, rng.uniform(48, 72), shades, 17)
        for _ in range(5):
            _maple_leaf(
                canvas, polar(tip, rng.uniform(20, 70), rng.uniform(0, 360)), 15, rng.choice(shades[2:])
            )


def _bridge(canvas: Canvas) -> None:
    centre = (500, WATER)
    deck = curve(
        [(130, 665), (260, 590), (390, 508), (500, 486), (610, 508), (740, 590), (870, 665)], detail=6
    )
    masonry: Shape = [*deck, (870, WATER), *arc(centre, 150, 360, 180), (130, WATER)]
    canvas.fill(masonry, "#685068")
    with canvas.inside(masonry):
        for row, y in enumerate(range(480, WATER, 21)):
            for x in range(110 + row % 2 * 21, 880, 42):
                canvas.fill(box(x, y, x + 40, y + 19), mix("#e8c8a8", "#988098", canvas.rng.random()))
    for start, end in pairwise(steps(180, 360, 20)):
        stone = arc(centre, 180, start + 0.4, end - 0.4) + arc(centre, 148, end - 0.4, start + 0.4)
        canvas.fill(stone, mix("#fff0d0", "#d0b0a0", canvas.rng.random()))
        canvas.outline(stone, "#685068", 1.4)
    for rise, width in ((0, 13), (22, 4), (42, 7)):
        canvas.line(place(deck, (0, -rise)), "#d82c28", width)
        canvas.line(place(deck, (0, -rise - width / 2)), "#ff9860", 1.6)
    town.stroller(canvas, (530, 484), 92, "#3858b0", "#fff0d0")
    for foot in deck[::3]:
        canvas.line([foot, polar(foot, 52, -90)], "#b82028", 7)
        canvas.dot(polar(foot, 56, -90), 5.5, "#ffd050")


def _swan(canvas: Canvas, at: Point, scale: float) -> None:
    def part(shape: Shape) -> Shape:
        return place(shape, at, scale, flip=at[0] > 500)

    land.glitter(canvas, at, 45 * scale, 95 * scale, "#fff8e8")
    canvas.line(part(oval((0, 0), 72, 0.14)), "#fff8e0", 1.3, 0.7)
    canvas.fill(
        part(curve([(48, -8), (28, 4), (-30, 3), (-58, -26), (-10, -24), (28, -24)], closed=True)), "#e0dcf0"
    )
    canvas.fill(
        ribbon(
            part(curve([(34, -8), (42, -28), (30, -60), (38, -80), (52, -74)])),
            20 * scale,
            9 * scale,
            12 * scale,
        ),
        "#fffaf0",
    )
    canvas.fill(part([(54, -79), (70, -64), (50, -69)]), "#f87820")
    canvas.fill(part(oval((49, -76), 2)), "#282038")
    for angle in steps(232, 184, 6):
        feather = part(leaf((22, -8), 68 - abs(angle - 205) / 2, angle, 0.26))
        canvas.fill(feather, "#fffaf0")
        canvas.outline(feather, "#b8b0d8", 0.8)
