"""Which picture of a list each day's puzzle has.

Each day ranks the pictures by a hash and takes the first, so a new picture changes only the days on which it
ranks first. An odd day passes over its neighbours' pictures, so none comes on two days running.
"""

from collections.abc import Mapping

from game.rng import Rng
from game.system import dates


def picture_on(date: str, since: Mapping[str, str], but_not: str = "") -> str:
    """`since` has each picture with the date from which it counts, or an empty text."""

    def counting(day: int) -> list[str]:
        date = dates.date_of(day)
        return [name for name in since if since[name] <= date] or list(since)

    def best(day: int, names: list[str]) -> str:
        return max(names, key=lambda name: Rng("rota", name, day).random())

    def on(day: int, passed_over: set[str]) -> str:
        names = counting(day)
        if len(names) < 3:  # they take turns, and the newer begins
            names.sort(key=lambda name: (since[name], name), reverse=True)
            first = dates.day_number(since[names[0]]) if since[names[0]] else 0
            return names[(day - first) % len(names)]
        if day % 2:
            # Among today's pictures, since tomorrow's new one must not change today.
            passed_over |= {on(day - 1, set()), best(day + 1, names)}
        elif len(counting(day - 1)) < 3:
            passed_over |= {on(day - 1, set())}
        return best(day, [name for name in names if name not in passed_over] or names)

    return on(dates.day_number(date), {but_not})
