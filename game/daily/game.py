"""What a game gains by having a daily puzzle."""

from abc import abstractmethod

from game import dates
from game.daily import calendar
from game.daily.days import KEY, read_days
from game.game import Game, Puzzle
from game.panel import Button, Dialog
from game.play.history import Move, State
from game.saves import Record


class DailyGame(Game[State, Move]):
    """The `key` of a daily puzzle is `daily-DATE`."""

    @abstractmethod
    def date_of(self, puzzle: Puzzle) -> str | None:
        """None unless it is a daily puzzle."""

    @abstractmethod
    def deal_daily(self, date: str) -> None:
        """Makes that day's puzzle, and passes it to `begin`."""

    @abstractmethod
    def score_text(self, record: Record) -> str: ...

    def word_result(self, titles: tuple[str, str], record: Record) -> str:
        named = " · ".join(dict.fromkeys(filter(None, (self.text(self.name), *titles))))
        result = f"{self.score_text(record)} {'★' * record.stars}".strip()
        return self.text("share.line", puzzle=named, result=result)

    @property
    def names_daily(self) -> bool:
        return self._keeper.is_ours and self.context.options.is_daily

    def opens(self) -> str:
        return "daily" if self.names_daily else super().opens()

    def is_named(self, puzzle: Puzzle) -> bool:
        return self.date_of(puzzle) is not None if self.names_daily else super().is_named(puzzle)

    def play_daily(self, date: str) -> None:
        """One that was begun stays as it is, whatever has become of the site's pictures."""
        is_dealt = self.date_of(self.puzzle) == date and not self.ending and not self.loading
        if not (self.take_up(lambda puzzle: self.date_of(puzzle) == date) or is_dealt):
            self.deal_daily(date)

    def is_in_series(self, puzzle: Puzzle) -> bool:
        return self.date_of(puzzle) is not None

    def open(self) -> None:
        super().open()
        today, saved = self.context.today(), self.saved
        was_of_another_day = self._is_of_another_day
        if (was_of_another_day or self.names_daily) and not (saved and saved.date == today):
            self.play_daily(today)
            if was_of_another_day and saved and saved.is_listed:
                self.context.notify(self.text("daily.shelved"), self.button("shelf"))
        if self.names_daily and not self.saved and KEY + today in self.context.saves.records(self.name):
            self._show_calendar(today)

    def return_to(self, puzzle: Puzzle, is_won: bool) -> None:
        super().return_to(puzzle, is_won)
        if is_won and self.date_of(puzzle) == self.context.today():
            self._show_calendar(self.context.today())

    def on_command(self, name: str, argument: str) -> None:
        today = self.context.today()
        date = argument or today
        if name not in ("daily", "calendar"):
            super().on_command(name, argument)
        elif dates.is_date(date) and date >= calendar.FIRST_DAY:
            if name == "calendar":
                self._show_calendar(min(date, today))
            elif date <= today:
                self.play_daily(date)

    def todays_offer(self) -> Button | None:
        """Beside an earlier day's puzzle, such as one under which the date has changed."""
        return Button("daily", self.text("daily.today"), "daily") if self._is_of_another_day else None

    def daily_result(self) -> str:
        """For the result of a daily puzzle."""
        context = self.context
        if self._is_of_another_day:
            return self.text("daily.late")
        streak = calendar.streak_line(self, self._days_at_win, context.today())
        return f"{streak} · {calendar.countdown(self, context.day_left())}"

    def minute_ends(self) -> float | None:
        """When a countdown on show, or the date itself, next changes."""
        left = self.context.day_left()
        if left is None or not (self.date_of(self.puzzle) or self.context.modal):
            return None
        return left % 60 + 0.01 if self.ending or self.context.modal else left + 1

    @property
    def _is_of_another_day(self) -> bool:
        return self.date_of(self.puzzle) not in (None, self.context.today())

    def _add_record(self) -> None:
        saves, key = self.context.saves, self.key(self.puzzle)
        saves.add_record(self.name, key, self.record(), late=self._is_of_another_day)
        if key.startswith(KEY):
            self._days_at_win = read_days(saves, self.name)

    def _show_calendar(self, month: str) -> None:
        context, days = self.context, read_days(self.context.saves, self.name)

        def dialog() -> Dialog:
            today = context.today()
            lines = [calendar.streak_line(self, days, today), calendar.countdown(self, context.day_left())]
            result = (
                (self.text("daily.won", score=self.score_text(best)),)
                if (best := days.won.get(today))
                else ()
            )
            return calendar.calendar(self, days, today, month, (*result, " · ".join(lines)))

        context.modal = dialog
