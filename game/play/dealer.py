"""Finds the play that a bookmark or a choice leads to, or deals a new one."""

from collections.abc import Callable, Generator
from typing import Generic

from game.element.challenge import Rival
from game.errors import InputError
from game.play.autosave import Autosave, resume
from game.play.context import Context, Words
from game.play.daily import day_of
from game.play.history import Move, State
from game.play.opening import Opens, what_opens
from game.play.play import Puzzle
from game.play.rules import Choice, Rules
from game.saves.bookmarks import Bookmark
from game.saves.plays import SavedPlay
from game.words.texts import TEXTS


class Dealer(Generic[Puzzle, State, Move]):
    def __init__(self, context: Context, screen: str, rules: Rules[Puzzle, State, Move]) -> None:
        self._context, self._screen, self._rules = context, screen, rules
        self._names_daily = context.options.is_daily and rules.has_daily

    def deal(self, puzzle: Puzzle, rival: Rival | None = None) -> Autosave[Puzzle, State, Move]:
        autosave = Autosave(self._context, self._screen, self._rules, puzzle)
        autosave.play.rival = rival
        return autosave

    def choose(self, choice: Choice[Puzzle]) -> Autosave[Puzzle, State, Move]:
        puzzle = _made(choice)
        key = self._rules.key(puzzle)
        return self._resume(lambda other: self._rules.key(other) == key) or self.deal(puzzle)

    def is_named(self, puzzle: Puzzle) -> bool:
        context, key = self._context, self._rules.key(puzzle)
        if self._names_daily:
            return bool(day_of(key)) and key == self._rules.daily_key(context, day_of(key))
        return context.options.names_puzzle and self._rules.is_named(context, puzzle)

    def open(self, bookmark: Bookmark) -> tuple[Autosave[Puzzle, State, Move], bool]:
        """The play, and whether it is of the puzzle that the element named then. Raises InputError."""
        context, rules, today = self._context, self._rules, self._context.host.today()
        if bookmark.rival and not bookmark.play and (shared := self._puzzle_of(bookmark)) is not None:
            return self._take_on(shared, bookmark.rival), False
        if (context.options.level or 0) > rules.level_count():
            if context.element.game or bookmark.puzzle is None:
                raise InputError(TEXTS["bad.range"], last=rules.level_count(), value=context.options.level)
            context.options = context.options._replace(level=None)  # it was meant for another game
        first = rules.first(context)
        unfinished = (
            resume(context, self._screen, rules, lambda saved: saved.id == bookmark.play)
            if bookmark.play
            else None
        )
        offered = unfinished.play.puzzle if unfinished else self._puzzle_of(bookmark)
        puzzle = first if offered is None else offered
        opens = what_opens(
            bookmark._replace(puzzle=None) if offered is None else bookmark,
            is_unfinished=unfinished is not None,
            is_named=self.is_named(puzzle),
            day=day_of(rules.key(puzzle)),
            today=today,
            names_daily=self._names_daily,
        )
        match opens:
            case Opens.NAMED:
                return self._resume(lambda other: rules.is_named(context, other)) or self.deal(
                    first
                ), context.options.names_puzzle
            case Opens.TODAY:
                if unfinished and unfinished.play.is_worth_keeping:
                    context.notify(Words(context).text("daily.shelved"), Words(context).button("shelf"))
                return self.choose(rules.daily(context, today)), False
            case Opens.CHOICE:
                return self.choose(puzzle), False
            case Opens.NEXT if (following := rules.after(context, puzzle)) is not None:
                return self.choose(following), False
        return unfinished or self.deal(puzzle), bookmark.was_named

    def _take_on(self, puzzle: Puzzle, rival: Rival) -> Autosave[Puzzle, State, Move]:
        """The reader's own play of that puzzle may be of another deal, so it does not count."""
        rules, key = self._rules, self._rules.key(puzzle)

        def suits(saved: SavedPlay) -> bool:
            return saved.rival == rival and rules.key(rules.parse_puzzle(saved.puzzle)) == key

        return resume(self._context, self._screen, rules, suits) or self.deal(puzzle, rival)

    def _puzzle_of(self, bookmark: Bookmark) -> Puzzle | None:
        """None also if it is damaged. A bookmark holds nothing that the reader could miss."""
        try:
            puzzle = self._rules.parse_puzzle(bookmark.puzzle or {})
            return puzzle if bookmark.rival else self._rules.still_offered(self._context, puzzle)
        except (ValueError, LookupError, TypeError):
            return None

    def _resume(self, suits: Callable[[Puzzle], bool]) -> Autosave[Puzzle, State, Move] | None:
        rules = self._rules
        return resume(
            self._context, self._screen, rules, lambda saved: suits(rules.parse_puzzle(saved.puzzle))
        )


def _made(choice: Choice[Puzzle]) -> Puzzle:
    while isinstance(choice, Generator):
        try:
            next(choice)
        except StopIteration as stop:
            choice = stop.value
    return choice
