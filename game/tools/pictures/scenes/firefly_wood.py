"""Toadstool houses in a moonlit wood, among fireflies."""

from game.tools.pictures.kit import land, plants, sky, town
from game.tools.pictures.kit.canvas import Canvas
from game.tools.pictures.kit.colours import mix, radial, sideways, tone, vertical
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
    ribbon,
    scatter,
    steps,
    symmetric,
    wave,
)

MOON, MIST = (540, 235), "#48b8c8"
LEAVES = ("#103858", "#146870", "#38a878", "#b8e878")


def paint(canvas: Canvas) -> None:
    rng = canvas.rng
    canvas.fill(EVERYWHERE, radial((540, 380), 680, "#90f0d0", "#2898b8", "#2458a8", "#303088"))
    sky.moon(canvas, MOON, 56, "#a0e0c0")
    for haze, count, width in ((0.72, 17, 13), (0.48, 11, 22), (0.22, 7, 36)):
        for x in steps(20, 980, count):
            if abs(x - MOON[0]) > 125:
                _trunk(
                    canvas, (x + rng.uniform(-25, 25), 780 - haze * 120), width, mix("#203078", MIST, haze)
                )
        for x in steps(0, 1000, 13):
            shades = [mix(shade, MIST, haze) for shade in LEAVES]
            plants.foliage(canvas, (x, 770 - haze * 170 + rng.uniform(-20, 20)), 62, shades, 17)
    sky.rays(canvas, MOON, 700, steps(50, 130, 7), "#f0ffd070")
    canvas.fill(
        below(curve([(0, 740), (300, 760), (560, 730), (1000, 750)])),
        vertical(730, 1000, "#389878", "#184868"),
    )
    plants.grass(canvas, box(0, 745, 1000, 1000), 15, 30, LEAVES[1:])
    for step in steps(0, 1, 9):
        stone = oval(
            (545 - 70 * step + 45 * (round(step * 8) % 2) * step, 750 + 235 * step**1.4), 17 + 50 * step, 0.3
        )
        canvas.fill(place(stone, (0, 2 + 6 * step)), "#283868")
        canvas.fill(stone, mix("#c8f0d8", "#e8b890", step))
    for x in (35, 975):
        _trunk(canvas, (x, 900), 105, "#3c2c68")
    for x, y in scatter(rng, 95, box(-30, -40, 1030, 230)):
        if y < 40 + abs(x - MOON[0]) * 0.38:
            plants.foliage(canvas, (x, y), 92, LEAVES, 25)
    for x, drop, colour in (
        (170, 310, "#ffa030"),
        (375, 215, "#ff6898"),
        (700, 240, "#ffa030"),
        (865, 345, "#b878ff"),
    ):
        canvas.line([(x, 80), (x, drop)], "#183850", 1.6)
        town.lantern(canvas, (x, drop), 21, colour, 1.15)
    _house(canvas, (755, 815), 1.3, "#f89020", 5)
    _house(canvas, (275, 865), 1.9, "#e82c3c", -3)
    for x, angle, turn in (
        (20, -75, 70),
        (70, -50, 60),
        (0, -100, 60),
        (985, -105, -70),
        (930, -130, -55),
        (690, -70, 60),
    ):
        plants.fern(
            canvas, (x, 1015), rng.uniform(170, 260), angle, turn, mix("#30a070", "#80c850", rng.random())
        )
    for x, y, scale, colour in (
        (850, 960, 0.55, "#38b8ff"),
        (790, 985, 0.36, "#38b8ff"),
        (905, 990, 0.3, "#a070ff"),
        (150, 985, 0.42, "#c868ff"),
        (215, 995, 0.27, "#ff70c0"),
        (625, 860, 0.26, "#38d8e8"),
    ):
        canvas.glow((x, y - 130 * scale), 300 * scale, colour, 0.8)
        _toadstool(canvas, (x, y), scale, colour, rng.uniform(-12, 12), girth=0.4)
    for x in (290, 335, 375, 620, 655):
        plants.spire(canvas, (x, 1010), rng.uniform(95, 140), rng.choice(("#9880ff", "#ff88c8")))
    land.rock(canvas, (900, 870), 36, "#485898", "#90c8c0")
    for spot in scatter(rng, 82):
        size = rng.uniform(1.6, 4)
        canvas.glow(spot, size * 8, "#e8ff50")
        canvas.dot(spot, size, "#fcffc0")


