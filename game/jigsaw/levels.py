"""What there is to play: the campaign's levels, free play and the daily puzzle."""

import json
from functools import cache
from typing import Any, NamedTuple

from game.jigsaw.cut import Cut
from game.pictures import names
from game.saves.checks import expect
from game.system import dates
from game.system.files import data_path
from game.system.hashing import digest

SIDES = range(2, 41)
_DAILY_SIDE = 5
_LONGEST_FORCED, LONGEST_CELL = 1.5, 3  # to its shorter side: on a grid that is given, and on a panorama
_DIE = "die"  # the seed of the cut, the same for all readers
_COUNTS = (9, 16, 24, 36, 64, 100, 150, 300, 500, 1000, 1600)


class Level(NamedTuple):
    cols: int
    rows: int
    hints: int
    seconds: int
    turning: bool


@cache
def campaign() -> tuple[Level, ...]:
    with open(data_path("levels", "jigsaw.json"), encoding="utf-8") as file:
        return tuple(Level(**level) for level in json.load(file))


class JigsawPuzzle(NamedTuple):
    """A puzzle, with everything needed to deal its pieces. It is saved as JSON."""

    mode: str  # level, free or daily
    level: int | None
    cols: int
    rows: int
    turning: bool
    seed: str  # a daily puzzle's is its date
    picture: str  # see game.pictures.names
    size: str = ""  # the attribute, if an author set this puzzle
    album: str = ""  # names the author's pictures that it was chosen from
    is_seeded: bool = False  # the author gave the seed
    aspect: float = 1.0  # a cell's width to its height; 0 in a play that was saved without one
    is_spread: bool = False  # the pieces are dealt round the board, and not into the tray

    @property
    def shape(self) -> complex:
        aspect = self.aspect or 1
        return complex(min(aspect, 1), min(1 / aspect, 1))

    @property
    def is_padded(self) -> bool:
        """Its cells are square, and hold the whole picture with a blur round it."""
        return bool(self.size and not self.aspect)

    def cut(self, has_no_tabs: bool = False) -> Cut:
        strays = not self.is_campaign
        seed, is_varied = (_DIE, True) if self.aspect else (self.deal_seed, strays)
        return Cut(self.cols, self.rows, seed, has_no_tabs, is_varied, strays, self.shape)

    def fitted(self, picture: float) -> "JigsawPuzzle":
        """To a picture of this width to height. Where cells would be too long, some of it is cropped."""
        if self.is_campaign:
            return self
        is_forced = "x" in self.size or not self.is_roomy
        cols, rows = (self.cols, self.rows) if is_forced else grid_for(max(self.cols, self.rows), picture)
        longest = _LONGEST_FORCED if is_forced else LONGEST_CELL
        aspect = min(max(picture * rows / cols, 1 / longest), longest)
        return self._replace(cols=cols, rows=rows, aspect=aspect)

    @property
    def key(self) -> str:
        """Its level, date or grid."""
        if self.mode == "free":
            return f"free-{self.cols}x{self.rows}{'-turning' if self.turning else ''}"
        return f"{self.mode}-{self.level or self.seed}"

    @property
    def text(self) -> str:
        """Its canonical text. A level or a daily is the same puzzle whichever of its pictures is dealt."""
        picture = names.without_seed(self.picture)
        pictures = self.album or (names.id_of(picture) if names.is_linked(picture) else "")
        parts = [picture] if self.mode == "free" else [self.size, pictures]
        seed = digest(self.seed) if self.is_seeded else ""
        return f"{self.key}/{'-'.join(filter(None, (*parts, seed)))}"

    @property
    def deal_seed(self) -> str:
        """Two levels of one size differ even under one seed."""
        return f"{self.seed}/{self.level or 0}"

    @property
    def is_roomy(self) -> bool:
        """Whether someone chose how many pieces it has, which may be very many."""
        return bool(self.size or self.mode == "free")

    @property
    def is_campaign(self) -> bool:
        """There no pieces join, and the table stays still."""
        return self.mode == "level"

    @property
    def is_last_level(self) -> bool:
        return self.level == len(campaign())

    @property
    def hints(self) -> int:
        return campaign()[self.level - 1].hints if self.level else max(4, self.cols * self.rows // 5)

    @property
    def brisk_seconds(self) -> int:
        """A win within this time earns a star."""
        if self.level:
            return campaign()[self.level - 1].seconds * 2 // 3
        return (10 if self.turning else 7) * self.cols * self.rows

    def is_brisk(self, elapsed: float) -> bool:
        """By the whole seconds that the player is shown."""
        return int(elapsed) <= self.brisk_seconds

    def stars(self, elapsed: float, hints_used: int) -> int:
        return 1 + (hints_used == 0) + self.is_brisk(elapsed)


def level_puzzle(number: int, seed: str, picture: str) -> JigsawPuzzle:
    level = campaign()[number - 1]
    return JigsawPuzzle("level", number, level.cols, level.rows, level.turning, seed, picture)


def free_puzzle(grid: tuple[int, int], turning: bool, seed: str, picture: str) -> JigsawPuzzle:
    return JigsawPuzzle("free", None, *grid, turning, seed, picture)


def daily_puzzle(date: str, picture: str) -> JigsawPuzzle:
    return JigsawPuzzle("daily", None, _DAILY_SIDE, _DAILY_SIDE, False, date, picture)


def grid_for(side: int, aspect: float) -> tuple[int, int]:
    """Columns and rows, `side` the greater, with nearly square cells on a picture of this `aspect`."""
    shorter = max(SIDES[0], int(side / max(aspect, 1 / aspect) + 0.5))
    return (side, shorter) if aspect >= 1 else (shorter, side)


def grids_for(aspect: float) -> list[tuple[int, int]]:
    """What free play offers: the grids that come nearest to some round numbers of pieces."""
    grids = [grid_for(side, aspect) for side in SIDES]
    offered = [grids[0]]
    for count in _COUNTS:
        cols, rows = min(grids, key=lambda grid: abs(grid[0] * grid[1] - count))
        if cols * rows > 1.3 * offered[-1][0] * offered[-1][1]:
            offered.append((cols, rows))
    return offered


def next_grid(count: int, aspect: float) -> tuple[int, int] | None:
    """The first on offer with clearly more pieces."""
    return next((grid for grid in grids_for(aspect) if grid[0] * grid[1] >= 1.4 * count), None)


def parse_puzzle(data: dict[str, Any]) -> JigsawPuzzle:
    mode, level = data["mode"], data["level"]
    cols, rows, turning = expect(data["cols"], int), expect(data["rows"], int), expect(data["turning"], bool)
    if cols not in SIDES or rows not in SIDES:
        raise ValueError(f"no grid of {cols}×{rows}")
    in_campaign = mode == "level" and 1 <= expect(level, int) <= len(campaign())
    if not (in_campaign or (mode in ("free", "daily") and level is None)):
        raise ValueError("no such level")
    texts = data["seed"], data["picture"], data.get("size", ""), data.get("album", "")
    seed, picture, size, album = (expect(text, str) for text in texts)
    if mode == "daily" and not dates.is_date(seed):
        raise ValueError("no such day")
    if (aspect := expect(data.get("aspect", 0), float)) and not 1 / LONGEST_CELL <= aspect <= LONGEST_CELL:
        raise ValueError("no cell has that shape")
    is_seeded, is_spread = (data.get(name) is True for name in ("is_seeded", "is_spread"))
    return JigsawPuzzle(
        mode, level, cols, rows, turning, seed, picture, size, album, is_seeded, aspect, is_spread
    )
