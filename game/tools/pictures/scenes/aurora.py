"""Northern lights over a mountain lake, and a cabin with its lamps lit."""

import numpy as np

from game.tools.pictures.kit import land, plants, sky, town
from game.tools.pictures.kit.canvas import Canvas
from game.tools.pictures.kit.colours import Gradient, linear, vertical
from game.tools.pictures.kit.shapes import (
    EVERYWHERE,
    Point,
    Shape,
    below,
    box,
    curve,
    leaf,
    oval,
    scatter,
    steps,
)

SHORE = 640
# The hem of each curtain of light, its height, and its colours from the hem up.
CURTAINS = (
    (
        [(0, 130), (200, 190), (400, 110), (620, 60), (820, 150), (1000, 100)],
        130,
        ("#60e0ff", "#a050ff", "#ff40b0"),
    ),
    (
        [(0, 470), (250, 440), (480, 470), (720, 400), (860, 440), (1000, 370)],
        120,
        ("#ffb0c8", "#ff48b0", "#8040ff"),
    ),
    (
        [(0, 270), (170, 370), (340, 330), (480, 235), (650, 310), (800, 290), (1000, 190)],
        150,
        ("#c8ff90", "#10f090", "#00b8d8", "#9040f0"),
    ),
)


def paint(canvas: Canvas) -> None:
    rng = canvas.rng
    canvas.fill(EVERYWHERE, vertical(0, SHORE, "#1c1c70", "#183888", "#146c98", "#40b8b0"))
    for hem, height, colours in CURTAINS:
        _curtain(canvas, curve(hem, detail=30), height, colours)
    sky.stars(canvas, 480, 26)
    for peak in ((60, 450), (470, 470), (900, 440), (700, 375), (260, 400)):
        land.mountain(canvas, peak, SHORE, ("#d8fff0", "#4868c0", "#3058a8"))
    for peak in ((380, 530), (770, 520), (590, 555), (170, 550)):
        land.mountain(canvas, peak, SHORE, ("#a8d8f8", "#3048a8", "#2858a0"), 1.7)
    for x in steps(0, 1000, 75):
        plants.pine(canvas, (x + rng.uniform(-6, 6), SHORE + 3), rng.uniform(26, 62), "#143860", "#3c8c9c")
    canvas.reflect(SHORE, vertical(SHORE, 1000, "#30b8c0", "#182878"), 0.25, stretch=0.62)
    land.ripples(canvas, box(0, SHORE, 1000, 1000), ("#b0ffe8", "#183880", "#e0b0ff"), 0.45)
    land.glitter(canvas, (700, 850), 130, 70, "#ffb040")
    _snowbank(canvas, [(470, 822), (560, 778), (720, 752), (1010, 730), (1010, 880), (800, 858), (600, 846)])
    for x, y, height in ((850, 765, 200), (610, 780, 120), (790, 755, 150), (565, 795, 80)):
        plants.pine(canvas, (x, y), height, "#12405c", "#b8e8f0")
    canvas.glow((700, 815), 190, "#ff9030", 0.9, 0.35)
    town.cottage(canvas, (715, 808), 150, "#d03c34", "#e0f0ff")
    town.bulbs(
        canvas,
        curve([(622, 750), (648, 722), (676, 688), (702, 720), (730, 754), (826, 754)], detail=2),
        2.2,
        ("#ffd060",),
    )
    for puff in range(7):
        canvas.fill(
            oval((766 + puff**2, 660 - puff * 15), 7 + puff * 2.5, 0.7), "#e8f0ff", 0.55 - puff * 0.07, blur=3
        )
    _snowbank(
        canvas,
        [(-10, 850), (130, 862), (300, 918), (520, 962), (760, 950), (1010, 900), (1010, 1010), (-10, 1010)],
    )
    for x, y, height in ((150, 900, 270), (45, 965, 470), (955, 975, 400)):
        plants.pine(canvas, (x, y), height, "#0f3c58", "#c8f4f4")
    for x, y, size in ((430, 962, 30), (475, 975, 20), (815, 965, 34), (640, 985, 22), (160, 985, 30)):
        land.rock(canvas, (x, y), size, "#44509c", "#eaf8ff")
    _campfire(canvas, (290, 955))


def _curtain(canvas: Canvas, hem: Shape, height: float, colours: tuple[str, ...]) -> None:
    xs, ys = zip(*hem, strict=True)
    axis = np.linspace(0, 1000, 500)
    above = np.interp(axis, xs, ys) - axis[:, None]
    streaks = np.clip(canvas.noise(46, 1, 3) * 2.6 - 0.55, 0.2, 1.5)
    density = np.where(above > 0, np.exp(-np.abs(above) / (height * streaks)), np.exp(-np.abs(above) / 9))
    paint = Gradient(colours, lambda x, y: (np.interp(x, xs, ys) - y) / (height * 1.5))
    canvas.wash(density * (0.65 + 0.45 * streaks), paint, light=True)


def _snowbank(canvas: Canvas, edge: Shape) -> None:
    bank, (left, top) = curve(edge), edge[1]
    canvas.fill([(x, y + 7) for x, y in bank], "#283880")
    canvas.fill(bank, linear((left, top), (left + 40, top + 170), "#d0f8f4", "#90b0f0", "#7870d0"))
    with canvas.inside(bank):
        for spot in scatter(canvas.rng, 30, below(bank)):
            drift = leaf(spot, canvas.rng.uniform(30, 80), canvas.rng.uniform(-4, 10), 0.1)
            canvas.fill(drift, canvas.rng.choice(("#f0ffff", "#5c68c8")), 0.45)


def _campfire(canvas: Canvas, foot: Point) -> None:
    rng, (x, y) = canvas.rng, foot
    canvas.fill(oval(foot, 80, 0.35), "#ff9850", 0.8, blur=16)
    for tilt in (-14, 14):
        canvas.fill(oval(foot, 36, 0.16, tilt), "#582c30")
    for colour, size in (("#f04418", 70), ("#ff9c1e", 52), ("#fff08c", 32)):
        for offset in (-0.2, 0.2, 0):
            canvas.fill(
                leaf((x + offset * size, y), size * (1 - abs(offset)), -90 + offset * 40, 0.42, 0.65), colour
            )
    canvas.glow((x, y - 25), 110, "#ff9030", 0.7)
    for _ in range(14):
        canvas.dot((x + rng.gauss(0, 14), y - rng.uniform(60, 140)), 1.6, "#ffd060")
