"""A developer's wait under `lightplay serve`, from saving a file to playing again."""

import contextlib
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from dev.bench.lab import GAMES, Lab, Row
from game.system.files import ROOT
from game.tools.errors import ToolError
from game.tools.site.app import PACKAGE

SETTLE_MS = 2000  # for the page to store the runtime, as it has long before a person's first edit


def time_edits(lab: Lab) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as scratch, _serving_a_copy(Path(scratch)) as address:
        for game in GAMES:
            colds, edits = [], []
            for _ in range(lab.runs):  # in turns, so that a busy moment falls on both alike
                with lab.playing(game, level=3) as phone:
                    colds.append(phone.ready())
                edits.append(_edit(lab, f"{address}?game={game}", Path(scratch, "game", game, "game.py")))
            cold, edit = median(colds), median(edits)
            measured = f"{edit:.0f} ms, {edit / cold:.2f}× a release's cold start"
            yield Row(
                f"From saving a Python file to playing {game.title()}", measured, "1.5×", edit <= 1.5 * cold
            )


def _edit(lab: Lab, url: str, source: Path) -> float:
    with lab.phone("") as phone:
        phone.page.goto(f"{url}&level=3&seed=bench&load=eager")
        phone.ready()
        phone.page.wait_for_timeout(SETTLE_MS)
        with phone.page.expect_navigation(wait_until="commit"), source.open("a", encoding="utf-8") as file:
            saved = time.time()
            print(f"EDITED = {saved}", file=file, flush=True)
        return phone.ready() + float(phone.page.evaluate("performance.timeOrigin")) - 1000 * saved


@contextlib.contextmanager
def _serving_a_copy(folder: Path) -> Iterator[str]:
    shutil.copytree(PACKAGE, folder / "game")
    for name in ("levels", "static", "main.py", "LICENSE"):
        (shutil.copytree if Path(ROOT, name).is_dir() else shutil.copy)(Path(ROOT, name), folder / name)
    command = [sys.executable, "-m", "game.tools", "serve", "--bind", "127.0.0.1", "--port", "0"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
        try:
            words = server.stdout.readline().split() if server.stdout else []
            if not (address := next((word for word in words if word.startswith("http")), None)):
                raise ToolError("`lightplay serve` did not start.")
            yield address
        finally:
            server.terminate()
