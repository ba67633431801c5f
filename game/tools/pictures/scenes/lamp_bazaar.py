"""Mosaic lamps hanging in a bazaar, before a tiled arch that opens on the evening."""

import math

from game.tools.pictures.kit import sky, town
from game.tools.pictures.kit.canvas import Canvas
from game.tools.pictures.kit.colours import mix, radial, ramp, sideways, tone, vertical
from game.tools.pictures.kit.shapes import (
    EVERYWHERE,
    Point,
    Shape,
    archway,
    box,
    curve,
    oval,
    place,
    star,
    steps,
    symmetric,
)

BRASS = ("#683828", "#e8a848", "#fff0b0", "#b87030", "#583028")
# Centre, radius, the three colours of its glass.
LAMPS = (
    ((905, 835), 84, ("#8838e8", "#ff60b0", "#ffd860")),
    ((100, 845), 82, ("#18a858", "#c8e838", "#ff8030")),
    ((910, 505), 70, ("#f06818", "#ffc830", "#20b0c0")),
    ((75, 535), 62, ("#e82888", "#ff98c8", "#58d0ff")),
    ((880, 150), 92, ("#10a878", "#88e858", "#ffe060")),
    ((120, 185), 98, ("#7838e0", "#38a8ff", "#ffb0e0")),
    ((335, 80), 52, ("#f8a818", "#f04828", "#fff0b0")),
    ((690, 70), 48, ("#e83070", "#ffa040", "#fff0b0")),
    ((735, 385), 108, ("#1860e8", "#20d0e0", "#ffe880")),
    ((255, 480), 104, ("#f89810", "#ffe048", "#18a8a0")),
    ((500, 250), 128, ("#e81c30", "#ff8820", "#40c8f0")),
)


def paint(canvas: Canvas) -> None:
    _tiles(canvas)
    half = curve([(300, 0), (300, -330), (305, -510), (215, -660), (60, -760), (0, -830)])
    arch = place(symmetric(half[::-1]), (500, 1040))
    canvas.outline(arch, "#301c48", 54)
    canvas.outline(arch, "#c87840", 44)
    for index, spot in enumerate(_evenly(arch, 36)):
        canvas.fill(star(spot, 17, 10, 4, 0), "#20a0b0" if index % 2 else "#ffe0a0")
    with canvas.inside(arch):
        _evening(canvas)
    for centre, radius, glass in LAMPS:
        canvas.glow(centre, radius * 2.7, mix(glass[0], glass[1], 0.5), 0.8)
        for y in range(0, int(centre[1] - radius * 1.3), 11):
            canvas.outline(oval((centre[0], y), 7, 0.25 if y % 2 else 0.6, 90), "#e8b060", 1.6)
    for lamp in LAMPS:
        _lamp(canvas, *lamp)


def _evenly(path: Shape, spacing: float) -> Shape:
    spots = [path[0]]
    for point in curve(path, detail=20):
        if math.dist(point, spots[-1]) >= spacing:
            spots.append(point)
    return spots


def _tiles(canvas: Canvas) -> None:
    canvas.fill(EVERYWHERE, "#282058")
    for row in range(12):
        for col in range(12):
            x, y = col * 91, row * 91
            glaze = ramp(("#185878", "#303890", "#682878", "#883848"), (x + y) / 2000)
            canvas.fill(star((x, y), 44, 33, 8), glaze)
            canvas.outline(star((x, y), 44, 33, 8), "#c89058", 1.5, 0.7)
            canvas.fill(star((x, y), 24, 12, 8), tone(glaze, 0.25))
            canvas.fill(star((x + 45, y + 45), 18, 9, 4), "#b87048")


