"""Koi among water lilies, seen from above, with sunlight rippling over the pebbles."""

import math

import numpy as np

from game.tools.pictures.kit.canvas import Canvas
from game.tools.pictures.kit.colours import WHITE, fade, linear, mix, radial, tone
from game.tools.pictures.kit.shapes import (
    EVERYWHERE,
    Point,
    Shape,
    arc,
    bend,
    curve,
    heading,
    leaf,
    oval,
    place,
    polar,
    ribbon,
    scatter,
    steps,
)

PEBBLES = ("#2f8f9a", "#56b0a0", "#2a6aa0", "#8fb890", "#c9b98a", "#4a78b8", "#7a7fb8")
# Nose, length, the way from nose to tail, its bend, skin, patches.
KOI = (
    ((640, 330), 430, 205, -85, "#fff4e6", ("#f0381e", "#f0381e", "#ff6a1e")),
    ((370, 690), 440, 22, -88, "#ff8a1c", ("#fff1dc", "#e8401a", "#2c2448")),
    ((505, 455), 190, 110, -70, "#ffd23a", ("#ffa51e", "#fff3b8")),
    ((690, 170), 270, -30, 55, "#ffc42e", ("#ff8c1a", "#fff3b8")),
    ((300, 790), 290, 175, -60, "#fff4e6", ("#2c2448", "#f0481e", "#f0481e")),
    ((560, 835), 260, 50, -50, "#f0402a", ("#fff1dc", "#ff8a3a")),
    ((130, 610), 230, -115, 50, "#ff9a5a", ("#fff1dc", "#e8401a")),
    ((440, 150), 190, -130, -55, "#f4f0ff", ("#5a7ad8", "#ff6a2a")),
)
PADS = (
    (70, 80, 125), (225, 190, 72), (40, 275, 70), (565, 30, 66), (950, 330, 105), (835, 300, 48),
    (975, 500, 62), (930, 900, 130), (965, 720, 66), (60, 720, 58), (330, 965, 90), (460, 930, 46),
    (20, 990, 62), (985, 20, 50), (215, 655, 38),
)  # fmt: skip
LILIES = (((135, 150), 100, "#ff5c9e"), ((905, 405), 78, "#ffc2d8"), ((865, 835), 108, "#ff6fae"),
          ((285, 925), 64, "#c48cff"), ((590, 60), 44, "#ffe07a"))  # fmt: skip


def paint(canvas: Canvas) -> None:
    _pond_floor(canvas)
    for koi in KOI:
        _koi(canvas, *koi)
    for centre in ((650, 335), (360, 685), (770, 700), (330, 90), (90, 470)):
        for radius in (26, 48, 76, 110):
            canvas.line(oval(centre, radius), "#dcfff8", 2.6 - radius / 80, 0.62 - radius / 260)
    for x, y, radius in PADS:
        _lily_pad(canvas, (x, y), radius)
    for lily in LILIES:
        _water_lily(canvas, *lily)
    for spot in scatter(canvas.rng, 150):
        petal = leaf(spot, 20, canvas.rng.uniform(0, 360), 0.6, 1.4)
        canvas.fill(place(petal, (5, 8)), "#0a3058", 0.3)
        canvas.fill(petal, canvas.rng.choice(("#ffd0e2", "#ff9cc4", "#fff0c0")))


def _pond_floor(canvas: Canvas) -> None:
    rng = canvas.rng
    canvas.fill(EVERYWHERE, "#14507a")
    for spot in scatter(rng, 24) + scatter(rng, 62):
        colour, size = rng.choice(PEBBLES), rng.uniform(13, 27)
        pebble = oval(spot, size, rng.uniform(0.6, 0.9), rng.uniform(0, 180))
        canvas.fill(place(pebble, (3, 4)), "#0c2c58", 0.55)
        canvas.fill(pebble, colour)
        canvas.fill(
            oval((spot[0] - size / 5, spot[1] - size / 5), size / 2, 0.6, -30), tone(colour, 0.2), 0.7
        )
    canvas.fill(EVERYWHERE, linear((150, 0), (850, 1000), "#22d0b4", "#0a8cb0", "#0c58a8", "#3438a0"), 0.62)
    for bumps in (7, 11):
        crests = np.exp(-np.abs(canvas.noise(bumps, bumps, 2) - 0.5) * 70)
        canvas.wash(crests * canvas.noise(3, 3, 1) * 0.6, "#b4ffe6", light=True)
    canvas.glow((430, 380), 520, "#7affd8", 0.4)


