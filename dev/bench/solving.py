"""How long Beam's solver takes on large boards, natively and in the browser."""

import calendar
import contextlib
import datetime
from collections.abc import Iterator
from statistics import median
from typing import Any

from dev.bench.lab import Lab, Row
from dev.bench.probe import Probe

_BOARDS = 100
_HARD = "*RGrg"
_TIMING = f"""
from time import perf_counter
from game.beam.board import Board
from game.beam.solver import solve
from game.beam.work import finish
from game.rng import Rng

rng, result = Rng("bench"), []
for _ in range({_BOARDS}):
    pieces = [">", "*", *(rng.choice("/\\\\") for _ in range(60))]
    board = Board(15, 15, "".join(rng.shuffled(pieces + ["."] * (15 * 15 - len(pieces)))))
    start = perf_counter()
    solution = finish(solve(board))
    result.append([1000 * (perf_counter() - start), solution.solvable])
"""
_WITH_STOCK = f"""
from time import perf_counter
from game.beam.board import Board
from game.beam.solver import solve
from game.beam.work import finish
from game.rng import Rng

rng, result = Rng("bench"), []
for _ in range({_BOARDS}):
    pieces = [*PIECES, *"#" * 8, *"ZN"]
    cells = rng.shuffled(pieces + ["."] * (80 - len(pieces)))
    cells.insert(9 * rng.below(9), ">")
    start = perf_counter()
    solution = finish(solve(Board(9, 9, "".join(cells)).stocked("///||")))
    result.append([1000 * (perf_counter() - start), solution.solvable])
"""
# From the deal, and then with one piece after another put in the light's way at random.
_HINTS = """
from time import perf_counter
from game.beam.rules import moves
from game.beam.campaign import site_campaign
from game.beam.solver import solve
from game.beam.tracer import trace
from game.beam.work import finish
from game.rng import Rng

rng, result = Rng("bench"), []
for number, (dealt, _, _) in enumerate(site_campaign().levels, 1):
    board = dealt
    for symbol in ["", *dealt.stock]:
        if symbol:
            free = [cell for cell in trace(board).lit if board.symbol(cell) == "."] or board.find("empty")
            board = moves.apply(dealt, board, moves.parse([*rng.choice(free), symbol]))
        start = perf_counter()
        solution = finish(solve(board, placed=moves.placed_cells(dealt, board)))
        result.append([1000 * (perf_counter() - start), number, solution.solvable])
"""
_DAILIES = """
from time import perf_counter
from game import registry
from game.beam.work import finish
from game.system import dates

rules, first, result = registry.load("beam").rules, dates.day_number(FIRST), []
for day in range(first, first + 365):
    start = perf_counter()
    finish(rules.daily(None, dates.date_of(day)))
    result.append([dates.weekday(dates.date_of(day)), 1000 * (perf_counter() - start)])
"""


@contextlib.contextmanager
def _probe(lab: Lab) -> Iterator[Probe]:
    def publish(name: str, content: bytes) -> str:
        lab.server.files[name] = content
        return lab.server.url(name)

    with lab.phone("") as phone:
        yield Probe(phone.page, dict(lab.server.files), publish)


def hard_set_median(lab: Lab) -> float:
    """In wasm, since another build's Python is to be had only there."""
    with _probe(lab) as probe:
        return float(median(time for time, _ in probe.run(f"PIECES = {_HARD!r}{_WITH_STOCK}")))


def slowest_dailies(lab: Lab) -> dict[str, float]:
    """For each weekday, the most milliseconds that Beam's daily takes in wasm, in the year from today."""
    with _probe(lab) as probe:
        times = probe.run(f"FIRST = {datetime.date.today().isoformat()!r}{_DAILIES}")
    return {name: max(time for day, time in times if day == at) for at, name in enumerate(calendar.day_name)}


def time_solver(lab: Lab) -> Iterator[Row]:
    native: dict[str, Any] = {}
    exec(_TIMING, native)
    with _probe(lab) as probe:
        in_wasm, hints = probe.run(_TIMING), probe.run(_HINTS)
    for where, results in (("natively", native["result"]), ("in wasm", in_wasm)):
        times = [milliseconds for milliseconds, _ in results]
        verdicts = [solvable for _, solvable in results]
        what = (
            f"Solving {_BOARDS} random 15×15 boards of 60 mirrors ({verdicts.count(True)} solvable), {where}"
        )
        measured = f"median {median(times):.1f} ms, slowest {max(times):.0f} ms"
        yield Row(what, measured, "1 s", max(times) <= 1000 and None not in verdicts)
    for kind, pieces in (
        ("three targets", "***"),
        ("three targets, two of them coloured, and two filters", _HARD),
    ):
        exec(_WITH_STOCK, native := {"PIECES": pieces})
        times, verdicts = map(list, zip(*native["result"], strict=True))
        what = f"Solving {_BOARDS} random 9×9 boards with five in stock and {kind}"
        what += f" ({verdicts.count(True)} solvable)"
        measured = (
            f"median {median(times):.0f} ms, slowest {max(times):.0f} ms, {verdicts.count(None)} unknown"
        )
        yield Row(f"{what}, natively", measured, "a median of 100 ms", median(times) < 100)
    slowest, level, _ = max(hints)
    measured = f"median {median(each[0] for each in hints):.0f} ms, slowest {slowest:.0f} ms (level {level})"
    is_met = slowest <= 300 and all(each[2] for each in hints)
    yield Row(f"A hint in {len(hints)} positions of all shipped levels, in wasm", measured, "0.3 s", is_met)
