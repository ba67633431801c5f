"""Outlines and paths, as lists of points."""

import math
from collections.abc import Sequence
from itertools import pairwise
from random import Random

Point = tuple[float, float]
Shape = list[Point]

SIDE = 1000


def polar(centre: Point, radius: float, angle: float) -> Point:
    turn = math.radians(angle)
    return centre[0] + radius * math.cos(turn), centre[1] + radius * math.sin(turn)


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def heading(start: Point, end: Point) -> float:
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))


def steps(start: float, end: float, count: int) -> list[float]:
    """`count` evenly spaced numbers, both ends included."""
    return [start + (end - start) * index / (count - 1) for index in range(count)]


def place(shape: Shape, at: Point, scale: float = 1, angle: float = 0, flip: bool = False) -> Shape:
    """A shape that was drawn around (0, 0): mirrored left to right, scaled, turned and moved."""
    cos, sin = polar((0, 0), scale, angle)
    side = -1 if flip else 1
    return [(at[0] + side * x * cos - y * sin, at[1] + side * x * sin + y * cos) for x, y in shape]


def symmetric(half: Shape) -> Shape:
    """The right half of an outline, completed by its mirror image in x = 0."""
    return half + [(-x, y) for x, y in reversed(half) if x]


def box(left: float, top: float, right: float, bottom: float) -> Shape:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


EVERYWHERE = box(0, 0, SIDE, SIDE)


def arc(centre: Point, radius: float, start: float, end: float, squash: float = 1) -> Shape:
    count = 3 + int(abs(end - start) / 360 * (8 + 6 * math.sqrt(radius)))
    points = (polar((0, 0), radius, angle) for angle in steps(start, end, count))
    return [(centre[0] + x, centre[1] + y * squash) for x, y in points]


def oval(centre: Point, radius: float, squash: float = 1, angle: float = 0) -> Shape:
    return place(arc((0, 0), radius, 0, 360, squash), centre, angle=angle)


def archway(foot: Point, width: float, height: float) -> Shape:
    """A round-topped opening that stands on `foot`."""
    x, y = foot
    return [(x - width / 2, y), *arc((x, y - height + width / 2), width / 2, 180, 360), (x + width / 2, y)]


def star(centre: Point, outer: float, inner: float, tips: int, angle: float = -90) -> Shape:
    return [polar(centre, inner if i % 2 else outer, angle + 180 * i / tips) for i in range(2 * tips)]


def leaf(root: Point, length: float, angle: float, width: float = 0.4, belly: float = 1) -> Shape:
    """Pointed at both ends. A `belly` over 1 moves the widest part towards the tip, as on a petal."""
    edge = [
        (t, math.sin(math.pi * t**belly) ** 0.8 * width / 2) for t in steps(0, 0.999, 6 + int(length / 6))
    ]
    return place(edge + [(x, -y) for x, y in reversed(edge)], root, length, angle)


def curve(points: Sequence[Point], closed: bool = False, detail: int = 8) -> Shape:
    """A smooth (Catmull-Rom) path through the points."""
    knots = [points[-1], *points, *points[:2]] if closed else [points[0], *points, points[-1]]

    def spline(a: float, b: float, c: float, d: float, t: float) -> float:
        return b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2

    return [
        (spline(a[0], b[0], c[0], d[0], i / detail), spline(a[1], b[1], c[1], d[1], i / detail))
        for a, b, c, d in zip(knots, knots[1:], knots[2:], knots[3:], strict=False)
        for i in range(detail)
    ] + [knots[-2]]


def ribbon(path: Shape, *widths: float) -> Shape:
    """The outline of a stroke along `path`, whose width passes evenly through `widths`."""
    left, right = [], []
    for index, point in enumerate(path):
        along = index / (len(path) - 1) * (len(widths) - 1)
        stop = min(int(along), len(widths) - 2)
        half = (widths[stop] + (widths[stop + 1] - widths[stop]) * (along - stop)) / 2
        angle = heading(path[max(index - 1, 0)], path[min(index + 1, len(path) - 1)])
        left.append(polar(point, half, angle - 90))
        right.append(polar(point, half, angle + 90))
    return left + right[::-1]


def bend(start: Point, length: float, angle: float, turn: float, count: int = 8) -> Shape:
    """A path that sets off at `angle` and turns steadily by `turn` in all."""
    path = [start]
    for step in steps(0, turn, count):
        path.append(polar(path[-1], length / count, angle + step))
    return path


def wave(start: Point, length: float, angle: float, swing: float, cycles: float, phase: float) -> Shape:
    """A path that snakes along at `angle`, swinging wider as it goes."""
    sway = [(t, math.sqrt(t) * math.sin(math.radians(phase + 360 * cycles * t))) for t in steps(0, 1, 40)]
    return place([(t * length, side * swing) for t, side in sway], start, angle=angle)


def roughen(rng: Random, path: Shape, amount: float, depth: int = 3) -> Shape:
    """A craggy version of a path, by moving midpoints."""
    for _ in range(depth):
        rough = [path[0]]
        for start, end in pairwise(path):
            offset = rng.uniform(-amount, amount) * math.dist(start, end)
            rough += [polar(between(start, end, 0.5), offset, heading(start, end) + 90), end]
        path = rough
    return path


def below(path: Shape, bottom: float = SIDE) -> Shape:
    """All that lies under a skyline."""
    return [*path, (path[-1][0], bottom), (path[0][0], bottom)]


def scatter(rng: Random, spacing: float, area: Shape = EVERYWHERE) -> list[Point]:
    """Points all over the bounds of `area`, irregular but without gaps, from the top down."""
    left, top, right, bottom = bounds(area)
    points = [
        (left + (col + rng.random()) * spacing, top + (row + rng.random()) * spacing)
        for row in range(math.ceil((bottom - top) / spacing))
        for col in range(math.ceil((right - left) / spacing))
    ]
    return sorted(points, key=lambda point: point[1])


def bounds(shape: Shape) -> tuple[float, float, float, float]:
    xs, ys = zip(*shape, strict=True)
    return min(xs), min(ys), max(xs), max(ys)
