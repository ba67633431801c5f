"""A street of tea houses on a festival night, after rain."""

from itertools import pairwise

from game.tools.pictures.kit import plants, sky, town
from game.tools.pictures.kit.canvas import Canvas
from game.tools.pictures.kit.colours import mix, ramp, sideways, tone, vertical
from game.tools.pictures.kit.land import glitter
from game.tools.pictures.kit.shapes import (
    EVERYWHERE,
    Point,
    Shape,
    between,
    box,
    curve,
    oval,
    place,
    polar,
    ribbon,
    steps,
    symmetric,
)

HORIZON, LENS, EYE, KERB = 665, 620, 2.0, 3.0
WALLS = ("#781c34", "#144868", "#843c28", "#3c2878", "#18544c", "#702458")
PAPERS = ("#f0241e", "#ff8a14", "#f0241e", "#ff4c8a", "#f0241e", "#ffb81e", "#14b89c")
GLAZES = ("#2048c0", "#108878", "#b82030", "#6838a8")
HAZE, TIMBER = "#c860a8", "#3c1c34"
VASE = curve(symmetric([(0, 0), (11, -3), (20, -50), (7, -78), (11, -100)]), closed=True)
DEPTHS = (30, 23, 17.5, 13.4, 10.2, 7.8, 6, 4.6, 3.4)


def paint(canvas: Canvas) -> None:
    canvas.fill(EVERYWHERE, vertical(0, 640, "#222c88", "#4a3cb0", "#a850b0", "#ff8c8c", "#ffc880"))
    canvas.brush(sky.around((560, 215), 170), box(130, 0, 880, 560), 50, 10)
    sky.stars(canvas, 300)
    sky.moon(canvas, (560, 215), 78)
    sky.cloud(canvas, (430, 330), 200, "#ffd0c8", "#a860b8")
    for x, y, size in (
        (350, 190, 15),
        (425, 110, 11),
        (490, 50, 9),
        (640, 90, 10),
        (700, 255, 12),
        (400, 430, 8),
        (605, 440, 9),
    ):
        canvas.glow((x, y), size * 4, "#ff9030")
        paper = place(
            [(-1, -1), *curve([(-0.9, -1.2), (0, -1.5), (0.9, -1.2)]), (1, -1), (0.6, 1), (-0.6, 1)],
            (x, y),
            size,
            8,
        )
        canvas.fill(paper, vertical(y - 1.5 * size, y + size, "#f86828", "#ffb848", "#fffbd0"))
    for x in range(400, 601, 40):
        plants.foliage(canvas, (x, 640), 48, ("#a04898", "#f080b0", "#ffd0d8"), 9)
    town.pagoda(canvas, (500, 680), 350, "#b8405c", "#4a2c78")
    _paving(canvas)
    for index, (far, near) in enumerate(pairwise(DEPTHS)):
        for side in (-1, 1):
            _house(canvas, side, near, far, WALLS[(index + side + 1) % len(WALLS)])
    for depth, height, count in ((15, 3.9, 9), (6.6, 6.1, 7)):
        _garland(canvas, depth, height, count)
    for across, distance, robe, parasol in (
        (0.5, 19, "#3c58b8", "#ffd060"),
        (-1.3, 14, "#b83c78", "#60d8d0"),
        (1.9, 9, "#2c8878", "#ff7aa8"),
        (-0.95, 5.6, "#3850b0", "#ffb030"),
        (0.55, 4.7, "#d83048", "#40c8c8"),
    ):
        foot = _at(across, 0, distance)
        glitter(canvas, foot, 700 / distance, 330 / distance, parasol)
        canvas.fill(oval(foot, 240 / distance, 0.22), "#2a1848", 0.6, blur=3)
        town.stroller(canvas, foot, 1.75 * LENS / distance, robe, parasol)
    for x, y, radius, colour in (
        (105, 150, 74, "#f0241e"),
        (290, 62, 50, "#ff8a14"),
        (745, 70, 52, "#ff4c8a"),
        (905, 190, 78, "#f0241e"),
    ):
        canvas.line([(x, 0), (x, y)], TIMBER, 3)
        town.lantern(canvas, (x, y), radius, colour)
    for x, shades in ((25, ("#14504c", "#2c9060", "#b8d860")), (975, ("#14405c", "#288878", "#a0d880"))):
        plants.foliage(canvas, (x, 960), 125, shades, 26)
        for _ in range(16):
            spot = polar((x, 950), canvas.rng.uniform(15, 110), canvas.rng.uniform(0, 360))
            plants.flower(canvas, spot, canvas.rng.uniform(11, 18), "#ff8cb8" if x < 500 else "#ffe8d0")


def _at(x: float, height: float, depth: float) -> Point:
    """Where a place in the street, in metres, appears in the picture."""
    return 500 + x * LENS / depth, HORIZON + (EYE - height) * LENS / depth


