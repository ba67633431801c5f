"""The calendar of daily puzzles."""

from collections.abc import Callable, Iterator
from typing import Any

from game.panel import Button, Dialog, Section, pager
from game.play.context import Words
from game.play.daily import FIRST_DAY, day_of, streak_line
from game.play.rules import Rules
from game.play.thumbnails import show_picture
from game.play.won_picker import WonPicker
from game.saves.records import Record, Records
from game.system import dates

_SIDE = 60  # CSS px of a day's picture


class Calendar(WonPicker):
    def __init__(
        self, words: Words, rules: Rules[Any, Any, Any], records: Callable[[], Records], month: str
    ) -> None:
        """`month` is any date in it."""
        super().__init__(words, self._dialog)
        self._rules, self._records, self._month = rules, records, month
        self.job = self._show_pictures()

    def _record_of(self, date: str) -> Record | None:
        return self._records().of(self._rules.daily_key(self._words.context, date))

    def _show_pictures(self) -> Iterator[None]:
        context = self._words.context
        for date in sorted(set(map(day_of, self._records().best))):
            if date[:7] == self._month[:7] and self._record_of(date):
                if picture := self._rules.daily_picture(context, date):
                    show_picture(context, self, picture, f"daily:{date}", _SIDE)
                yield

    def _dialog(self) -> Dialog:
        words, rules, records = self._words, self._rules, self._records()
        today = words.context.host.today()
        best = self._record_of(today)
        play = Button(
            f"daily:{today}", words.text("daily.again" if best else "daily.today"), "play", primary=not best
        )
        days = _days(words, self._month, self._record_of, set(map(day_of, records.in_time)))
        share = (
            [Button(f"result:daily:{today}", words.text("share.result"), "share", primary=True)]
            if best
            else []
        )
        sections = Section((play, *share)), _pager(words, self._month), days
        result = (words.text("daily.won", score=rules.score_text(words, best)),) if best else ()
        lines = *result, streak_line(words, rules, records)
        return Dialog(words.text("calendar.title"), lines, sections, stars=best.stars if best else None)


def _pager(words: Words, month: str) -> Section:
    year, number, day = dates.parts(month)
    steps = -day, dates.month_length(year, number) - day + 1
    before, after = (dates.date_of(dates.day_number(month) + step) for step in steps)
    return pager(
        Button(f"calendar:{before}", words.text("month.before"), enabled=before >= FIRST_DAY),
        words.text("month", name=words.text("months").split()[number - 1], year=year),
        Button(f"calendar:{after}", words.text("month.after"), enabled=after <= words.context.host.today()),
    )


def _days(words: Words, month: str, record_of: Callable[[str], Record | None], in_time: set[str]) -> Section:
    (year, number, _), today = dates.parts(month), words.context.host.today()
    cells = [Button("", name) for name in words.text("weekdays").split()]
    cells += [Button("", "")] * dates.weekday(dates.written(year, number, 1))
    for day in range(1, dates.month_length(year, number) + 1):
        date = dates.written(year, number, day)
        cell = Button(f"daily:{date}", str(day), "", date <= today, date == today or None, date in in_time)
        if best := record_of(date):
            cell = cell._replace(stars=best.stars) if best.stars else cell._replace(icon="check")
        cells.append(cell)
    return Section(tuple(cells), style="calendar")