def _evening(canvas: Canvas) -> None:
    canvas.fill(EVERYWHERE, vertical(250, 900, "#282c90", "#6848b8", "#e868a0", "#ffb868"))
    canvas.brush(sky.around((520, 570), 130), box(190, 200, 810, 1000), 48, 14)
    sky.stars(canvas, 660, 34)
    sky.moon(canvas, (520, 570), 40)
    for foot in ((300, 730), (700, 690)):
        sky.cloud(canvas, foot, 230, "#ffd8b8", "#c860a8")
    for x, height in ((345, 320), (655, 320), (255, 230), (745, 230)):
        shaft = symmetric(
            [
                (0, -100),
                (3.4, -82),
                (3.4, -66),
                (6, -66),
                (3.6, -60),
                (3.6, -42),
                (6.4, -42),
                (4, -36),
                (4, 0),
            ]
        )
        canvas.fill(place(shaft, (x, 950), height / 100), sideways(x, 14, "#f0a8b0", "#683890"))
        town.bulbs(canvas, [(x + dx, 950 - height * 0.67) for dx in (-13, 0, 13)], 2, ("#ffd060",))
    _domed_hall(canvas, (500, 900), 88, "#20a8b8")
    for x in (385, 615):
        _domed_hall(canvas, (x, 925), 48, "#f0a838")
    for index, x in enumerate(range(227, 780, 78)):
        _domed_hall(canvas, (x, 1000 + index % 2 * 12), 40, ("#e85878", "#5878e0", "#38b898")[index % 3])


def _domed_hall(canvas: Canvas, foot: Point, radius: float, colour: str) -> None:
    def part(shape: Shape) -> Shape:
        return place(shape, foot, radius / 100)

    onion = curve([(0, -262), (22, -222), (88, -175), (98, -125), (80, -95)])
    canvas.fill(
        part(symmetric(onion)),
        radial(part([(-35, -180)])[0], radius * 1.4, tone(colour, 0.6), colour, tone(colour, -0.5)),
    )
    for share in (-0.66, -0.25, 0.25, 0.66):
        canvas.line(part([(x * share, y) for x, y in onion]), tone(colour, -0.35), radius / 60)
    canvas.fill(part(box(-98, -98, 98, 60)), sideways(foot[0], radius, "#b868a0", "#50307c"))
    for x in (-60, 0, 60):
        canvas.fill(part(archway((x, -15), 32, 62)), "#ffd068")
    canvas.glow(part([(0, -40)])[0], radius * 1.4, town.LAMPLIGHT, 0.45)


def _lamp(canvas: Canvas, centre: Point, radius: float, glass: tuple[str, str, str]) -> None:
    def part(shape: Shape) -> Shape:
        return place(shape, centre, radius / 100)

    def on_globe(around: float, up: float) -> Point:
        latitude = math.radians(up)
        return 100 * math.sin(math.radians(around)) * math.cos(latitude), -90 * math.sin(latitude)

    globe, step = part(oval((0, 0), 100, 0.9)), 9 if radius > 80 else 11.25
    canvas.fill(globe, tone(glass[0], -0.45))
    rings = ("#fffbe8", glass[2], glass[0], glass[0], glass[1], "#fff0c0", glass[2], glass[0], glass[1])
    with canvas.inside(globe):
        for row in range(-8, 9):
            for col in range(-10 + row % 2, 11, 2):
                # Diamonds of glass, whose colours spread from the middle in an eight-pointed star.
                ring = min(max(abs(row), abs(col)), (abs(row) + abs(col)) * 0.7)
                shard = star((col * step, row * step), step * 0.88, step * 0.88, 2)
                colour = tone(rings[round(ring) % len(rings)], canvas.rng.uniform(-0.05, 0.2))
                canvas.fill(part([on_globe(*corner) for corner in shard]), colour)
    canvas.fill(globe, radial(centre, radius, "#30104000", "#30104000", "#30104058"))
    canvas.glow(centre, radius * 1.5, mix(glass[1], "#ffc040", 0.6), 0.7)
    metal = sideways(centre[0], radius / 2, *BRASS)
    canvas.fill(
        part(symmetric([(0, -140), (7, -134), (6, -120), (20, -112), (28, -96), (52, -82), (52, -73)])), metal
    )
    canvas.fill(part(symmetric([(48, 76), (44, 86), (18, 100), (6, 110), (11, 120), (0, 142)])), metal)
    for x in steps(-38, 38, 6):
        canvas.fill(part(oval((x, -80), 3)), "#fff4c0")
