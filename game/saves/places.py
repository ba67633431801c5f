"""Where the reader left off, if that is not simply the play that they last moved in."""

from typing import Any, NamedTuple

from game.checks import expect
from game.play.play import Puzzle
from game.saves.doors import Door, parse_doors

PLACES = "left/"


class Place(NamedTuple):
    puzzle: Puzzle
    doors: tuple[Door, ...]
    is_firm: bool = False  # it comes before the plays that were moved in earlier
    is_won: bool = False
    play: str | None = None  # the id of an unfinished play of the puzzle


def parse_place(data: Any) -> Place:
    puzzle, doors, is_firm, is_won, play = data
    return Place(expect(puzzle, dict), parse_doors(doors), expect(is_firm, bool), expect(is_won, bool), play)
