"""Fireworks over a harbour city, with a big wheel and a red-sailed junk."""

from itertools import pairwise

from game.tools.pictures.kit import land, sky, town
from game.tools.pictures.kit.canvas import Canvas
from game.tools.pictures.kit.colours import mix, radial, ramp, sideways, tone, vertical
from game.tools.pictures.kit.shapes import (
    EVERYWHERE,
    Point,
    Shape,
    box,
    curve,
    oval,
    place,
    polar,
    ribbon,
    steps,
)

QUAY = 735
NEON = ("#ff4890", "#ffa030", "#ffe050", "#48e890", "#38c8ff", "#b070ff", "#ff4890")
# Centre, radius, the colour of its tips, that of its heart.
BURSTS = (
    ((60, 60), 125, "#48e890", "#fff090"),
    ((945, 65), 125, "#ffa030", "#ff5870"),
    ((560, 60), 100, "#b070ff", "#ffb0f0"),
    ((85, 390), 115, "#38c8ff", "#ffffff"),
    ((925, 385), 105, "#c878ff", "#60e0ff"),
    ((525, 385), 115, "#58f0a0", "#ffe860"),
    ((735, 225), 185, "#ff4080", "#70d8ff"),
    ((305, 215), 215, "#ffb828", "#ff5060"),
)


def paint(canvas: Canvas) -> None:
    canvas.fill(EVERYWHERE, vertical(0, QUAY, "#1c2470", "#302c90", "#68309c", "#d85890", "#ffa070"))
    canvas.brush(sky.around((305, 215), 200), box(0, 0, 1000, QUAY), 66, 8)
    sky.stars(canvas, 480, 42)
    for burst in BURSTS:
        _firework(canvas, *burst)
    for haze, low, high in ((0.55, 130, 250), (0, 70, 190)):
        x = -10.0
        while x < 1000:
            width = canvas.rng.uniform(38, 66)
            _skyscraper(canvas, x, width, canvas.rng.uniform(low, high), haze)
            x += width + canvas.rng.uniform(0, 10)
    _television_tower(canvas, 645)
    _big_wheel(canvas, (175, 600), 118)
    canvas.fill(box(0, QUAY - 9, 1000, QUAY), "#282058")
    town.bulbs(canvas, [(x, QUAY - 11) for x in steps(0, 1000, 56)], 2, ("#ffd060",))
    canvas.reflect(QUAY, vertical(QUAY, 1000, "#4838a0", "#182878"), 0.3, 8, 0.5)
    for x in steps(30, 970, 12):
        land.glitter(canvas, (x, QUAY + 4), canvas.rng.uniform(130, 260), 42, ramp(NEON, x / 1000))
    land.ripples(canvas, box(0, QUAY, 1000, 1000), ("#202070", "#9080f0"), 0.5)
    town.sailboat(canvas, (130, 880), 105, "#2888c8")
    town.sailboat(canvas, (330, 800), 58, "#e84878")
    _junk(canvas, (730, 935), 1.25)


def _firework(canvas: Canvas, centre: Point, radius: float, tips: str, heart: str) -> None:
    rng = canvas.rng
    canvas.glow(centre, radius * 1.5, tips, 0.6)
    for reach, count in ((1, 30), (0.8, 26), (0.58, 20), (0.34, 14)):
        colour = mix(heart, tips, min(1, reach * 1.5 - 0.3) if reach > 0.3 else 0)
        for index in range(count):
            angle, length = 360 * (index + rng.random() / 2) / count, radius * reach * rng.uniform(0.88, 1.05)
            flight = [(polar(centre, length * t, angle), length * 0.17 * t**3) for t in steps(0.5, 1, 8)]
            trail = [(x, y + sag) for (x, y), sag in flight]
            canvas.fill(ribbon(trail, 0, radius / 80, radius / 40, 2 + radius / 32), tone(colour, 0.1))
            canvas.glow(trail[-1], radius / 9, colour, 0.7)
            canvas.dot(trail[-1], 1 + radius / 64, tone(colour, 0.75))
    canvas.glow(centre, radius * 0.55, tone(heart, 0.4))


