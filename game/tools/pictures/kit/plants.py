"""Trees, leaves and flowers. A list of `shades` runs from the darkest to the lightest."""

import math
from collections.abc import Sequence

from game.tools.pictures.kit.canvas import Canvas
from game.tools.pictures.kit.colours import ramp, tone
from game.tools.pictures.kit.shapes import (
    Point,
    Shape,
    bend,
    box,
    heading,
    leaf,
    oval,
    polar,
    ribbon,
    scatter,
    steps,
)


def pine(canvas: Canvas, foot: Point, height: float, dark: str, lit: str) -> None:
    rng, (x, y) = canvas.rng, foot
    canvas.fill(box(x - height / 60, y - height / 2, x + height / 60, y), tone(dark, -0.3))
    tiers = 4 + int(height / 45)
    for level in steps(0.3, 1, tiers):
        root, reach = (x, y - height * level), height * (0.36 - 0.27 * level)
        for angle in (52, 128, 72, 108, 90):
            angle += round(rng.uniform(-7, 7))
            canvas.fill(leaf(root, reach * rng.uniform(0.95, 1.15), angle, 0.36, 1.3), dark)
        for angle in (50, 130, 76, 106):
            bough = leaf(root, reach * rng.uniform(0.65, 0.95), angle + rng.uniform(-6, 6), 0.2, 1.6)
            canvas.fill(bough, lit, 0.95 if angle > 90 else 0.55)


def foliage(canvas: Canvas, centre: Point, radius: float, shades: Sequence[str], grain: float) -> None:
    """A mass of leaves `grain` long, lit from above."""
    rng = canvas.rng
    canvas.fill(oval(centre, radius * 0.8, 0.68), shades[0])
    count = int(5 * (radius / grain) ** 2) + 6
    for layer in range(count):
        share = layer / count
        dx, dy = polar((0, 0), radius * math.sqrt(rng.random()) * (1 - share / 4), rng.uniform(0, 360))
        spot = (centre[0] + dx, centre[1] + dy * 0.7 - share * radius / 6)
        colour = ramp(shades, 0.12 + share * 0.55 - dy / radius * 0.4 + rng.uniform(-0.08, 0.08))
        canvas.fill(leaf(spot, grain * rng.uniform(0.8, 1.3), rng.uniform(0, 360), 0.62), colour)


def branches(
    canvas: Canvas, root: Point, length: float, angle: float, bark: str, depth: int = 3
) -> list[Point]:
    """A limb that forks `depth` times; returns the places where leaves would grow."""
    rng = canvas.rng
    limb = bend(root, length, angle, rng.uniform(-30, 30))
    canvas.fill(ribbon(limb, length * 0.045 * (depth + 1), length * 0.034 * (depth + 0.5)), bark)
    tips = [limb[-1]]
    for side in (-1, 1) if depth else ():
        fork = heading(limb[-2], limb[-1]) + side * rng.uniform(16, 42)
        tips += branches(canvas, limb[-2], length * rng.uniform(0.62, 0.8), fork, bark, depth - 1)
    return tips


def flower(canvas: Canvas, centre: Point, size: float, colour: str, petals: int = 5) -> None:
    turn = canvas.rng.uniform(0, 360)
    for index in range(petals):
        petal = leaf(centre, size, turn + 360 * index / petals, 4 / petals, 1.7)
        canvas.fill(petal, tone(colour, canvas.rng.uniform(-0.08, 0.3)))
    canvas.dot(centre, size * 0.24, "#ffcf3a")


def grass(canvas: Canvas, area: Shape, spacing: float, height: float, shades: Sequence[str]) -> None:
    rng = canvas.rng
    for root in scatter(rng, spacing, area):
        blade = bend(root, height * rng.uniform(0.6, 1.3), rng.uniform(-110, -70), rng.uniform(-50, 50), 4)
        canvas.fill(ribbon(blade, height / 9, 0), ramp(shades, rng.random()))


def fern(canvas: Canvas, root: Point, length: float, angle: float, turn: float, colour: str) -> None:
    stem = bend(root, length, angle, turn, 16)
    for index in range(2, 16):
        size = length * 0.21 * math.sin(math.pi * (index / 16.5) ** 0.65)
        for side in (-1, 1):
            blade = leaf(stem[index], size, heading(stem[index], stem[index + 1]) + 62 * side, 0.3)
            canvas.fill(blade, tone(colour, index / 50 + side * 0.1 - 0.1))
    canvas.line(stem, tone(colour, 0.3), length / 110)


def spire(canvas: Canvas, foot: Point, height: float, colour: str) -> None:
    """A spike of small blooms, like a lupin or lavender."""
    rng = canvas.rng
    stem = bend(foot, height, rng.uniform(-100, -80), rng.uniform(-16, 16), 16)
    canvas.line(stem, "#3c8a50", height / 55)
    for index, joint in enumerate(stem[6:]):
        for angle in (-160, -20, -90):
            bloom = leaf(joint, height * (0.11 - index * 0.006), angle + rng.uniform(-16, 16), 0.65, 1.4)
            canvas.fill(bloom, tone(colour, index / 24 + rng.uniform(-0.25, 0.15)))
