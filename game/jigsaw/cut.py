"""The shapes of the pieces. A point is a complex number in cells: x + yj, with y down, so that
multiplying by 1j is a quarter turn clockwise. As a length, a cell is its longer side."""

from itertools import pairwise

from game.rng import Rng

TAB = 0.23  # no tab reaches further than this beyond its piece's cell
QUARTER_TURNS = (1, 1j, -1, -1j)
SQUARE = 1 + 1j  # a cell's `shape` is its width and height
_STRAY = 0.06
_CORNERS = (-0.5 - 0.5j, 0.5 - 0.5j, 0.5 + 0.5j, -0.5 + 0.5j)

Outline = list[complex]


def scaled(point: complex, shape: complex) -> complex:
    return complex(point.real * shape.real, point.imag * shape.imag)


class Cut:
    """Neighbours take their common edge from one curve, so they fit exactly.

    In a `varied` cut the tabs differ more, and where it `strays` the corners leave the grid, so that shape
    tells pieces apart.
    """

    def __init__(
        self,
        cols: int,
        rows: int,
        seed: str,
        square: bool = False,
        varied: bool = False,
        strays: bool = False,
        shape: complex = SQUARE,
    ) -> None:
        self.cols, self.rows, self._seed, self._square = cols, rows, seed, square
        self._varied, self._strays, self._shape = varied, strays and not square, shape
        self.extent = scaled(complex(cols, rows), shape)
        self._tab_scale = min(shape.real, shape.imag)  # so that all four sides have tabs alike
        self._corners = [scaled(corner, shape) for corner in _CORNERS]
        self._curves: dict[tuple[str, int, int], Outline] = {}

    def reshaped(self, shape: complex) -> "Cut":
        return Cut(self.cols, self.rows, self._seed, self._square, self._varied, self._strays, shape)

    def home(self, piece: int) -> complex:
        return scaled(complex(piece % self.cols + 0.5, piece // self.cols + 0.5), self._shape)

    def outline(self, piece: int, smoothness: int = 2) -> Outline:
        """Clockwise around the upright piece's centre. Each step of smoothness doubles the points."""
        points: Outline = []
        row, col = divmod(piece, self.cols)
        for corner, side in zip(self._corners, self._sides(piece), strict=True):
            if side:
                points += _rounded(side, smoothness)[:-1]
            else:
                stray = self._stray(row + (corner.imag > 0), col + (corner.real > 0))
                points.append(corner + stray * self._tab_scale)
        return points

    def tabs(self, piece: int) -> list[complex]:
        """The middle of each tab that sticks out of the upright piece."""
        heads = [(side[4] + side[7]) / 4 + (side[5] + side[6]) / 4 for side in self._sides(piece) if side]
        return [head for head in heads if not self.is_in_cell(head)]

    def is_in_cell(self, point: complex) -> bool:
        """Of a point from an upright piece's centre."""
        return abs(point.real) <= self._shape.real / 2 and abs(point.imag) <= self._shape.imag / 2

    def _sides(self, piece: int) -> list[Outline]:
        """The control points of the top, right, bottom and left sides; none for a straight side."""
        if self._square:
            return [[]] * 4
        (row, col), corners = divmod(piece, self.cols), self._corners
        top = self._curve("across", row, col) if row > 0 else []
        right = self._curve("down", row, col + 1) if col < self.cols - 1 else []
        bottom = self._curve("across", row + 1, col) if row < self.rows - 1 else []
        left = self._curve("down", row, col) if col > 0 else []
        return [
            [corners[0] + point for point in top],
            [corners[1] + point * 1j for point in right],
            [corners[3] + point for point in reversed(bottom)],
            [corners[0] + point * 1j for point in reversed(left)],
        ]

    def _curve(self, direction: str, row: int, col: int) -> Outline:
        key = direction, row, col
        if key not in self._curves:
            rng, start = Rng("cut", self._seed, *key), self._stray(row, col)
            if not self._varied:
                curve, length = _tab_curve(rng), 1.0
            elif direction == "across":
                curve, length = _varied_curve(rng, start, self._stray(row, col + 1)), self._shape.real
            else:
                curve, length = (
                    _varied_curve(rng, start / 1j, self._stray(row + 1, col) / 1j),
                    self._shape.imag,
                )
            self._curves[key] = _resized(curve, length, self._tab_scale)
        return self._curves[key]

    def _stray(self, row: int, col: int) -> complex:
        """How far a corner is off the grid. On the picture's edge it stays on the edge."""
        if not self._strays:
            return 0j
        x, y = _shares(Rng("corner", self._seed, row, col))[:2]
        return (
            complex(x - 0.5 if 0 < col < self.cols else 0, y - 0.5 if 0 < row < self.rows else 0) * 2 * _STRAY
        )


def distance_outside(outline: Outline, point: complex) -> float:
    """How far `point` is from the shape: 0 inside it."""
    inside, nearest = False, float("inf")
    for a, b in pairwise([*outline, outline[0]]):
        along = (point - a) / (b - a)
        nearest = min(nearest, abs(point - a - (b - a) * min(max(along.real, 0), 1)))
        if (a.imag > point.imag) != (b.imag > point.imag) and (along.imag > 0) == (b.imag > a.imag):
            inside = not inside
    return 0.0 if inside else nearest


def _tab_curve(rng: Rng) -> Outline:
    """Control points from 0 to 1: a shoulder, a neck, a head, and back."""
    middle, lean = rng.uniform(0.43, 0.57), rng.uniform(-0.16, 0.16)
    neck, head = rng.uniform(0.048, 0.062), rng.uniform(0.135, 0.16)
    height, dip = rng.uniform(TAB - 0.025, TAB), rng.uniform(0.025, 0.05)
    half = [(0.13, -dip), (neck, 0.015), (head, 0.125), (head * 0.62, height)]
    tab = [complex(middle - x + lean * y, y) for x, y in half]
    tab += [complex(middle + x + lean * y, y) for x, y in reversed(half)]
    curve = [
        0j,
        complex(0.16, rng.uniform(-0.02, 0.02)),
        *tab,
        complex(0.84, rng.uniform(-0.02, 0.02)),
        1 + 0j,
    ]
    return curve if rng.below(2) else [point.conjugate() for point in curve]


def _shares(rng: Rng) -> list[float]:
    """Six numbers from 0 to 1 for the price of one, since a large puzzle has thousands of edges."""
    return [byte / 255 for byte in int(rng.random() * (1 << 48)).to_bytes(6)]


def _varied_curve(rng: Rng, start: complex, end: complex) -> Outline:
    """As `_tab_curve`, between corners that are off the grid by `start` and `end`."""
    place, slant, width, before, after, side = _shares(rng)
    way = 1j if side < 0.5 else -1j
    middle, lean = 0.37 + 0.26 * place, 0.56 * (slant - 0.5)
    neck, head = 0.042 + 0.026 * width, 0.115 + 0.05 * width
    base = (start + (end - start) * middle).imag
    height = min(0.17 + 0.12 * (side % 0.5), TAB - base * way.imag)
    half = [(0.13, -0.04), (neck, 0.015), (head, height * 0.57), (head * 0.62, height)]
    tab = [middle - x + lean * y + y * way + base * 1j for x, y in half]
    tab += [middle + x + lean * y + y * way + base * 1j for x, y in reversed(half)]
    shoulders = start + 0.12 + 0.09j * (before - 0.5), end + 0.88 + 0.09j * (after - 0.5)
    return [start, shoulders[0], *tab, shoulders[1], 1 + end]


def _resized(curve: Outline, length: float, scale: float) -> Outline:
    """The tab keeps its shape, and the stretches on either side of it make up the length."""
    slack = length - scale
    shares = (0, 0.2, *[0.5] * 8, 0.8, 1)
    return [point * scale + slack * share for point, share in zip(curve, shares, strict=True)]


def _rounded(points: Outline, steps: int) -> Outline:
    """Chaikin's corner cutting. It keeps the ends and never leaves the control points' hull."""
    for _ in range(steps):
        cut = [point for a, b in pairwise(points) for point in (a * 0.75 + b * 0.25, a * 0.25 + b * 0.75)]
        points = [points[0], *cut[1:-1], points[-1]]
    return points