def _koi(
    canvas: Canvas, nose: Point, length: float, angle: float, turn: float, skin: str, patches: tuple[str, ...]
) -> None:
    rng, girth = canvas.rng, length * 0.2
    spine = bend(nose, length * 0.8, angle, turn, 40)
    profile = [girth * math.sin(math.pi * (0.94 * t) ** 0.56) ** 0.85 for t in steps(0, 1, 41)]
    body = curve(ribbon(spine, *profile)[::2], closed=True, detail=3)
    backward = [heading(spine[i], spine[i + 1]) for i in range(40)]
    canvas.fill(place(body, (16, 26)), "#08204e", 0.55, blur=9)
    for side in (-1, 1):
        for joint, size in ((10, 0.21), (23, 0.12)):
            root = polar(spine[joint], profile[joint] * 0.36, backward[joint] + 90 * side)
            _fin(canvas, root, length * size, backward[joint] + 52 * side, -26 * side, skin)
        _fin(canvas, spine[38], length * 0.3, backward[39] + 17 * side, turn * 0.4, skin)
    canvas.fill(body, skin)
    with canvas.inside(body):
        for index, joint in enumerate(range(5, 38, 7)):
            centre = polar(spine[joint], rng.uniform(-0.25, 0.25) * girth, backward[joint] + 90)
            blot = [polar(centre, girth * rng.uniform(0.24, 0.52), a) for a in range(0, 360, 45)]
            canvas.fill(curve(blot, closed=True), patches[index % len(patches)])
        for joint in range(9, 39):
            for across in steps(-0.5, 0.5, 6):
                offset = (across + joint % 2 * 0.1) * profile[joint]
                centre = polar(spine[joint], offset, backward[joint] + 90)
                scale = arc(centre, profile[joint] * 0.11, backward[joint] - 75, backward[joint] + 75)
                canvas.line(scale, "#8a2c20", 0.9, 0.25)
        for inset in steps(0.04, 0.34, 6):
            canvas.outline(body, "#5a2458", girth * inset, 0.07)
        canvas.light(ribbon(spine[3:34], 2, girth * 0.25, 2), WHITE, 0.45, blur=girth / 14)
    canvas.fill(ribbon(spine[14:29], 0, girth * 0.1, 0), tone(skin, 0.5), 0.85)
    for side in (-1, 1):
        eye = polar(spine[3], profile[3] * 0.4, angle + 90 * side)
        canvas.dot(eye, girth * 0.065, "#fff8e0")
        canvas.dot(eye, girth * 0.045, "#201838")
        canvas.line(bend(spine[1], girth * 0.42, angle + 110 * side, -70 * side), tone(skin, 0.4), 1.4)


def _fin(canvas: Canvas, root: Point, length: float, angle: float, turn: float, skin: str) -> None:
    rays = [bend(root, length * (1 - (a / 42) ** 2), angle + a, turn) for a in steps(-24, 24, 9)]
    web: Shape = rays[0] + curve([ray[-1] for ray in rays], detail=2) + rays[-1][::-1]
    canvas.fill(web, radial(root, length, skin, fade(tone(skin, 0.5), 0.85), fade(WHITE, 0.5)))
    for ray in rays:
        canvas.line(ray, WHITE, 1, 0.55)


def _lily_pad(canvas: Canvas, centre: Point, radius: float) -> None:
    rng = canvas.rng
    notch, green = rng.uniform(0, 360), mix("#2c9c48", "#9ccc38", rng.random())
    angles = steps(notch + 9, notch + 351, 17)
    rim = curve([polar(centre, radius * rng.uniform(0.96, 1.02), angle) for angle in angles])
    pad = [polar(centre, radius * 0.08, notch), *rim]
    canvas.fill(place(pad, (12, 18)), "#08204e", 0.55, blur=7)
    canvas.fill(pad, radial(centre, radius, tone(green, 0.45), green, mix(green, "#0c6850", 0.6)))
    for angle in angles[1:-1]:
        vein = bend(centre, radius * 0.92, angle, 6)
        canvas.fill(ribbon(vein, 2.8, 0.5), "#e6ffa8", 0.55)
        canvas.line(bend(vein[5], radius * 0.28, angle - 22, -8), "#e6ffa8", 0.8, 0.4)
    canvas.outline(pad, mix(green, "#f0f080", 0.6), 2.4)
    for _ in range(int(radius / 22)):
        (x, y), size = (
            polar(centre, radius * rng.uniform(0.3, 0.8), rng.choice(angles[1:-1])),
            rng.uniform(3, 7),
        )
        canvas.dot((x + 1.5, y + 2), size, "#0c5040", 0.5)
        canvas.dot((x, y), size, tone(green, 0.4))
        canvas.dot((x - size / 3, y - size / 3), size / 3, WHITE)


def _water_lily(canvas: Canvas, centre: Point, radius: float, colour: str) -> None:
    canvas.fill(oval((centre[0] + 8, centre[1] + 12), radius * 0.9), "#08304a", 0.5, blur=8)
    for ring, (size, count) in enumerate(((1, 13), (0.82, 11), (0.62, 9), (0.42, 7))):
        for index in range(count):
            petal = leaf(centre, radius * size, 360 * index / count + ring * 17, 0.4, 1.35)
            canvas.fill(petal, radial(centre, radius * size, tone(colour, -0.3), colour, tone(colour, 0.85)))
            canvas.outline(petal, tone(colour, -0.25), 0.9, 0.6)
    canvas.dot(centre, radius * 0.15, "#ff9c1a")
    for angle in range(0, 360, 15):
        canvas.fill(leaf(centre, radius * canvas.rng.uniform(0.15, 0.25), angle, 0.2, 2), "#ffe44a")
    canvas.glow(centre, radius * 0.7, "#ffd860", 0.5)
