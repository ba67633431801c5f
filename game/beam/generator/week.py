"""The daily board, from a light Monday to a hard Sunday. A date must give the same board in every release."""

from contextlib import suppress

from game.beam import generator
from game.beam.board import Board
from game.beam.generator import sparse
from game.beam.generator.sparse import Kit
from game.beam.level_file import read_board
from game.beam.work import Work
from game.rng import Rng
from game.system import dates
from game.system.files import data_path

FIRST_MONDAY = "2027-01-04"
FIRST_PRISM = "2027-03-06"
MADE_AHEAD = "beam-dailies.txt"

# From Monday on: the difficulty, the board's side, and the choices of kit. Without any, mirrors are turned.
_WEEK: tuple[tuple[str, int, tuple[Kit, ...]], ...] = (
    ("easy", 6, (Kit("//", "Z"), Kit("//", "", 2), Kit("/|"), Kit("//", "1"))),
    ("easy", 6, ()),
    ("medium", 7, (Kit("//|", "Z"), Kit("///", "1Z"), Kit("//|", "r"))),
    ("medium", 7, (Kit("///", "Z", 2), Kit("///", "1", 2))),
    ("hard", 7, (Kit("//||", "Z"), Kit("///|", "rg"))),
    ("hard", 7, (Kit("////", "Z", 2), Kit("///|", "1r"), Kit("////", "1Z", 2))),
    ("expert", 7, (Kit("/////", "", 2), Kit("////|"), Kit("////|", "rg"))),
)
# From then on these join the choices, by weekday.
_WITH_A_PRISM = {5: (Kit("///p"), Kit("///p", "Z"), Kit("///p", "1")), 6: (Kit("////p"), Kit("////p", "Z"))}


def difficulty_on(date: str) -> str:
    """Empty for a date before the first week."""
    return _WEEK[dates.weekday(date)][0] if date >= FIRST_MONDAY else ""


def board_on(date: str) -> Work[Board]:
    if text := made_ahead().get(date):
        return read_board(text).board
    return (yield from generate_on(date))


def made_ahead() -> dict[str, str]:
    """By their dates, the boards for which a reader would wait. dev/dailies.py writes them."""
    with open(data_path("levels", MADE_AHEAD), encoding="utf-8") as file:
        return dict(line.split() for line in file)


def generate_on(date: str) -> Work[Board]:
    if date < FIRST_MONDAY:
        return (yield from generator.generate_at(Rng("beam", date).choice(("medium", "hard")), "daily", date))
    difficulty, side, kits = _WEEK[dates.weekday(date)]
    if not kits:
        return (yield from generator.generate_at(difficulty, "daily", date))
    if date >= FIRST_PRISM:
        kits += _WITH_A_PRISM.get(dates.weekday(date), ())
    rng = Rng("beam", "week", date)
    while True:
        with suppress(generator.TooCrowdedError):
            return (yield from sparse.generate(rng.choice(kits), (side, side), rng))