def _skyscraper(canvas: Canvas, left: float, width: float, height: float, haze: float) -> None:
    rng, top, middle = canvas.rng, QUAY - height, left + width / 2
    wall, neon = mix(rng.choice(("#282c78", "#1c4080", "#442878")), "#a858a8", haze), rng.choice(NEON)
    crown = rng.choice(
        (
            [(left, top), (middle, top - width * 0.7), (left + width, top)],
            [(left, top), (left + width, top - width * 0.45), (left + width, top)],
            box(left + width / 5, top - 16, left + width * 0.8, top),
        )
    )
    canvas.fill(box(left, top, left + width, QUAY), wall)
    canvas.fill(box(left + width * 0.75, top, left + width, QUAY), tone(wall, -0.3))
    canvas.fill(crown, mix(wall, neon, 0.35))
    canvas.outline(crown, tone(neon, 0.3), 1.8, 1 - haze)
    lamps = rng.choice(("#ffd870", "#ffd870", "#90e8ff", "#ffb0c0"))
    for x in steps(left + 5, left + width - 10, int(width / 11)):
        for y in range(int(top) + 8, QUAY - 10, 14):
            canvas.fill(box(x, y, x + 5.5, y + 7.5), lamps, rng.choice((0.12, 0.7, 1, 1)) * (1 - haze))


def _television_tower(canvas: Canvas, x: float) -> None:
    canvas.fill(
        [(x - 30, QUAY), (x - 8, 620), (x - 5, 470), (x, 385), (x + 5, 470), (x + 8, 620), (x + 30, QUAY)],
        sideways(x, 12, "#f0e0ff", "#7060c0"),
    )
    for y, radius in ((615, 34), (500, 22)):
        canvas.glow((x, y), radius * 3, "#ff60b0", 0.8)
        canvas.dot(
            (x, y),
            radius,
            radial((x - radius / 3, y - radius / 3), radius * 1.4, "#ffe0f0", "#ff4898", "#6828a0"),
        )
        town.bulbs(canvas, [(x + offset, y) for offset in steps(-radius, radius, 7)], 1.8, ("#fff0a0",))


def _big_wheel(canvas: Canvas, hub: Point, radius: float) -> None:
    for angle in range(0, 360, 20):
        colour, (x, y) = ramp(NEON, angle / 360), polar(hub, radius, angle)
        canvas.line([hub, (x, y)], tone(colour, 0.4), 2)
        canvas.glow((x, y), 30, colour)
        canvas.dot((x, y + 7), 8.5, colour)
        canvas.fill(box(x - 5, y + 3, x + 5, y + 8), "#fff8d0")
    for share in (1, 0.86, 0.45):
        canvas.outline(oval(hub, radius * share), "#f0e8ff", 2.2)
    canvas.line([(hub[0] - 52, QUAY), hub, (hub[0] + 52, QUAY)], "#e8d8ff", 6)
    sky.sparkle(canvas, hub, 24, "#ffe080")


def _junk(canvas: Canvas, keel: Point, scale: float) -> None:
    def part(shape: Shape) -> Shape:
        return place(shape, keel, scale)

    land.glitter(canvas, keel, 70, 210, "#ff6838")
    for x, height, width in ((92, 125, 50), (-88, 135, 58), (-8, 205, 92)):
        canvas.line(part([(x, -20), (x, -height - 14)]), "#382038", 3)
        battens = [
            [
                (x - width * 0.22, -48 - (height - 70) * t),
                (x + width * (0.8 + 0.5 * t - 0.9 * t * t), -48 - (height - 35) * t),
            ]
            for t in steps(0, 1, 7)
        ]
        for lower, upper in pairwise(battens):
            panel = part(lower + upper[::-1])
            canvas.fill(panel, vertical(panel[2][1], panel[0][1], "#c81830", "#f04428", "#ff9040"))
            canvas.line(part(upper), "#581c30", 1.8)
    town.window(canvas, part(box(25, -44, 105, -24)), "#582830", (7, 1))
    deck = curve([(-150, -42), (-90, -24), (20, -20), (100, -28), (138, -52)])
    canvas.fill(part([*deck, (118, 0), (-105, 2)]), vertical(keel[1] - 50, keel[1], "#a85838", "#482438"))
    canvas.line(part(deck), "#ffc050", 3)
    for spot in part(deck)[2::4]:
        town.lantern(canvas, (spot[0], spot[1] + 10), 6, "#ff8020")