def _paving(canvas: Canvas) -> None:
    rng = canvas.rng
    canvas.fill(box(0, 690, 1000, 1000), vertical(690, 860, "#f8a888", "#40285c"))
    for row, (far, near) in enumerate(pairwise(26 * 0.925**n for n in range(28))):
        for left, right in pairwise(steps(-3.6 + row % 2 * 0.25, 3.4 + row % 2 * 0.25, 15)):
            stone = [
                _at(left + 0.025, 0, far * 0.994),
                _at(right - 0.025, 0, far * 0.994),
                _at(right - 0.025, 0, near),
                _at(left + 0.025, 0, near),
            ]
            colour = mix(
                ramp(("#ffb890", "#b860a0", "#6850b0", "#4448a0"), row / 27),
                "#f88040",
                (abs(left) / 3.8) ** 2,
            )
            canvas.fill(stone, tone(colour, rng.uniform(-0.25, 0.14)))
            canvas.line(stone[:2], "#ffd0b0", 1.1, 0.45)
    for depth in DEPTHS[2:-1]:
        for x in (-2.3, 2.3):
            glitter(canvas, _at(x, 0, depth), 1100 / depth, 420 / depth, rng.choice(("#ffb030", "#ff6a3c")))
    glitter(canvas, (500, 700), 290, 50, "#ffc890")


def _house(canvas: Canvas, side: int, near: float, far: float, wall: str) -> None:
    rng, haze = canvas.rng, min(0.7, (near - 3) / 34)
    timber, eaves, drape = mix(TIMBER, HAZE, haze), rng.uniform(5.5, 6.1), rng.choice(PAPERS)

    def panel(start: float, end: float, low: float, high: float, out: float = 0) -> Shape:
        x, (a, b) = side * (KERB - out), (near + (far - near) * share for share in (start, end))
        return [_at(x, high, a), _at(x, high, b), _at(x, low, b), _at(x, low, a)]

    canvas.fill(panel(0, 1, 0, eaves), mix(wall, HAZE, haze))
    town.lattice(canvas, panel(0, 1, 0, 0.7), (6, 3), timber, 7 / near)
    for start in (0.1, 0.55):
        town.window(canvas, panel(start, start + 0.36, 3.95, 5.1), timber, (4, 5))
        town.window(canvas, panel(start, start + 0.36, 0.8, 2.45), timber, (1, 1))
        for along in steps(start, start + 0.25, 3):
            canvas.fill(panel(along, along + 0.11, 2.05, 2.5), mix(drape, HAZE, haze))
        sill = panel(start + 0.18, start + 0.18, 0.8, 0.8)[0]
        _vase(canvas, sill, rng.uniform(330, 430) / near, mix(rng.choice(GLAZES), HAZE, haze))
    canvas.fill(panel(0, 0.05, 0, eaves), timber)
    town.lattice(canvas, panel(0, 1, 3.4, 3.95, 0.12), (9, 2), mix("#e8502c", HAZE, haze), 16 / near)
    for height in (2.8, eaves):
        ridge, edge = panel(0, 1, 0, height + 0.8, -0.15), panel(-0.06, 1, height, height, 0.65)
        _roof(canvas, ridge[:2], edge[:2], near, haze)
    hook = panel(0.1, 0.1, 2.35, 2.35, 0.55)[0]
    town.lantern(canvas, hook, 115 / near, rng.choice(PAPERS), 1.3)


def _vase(canvas: Canvas, foot: Point, height: float, glaze: str) -> None:
    body = place(VASE, foot, height / 100)
    canvas.fill(body, sideways(foot[0], height / 5, tone(glaze, -0.4), tone(glaze, 0.25), tone(glaze, -0.5)))
    with canvas.inside(body):
        for level in (-28, -58, -90):
            canvas.fill(place(box(-30, level, 30, level + 6), foot, height / 100), "#fff0d0", 0.8)


def _roof(canvas: Canvas, ridge: Shape, edge: Shape, depth: float, haze: float) -> None:
    """Tiled eaves that sweep down from `ridge` and curl up at the near end of `edge`."""
    slate, gilt = mix("#182c5c", HAZE, haze), mix("#ffb850", HAZE, haze)
    tip = (edge[0][0], edge[0][1] - 110 / depth)
    sag = between(ridge[0], edge[0], 0.6)
    hip = curve([ridge[0], (sag[0], edge[0][1] - 70 / depth), tip])
    corbel = [(ridge[0][0], edge[0][1] + 50 / depth), (ridge[1][0], edge[1][1] + 50 / depth)]
    canvas.fill([*hip, edge[1], *corbel[::-1]], slate)
    for share in steps(0, 1, 8):
        rafter = [between(corbel[0], corbel[1], share), between(tip, edge[1], share)]
        canvas.line(rafter, mix("#d84830", HAZE, haze), 26 / depth)
    canvas.line([tip, edge[1]], mix("#187888", HAZE, haze), 60 / depth)
    canvas.fill(ribbon(hip, 110 / depth, 80 / depth, 30 / depth), mix("#187888", HAZE, haze))
    canvas.line(hip, gilt, 12 / depth)
    for share in steps(0, 1, 8):
        canvas.dot(between(tip, edge[1], share), 15 / depth, gilt)


def _garland(canvas: Canvas, depth: float, height: float, count: int) -> None:
    wire = [_at(x, height - 0.6 * (1 - (x / 2.7) ** 2), depth) for x in steps(-2.7, 2.7, count + 2)]
    canvas.line(curve(wire), TIMBER, 12 / depth)
    for index, (x, y) in enumerate(wire[1:-1]):
        town.lantern(canvas, (x, y + 165 / depth), 155 / depth, PAPERS[(index + count) % len(PAPERS)])
