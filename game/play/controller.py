"""Leads any game from one play to the next, and keeps its clock, its saves and its records."""

from collections.abc import Callable, Generator, Iterator
from typing import Generic, final

from game.cues import KeepStorage, ShowReward
from game.element.challenge import Rival
from game.play import daily
from game.play.autosave import Autosave
from game.play.context import Context
from game.play.dealer import Dealer
from game.play.game import Game
from game.play.history import Move, State
from game.play.play import Puzzle
from game.play.rules import Choice
from game.saves.bookmarks import Bookmark
from game.saves.plays import RESTARTED
from game.system import dates

_LONG_PLAY = 30  # moves


@final
class Controller(Generic[Puzzle, State, Move]):
    def __init__(self, context: Context, game: Game[Puzzle, State, Move], bookmark: Bookmark) -> None:
        """Raises InputError for options that cannot be."""
        self.game, self.rules, self.screen = game, game.rules, bookmark.screen
        self._context, self._back = context, bookmark.back
        self._dealer = Dealer(context, self.screen, self.rules)
        self._replaced: tuple[Autosave[Puzzle, State, Move], bool] | None = None
        self._has_asked_to_keep = False
        self.records = context.saves.records(self.screen)
        self.view = game.view(context, self)
        self._enter(*self._dealer.open(bookmark))
        if context.saves.claim_reward(is_won=False):
            context.cues.append(ShowReward())
        is_fresh = not (self.play.is_touched or self.play.rival or context.modal)
        if self.day == context.host.today() and is_fresh and self.records.of(self._key):
            self._show_calendar(self.day)

    # How things stand

    @property
    def phase(self) -> str:
        if self.is_making or (self.view.is_loading and not self.play.ending):
            return "loading"
        return self.play.ending or ("paused" if self.play.paused else "playing")

    @property
    def bookmark(self) -> Bookmark:
        """What opens this screen again as it is now."""
        play, saved = self.play, self._autosave.log.saved
        puzzle = self.rules.again(self._context, play.puzzle) if play.ending else play.puzzle
        is_the_end = self.day or self._back or (self._context.options.names_puzzle and self.earns_reward)
        goes_on = play.ending == "won" and not is_the_end
        saved_puzzle, today = self.rules.as_saved(puzzle), self._context.host.today()
        rival = None if play.ending else play.rival
        return Bookmark(
            self.screen, saved_puzzle, saved and saved.id, today, self._was_named, goes_on, self._back, rival
        )

    @property
    def has_left_named(self) -> bool:
        """The element names a puzzle, and the reader has gone on to another."""
        return self._context.element.names_puzzle and not self._was_named

    @property
    def earns_reward(self) -> bool:
        context = self._context
        is_ours = context.options is context.element and not self.has_left_named
        return is_ours and self.rules.earns_reward(context, self.play.puzzle)

    @property
    def is_late(self) -> bool:
        """It is a daily puzzle, and too late for the streak."""
        if not self.day or (self.play.ending and self._key in self.records.in_time):
            return False
        return not daily.is_in_time(self._context.host, self.day, self.play.began)

    @property
    def can_take_back(self) -> bool:
        """A fresh deal has replaced a play, and has not been touched yet."""
        return self._replaced is not None and not self.play.is_touched and "take-back" in self.view.commands

    # What a view may do

    def move(self, move: Move, amends_last: bool = False) -> None:
        """One that amends the last takes its place, so that one Undo takes back both."""
        before = self.play.state
        if amends_last:
            self.play.history.undo()
        self.play.history.push(move)
        self.play.started = True
        self._changed(before, "move")

    def start_clock(self) -> None:
        self.play.started = True

    def use_hint(self) -> None:
        self.play.hints_used += 1
        self._write()

    def choose(self, choice: Choice[Puzzle]) -> None:
        """Resumes the puzzle's unfinished play, or else deals it."""

        def make(job: Generator[None, None, Puzzle]) -> Iterator[None]:
            self.choose((yield from job))

        if isinstance(choice, Generator):
            self.is_making, self.view.job = True, make(choice)
        else:
            self._replaced = self._back = None
            self._leave_for(lambda: self._dealer.choose(choice))

    def deal(self, puzzle: Puzzle) -> None:
        """Starts a new play. The one that it replaces stays on the shelf, and Go back returns to it."""
        self._deal(puzzle, was_named=False)

    def adjust(self, puzzle: Puzzle) -> None:
        """Changes a deal that the reader has not yet touched, as when its picture turns out to be wide."""
        self._enter(self._dealer.deal(puzzle, self.play.rival), self._was_named)

    # What the session tells it

    def on_command(self, name: str, argument: str) -> bool:
        """Whether it acted."""
        context, play, playing, before = self._context, self.play, self.phase == "playing", self.play.state
        today = context.host.today()
        date = argument or today
        is_a_day = self.rules.has_daily and dates.is_date(date) and date >= daily.FIRST_DAY
        match name if name in self.view.commands else "":
            case "undo" if playing and play.history.can_undo:
                play.history.undo()
                self._changed(before, name)
            case "redo" if playing and play.history.can_redo:
                play.history.redo()
                self._changed(before, name)
            case "pause" if playing:
                play.paused = True
                self.save()
            case "resume" if play.paused:
                play.paused = False
            case "restart":
                self._restart()
            case "next" if (choice := self.rules.after(context, play.puzzle)) is not None:
                self.choose(choice)
            case "take-back" if self._replaced and self.can_take_back:
                replaced, self._replaced = self._replaced, None
                replaced[0].play.wait_for_reader()
                self._enter(*replaced)
                self._write()
            case "home" if self.has_left_named:
                context.go_to(Bookmark(context.element.game or self.screen))
            case "daily" if is_a_day and date <= today:
                if self.rules.daily_key(context, date) != self._key or play.ending or self.is_making:
                    self.choose(self.rules.daily(context, date))
            case "calendar" if is_a_day:
                self._show_calendar(min(date, today))
            case _:
                return False
        return True

    def make_forced_move(self) -> None:
        if self.phase == "playing" and (move := self.rules.forced_move(self.play.state)) is not None:
            self.move(move)

    def spend(self, seconds: float) -> None:
        """Time passed with the game in view and no modal dialog open."""
        if self.play.started and self.phase == "playing":
            self.play.elapsed += seconds
            if self.play.seconds_left == 0:
                self._end("lost")
            elif int(self.play.elapsed) != int(self._autosave.saved_elapsed):
                self._write_clock()

    def save(self) -> None:
        if self._autosave.log.lacks_parts and self._autosave.log.is_stored:
            self._autosave.write()
        elif self.play.elapsed != self._autosave.saved_elapsed:
            self._write_clock()

    def write_bookmark(self) -> None:
        self._context.picture_loader.keep(self.rules.picture(self.play.puzzle))
        self._context.saves.bookmarks.write(self.bookmark)

    # Changes

    def _enter(self, autosave: Autosave[Puzzle, State, Move], was_named: bool) -> None:
        self._autosave, self.play = autosave, autosave.play
        self._key = self.rules.key(self.play.puzzle)
        self.day = daily.day_of(self._key)
        self._was_named = was_named or self._dealer.is_named(self.play.puzzle)
        self.is_making, self.view.job = False, None
        self.view.on_begin()

    def _leave_for(self, start: Callable[[], Autosave[Puzzle, State, Move]], was_named: bool = False) -> None:
        self.save()
        if not self.play.is_worth_keeping:
            self._autosave.log.erase()
        self._enter(start(), was_named)
        self.write_bookmark()
        self._context.announce(*self.view.titles(), self.view.panel().message)

    def _deal(self, puzzle: Puzzle, was_named: bool, rival: Rival | None = None) -> None:
        if self.play.is_touched:
            self._replaced = (self._autosave, self._was_named) if self.play.is_worth_keeping else None
        self._leave_for(lambda: self._dealer.deal(puzzle, rival), was_named)

    def _restart(self) -> None:
        """Against a rival it is the same deal again."""
        log, puzzle, rival = self._autosave.log, self.play.puzzle, self.play.rival
        self._deal(puzzle if rival else self.rules.again(self._context, puzzle), self._was_named, rival)
        if log.saved:
            self._context.saves.plays.mark(log.saved.key, RESTARTED)

    def _changed(self, before: State, cause: str) -> None:
        self.play.ending = "won" if self.rules.is_won(self.play.state) else None
        self.view.on_change(before, cause)
        if self.play.ending:
            self._end("won")
        else:
            self._write()

    def _end(self, ending: str) -> None:
        context, play = self._context, self.play
        play.ending, self._replaced = ending, None
        if ending == "won":
            self.records = context.saves.records(self.screen)
            play.previous_best = self.records.of(self._key)
            self.records.add(self._key, self.rules.score(play), self.is_late)
            if self.earns_reward and context.saves.claim_reward(is_won=True):
                context.cues.append(ShowReward())
            self._ask_to_keep()
        self._autosave.log.erase()
        self.write_bookmark()
        context.sound("win" if ending == "won" else "lose")
        self.view.on_end()

    def _write(self) -> None:
        self._autosave.write()
        self.write_bookmark()
        if self.play.history.done >= _LONG_PLAY:
            self._ask_to_keep()

    def _write_clock(self) -> None:
        if self.rules.keeps_time and self._autosave.log.saved:
            self._autosave.write_clock()
        elif self.rules.keeps_time and self.play.started and not self.play.ending:
            self._write()

    def _ask_to_keep(self) -> None:
        if not self._has_asked_to_keep:
            self._has_asked_to_keep = True
            self._context.cues.append(KeepStorage())

    def _show_calendar(self, month: str) -> None:
        records = self._context.saves.records(self.screen)
        self._context.open_dialog(lambda: daily.calendar(self.view, self.rules, records, month))
