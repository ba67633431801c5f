"""Leads any game from one play to the next, and keeps its clock, its saves and its records."""

from collections.abc import Callable, Generator, Iterator
from typing import Generic, final

from game.cues import KeepStorage
from game.play import daily
from game.play.autosave import Autosave
from game.play.calendar import Calendar
from game.play.context import Context, Words
from game.play.dealer import Dealer
from game.play.game import Game
from game.play.history import Move, State
from game.play.play import Puzzle
from game.play.results import Wins
from game.play.rules import Choice
from game.saves import rewards
from game.saves.bookmarks import Bookmark
from game.saves.plays import RESTARTED
from game.system import dates

_LONG_PLAY = 30  # moves


@final
class Controller(Generic[Puzzle, State, Move]):
    def __init__(self, context: Context, game: Game[Puzzle, State, Move], bookmark: Bookmark) -> None:
        """Raises InputError for options that cannot be."""
        self.game, self.rules, self.screen = game, game.rules, bookmark.screen
        self._context, self._back, self._is_visit = context, bookmark.back, bookmark.is_visit
        self._dealer = Dealer(context, self.screen, self.rules)
        self.wins = Wins(context, self.screen, self.rules)
        self._replaced: tuple[Autosave[Puzzle, State, Move], bool] | None = None
        self._has_asked_to_keep = False
        self._ended_on = self._key = self.day = ""
        self._was_named = False
        self._as_dealt: Puzzle | None = None
        self.records = context.saves.records(self.screen)
        self.view = game.view(context, self)
        opening = self._dealer.open(bookmark)
        self._enter(opening.autosave, opening.was_named)
        if opening.has_shelved:
            context.notify(Words(context).text("daily.shelved"), Words(context).button("shelf"))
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
        is_over = play.ending and not play.rival
        puzzle = self.rules.again(self._context, play.puzzle) if is_over else play.puzzle
        return Bookmark(
            self.screen,
            self.rules.as_saved(puzzle),
            saved and saved.id,
            self._context.host.today(),
            self._was_named,
            play.ending == "won",
            self._back,
            play.rival,
            self._is_visit,
        )

    @property
    def is_detour(self) -> bool:
        """What is on show must not take the place of the element's own game."""
        return self._is_visit or bool(self._back or (self.day and not self._dealer.names_daily))

    @property
    def leads_home(self) -> bool:
        is_away = self.has_left_named or (self.is_detour and self._context.element.game is not None)
        return is_away and "home" in self.view.commands

    @property
    def has_left_named(self) -> bool:
        """The element names a puzzle, and the reader has gone on to another."""
        return self._context.element.names_puzzle and not self._was_named

    @property
    def earns_reward(self) -> bool:
        is_ours = self._is_elements_game and not self.has_left_named
        return is_ours and self.rules.earns_reward(self._context, self.play.puzzle)

    @property
    def caption(self) -> str:
        """For the win: that of the post in which the play began."""
        options, origin = self._context.options, self.play.origin
        if self.earns_reward and (options.names_puzzle or not origin or origin == rewards.origin_of(options)):
            return options.caption
        return origin.caption if origin else ""

    @property
    def _is_elements_game(self) -> bool:
        return self._context.options is self._context.element

    @property
    def is_late(self) -> bool:
        """It is a daily puzzle, and too late for the streak."""
        if not self.day or self.play.ending:
            return bool(self.day) and self._key not in self.records.in_time and self.play.ending == "won"
        return not self._dealer.is_in_time(self.play.puzzle, self.play.began)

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
        """Resumes the puzzle's unfinished play, or else deals it. It ends a visit to the element's game."""
        self._go_on_to(choice, self._is_visit and not self._is_elements_game)

    def deal(self, puzzle: Puzzle) -> None:
        """Starts a new play. The one that it replaces stays on the shelf, and Go back returns to it."""
        self._replace_with(self._dealer.deal(puzzle), was_named=False)

    def adjust(self, puzzle: Puzzle) -> None:
        """Changes a deal that the reader has not yet touched, as when its picture turns out to be wide."""
        dealt = self._as_dealt
        self._enter(self._deal_like_this(puzzle), self._was_named)
        self._as_dealt = dealt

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
                self._go_on_to(choice, self._is_visit)
            case "take-back" if self._replaced and self.can_take_back:
                replaced, self._replaced = self._replaced, None
                replaced[0].play.wait_for_reader()
                self._enter(*replaced)
                self._write()
            case "daily" if is_a_day and date <= today:
                if self.rules.daily_key(context, date) != self._key or play.ending or self.is_making:
                    self.choose(self.rules.daily(context, date))
            case "calendar" if is_a_day:
                self._show_calendar(min(date, today))
            case _:
                return False
        return True

    def shows(self, bookmark: Bookmark, was_watched: bool) -> bool:
        """Whether the play on show is still the one that the stored bookmark leads to.
        `was_watched` if the reader has had it in sight since that was last asked."""
        context, play, log, today = self._context, self.play, self._autosave.log, self._context.host.today()
        if play.ending:
            is_yesterdays = self._ended_on != today and (self.day or self._dealer.names_daily)
            return context.saves.bookmarks.has_last_word and (was_watched or not is_yesterdays)
        if bookmark.screen != self.screen:
            return False
        other, _, is_todays, _ = self._dealer.open(bookmark)
        if is_todays and self.day != today and was_watched and (log.is_stored or not log.saved):
            # Midnight takes no board from a reader who is looking at it.
            return play.is_touched or bool(self.day and not self.is_late)
        if log.saved or other.log.saved:
            return other is self._autosave
        return other.play.puzzle in (play.puzzle, self._as_dealt) and other.play.rival == play.rival

    def on_new_saves(self) -> None:
        self.records = self._context.saves.records(self.screen)
        self._autosave.read_clock()
        if self._replaced and not self._replaced[0].log.is_stored:
            self._replaced = None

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
        self.view.on_bookmark()
        self._context.saves.bookmarks.write(self.bookmark, self.is_detour)

    # Changes

    def _enter(self, autosave: Autosave[Puzzle, State, Move], was_named: bool) -> None:
        self._autosave = self._dealer.on_show = autosave
        self.play = play = autosave.play
        self._as_dealt, self._key = play.puzzle, self.rules.key(play.puzzle)
        self.day = daily.day_of(self._key)
        self._was_named = was_named or self._dealer.is_named(play.puzzle)
        if not play.rival and (self._was_named or (self.day and self._is_elements_game)):
            self._is_visit = False
        origin, options = play.origin, self._context.options
        if self.earns_reward and (not origin or not set(origin.rewards).isdisjoint(options.rewards)):
            play.origin = rewards.origin_of(options) if options.rewards or options.caption else None
        self.is_making, self.view.job = False, None
        self.view.on_begin()

    def _go_on_to(self, choice: Choice[Puzzle], is_visit: bool) -> None:
        def make(job: Generator[None, None, Puzzle]) -> Iterator[None]:
            self._go_on_to((yield from job), is_visit)

        if isinstance(choice, Generator):
            self.is_making, self.view.job = True, make(choice)
        else:
            self._replaced = self._back = None
            self._is_visit = is_visit
            self._leave_for(lambda: self._dealer.choose(choice))

    def _deal_like_this(self, puzzle: Puzzle) -> Autosave[Puzzle, State, Move]:
        """Another attempt, with the same rival and from the same post."""
        autosave = self._dealer.deal(puzzle, self.play.rival)
        autosave.play.origin = self.play.origin
        if not self.play.ending:
            autosave.play.began = self.play.began
        return autosave

    def _leave_for(self, start: Callable[[], Autosave[Puzzle, State, Move]], was_named: bool = False) -> None:
        self.save()
        if not self.play.is_worth_keeping:
            self._autosave.log.erase()
        self._enter(start(), was_named)
        self.write_bookmark()
        self._context.announce(*self.view.titles(), self.view.panel().message)

    def _replace_with(self, autosave: Autosave[Puzzle, State, Move], was_named: bool) -> None:
        if self.play.is_touched:
            self._replaced = (self._autosave, self._was_named) if self.play.is_worth_keeping else None
        self._leave_for(lambda: autosave, was_named)

    def _restart(self) -> None:
        """Against a rival it is the same deal again."""
        log, play = self._autosave.log, self.play
        puzzle = play.puzzle if play.rival else self.rules.again(self._context, play.puzzle)
        self._replace_with(self._deal_like_this(puzzle), self._was_named)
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
        play.ending, self._replaced, self._ended_on = ending, None, context.host.today()
        if ending == "won":
            self._store_win()
            context.show_reward_if_won()
            self._ask_to_keep()
        self._autosave.log.erase()
        self.write_bookmark()
        context.sound("win" if ending == "won" else "lose")
        self.view.on_end()

    def _store_win(self) -> None:
        saves, play, log = self._context.saves, self.play, self._autosave.log
        attempts = saves.plays.since_last_win(self.screen, self._key, self._dealer.attempts(play.puzzle))
        if not play.hints_used and any(each.is_hinted for each in attempts):
            play.hints_used = 1  # Restart does not make the reader forget it
        is_late = bool(self.day) and not self._dealer.is_in_time(play.puzzle, play.began)
        self.records = saves.records(self.screen)
        play.previous_best = self.records.of(self._key)
        self.records.add(self._key, self.rules.score(play), is_late)
        self.wins.keep(self.wins.of_play(play))
        rewards.grant(saves.store, play.origin.rewards if play.origin else ())
        rewards.grant(saves.store, self._context.element.rewards if self.earns_reward else ())
        saves.plays.mark_won(self.screen, self._key, log.saved.id if log.saved and log.is_stored else "")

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
        self.records = self._context.saves.records(self.screen)
        self._context.modal = Calendar(self.view, self.rules, lambda: self.records, month)
