"""A shared result, as the fragment of a link. Links are stored data: each version must always open.

    #lightplay_VERSION_PLACE_FIELDSCHECK

PLACE is the page's name for the element. FIELDS are lines of text in base64url: the game, the sender's
moves, seconds and score, and the game's own fields for the puzzle. CHECK is the CRC-32 of all before it.
"""

from binascii import a2b_base64, b2a_base64
from itertools import takewhile
from typing import Any, NamedTuple

from game.system.hashing import digest

VERSION = 1
PREFIX = "#lightplay_"
MOST_PUZZLE_BYTES = 102  # of a game's fields, for a link of under 200 characters
_MOST_LETTERS = 4000
_MOST_COUNT = 10**9


class LinkError(ValueError):
    """The argument is the key of the text that says why the link does not open."""


class Rival(NamedTuple):
    """The sender's result."""

    moves: int
    seconds: float
    score: int | None  # as in a `Record`


class Challenge(NamedTuple):
    game: str
    rival: Rival
    puzzle: tuple[str, ...]  # see `Rules.to_link`


def parse_rival(data: Any) -> Rival:
    """Raises ValueError or TypeError."""
    moves, seconds, score = data
    if not all(0 <= float(number) < _MOST_COUNT for number in (moves, seconds, score or 0)):
        raise ValueError("no such result")
    return Rival(int(moves), float(seconds), None if score in (None, "") else int(score))


def fits(puzzle: tuple[str, ...]) -> bool:
    text = "\n".join(puzzle)
    return len(text.encode(errors="replace")) <= MOST_PUZZLE_BYTES and text.count("\n") < len(puzzle)


def write_link(place: str, challenge: Challenge) -> str:
    game, (moves, seconds, score), puzzle = challenge
    lines = "\n".join((game, str(moves), f"{seconds:g}", "" if score is None else str(score), *puzzle))
    fields = b2a_base64(lines.encode(errors="replace")).decode().rstrip("=\n")
    text = f"{PREFIX}{VERSION}_{place}_{fields.replace('+', '-').replace('/', '_')}"
    return text + digest(text)


def read_link(fragment: str) -> Challenge:
    """Raises LinkError. A chat program may have joined a full stop or a query of its own to the end."""
    letters = fragment[1:_MOST_LETTERS]
    link = "#" + "".join(takewhile(lambda each: each.isascii() and (each.isalnum() or each in "-_"), letters))
    version, _, rest = link.removeprefix(PREFIX).partition("_")
    if rest and version.isdecimal() and int(version[:9]) > VERSION:
        raise LinkError("link.newer")
    if not link.startswith(f"{PREFIX}{VERSION}_") or digest(link[:-8]) != link[-8:]:
        raise LinkError("link.damaged")
    try:
        fields = rest[:-8].partition("_")[2].replace("-", "+").replace("_", "/")
        game, *lines = a2b_base64(fields + "==").decode().split("\n")
        return Challenge(game, parse_rival(lines[:3]), tuple(lines[3:]))
    except ValueError as error:
        raise LinkError("link.damaged") from error
