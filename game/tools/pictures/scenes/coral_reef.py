"""A turtle gliding through sunbeams over a coral reef."""

import math

import numpy as np

from game.tools.pictures.kit import land, sea, sky
from game.tools.pictures.kit.canvas import Canvas
from game.tools.pictures.kit.colours import fade, linear, mix, radial, tone, vertical
from game.tools.pictures.kit.shapes import (
    EVERYWHERE,
    Point,
    Shape,
    below,
    bend,
    curve,
    leaf,
    oval,
    place,
    polar,
    ribbon,
    scatter,
    star,
    steps,
    symmetric,
)

SUN = (400, -60)


def paint(canvas: Canvas) -> None:
    rng = canvas.rng
    canvas.fill(EVERYWHERE, radial(SUN, 1150, "#a8fff0", "#20c8e0", "#1088d8", "#1850b8", "#303098"))
    canvas.brush(sky.around(SUN, 600), size=70, contrast=8)
    swell = np.exp(-np.abs(canvas.noise(6, 30, 2) - 0.5) * 26)
    canvas.wash(swell * np.clip(np.linspace(1, -3.4, 500), 0, 1)[:, None], "#e8fff8", light=True)
    for y, colour in ((610, "#1c70c8"), (700, "#2050b0")):
        ridge = curve([(x, y + 130 * math.sin(x / 320) + rng.uniform(-25, 25)) for x in steps(0, 1000, 9)])
        canvas.fill(below(ridge), colour)
        for root in ridge[::4]:
            _coral(canvas, (root[0], root[1] + 8), rng.uniform(16, 30), -90, colour, 2)
    sky.rays(canvas, SUN, 1000, steps(45, 130, 11), "#e0fff090")
    for along in steps(0, 1, 70):
        spot = polar((700, 330), 235 + rng.gauss(0, 30), -125 + 200 * along)
        sea.fish(canvas, spot, rng.uniform(24, 36), -35 + 200 * along, "#d8f8ff", "#78b8f0")
    for x in (15, 60, 105, 900, 950, 990):
        sea.kelp(canvas, (x, 860), rng.uniform(380, 600), mix("#109878", "#78c838", rng.random()))
    _turtle(canvas, (455, 385), 1.55, -58)
    _reef(canvas)
    for x, y, length, angle, body, stripe in (
        (185, 165, 105, 10, "#ffd020", "#2c3890"),
        (60, 140, 52, 5, "#ffd020", "#2c3890"),
        (705, 255, 62, 175, "#ff68a8", "#ffe060"),
        (95, 265, 70, 0, "#ffd020", "#2c3890"),
        (765, 350, 80, 170, "#ff68a8", "#ffe060"),
        (790, 560, 125, 190, "#ffd428", "#fffbe0"),
        (230, 625, 115, -8, "#ff7418", "#ffffff"),
        (345, 715, 74, -15, "#ff7418", "#ffffff"),
        (570, 700, 95, 175, "#8050f0", "#ffe040"),
        (480, 640, 62, 170, "#ff68a8", "#ffe060"),
        (470, 790, 66, 5, "#40e0a0", "#fff8d0"),
        (670, 485, 70, 200, "#ff5048", "#ffe8c0"),
        (215, 440, 66, -20, "#b068f8", "#80f0ff"),
    ):
        sea.fish(canvas, (x, y), length, angle, body, stripe)
    for foot in ((290, 250), (640, 640), (905, 260), (150, 520)):
        sea.bubbles(canvas, foot, 240)


def _turtle(canvas: Canvas, centre: Point, scale: float, angle: float) -> None:
    def part(shape: Shape, flip: bool = False) -> Shape:
        return place(shape, centre, scale, angle, flip)

    front = curve(
        [(40, -62), (95, -92), (160, -50), (188, 25), (135, -22), (85, -36), (50, -25)], closed=True
    )
    back = curve([(35, 55), (72, 78), (76, 128), (42, 110), (22, 80)], closed=True)
    head = curve(symmetric([(0, -152), (19, -140), (26, -112), (22, -70)]), closed=True)
    for limb in (part(front), part(front, True), part(back), part(back, True), part(head)):
        canvas.fill(limb, "#e4eca0")
        with canvas.inside(limb):
            for spot in scatter(canvas.rng, 13, limb):
                canvas.fill(
                    oval(spot, canvas.rng.uniform(4, 7.5), 0.8, 30),
                    mix("#2c8860", "#78a038", canvas.rng.random()),
                )
            canvas.outline(limb, "#186060", 7, 0.6)
    for flip in (False, True):
        canvas.fill(part(oval((18, -126), 7, 0.65, 70), flip), "#182838")
        canvas.fill(part(oval((18, -128), 1.8), flip), "#ffffff")
    shell = part(curve(symmetric([(0, -84), (50, -66), (73, -8), (54, 62), (0, 104)]), closed=True))
    canvas.fill(shell, "#fce0a0")
    with canvas.inside(shell):
        for col in range(-2, 3):
            for row in range(-3, 4):
                spot = (col * 37, (row + col % 2 / 2) * 42)
                plate = part([polar(spot, 23, a) for a in range(0, 360, 60)])
                canvas.fill(plate, radial(part([spot])[0], 24 * scale, "#ffc848", "#d87828", "#803828"))
        canvas.outline(shell, "#fce0a0", 36)
        canvas.outline(shell, "#985028", 30)
        for spot in shell[::3]:
            canvas.dot(spot, 11, "#e8a040")
        canvas.fill(
            shell, linear(SUN, (520, 560), "#ffffff", "#ffffff", "#ffffc090", fade("#ffffff"), "#18307090")
        )


