"""The daily puzzle's streak."""

from itertools import count
from math import ceil
from typing import Any

from game.host import Host
from game.play.context import Words
from game.play.rules import Rules
from game.saves.records import Records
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
