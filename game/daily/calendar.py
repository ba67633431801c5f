"""The daily puzzle's dialog: the streak, today's result, and a month of days."""

from math import ceil

from game import dates
from game.daily.days import Days
from game.panel import Button, Dialog, Labels, Section

FIRST_DAY = "2020-01-01"


def streak_line(labels: Labels, days: Days, today: str) -> str:
    count = days.streak(today)
    return labels.text(f"streak.{min(count, 2)}", count=count)


def countdown(labels: Labels, day_left: float | None) -> str:
    if day_left is None:
        return labels.text("daily.tomorrow")
    hours, minutes = divmod(ceil(day_left / 60), 60)
    return labels.text("daily.hours" if hours else "daily.minutes", hours=hours, minutes=minutes)


def calendar(labels: Labels, days: Days, today: str, month: str, lines: tuple[str, ...]) -> Dialog:
    """`month` is any date in it."""
    year, number, _ = dates.parts(month)
    first, length = dates.written(year, number, 1), dates.month_length(year, number)
    before, after = (dates.date_of(dates.day_number(first) + step) for step in (-1, length))
    pager = (
        Button(f"calendar:{before}", labels.text("month.before"), "back", enabled=before >= FIRST_DAY),
        Button("", labels.text("month", name=labels.text("months").split()[number - 1], year=year)),
        Button(f"calendar:{after}", labels.text("month.after"), "next", enabled=after <= today),
    )
    cells = [Button("", name) for name in labels.text("weekdays").split()]
    cells += [Button("", "")] * dates.weekday(first)
    for day in range(1, length + 1):
        date = dates.written(year, number, day)
        best = days.won.get(date)
        cells.append(
            Button(
                f"daily:{date}",
                str(day),
                icon="check" if best and not best.stars else "",
                enabled=date <= today,
                pressed=True if date == today else None,
                primary=date in days.in_time,
                stars=best.stars or None if best else None,
            )
        )
    best = days.won.get(today)
    play = Button(
        f"daily:{today}", labels.text("daily.again" if best else "daily.today"), "play", primary=not best
    )
    sections = (Section((play,)), Section(pager, style="pager"), Section(tuple(cells), style="calendar"))
    return Dialog(labels.text("calendar.title"), lines, sections, stars=best.stars if best else None)