def _trunk(canvas: Canvas, foot: Point, width: float, bark: str) -> None:
    rng = canvas.rng
    path = wave(foot, foot[1] + 30, -90 + rng.uniform(-3, 3), 14, 1.1, rng.uniform(0, 360))
    trunk = ribbon(path, width * 1.7, *steps(width * 1.05, width * 0.7, 7))
    for joint in (17, 23, 29):
        plants.branches(canvas, path[joint], 45 + width * 0.8, -90 + rng.choice((-48, 48)), bark, 2)
    canvas.fill(trunk, bark)
    moonward = 1 if foot[0] < MOON[0] else -1
    with canvas.inside(trunk):
        canvas.line(place(path, (moonward * width * 0.45, 0)), MIST, width * 0.3, 0.45)
        for spot in scatter(rng, 26, trunk) if width > 30 else ():
            furrow = wave(spot, rng.uniform(50, 110), -90, 3, 1, 0)
            canvas.fill(ribbon(furrow, 0, 4, 0), tone(bark, rng.choice((-0.5, 0.25))), 0.7)


def _toadstool(canvas: Canvas, foot: Point, scale: float, colour: str, tilt: float, girth: float = 1) -> None:
    def part(shape: Shape) -> Shape:
        return place(shape, foot, scale, tilt)

    canvas.fill(part(oval((0, -132), 100, 0.2)), "#f8b878")
    for tip in part(oval((0, -132), 98, 0.2)):
        canvas.line([part([(0, -138)])[0], tip], tone(colour, -0.4), scale * 0.7, 0.6)
    stalk = curve(symmetric([(0, 4), (46 * girth, -4), (52 * girth, -45), (36 * girth, -136)]), closed=True)
    canvas.fill(
        part(stalk),
        sideways(foot[0], 52 * girth * scale, "#c898a8", "#fff0d0", "#fce0b8", "#a888b0"),
    )
    cap = part(
        curve(symmetric([(0, -236), (52, -218), (92, -172), (104, -134), (60, -139), (0, -143)]), closed=True)
    )
    canvas.fill(
        cap, radial(part([(10, -225)])[0], 135 * scale, tone(colour, 0.45), colour, tone(colour, -0.3))
    )
    with canvas.inside(cap):
        for y, spread, count in ((-222, 30, 2), (-192, 68, 4), (-160, 88, 5)):
            for x in steps(-spread, spread, count):
                spot = oval((x, y + canvas.rng.uniform(-6, 6)), canvas.rng.uniform(7, 13), 0.72, x / 2.5)
                canvas.fill(part(spot), "#fff6e0")


def _house(canvas: Canvas, foot: Point, scale: float, colour: str, tilt: float) -> None:
    def part(shape: Shape) -> Shape:
        return place(shape, foot, scale, tilt)

    canvas.glow(foot, 150 * scale, "#ffb040", 0.9, 0.45)
    _toadstool(canvas, foot, scale, colour, tilt)
    canvas.fill(part(archway((-8, 2), 42, 64)), "#885850")
    door = part(archway((-8, 2), 33, 59))
    canvas.fill(door, "#2890a0")
    with canvas.inside(door):
        town.lattice(canvas, part(box(-25, -60, 9, 2)), (5, 1), "#185068", scale * 0.8)
    canvas.fill(part(oval((2, -24), 2.2)), "#ffd860")
    for x, y in ((-26, -102), (10, -108), (24, -62)):
        town.window(canvas, part(box(x, y, x + 18, y + 22)), "#784038")
    town.bulbs(canvas, part(arc((0, -136), 98, 10, 170, 0.13)[::2]), scale * 1.7, ("#ffd860", "#ffa050"))
    plants.grass(canvas, part(box(-60, 2, 60, 10)), 7, 20, LEAVES[1:])
