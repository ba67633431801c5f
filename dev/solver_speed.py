"""Times Beam's solver on random boards: `python -m dev.solver_speed`."""

import random
import statistics
import time

from game.beam.board import Board
from game.beam.solver import solve
from game.beam.work import finish

# The side, the number of mirrors, the other pieces, and how many boards.
CASES = [(25, 300, ">*", 100), (15, 60, ">**|-|-", 100), (15, 60, ">****|-|-|-", 30)]


def main() -> None:
    rng = random.Random(1)
    for side, mirrors, others, count in CASES:
        times, unknown = [], 0
        for _ in range(count):
            cells = [*others, *rng.choices("/\\", k=mirrors), *"." * (side * side - mirrors - len(others))]
            rng.shuffle(cells)
            start = time.process_time()
            solution = finish(solve(Board(side, side, "".join(cells))))
            times.append(1000 * (time.process_time() - start))
            unknown += solution.solvable is not False and solution.par is None
        print(
            f"{side}×{side}, {mirrors} mirrors and {others}: median {statistics.median(times):.0f} ms, "
            f"worst {max(times):.0f} ms, par unknown for {unknown} of {count}"
        )


if __name__ == "__main__":
    main()
