"""Every way in, from the slowest to the quickest."""

from collections.abc import Callable, Iterator
from functools import partial
from statistics import median

from dev.bench import arriving, commands, sharing, solving
from dev.bench.lab import GAMES, Lab, Row

_MOST_DAILY_MS, _MOST_PHOTO_MS = 500, 100
_OF_EACH_GAME: dict[str, Callable[[Lab, str], float]] = {
    "A post on 4G, first time, loading at once": arriving.cold_start,
    "A post on 4G, first time, with the game in view": partial(arriving.cold_start, load=""),
    "A post on 4G, a later visit": arriving.later_visit,
    "A friend's link on 4G, first time": arriving.friends_link,
    "The games' page on 4G, first time": arriving.games_page,
    "The installed app, offline": arriving.app_offline,
    "Share on 4G, until the card shows": sharing.share,
}


def measure(lab: Lab) -> Iterator[Row]:
    times = [*_arrivals(lab), *sharing.time_transfers(lab), *commands.time_commands(lab.runs)]
    rows = [(time, Row(what, f"{time:.0f} ms")) for what, time in times]
    for what, time, most in _with_targets(lab):
        rows.append((time, Row(what, f"{time:.0f} ms", f"{most} ms", time <= most)))
    return (row for _, row in sorted(rows, key=lambda each: -each[0]))


def _arrivals(lab: Lab) -> Iterator[tuple[str, float]]:
    runs = range(lab.runs)
    for what, way in _OF_EACH_GAME.items():
        for game in GAMES:
            yield f"{what}, {game.title()}", median(way(lab, game) for _ in runs)
    for reader, has_played in (("first time", False), ("after playing before", True)):
        presses = (arriving.photo_button(lab, has_played=has_played)[0] for _ in runs)
        yield f"A photo's button on 4G, {reader}", median(presses)
        presses = (arriving.wall_photo(lab, has_played=has_played) for _ in runs)
        yield f"A photo of the wall on 4G, {reader}", median(presses)


def _with_targets(lab: Lab) -> Iterator[tuple[str, float, int]]:
    shown = median(arriving.photo_button(lab, has_played=False)[1] for _ in range(lab.runs))
    yield "A photo's button on 4G, first time, until the photo is on the screen", shown, _MOST_PHOTO_MS
    for day, time in solving.slowest_dailies(lab).items():
        yield f"Beam's daily in wasm, the slowest {day} of a year", time, _MOST_DAILY_MS
