"""How long Beam's solver takes on large boards, natively and in the browser."""

from collections.abc import Iterator
from statistics import median
from typing import Any

from game.tools.bench.lab import Lab, Row
from game.tools.bench.probe import Probe

_BOARDS = 100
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


def time_solver(lab: Lab) -> Iterator[Row]:
    def publish(name: str, content: bytes) -> str:
        lab.server.files[name] = content
        return lab.server.url(name)

    native: dict[str, Any] = {}
    exec(_TIMING, native)
    with lab.phone("") as phone:
        in_wasm = Probe(phone.page, dict(lab.server.files), publish).run(_TIMING)
    for where, results in (("natively", native["result"]), ("in wasm", in_wasm)):
        times = [milliseconds for milliseconds, _ in results]
        verdicts = [solvable for _, solvable in results]
        what = (
            f"Solving {_BOARDS} random 15×15 boards of 60 mirrors ({verdicts.count(True)} solvable), {where}"
        )
        measured = f"median {median(times):.1f} ms, slowest {max(times):.0f} ms"
        yield Row(what, measured, "1 s", max(times) <= 1000 and None not in verdicts)
