"""A puzzle in a shared result's link.

A picture is there by its name if the element offers it, and else by its path if it is on this site. So a link
can fetch nothing from another host. An author's seed that is too long is there by its digest.
"""

from collections.abc import Sequence

from game.element.challenge import fits
from game.jigsaw.levels import LONGEST_CELL, JigsawPuzzle, parse_puzzle
from game.pictures import names
from game.play.context import Context
from game.system.hashing import digest


def to_link(context: Context, puzzle: JigsawPuzzle) -> tuple[str, ...] | None:
    picture, album, element = puzzle.picture, puzzle.album, context.element
    is_listed = picture in context.pictures and not (element.is_visit or names.is_photo(picture))
    if not (is_listed or names.is_built_in(picture)):
        picture, album = context.pictures.source(picture), ""
        if not context.pictures.name_at(picture):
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
        seed, url_seed = (
            each.replace(element.seed, _short(element.seed)) for each in (seed, names.seed_of(picture))
        )
        return shortened if fits(shortened := (*others, seed, names.with_seed(picture, url_seed))) else None
    return fields if fits(fields) else None


def from_link(context: Context, fields: Sequence[str]) -> JigsawPuzzle | None:
    own_seed = context.element.seed or ""
    mode, grid, aspect, flags, size, album, seed, picture = (
        field.replace(_short(own_seed), own_seed) for field in fields
    )
    picture = context.pictures.current(picture)
    if name := context.pictures.name_at(picture):
        picture = name
    elif names.is_photo(picture) or not (picture in context.pictures or names.is_built_in(picture)):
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
    return puzzle if "\0" not in seed + picture and context.pictures.source(picture) else None


def _short(seed: str) -> str:
    return f"\0{digest(seed)}"
