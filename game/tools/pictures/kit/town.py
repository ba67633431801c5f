"""Things that people build and light."""

from collections.abc import Sequence

from game.tools.pictures.kit.canvas import Canvas
from game.tools.pictures.kit.colours import mix, radial, tone, vertical
from game.tools.pictures.kit.shapes import (
    Point,
    Shape,
    arc,
    archway,
    between,
    bounds,
    box,
    curve,
    oval,
    place,
    steps,
    symmetric,
)

LAMPLIGHT = "#ffb444"


def lattice(canvas: Canvas, corners: Shape, panes: tuple[int, int], colour: str, width: float) -> None:
    """Bars across any four corners, given clockwise from the top left."""
    a, b, c, d = corners
    for share in steps(0, 1, panes[0] + 1):
        canvas.line([between(a, b, share), between(d, c, share)], colour, width)
    for share in steps(0, 1, panes[1] + 1):
        canvas.line([between(a, d, share), between(b, c, share)], colour, width)


def window(canvas: Canvas, corners: Shape, frame: str, panes: tuple[int, int] = (2, 2)) -> None:
    left, top, right, bottom = bounds(corners)
    warm = mix("#ff9430", "#ffd050", canvas.rng.random())
    canvas.fill(corners, vertical(top, bottom, warm, tone(warm, 0.7)))
    lattice(canvas, corners, panes, frame, min(3, (bottom - top) / 20))
    canvas.glow(between((left, top), (right, bottom), 0.5), min(bottom - top, 90) * 1.2, LAMPLIGHT, 0.4)


def lantern(canvas: Canvas, centre: Point, radius: float, colour: str, squash: float = 0.85) -> None:
    """A ribbed paper lantern with a tassel."""
    (x, y), half = centre, radius * squash
    canvas.glow(centre, radius * 3, mix(colour, LAMPLIGHT, 0.4), 0.6)
    for offset in steps(-0.12, 0.12, 4):
        strand = [(x + offset * radius / 2, y + half), (x + offset * radius, y + half + radius * 0.85)]
        canvas.line(strand, mix(colour, "#ffc040", 0.5), radius / 18)
    canvas.fill(box(x - radius * 0.36, y - half * 1.13, x + radius * 0.36, y + half * 1.13), "#e8a030")
    paper = radial(
        (x, y + half / 6),
        max(radius, half) * 1.1,
        "#fff4b0",
        mix(colour, "#ffc040", 0.5),
        colour,
        tone(colour, -0.3),
    )
    canvas.fill(oval(centre, radius, squash), paper)
    for width in (0.25, 0.58, 0.84):
        canvas.line(oval(centre, half, width / squash, 90), tone(colour, -0.3), radius / 34, 0.5)


def bulbs(canvas: Canvas, wire: Shape, size: float, colours: Sequence[str]) -> None:
    """A string of lights, one at each point."""
    canvas.line(wire, "#2c2040", size / 3)
    for index, spot in enumerate(wire):
        canvas.glow(spot, size * 5, colours[index % len(colours)], 0.8)
        canvas.dot(spot, size, tone(colours[index % len(colours)], 0.65))


def cottage(canvas: Canvas, foot: Point, width: float, wall: str, roof: str) -> None:
    """Seen from its gable end, with one long side showing."""

    def part(shape: Shape) -> Shape:
        return place(shape, foot, width / 100)

    canvas.fill(part(box(28, -92, 39, -60)), tone(wall, -0.3))
    canvas.fill(part(box(0, -44, 66, 0)), tone(wall, -0.35))
    gable = part([(-56, 0), (-56, -44), (-26, -78), (4, -44), (4, 0)])
    canvas.fill(gable, wall)
    with canvas.inside(gable):
        lattice(canvas, part(box(-56, -78, 4, 0)), (1, 11), tone(wall, -0.2), width / 130)
    canvas.fill(part([(-26, -82), (44, -80), (75, -38), (8, -38)]), roof)
    canvas.line(part([(-63, -38), (-26, -81), (9, -39)]), tone(roof, 0.3), width / 20)
    for left, top in ((-47, -36), (16, -31), (41, -31), (-33, -60)):
        window(canvas, part(box(left, top, left + 15, top + 16)), tone(wall, -0.5))
    canvas.fill(part(archway((-13, 0), 17, 32)), tone(wall, -0.55))


