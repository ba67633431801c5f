"""Life under water."""

from game.tools.pictures.kit.canvas import Canvas
from game.tools.pictures.kit.colours import WHITE, tone, vertical
from game.tools.pictures.kit.shapes import Point, Shape, arc, curve, leaf, oval, place, ribbon, steps, wave


def fish(canvas: Canvas, centre: Point, length: float, angle: float, body: str, stripe: str) -> None:
    leftward = 90 < angle % 360 < 270

    def part(shape: Shape) -> Shape:
        return place(shape, centre, length / 100, angle - 180 * leftward, flip=leftward)

    canvas.fill(part(curve([(-28, 0), (-54, -20), (-49, 0), (-54, 20)], closed=True)), tone(stripe, -0.1))
    trunk = part(curve([(50, 2), (22, -21), (-10, -20), (-36, 0), (-10, 19), (22, 20)], closed=True))
    if length < 50:  # too far off for details
        canvas.fill(part(leaf((-36, 0), 86, 0, 0.32, 1.3)), body)
        canvas.fill(part(oval((33, -2), 3.5)), "#203060")
        return
    for side in (-1, 1):
        canvas.fill(
            part(curve([(24, 18 * side), (-8, 34 * side), (-26, 10 * side)], closed=True)), tone(body, -0.2)
        )
    canvas.fill(
        trunk,
        vertical(centre[1] - length / 4, centre[1] + length / 4, tone(body, 0.4), body, tone(body, -0.25)),
    )
    with canvas.inside(trunk):
        for x in (22, -2, -25):
            band = part(curve([(x + 2, -26), (x - 3, 0), (x + 2, 26)]))
            canvas.line(band, tone(body, -0.7), length * 0.11)
            canvas.line(band, stripe, length * 0.08)
    canvas.fill(part(leaf((14, 5), 22, 155, 0.5, 1.6)), tone(body, -0.15))
    canvas.fill(part(oval((34, -4), 5)), WHITE)
    canvas.fill(part(oval((35, -4), 3.2)), "#201838")


def kelp(canvas: Canvas, root: Point, height: float, colour: str) -> None:
    stem = wave(root, height, -90, 14, height / 190, canvas.rng.uniform(0, 360))
    canvas.fill(ribbon(stem, 7, 2), tone(colour, -0.3))
    for index, joint in enumerate(stem[2::2]):
        angle = -90 + (38 if index % 2 else -38) + canvas.rng.uniform(-12, 12)
        blade = wave(joint, canvas.rng.uniform(60, 90), angle, 4, 1, 0)
        canvas.fill(ribbon(blade, 2, 20, 15, 0), tone(colour, index / 45 + canvas.rng.uniform(-0.3, 0.05)))
        canvas.line(blade, tone(colour, 0.5), 0.9, 0.6)


def bubbles(canvas: Canvas, foot: Point, height: float) -> None:
    for rise in steps(0, 1, 9):
        centre = (foot[0] + canvas.rng.gauss(0, 4 + 14 * rise), foot[1] - rise * height)
        radius = canvas.rng.uniform(2.5, 5 + 8 * rise)
        canvas.dot(centre, radius, WHITE, 0.14)
        canvas.outline(oval(centre, radius), "#e0fcff", 1.1, 0.7)
        canvas.line(arc(centre, radius * 0.62, 195, 260), WHITE, radius / 4)
