"""A shared result, as the fragment of a link. Links are stored data: each version must always open.

    #lightplay_VERSION_PLACE_FIELDSCHECK

PLACE is the page's name for the element. FIELDS are lines of text in base64url: the game, the sender's
moves, seconds and score, and the game's own fields for the puzzle. CHECK is the CRC-32 of all before it.

Version 2 is for an answer to another result. After the sender's score it has the score that they answered.
"""

from binascii import a2b_base64, b2a_base64
from itertools import takewhile
from math import inf
from typing import Any, NamedTuple

from game.system.hashing import digest

VERSION = 2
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
    answers: tuple[int | None, ...] = ()  # the score of the result to which it is an answer, if it is one
    name: str = ""  # of whoever wrote it in a comment

    @property
    def rank(self) -> tuple[float, float]:
        """The lower the better. A win that set no score is behind any that did, and time decides a tie."""
        return inf if self.score is None else self.score, self.seconds


class Challenge(NamedTuple):
    game: str
    rival: Rival
    puzzle: tuple[str, ...]  # see `Rules.to_link`


def parse_rival(data: Any) -> Rival:
    """Raises ValueError or TypeError."""
    moves, seconds, score, *others = data
    answers, name = others or ((), "")
    if not all(0 <= float(number or 0) < _MOST_COUNT for number in (moves, seconds, score, *answers)):
        raise ValueError("no such result")
    score, *answered = (None if each in (None, "") else int(each) for each in (score, *answers))
    return Rival(int(moves), float(seconds), score, tuple(answered[:1]), str(name))


def fits(puzzle: tuple[str, ...]) -> bool:
    text = "\n".join(puzzle)
    return len(text.encode(errors="replace")) <= MOST_PUZZLE_BYTES and text.count("\n") < len(puzzle)


def write_link(place: str, challenge: Challenge) -> str:
    game, (moves, seconds, score, answers, _), puzzle = challenge
    scores = ("" if each is None else str(each) for each in (score, *answers))
    lines = "\n".join((game, str(moves), f"{seconds:g}", *scores, *puzzle))
    fields = b2a_base64(lines.encode(errors="replace")).decode().rstrip("=\n")
    text = f"{PREFIX}{2 if answers else 1}_{place}_{fields.replace('+', '-').replace('/', '_')}"
    return text + digest(text)


def read_link(fragment: str) -> Challenge:
    """Raises LinkError. A chat program may have joined a full stop or a query of its own to the end."""
    letters = fragment[1:_MOST_LETTERS]
    link = "#" + "".join(takewhile(lambda each: each.isascii() and (each.isalnum() or each in "-_"), letters))
    version, _, rest = link.removeprefix(PREFIX).partition("_")
    if rest and version.isdecimal() and int(version[:9]) > VERSION:
        raise LinkError("link.newer")
    if not link.startswith((f"{PREFIX}1_", f"{PREFIX}2_")) or digest(link[:-8]) != link[-8:]:
        raise LinkError("link.damaged")
    try:
        fields = rest[:-8].partition("_")[2].replace("-", "+").replace("_", "/")
        game, *lines = a2b_base64(fields + "==").decode().split("\n")
        start = 2 + int(version)  # of the puzzle
        moves, seconds, score, *answers = lines[:start]
        return Challenge(game, parse_rival((moves, seconds, score, answers, "")), tuple(lines[start:]))
    except ValueError as error:
        raise LinkError("link.damaged") from error
