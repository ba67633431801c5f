"""This build beside another, such as an earlier release, in one run."""

from collections.abc import Callable, Iterator
from functools import partial
from statistics import median

from dev.bench import arriving, reading, solving
from dev.bench.lab import GAMES, Lab, Row
from dev.bench.loading import QUIET_MS


def compare(ours: Lab, theirs: Lab) -> Iterator[Row]:
    def ratio(what: str, measure: Callable[[Lab], float], most: float = 0) -> Row:
        """In turns, so that a busy moment falls on both alike."""
        rounds = [(measure(ours), measure(theirs)) for _ in range(ours.runs)]
        return _ratio(what, *map(median, zip(*rounds, strict=True)), most=most)

    mine, other = (_bytes_until_playable(lab) / 1e6 for lab in (ours, theirs))
    yield Row("All bytes until Jigsaw is playable", f"{mine:.3f} MB against {other:.3f}")
    for kind, is_built in (("as a site's build marks it", True), ("in a page that no build has seen", False)):
        for reader, has_played, most in (("first time", False, 0.85), ("after playing before", True, 0.4)):
            press = partial(_photo_button, has_played=has_played, is_built=is_built)
            yield ratio(f"A photo's button on 4G, {kind}, {reader}", press, most)
    for game in GAMES:
        yield ratio(f"Cold start on 4G, {game.title()}", partial(arriving.cold_start, game=game), 0.85)
        yield ratio(f"A friend's link on 4G, {game.title()}", partial(arriving.friends_link, game=game), 0.85)
        yield ratio(f"A later visit on 4G, {game.title()}", partial(arriving.later_visit, game=game))
        waits = (reading.wait_after_reading(lab, game) for lab in (ours, theirs))
        said = (f"{'a tap' if asks else 'no tap'} and {wait:.0f} ms" for wait, asks in waits)
        yield Row(f"The wait after reading for 8 s on 4G, {game.title()}", ", against ".join(said))
    slowest = (max(solving.slowest_dailies(lab).values()) for lab in (ours, theirs))
    yield _ratio("Making the slowest daily of a year in wasm", *slowest)
    yield _ratio("The solver's hard set in wasm, median", *map(solving.hard_set_median, (ours, theirs)))


def _ratio(what: str, *times: float, most: float = 0) -> Row:
    mine, other = times
    measured = f"{mine:.0f} ms against {other:.0f}: {mine / other:.2f}×"
    return Row(what, measured, f"{most}×", mine <= most * other) if most else Row(what, measured)


def _photo_button(lab: Lab, *, has_played: bool, is_built: bool) -> float:
    return arriving.photo_button(lab, has_played=has_played, is_built=is_built)[0]


def _bytes_until_playable(lab: Lab) -> int:
    with lab.playing("jigsaw", level=1) as phone:
        phone.page.wait_for_timeout(QUIET_MS)
        return sum(map(len, lab.downloads().values()))
