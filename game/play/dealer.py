"""Finds the play that a bookmark or a choice leads to, or deals a new one. It stores nothing."""

from collections.abc import Callable, Generator
from typing import Generic, NamedTuple

from game.element.challenge import Rival
from game.errors import InputError
from game.play import daily
from game.play.autosave import Autosave, resume
from game.play.context import Context
from game.play.history import Move, State
from game.play.opening import Opens, what_opens
from game.play.play import Puzzle
from game.play.rules import Choice, Rules
from game.saves.bookmarks import Bookmark
from game.saves.checks import DAMAGE
from game.saves.plays import SavedPlay
from game.words.texts import TEXTS


class Opening(NamedTuple, Generic[Puzzle, State, Move]):
    autosave: Autosave[Puzzle, State, Move]
    was_named: bool = False  # it is of the puzzle that the element named then
    is_todays: bool = False  # the date chose it
    has_shelved: bool = False  # and it takes the place of an unfinished play


class Dealer(Generic[Puzzle, State, Move]):
    def __init__(self, context: Context, screen: str, rules: Rules[Puzzle, State, Move]) -> None:
        self._context, self._screen, self._rules = context, screen, rules
        self.names_daily = context.options.is_daily and rules.has_daily
        # An element asks again at each change to the saves, so nothing is replayed or generated twice.
        self.on_show: Autosave[Puzzle, State, Move] | None = None
        self._generated: tuple[object, Puzzle] | None = None

    def deal(self, puzzle: Puzzle, rival: Rival | None = None) -> Autosave[Puzzle, State, Move]:
        autosave = Autosave(self._context, self._screen, self._rules, puzzle)
        autosave.play.rival = rival
        return autosave

    def choose(self, puzzle: Puzzle) -> Autosave[Puzzle, State, Move]:
        key = self._rules.key(puzzle)
        return self._resume(lambda saved: self._key_of(saved) == key) or self.deal(puzzle)

    def is_named(self, puzzle: Puzzle) -> bool:
        context, key = self._context, self._rules.key(puzzle)
        if self.names_daily:
            return bool(day := daily.day_of(key)) and key == self._rules.daily_key(context, day)
        return context.options.names_puzzle and self._rules.is_named(context, puzzle)

    def attempts(self, puzzle: Puzzle) -> list[SavedPlay]:
        """The stored plays of this very deal, restarted and deleted ones too."""
        rules, found = self._rules, []
        for saved in self._context.saves.plays.each(self._screen):
            try:
                if rules.parse_puzzle(saved.puzzle) == puzzle:
                    found.append(saved)
            except DAMAGE:  # the shelf says so
                continue
        return found

    def is_in_time(self, puzzle: Puzzle, began: str) -> bool:
        """Whether winning this daily now would count. It was begun with the first attempt at it."""
        host, day = self._context.host, daily.day_of(self._rules.key(puzzle))
        if daily.is_in_time(host, day, began):
            return True
        return daily.is_in_time(host, day, day) and any(each.began <= day for each in self.attempts(puzzle))

    def open(self, bookmark: Bookmark) -> Opening[Puzzle, State, Move]:
        """Raises InputError."""
        context, rules, today = self._context, self._rules, self._context.host.today()
        if bookmark.rival and not bookmark.play and (shared := self._puzzle_of(bookmark)) is not None:
            return Opening(self._take_on(shared, bookmark.rival))
        if (context.options.level or 0) > rules.level_count():
            if context.element.game or bookmark.puzzle is None:
                raise InputError(TEXTS["bad.range"], last=rules.level_count(), value=context.options.level)
            context.options = context.options._replace(level=None)  # it was meant for another game
        first = rules.first(context)
        unfinished = self._resume(lambda saved: saved.id == bookmark.play) if bookmark.play else None
        offered = unfinished.play.puzzle if unfinished else self._puzzle_of(bookmark)
        puzzle = first if offered is None else offered
        if not unfinished and context.saves.plays.was_won(bookmark.play):  # in some other element
            bookmark = bookmark._replace(is_won=True)
        day, is_named = daily.day_of(rules.key(puzzle)), self.is_named(puzzle)
        opens = what_opens(
            bookmark._replace(puzzle=None) if offered is None else bookmark,
            is_unfinished=unfinished is not None,
            is_named=is_named,
            is_the_goal=is_named and rules.earns_reward(context, puzzle),
            day=day,
            is_in_time="" < day < today and self.is_in_time(puzzle, today),
            today=today,
            names_daily=self.names_daily,
        )
        match opens:
            case Opens.NAMED:
                named = self._resume(self._is_own) or self.deal(first)
                return Opening(named, context.options.names_puzzle)
            case Opens.TODAY:
                todays = self.choose(self._made(rules.daily(context, today), today))
                return Opening(todays, False, True, bool(unfinished and unfinished.play.is_worth_keeping))
            case Opens.CHOICE:
                return Opening(self.choose(puzzle))
            case Opens.NEXT if (following := rules.after(context, puzzle)) is not None:
                return Opening(self.choose(self._made(following, puzzle)))
        return Opening(unfinished or self.deal(puzzle, bookmark.rival), bookmark.was_named)

    def _take_on(self, puzzle: Puzzle, rival: Rival) -> Autosave[Puzzle, State, Move]:
        """The reader's own play of that puzzle may be of another deal, so it does not count."""
        key = self._rules.key(puzzle)
        begun = self._resume(lambda saved: saved.rival == rival and self._key_of(saved) == key)
        return begun or self.deal(puzzle, rival)

    def _is_own(self, saved: SavedPlay) -> bool:
        context, rules = self._context, self._rules
        if saved.origin and saved.origin.is_another_game(context.options):
            return False
        return rules.is_named(context, rules.parse_puzzle(saved.puzzle))

    def _key_of(self, saved: SavedPlay) -> str:
        return self._rules.key(self._rules.parse_puzzle(saved.puzzle))

    def _puzzle_of(self, bookmark: Bookmark) -> Puzzle | None:
        """None also if it is damaged. A bookmark holds nothing that the reader could miss."""
        try:
            puzzle = self._rules.parse_puzzle(bookmark.puzzle or {})
            return puzzle if bookmark.rival else self._rules.still_offered(self._context, puzzle)
        except DAMAGE:
            return None

    def _resume(self, suits: Callable[[SavedPlay], bool]) -> Autosave[Puzzle, State, Move] | None:
        return resume(self._context, self._screen, self._rules, suits, self.on_show)

    def _made(self, choice: Choice[Puzzle], made_from: object) -> Puzzle:
        if not isinstance(choice, Generator):
            return choice
        while not self._generated or self._generated[0] != made_from:
            try:
                next(choice)
            except StopIteration as stop:
                self._generated = made_from, stop.value
        return self._generated[1]
