"""Makes Beam's slow daily boards ahead of time: `python -m dev.dailies LAST_YEAR`.

The generator cannot get quicker by searching less, since a board depends on where its budget ran out.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from game.beam.generator import week
from game.system import dates
from game.system.files import data_path

# Pauses, unlike seconds, are the same on every machine. This many take about 0.3 s in wasm.
SLOW = 130


def line_for(date: str) -> str:
    """Empty if the board is quick to make."""
    work, pauses = week.generate_on(date), 0
    try:
        while True:
            next(work)
            pauses += 1
    except StopIteration as stop:
        return f"{date} {stop.value.text}\n" if pauses > SLOW else ""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("last_year", type=int)
    end = dates.day_number(f"{parser.parse_args().last_year + 1}-01-01")
    with ProcessPoolExecutor() as pool:
        lines = pool.map(line_for, map(dates.date_of, range(dates.day_number(week.FIRST_MONDAY), end)))
        Path(data_path("levels", week.MADE_AHEAD)).write_bytes("".join(lines).encode())


if __name__ == "__main__":
    main()