def _reef(canvas: Canvas) -> None:
    rng = canvas.rng
    sand = below(curve([(0, 860), (300, 880), (560, 850), (1000, 870)]))
    canvas.fill(sand, vertical(840, 1000, "#58a8d0", "#f8e0a8"))
    land.ripples(canvas, sand, ("#fffbe0", "#b09880"), 0.6, 18)
    for x, y, size in (
        (40, 840, 130),
        (200, 900, 110),
        (960, 830, 140),
        (790, 900, 115),
        (340, 925, 60),
        (670, 915, 55),
    ):
        land.rock(canvas, (x, y), size, "#5848a8", "#9080d8")
    for foot, size, colour in (
        ((85, 770), 72, "#ff4c80"),
        ((905, 760), 76, "#ff8428"),
        ((690, 890), 52, "#e858e0"),
        ((330, 900), 44, "#ffc830"),
    ):
        for angle in (-122, -90, -58):
            _coral(canvas, foot, size * 0.8, angle, tone(colour, rng.uniform(-0.25, 0)), 3)
    for x, y, colour in (
        (200, 860, "#a860f0"),
        (810, 850, "#30d0b0"),
        (25, 930, "#ffb030"),
        (975, 920, "#ff5c98"),
    ):
        for offset, height in ((-8, 125), (24, 100), (-36, 84), (4, 58)):
            tube = bend((x + offset / 2, y), height, -90 + offset / 3, offset / 4)
            canvas.fill(
                ribbon(tube, 17, 31, 27), vertical(y - height, y, tone(colour, 0.25), tone(colour, -0.45))
            )
            canvas.fill(oval(tube[-1], 14, 0.5, offset / 2), tone(colour, 0.55))
            canvas.fill(oval(tube[-1], 9.5, 0.45, offset / 2), tone(colour, -0.6))
    for foot, size, colour in (
        ((125, 975), 105, "#ff70a8"),
        ((865, 985), 110, "#ffd040"),
        ((270, 1000), 78, "#48e0b8"),
        ((725, 1005), 80, "#ff6858"),
        ((600, 900), 46, "#78e060"),
    ):
        _anemone(canvas, foot, size, colour)
    for centre, size, colour in (((440, 945), 40, "#ff5838"), ((590, 972), 26, "#b058e8")):
        canvas.fill(curve(star(centre, size, size * 0.42, 5, 12), closed=True), colour)
        for tip in star(centre, size * 0.7, size * 0.25, 5, 12):
            canvas.dot(tip, size / 14, "#fff0d0")
    for spot in ((385, 985), (515, 915), (520, 990)):
        for angle in range(-140, -39, 20):
            canvas.fill(leaf(spot, 24, angle, 0.36, 2), mix("#ff9cb0", "#fff8f0", rng.random()))


def _coral(canvas: Canvas, root: Point, length: float, angle: float, colour: str, forks: int) -> None:
    """Stubby antlers that pale towards their tips."""
    limb = bend(root, length, angle, canvas.rng.uniform(-25, 25))
    canvas.line(limb, colour, length * 0.34)
    canvas.dot(limb[-1], length * 0.17, colour)
    for side in (-1, 1) if forks else ():
        turn = side * canvas.rng.uniform(18, 40)
        _coral(canvas, limb[-1], length * 0.74, angle + turn, tone(colour, 0.05 * (4 - forks)), forks - 1)


def _anemone(canvas: Canvas, foot: Point, size: float, colour: str) -> None:
    rng = canvas.rng
    for layer in steps(1, 0.4, 4):
        for angle in steps(-175, -5, 15):
            arm = bend(
                foot, size * layer * rng.uniform(0.85, 1.1), angle, rng.uniform(-30, 30) - (angle + 90) / 3
            )
            canvas.fill(
                ribbon(arm, size / 9, size / 14), tone(colour, 0.3 - layer * 0.6 + rng.uniform(-0.1, 0.1))
            )
            canvas.dot(arm[-1], size / 21, tone(colour, 0.7))
