"""A row of lamps. A tap switches one and its neighbours, and all must be lit."""

from typing import Any, NamedTuple

from game.play.context import Context, Words
from game.play.rules import Rules
from game.saves.checks import Json, expect

LEVELS = ("**...", "..*..", ".***.")

Lamps = tuple[bool, ...]
Tap = tuple[int]


class Level(NamedTuple):
    number: int


class LampsRules(Rules[Level, Lamps, Tap]):
    texts = {  # noqa: RUF012
        "goal": ("Light every lamp. Tap one, or press its number.", "点亮所有的灯。点一下灯，或按它的序号。"),
    }

    def parse_puzzle(self, saved: Json) -> Level:
        if not 1 <= expect(saved["number"], int) <= len(LEVELS):
            raise ValueError("no such level")
        return Level(saved["number"])

    def key(self, puzzle: Level) -> str:
        return f"level-{puzzle.number}"

    def deal(self, puzzle: Level) -> Lamps:
        return tuple(lamp == "*" for lamp in LEVELS[puzzle.number - 1])

    def parse_move(self, saved: Any) -> Tap:
        return (expect(saved[0], int),)

    def apply(self, puzzle: Level, state: Lamps, move: Tap) -> Lamps:
        if not 0 <= move[0] < len(state):
            raise ValueError("no such lamp")
        return tuple(lit != (abs(at - move[0]) <= 1) for at, lit in enumerate(state))

    def is_won(self, state: Lamps) -> bool:
        return all(state)

    def level_count(self) -> int:
        return len(LEVELS)

    def first(self, context: Context) -> Level:
        return Level(context.options.level or 1)

    def after(self, context: Context, puzzle: Level) -> Level:
        return Level(puzzle.number % len(LEVELS) + 1)

    def titles(self, words: Words, puzzle: Level) -> tuple[str, str]:
        return words.text("level", number=puzzle.number), ""
