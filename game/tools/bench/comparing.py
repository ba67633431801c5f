"""This build beside another, such as an earlier release, in one run."""

from collections.abc import Callable, Iterator
from statistics import median

from game.tools.bench.lab import GAMES, Lab, Phone, Row
from game.tools.bench.loading import FOUR_G, QUIET_MS

_SETTLE_MS = 2000  # for the first visit to have stored what it keeps


def compare(ours: Lab, theirs: Lab) -> Iterator[Row]:
    mine, other = (_bytes_until_playable(lab) / 1e6 for lab in (ours, theirs))
    yield Row("All bytes until Jigsaw is playable", f"{mine:.3f} MB against {other:.3f}")
    for what, measure in (("Cold start on 4G", _on_four_g), ("A later visit, in a new page", _later_visit)):
        for game in GAMES:
            mine, other = _in_turns(measure, game, ours, theirs)
            measured = f"{mine:.0f} ms against {other:.0f}: {mine / other:.2f}×"
            yield Row(f"{what}, {game.title()}", measured)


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
