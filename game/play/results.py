"""The reader's wins: the one just made, and those that the saves hold."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from game.element.challenge import Rival
from game.play.context import Context
from game.play.play import Play
from game.play.rules import Rules
from game.saves.checks import DAMAGE
from game.saves.records import Record
from game.saves.results import SavedResult


class Result(NamedTuple):
    puzzle: Any
    own: Rival
    stars: int
    rival: Rival | None = None

    @property
    def record(self) -> Record:
        return Record(self.stars, self.own.score)


class Wins:
    """Of one game."""

    def __init__(self, context: Context, screen: str, rules: Rules[Any, Any, Any]) -> None:
        self._context, self._screen, self._rules = context, screen, rules

    def of_play(self, play: Play[Any, Any, Any]) -> Result:
        stars, score = self._rules.score(play)
        own = Rival(
            self._rules.move_count(play), round(play.elapsed, 1), None if score is None else int(score)
        )
        return Result(play.puzzle, own, stars, play.rival)

    def keep(self, result: Result) -> None:
        """Against a rival the last one counts, and otherwise the best."""
        rules, key = self._rules, self._rules.key(result.puzzle)
        results = self._context.saves.results(self._screen)
        old = None if result.rival else next(self._parsed([results.of(key, None)]), None)
        is_same = old and rules.race_key(old.puzzle) == rules.race_key(result.puzzle)
        if not (old and is_same and old.own.rank <= result.own.rank):
            results.keep(key, SavedResult(rules.as_saved(result.puzzle), *result[1:]))

    def against(self, puzzle: Any, rival: Rival) -> Result | None:
        saved = self._context.saves.results(self._screen).of(self._rules.key(puzzle), rival)
        return next(self._parsed([saved]), None)

    def best(self, start: str, suits: Callable[[Any], bool] = lambda _: True) -> Result | None:
        """Of the puzzles whose keys begin so. It leaves out the rival, if there was one."""
        found = self._parsed(self._context.saves.results(self._screen).each(start))
        best = min(
            (each for each in found if suits(each.puzzle)), key=lambda each: each.own.rank, default=None
        )
        return best and best._replace(rival=None)

    def best_at(self, puzzle: Any) -> Result | None:
        """At any deal of it."""
        rules = self._rules
        race, key = rules.race_key(puzzle), rules.key(puzzle)
        best = self.best(key.partition("/")[0], lambda other: rules.race_key(other) == race)
        return best or (self.from_record(puzzle) if rules.has_own_record(puzzle) else None)

    def from_record(self, puzzle: Any) -> Result | None:
        """A win from save format 3 or earlier has only its record: the time or the moves, but no deal."""
        record = self._context.saves.records(self._screen).of(self._rules.key(puzzle))
        if record is None:
            return None
        score = None if record.score is None else int(record.score)
        counts = (0, score or 0) if self._rules.keeps_time else (score or 0, 0)
        return Result(puzzle, Rival(*counts, score), record.stars)

    def _parsed(self, saved: Iterable[SavedResult | None]) -> Iterator[Result]:
        for each in filter(None, saved):
            try:
                yield Result(self._rules.parse_puzzle(each.puzzle), *each[1:])
            except DAMAGE:  # the win itself is in the records
                continue
