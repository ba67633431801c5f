"""The days that a reader has won."""

from typing import NamedTuple

from game import dates
from game.saves import Record, Saves

KEY = "daily-"  # and the date: the key of a daily puzzle


class Days(NamedTuple):
    won: dict[str, Record]
    in_time: set[str]  # those that were won on the day itself

    def streak(self, today: str) -> int:
        """Days in a row. Today does not break it until it is over."""
        last = dates.day_number(today) - (today not in self.in_time)
        count = 0
        while dates.date_of(last - count) in self.in_time:
            count += 1
        return count


def read_days(saves: Saves, game: str) -> Days:
    won = {key.removeprefix(KEY): best for key, best in saves.records(game).items() if key.startswith(KEY)}
    return Days(won, {date for key in saves.won_in_time(game) if (date := key.removeprefix(KEY)) in won})