def pagoda(canvas: Canvas, foot: Point, height: float, wall: str, roof: str) -> None:
    x, y = foot
    eave = symmetric([(0, -0.4), *curve([(0.3, -0.4), (0.6, -0.14), (1.05, -0.16)]), (0.8, 0.03), (0, 0.03)])
    for storey in range(5):
        half, floor = height * (0.15 - storey * 0.02), y - height * storey * 0.165
        canvas.fill(box(x - half, floor - height * 0.13, x + half, floor), wall)
        for offset in (-0.6, 0, 0.6):
            canvas.fill(
                archway((x + offset * half, floor - height * 0.035), half * 0.38, height * 0.07), "#ffdc78"
            )
        canvas.glow((x, floor - height * 0.06), half * 2, LAMPLIGHT, 0.5, 0.5)
        canvas.fill(place(eave, (x, floor - height * 0.125), half * 1.7), roof)
        canvas.line(
            place(
                curve([(-1.05, -0.16), (-0.75, 0.02), (0.75, 0.02), (1.05, -0.16)]),
                (x, floor - height * 0.125),
                half * 1.7,
            ),
            "#ffc060",
            height / 220,
        )
    canvas.fill(
        [(x - height / 70, y - height * 0.82), (x, y - height), (x + height / 70, y - height * 0.82)],
        "#ffc060",
    )


def stroller(canvas: Canvas, foot: Point, height: float, robe: str, parasol: str) -> None:
    """Someone walking away under a parasol."""
    scale, tilt = height / 100, canvas.rng.uniform(-16, 16)
    for step in (-5, 4):
        canvas.fill(place(oval((step, -3 - step / 4), 6, 0.5, 90), foot, scale), "#2a1c3c")
    coat = curve(symmetric([(0, -76), (10, -72), (15, -50), (10, -44), (13, -9), (0, -6)]), closed=True)
    canvas.fill(
        place(coat, foot, scale), vertical(foot[1] - height, foot[1], tone(robe, 0.3), robe, tone(robe, -0.4))
    )
    canvas.fill(place(box(-10, -51, 10, -44), foot, scale), tone(parasol, 0.4))
    canvas.dot((foot[0], foot[1] - 80 * scale), 7.5 * scale, "#2a1c3c")
    top = (foot[0], foot[1] - height * 1.02)
    rim = place(arc((0, 14), 34, 0, 180, 0.2)[::-1], top, scale, tilt)
    canopy = rim + place(curve([(34, 14), (18, 4), (0, 0), (-18, 4), (-34, 14)]), top, scale, tilt)
    canvas.fill(canopy, radial(top, 38 * scale, tone(parasol, 0.7), parasol))
    for tip in rim[::2]:
        canvas.line([top, tip], tone(parasol, -0.35), scale * 0.6, 0.7)


def sailboat(canvas: Canvas, keel: Point, height: float, hull: str, tilt: float = 0) -> None:
    def part(shape: Shape) -> Shape:
        return place(shape, keel, height / 100, tilt)

    cloth = vertical(keel[1] - height, keel[1], "#fffaf0", "#ffd8a8")
    canvas.fill(part([(-2, -17), (-2, -98), *curve([(-4, -96), (-28, -58), (-40, -19)])]), cloth)
    canvas.fill(part([(4, -16), *curve([(2, -88), (28, -54), (42, -15)])]), mix(hull, "#ffe0b0", 0.6))
    canvas.line(part([(0, -10), (0, -104)]), "#4a2c38", height / 60)
    canvas.fill(part([(0, -104), (-15, -101), (0, -97)]), hull)
    canvas.fill(part([(-42, -12), (48, -14), (32, 2), (-34, 2)]), hull)
    canvas.line(part([(-42, -12), (48, -14)]), "#fff0d8", height / 45)
