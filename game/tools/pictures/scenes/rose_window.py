"""A stained-glass rose window with the sun behind it; its colours go once round the rainbow."""

import math
from itertools import pairwise

from game.tools.pictures.kit.canvas import Canvas
from game.tools.pictures.kit.colours import linear, mix, radial, ramp, tone
from game.tools.pictures.kit.shapes import (
    EVERYWHERE,
    Point,
    Shape,
    arc,
    between,
    bounds,
    heading,
    leaf,
    oval,
    polar,
    star,
    steps,
)

CENTRE = (500, 500)
RAINBOW = ("#e8203c", "#ff7a14", "#ffcc1e", "#3cc03c", "#10b8c0", "#1c64f0", "#8a34e0", "#e62c9c", "#e8203c")
LEAD, GOLD = "#241a3c", "#ffc832"


def paint(canvas: Canvas) -> None:
    canvas.fill(EVERYWHERE, LEAD)
    _mosaic(canvas, steps(490, 730, 6), 56, hue=150)
    for angle in range(45, 360, 90):
        _rosette(canvas, polar(CENTRE, 592, angle), 88, angle + 20, 8)
        for side in (-14.5, 14.5):
            _rosette(canvas, polar(CENTRE, 545, angle + side), 40, angle - 40 + 3 * side, 5)
    _mosaic(canvas, steps(130, 462, 8), 48, hue=0, shade=-0.3)
    _mosaic(canvas, [462, 496], 48, hue=60, shade=0.25)
    canvas.outline(oval(CENTRE, 462), LEAD, 8)
    canvas.outline(oval(CENTRE, 497), LEAD, 11)
    for angle in range(0, 360, 30):
        _rosette(canvas, polar(CENTRE, 404, angle + 15), 52, angle + 15, 6)
        _lancet(canvas, angle)
    _sun(canvas)
    canvas.glow(CENTRE, 430, "#ffe6a0", 0.4)
    canvas.glow((230, 190), 380, "#fff0d0", 0.25)


def _hue(angle: float) -> str:
    return ramp(RAINBOW, (angle + 140) % 360 / 360)


def _pane(canvas: Canvas, shape: Shape, colour: str, lead: float = 2.8) -> None:
    """One piece of glass, brightest somewhere near its middle."""
    rng = canvas.rng
    left, top, right, bottom = bounds(shape)
    hot = between((left, top), (right, bottom), rng.uniform(0.3, 0.6))
    colour = tone(colour, rng.uniform(-0.16, 0.16))
    reach = math.hypot(right - left, bottom - top) * 0.6
    canvas.fill(shape, radial(hot, reach, tone(colour, 0.42), colour, tone(colour, -0.3)))
    canvas.outline(shape, LEAD, lead)


def _mosaic(canvas: Canvas, radii: list[float], count: int, hue: float, shade: float = 0) -> None:
    for ring, (inner, outer) in enumerate(pairwise(radii)):
        for start, end in pairwise(steps(ring * 180 / count, 360 + ring * 180 / count, count + 1)):
            colour = tone(_hue(start + hue + canvas.rng.uniform(-22, 22)), shade)
            _pane(canvas, arc(CENTRE, outer, start, end) + arc(CENTRE, inner, end, start), colour, 2.2)


def _rosette(canvas: Canvas, centre: Point, radius: float, hue: float, petals: int) -> None:
    for start, end in pairwise(steps(0, 360, 2 * petals + 1)):
        _pane(canvas, [centre, *arc(centre, radius, start, end)], _hue(hue + 170), 2)
    for index in range(petals):
        angle = heading(CENTRE, centre) + 360 * index / petals
        _pane(canvas, leaf(centre, radius * 0.95, angle, 3.4 / petals, 1.7), tone(_hue(hue), 0.2))
        _pane(canvas, leaf(centre, radius * 0.62, angle, 2 / petals, 1.7), tone(_hue(hue + 30), 0.65), 1.6)
    _pane(canvas, oval(centre, radius * 0.22), GOLD)
    canvas.outline(oval(centre, radius), LEAD, 6)


def _lancet(canvas: Canvas, angle: float) -> None:
    """One of the twelve great petals, with a plant growing up it."""
    root, colour = polar(CENTRE, 105, angle), _hue(angle)
    petal = leaf(root, 350, angle, 0.42, 1.65)
    with canvas.inside(petal):
        for distance in range(470, 90, -48):
            for side in (-1, 1):
                foot = polar(CENTRE, distance - 64, angle)
                slat = [foot, polar(foot, 130, angle + 50 * side), polar(foot, 130, angle)]
                _pane(canvas, slat, tone(_hue(angle + canvas.rng.uniform(-14, 14)), 0.12), 2.2)
        canvas.outline(petal, LEAD, 29)
        canvas.outline(petal, mix(colour, "#fff6d8", 0.6), 23)
    for distance, size in ((205, 40), (245, 54), (290, 56)):
        for side in (-42, 42):
            sprig = leaf(polar(CENTRE, distance, angle), size, angle + side, 0.45)
            _pane(canvas, sprig, tone(_hue(angle + 110), 0.3), 2.2)
    bud = polar(CENTRE, 362, angle)
    _pane(canvas, star(bud, 36, 17, 8, angle), "#fff2c0")
    _pane(canvas, oval(bud, 12), _hue(angle + 180))
    canvas.outline(petal, LEAD, 7)


def _sun(canvas: Canvas) -> None:
    _pane(canvas, oval(CENTRE, 150), "#1c50d8")
    for length, offset, colour in ((150, 0, "#ff5a1e"), (134, 11.25, "#ffa41e"), (100, 0, "#ffe45a")):
        for angle in steps(offset, offset + 337.5, 16):
            _pane(canvas, leaf(CENTRE, length, angle, 0.27, 1.7), colour, 2.4)
    canvas.outline(oval(CENTRE, 152), LEAD, 8)
    canvas.dot(CENTRE, 48, linear((460, 460), (540, 540), "#fffbe0", GOLD))
    _pane(canvas, star(CENTRE, 46, 24, 8), "#fffbe6", 2)
    canvas.outline(oval(CENTRE, 48), LEAD, 4)
