"""Reads what version 1 stored, where it lies. A tab that still runs that version needs it there.

Version 1 filed plays and places under a *variant*: a digest of the element's attributes.
"""

import json
from collections.abc import Iterator
from typing import Any, NamedTuple

from game.checks import expect
from game.options import Options
from game.play.play import Puzzle
from game.store import compact, digest

PLAYS, PLACES, PHOTOS = "hand/", "place/", "photo/"
DRAFT, DRAFTS_OWNER = "setting/beam.draft#", "beam.draft"
_MOST_EDITS = 32


class Variant(NamedTuple):
    pictures: tuple[str, ...]
    timed: bool


def variants(options: Options) -> dict[str, Variant]:
    """Those that this element may have had before it gained pictures or attributes, or changed `timed`."""
    return {
        digest(json.dumps([options.seed, options.board, pictures, timed, *others])): Variant(pictures, timed)
        for pictures in _earlier_lists(options.pictures)
        for timed in (True, False)
        for others in {(), options.others}
    }


def _earlier_lists(pictures: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
    yield pictures
    for count in range(1, min(len(pictures), _MOST_EDITS)):
        yield from (pictures[:-count], pictures[count:], pictures[:count] + pictures[count + 1 :])


def prefixes(owner: str) -> tuple[str, ...]:
    """Of one owner's plays, or with "" of all."""
    return (DRAFT,) if owner == DRAFTS_OWNER else (f"{PLAYS}{owner}/",) if owner else (PLAYS, DRAFT)


def play(name: str, data: Any) -> tuple[str, str, dict[str, Any]]:
    """The owner, the variant and the play."""
    if DRAFT.startswith(name):
        blank = {"moves": [], "done": 0, "elapsed": 0, "hints": 0, "started": True}
        return DRAFTS_OWNER, "", {"puzzle": {"board": expect(data, str)}, **blank}
    _, owner, variant, _ = name.split("/", 3)
    return owner, variant, {**data, "puzzle": puzzle(data["puzzle"], variant)}


def label(name: str, play: dict[str, Any]) -> str:
    """By what the reader did, since version 1 makes a new revision for each second of a clock."""
    return "v1-" + digest(compact([name, *(play[field] for field in ("puzzle", "moves", "done", "hints"))]))


def puzzle(data: Any, variant: str) -> Puzzle:
    """A URL was named by its place in `pictures`, which means nothing without the variant."""
    picture = expect(data, dict).get("picture")
    if isinstance(picture, str) and picture.startswith("link:"):
        return {**data, "picture": f"link:{variant}-{picture.removeprefix('link:')}"}
    return dict(data)
