"""A puzzle in a shared result's link.

A picture is there by its name if the element offers it, and else by its path if it is on this site. So a link
can fetch nothing from another host. An author's seed that is too long is there by its digest.
"""

from collections.abc import Sequence

from game.element.challenge import fits
from game.element.links import is_on_site
from game.jigsaw.levels import LONGEST_CELL, JigsawPuzzle, parse_puzzle
from game.play.context import Context
from game.saves.pictures import without_seed
from game.system.hashing import digest

_ENDINGS = (".jpg", ".jpeg", ".png", ".webp", ".gif", ".avif", ".svg")


def to_link(context: Context, puzzle: JigsawPuzzle) -> tuple[str, ...] | None:
    picture, album, element = puzzle.picture, puzzle.album, context.element
    is_listed = without_seed(picture) in context.pictures and not element.is_visit
    if not (is_listed or picture.startswith("builtin:")):
        picture, album = context.picture_source(picture), ""
        if not _is_site_picture(context, picture):
            return None
    flags = ("t" if puzzle.turning else "") + ("s" if puzzle.is_seeded else "")
    grid = f"{puzzle.cols}x{puzzle.rows}"
    fields = (
        str(puzzle.level or puzzle.mode),
        grid,
        f"{puzzle.aspect:.7g}",
        flags,
        puzzle.size,
        album,
        puzzle.seed,
        picture,
    )
    if not fits(fields) and element.seed and not element.is_visit:
        *others, seed, picture = fields
        kind = without_seed(picture)
        seed, url_seed = (
            each.replace(element.seed, _short(element.seed)) for each in (seed, picture[len(kind) :])
        )
        return shortened if fits(shortened := (*others, seed, kind + url_seed)) else None
    return fields if fits(fields) else None


def from_link(context: Context, fields: Sequence[str]) -> JigsawPuzzle | None:
    own_seed = context.element.seed or ""
    mode, grid, aspect, flags, size, album, seed, picture = (
        field.replace(_short(own_seed), own_seed) for field in fields
    )
    if _is_site_picture(context, picture):
        picture = context.adopt_picture(picture)
    elif not (without_seed(picture) in context.pictures or picture.startswith("builtin:")):
        return None
    cols, rows = map(int, grid.split("x"))
    level, shape = int(mode) if mode.isdecimal() else None, float(aspect)
    saved = {"mode": "level" if level else mode, "level": level, "cols": cols, "rows": rows, "seed": seed}
    saved |= {
        "turning": "t" in flags,
        "is_seeded": "s" in flags,
        "picture": picture,
        "size": size,
        "album": album,
    }
    puzzle = parse_puzzle(saved | {"aspect": shape and min(max(shape, 1 / LONGEST_CELL), LONGEST_CELL)})
    return puzzle if "\0" not in seed + picture and context.picture_source(picture) else None


def _short(seed: str) -> str:
    return f"\0{digest(seed)}"


def _is_site_picture(context: Context, path: str) -> bool:
    is_plain = path.startswith("/") and path.lower().endswith(_ENDINGS) and not {"?", "#"}.intersection(path)
    return is_plain and is_on_site(path, context.element.page)
