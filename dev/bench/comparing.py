"""This build beside another, such as an earlier release, in one run."""

from collections.abc import Callable, Iterator
from statistics import median

from dev.bench import reading, solving
from dev.bench.lab import GAMES, Lab, Phone, Row
from dev.bench.loading import FOUR_G, QUIET_MS

_SETTLE_MS = 2000  # for the first visit to have stored what it keeps


def compare(ours: Lab, theirs: Lab) -> Iterator[Row]:
    mine, other = (_bytes_until_playable(lab) / 1e6 for lab in (ours, theirs))
    yield Row("All bytes until Jigsaw is playable", f"{mine:.3f} MB against {other:.3f}")
    for game in GAMES:
        cold = _in_turns(_on_four_g, game, ours, theirs)
        yield _ratio(f"Cold start on 4G, {game.title()}", *cold)
        waits = (reading.wait_after_reading(lab, game) for lab in (ours, theirs))
        said = (
            f"{'a tap' if asks else 'no tap'} and {wait:.0f} ms, {wait / cold[1]:.2f}×"
            for wait, asks in waits
        )
        yield Row(
            f"The wait after reading for 8 s on 4G, {game.title()}", ", against ".join(said) + " a cold start"
        )
        yield _ratio(
            f"A later visit, in a new page, {game.title()}", *_in_turns(_later_visit, game, ours, theirs)
        )
    yield _ratio("The solver's hard set in wasm, median", *map(solving.hard_set_median, (ours, theirs)))


def _ratio(what: str, mine: float, other: float) -> Row:
    return Row(what, f"{mine:.0f} ms against {other:.0f}: {mine / other:.2f}×")


def _in_turns(measure: Callable[[Lab, str], float], game: str, *labs: Lab) -> list[float]:
    """So that a busy moment falls on all alike."""
    rounds = [[measure(lab, game) for lab in labs] for _ in range(labs[0].runs)]
    return [median(times) for times in zip(*rounds, strict=True)]


def _bytes_until_playable(lab: Lab) -> int:
    with lab.playing("jigsaw", level=1) as phone:
        phone.page.wait_for_timeout(QUIET_MS)
        return sum(map(len, lab.downloads().values()))


def _on_four_g(lab: Lab, game: str) -> float:
    with lab.server.slowed(FOUR_G), lab.playing(game, level=3) as phone:
        return phone.ready()


def _later_visit(lab: Lab, game: str) -> float:
    with lab.playing(game, level=3) as first:
        first.page.wait_for_timeout(_SETTLE_MS)
        page = first.page.context.new_page()
        first.page.close()
        page.wait_for_timeout(QUIET_MS)
        page.goto(lab.server.url("post.html"), wait_until="commit")
        return Phone(page).ready()
