"""The daily puzzle's streak and calendar."""

from collections.abc import Callable
from itertools import count
from math import ceil
from typing import Any

from game.host import Host
from game.panel import Button, Dialog, Section
from game.play.context import Words
from game.play.rules import Rules
from game.saves.records import Record, Records
from game.system import dates

FIRST_DAY = "2020-01-01"
_NIGHT_SECONDS = 4 * 3600


def day_of(key: str) -> str:
    """The date in a daily puzzle's key. Empty for any other."""
    return key[6:16] if key.startswith("daily-") else ""


def is_in_time(host: Host, day: str, began: str) -> bool:
    """Whether a win now counts for the streak. A sitting that began on the day may run into the night."""
    days_late = dates.day_number(host.today()) - dates.day_number(day)
    is_night = dates.DAY_SECONDS - host.day_left() < _NIGHT_SECONDS
    return days_late <= 0 or (days_late == 1 and is_night and began <= day)


def streak(today: str, records: Records) -> int:
    """The days in a row on which a daily was won. Today breaks no streak, and a reader who has flown west
    may have won tomorrow's."""
    days = set(map(day_of, records.in_time))

    def run_to(last: int) -> int:
        return next(length for length in count() if dates.date_of(last - length) not in days)

    return max(run_to(dates.day_number(today) + step) for step in (-1, 0, 1))


def streak_text(words: Words, days: int) -> str:
    return words.text(f"streak.{min(days, 2)}", count=days)


def is_todays_won(words: Words, rules: Rules[Any, Any, Any], records: Records) -> bool:
    return records.of(rules.daily_key(words.context, words.context.host.today())) is not None


def streak_line(words: Words, rules: Rules[Any, Any, Any], records: Records) -> str:
    """The streak, and when the next puzzle comes."""
    host = words.context.host
    hours, minutes = divmod(ceil(host.day_left() / 60), 60)
    key = ("hours" if hours else "minutes") if is_todays_won(words, rules, records) else "waiting"
    onward = words.text(f"daily.{key}", hours=hours, minutes=minutes)
    return f"{streak_text(words, streak(host.today(), records))} · {onward}"


def calendar(words: Words, rules: Rules[Any, Any, Any], records: Records, month: str) -> Dialog:
    """`month` is any date in it."""

    def record_of(date: str) -> Record | None:
        return records.of(rules.daily_key(words.context, date))

    today = words.context.host.today()
    best = record_of(today)
    play = Button(
        f"daily:{today}", words.text("daily.again" if best else "daily.today"), "play", primary=not best
    )
    days = _days(words, month, record_of, set(map(day_of, records.in_time)))
    sections = Section((play,)), _pager(words, month), days
    result = (words.text("daily.won", score=rules.score_text(words, best)),) if best else ()
    lines = *result, streak_line(words, rules, records)
    return Dialog(words.text("calendar.title"), lines, sections, stars=best.stars if best else None)


def _pager(words: Words, month: str) -> Section:
    year, number, day = dates.parts(month)
    steps = -day, dates.month_length(year, number) - day + 1
    before, after = (dates.date_of(dates.day_number(month) + step) for step in steps)
    buttons = (
        Button(f"calendar:{before}", words.text("month.before"), "back", enabled=before >= FIRST_DAY),
        Button("", words.text("month", name=words.text("months").split()[number - 1], year=year)),
        Button(f"calendar:{after}", words.text("month.after"), "next", after <= words.context.host.today()),
    )
    return Section(buttons, style="pager")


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
