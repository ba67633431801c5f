"""Jellyfish that light the deep sea by themselves."""

from itertools import pairwise

from game.tools.pictures.kit import sea, sky
from game.tools.pictures.kit.canvas import Canvas
from game.tools.pictures.kit.colours import WHITE, fade, linear, mix, radial, tone
from game.tools.pictures.kit.shapes import (
    EVERYWHERE,
    Point,
    Shape,
    arc,
    curve,
    leaf,
    oval,
    place,
    polar,
    ribbon,
    scatter,
    steps,
    wave,
)

# Centre, radius, tilt, the bell's colour, its rim's.
JELLIES = (
    ((560, 70), 44, -12, "#60e0ff", "#c0ffe0"),
    ((70, 90), 50, 18, "#ffb040", "#fff090"),
    ((930, 470), 46, -20, "#ff70c0", "#ffd0a0"),
    ((95, 470), 62, 8, "#a078ff", "#80e8ff"),
    ((480, 810), 56, 10, "#ffd040", "#ff8860"),
    ((215, 735), 82, -14, "#20e0b0", "#e0ff80"),
    ((810, 185), 108, 16, "#20b8ff", "#90ffe8"),
    ((745, 620), 122, -15, "#ff8428", "#ffe468"),
    ((370, 265), 175, 12, "#ff3ca0", "#ffb878"),
)


def paint(canvas: Canvas) -> None:
    rng = canvas.rng
    canvas.fill(EVERYWHERE, linear((250, 0), (750, 1000), "#0c78a8", "#18409c", "#38288c", "#682488"))
    canvas.brush(sky.around((500, 480), 420), size=70, contrast=11)
    sky.rays(canvas, (150, -150), 1000, steps(35, 95, 7), "#80f0ff70")
    for spot in scatter(rng, 105):
        canvas.dot(spot, rng.uniform(8, 22), rng.choice(("#60e0ff", "#ff80d0", "#b090ff")), 0.16)
    for x in (10, 75, 350, 610, 860, 930, 990):
        sea.kelp(canvas, (x, 1020), 130 + abs(x - 500) * 0.45, mix("#1888a8", "#8858d8", x / 1000))
    for path in (
        [(520, 520), (640, 420), (830, 430), (980, 330)],
        [(600, 200), (700, 70), (850, 40), (990, 60)],
        [(20, 330), (110, 290), (190, 190), (330, 30)],
    ):
        for course in curve(path, detail=7):
            spot = polar(course, rng.gauss(0, 22), rng.uniform(0, 360))
            sea.fish(canvas, spot, rng.uniform(20, 32), rng.uniform(-35, -15), "#ffe890", "#ffb050")
    for jelly in JELLIES:
        _jellyfish(canvas, *jelly)
    for foot in ((610, 350), (960, 260), (40, 720), (590, 800)):
        sea.bubbles(canvas, foot, 230)
    sky.stars(canvas, 1000, 46)


def _jellyfish(canvas: Canvas, centre: Point, radius: float, tilt: float, colour: str, rim: str) -> None:
    rng = canvas.rng

    def part(shape: Shape) -> Shape:
        return place(shape, centre, radius / 100, tilt)

    canvas.glow(centre, radius * 2.4, colour, 0.75)
    canvas.fill(part(oval((0, 22), 97, 0.26)), tone(colour, -0.35), 0.8)
    for x in steps(-92, 92, 15):
        thread = part(
            wave((x, 28), rng.uniform(170, 330), 90 + x / 22, 15, rng.uniform(1.2, 2), rng.uniform(0, 90))
        )
        canvas.fill(ribbon(thread, radius / 45 + 0.6, 0.5), mix(rim, colour, rng.random() * 0.6), 0.85)
        canvas.dot(thread[-1], 1 + radius / 70, tone(rim, 0.6))
    for x in (-34, 34, -12, 12):
        arm = curve(
            part(wave((x, 15), rng.uniform(190, 280), 90 - x / 6, 20, 1.6, rng.uniform(0, 200))), detail=2
        )
        for index, joint in enumerate(arm):
            left = 1 - index / len(arm)
            frill = leaf(joint, radius * (0.05 + 0.19 * left), rng.uniform(0, 180), 0.7, 1.6)
            canvas.fill(frill, tone(mix(colour, rim, rng.random()), rng.uniform(0, 0.45)), 0.7)
        canvas.line(arm, tone(rim, 0.7), radius / 80, 0.8)
    hem = arc((0, 22), 100, 0, 180, 0.12)
    bell = part(arc((0, 22), 100, 180, 360, 1.02) + hem)
    heart = part([(0, -12)])[0]
    canvas.fill(
        bell,
        radial(
            heart,
            radius * 1.05,
            tone(rim, 0.6),
            fade(colour, 0.92),
            fade(tone(colour, -0.15), 0.7),
            tone(colour, 0.4),
        ),
    )
    for x in steps(-88, 88, 11):
        rib = curve([(x * 0.1, -76), (x * 0.62, -52 + abs(x) / 16), (x * 0.95, -8), (x * 1.04, 28)])
        canvas.fill(ribbon(part(rib), 0, radius / 38, radius / 70), tone(rim, 0.5), 0.6)
        for spot in part(rib)[8::5]:
            canvas.dot(spot, radius / 48, WHITE, 0.8)
    for angle in steps(-160, -20, 4):
        canvas.outline(part(oval(polar((0, -2), 22, angle), 13, 0.8)), WHITE, radius / 40, 0.6)
    for start, end in pairwise(steps(0, 180, 19)):
        x, y = polar((0, 0), 97, (start + end) / 2)
        canvas.fill(part(oval((x, 25 + y * 0.12), 4 + y / 18, 1.1)), tone(rim, 0.3), 0.9)
    canvas.fill(ribbon(part(arc((0, 20), 90, 205, 255, 1.02)), 0, radius / 14, 0), WHITE, 0.7)
    canvas.glow(heart, radius * 0.9, rim, 0.6)
