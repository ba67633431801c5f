"""What a reader downloads, and how long the game takes to start."""

import gzip
import tempfile
from collections.abc import Iterator, Mapping
from pathlib import Path
from statistics import median

from dev.bench.lab import GAMES, LOADER, Lab, Row, element
from dev.bench.server import Link
from game.tools import runtime
from game.tools.runtime import archives, pins
from game.tools.site.app import stage

FOUR_G = Link(bytes_per_second=9e6 / 8, round_trip=0.06)
QUIET_MS = 1000  # long enough for any download that was going to start

_STOCK_WORKER = b"import { loadPyodide } from './pyodide.mjs'; await loadPyodide(); postMessage(0);"
_STOCK_PAGE = """<script>new Worker("/stock/worker.js", {type: "module"}).onmessage =
  () => dispatchEvent(new Event("lightplay:ready"))</script>"""
# As a router does it: the post is swapped out, and later swapped in again.
_RETURN = """async () => {
  const post = document.querySelector("main"), markup = post.innerHTML;
  post.innerHTML = "";
  await new Promise((resolve) => setTimeout(resolve, 500));
  const start = performance.now();
  post.innerHTML = markup;
  await meters.game().ready;
  return performance.now() - start;
}"""


def weigh(lab: Lab) -> Iterator[Row]:
    yield _without_a_game(lab)
    yield from _before_the_tap(lab)
    yield from _until_playable(lab)


def time_start(lab: Lab) -> Iterator[Row]:
    stock_files = archives.members(pins.PYODIDE, "py") | {"worker.js": _STOCK_WORKER}
    lab.server.files |= {f"stock/{name}": data for name, data in stock_files.items()}
    times: dict[str, list[float]] = {name: [] for name in ("stock", *GAMES)}
    returns: dict[str, list[float]] = {game: [] for game in GAMES}
    for _ in range(lab.runs):  # in turns, so that a busy moment falls on all alike
        times["stock"].append(_stock_start(lab))
        for game in GAMES:
            with lab.playing(game, level=3) as phone:
                times[game].append(phone.ready())
                returns[game].append(phone.page.evaluate(_RETURN))
    stock = median(times["stock"])
    yield Row("Unmodified Pyodide booting in a worker", f"{stock:.0f} ms")
    for game in GAMES:
        cold, warm = median(times[game]), median(returns[game])
        what = f"Cold start to playable, {game.title()}"
        yield Row(what, f"{cold:.0f} ms, {cold / stock:.2f}× Pyodide's", "0.6×", cold <= 0.6 * stock)
        what = f"Return by PJAX to a warm worker, {game.title()}"
        yield Row(what, f"{warm:.0f} ms, {warm / cold:.2f}× the cold start", "0.1×", warm <= 0.1 * cold)
    yield _on_four_g(lab)


def _stock_start(lab: Lab) -> float:
    with lab.phone(_STOCK_PAGE) as phone:
        return phone.ready()


def _on_four_g(lab: Lab) -> Row:
    figures = []
    with lab.server.slowed(FOUR_G):
        for game in GAMES:
            with lab.playing(game, level=3) as phone:
                figures.append(f"{game.title()} {phone.ready() / 1000:.1f} s")
        figures.append(f"unmodified Pyodide {_stock_start(lab) / 1000:.1f} s")
    return Row("Cold start on 4G (9 Mbit/s, 60 ms), one run", ", ".join(figures))


def _without_a_game(lab: Lab) -> Row:
    with lab.phone(LOADER) as phone:
        phone.page.wait_for_timeout(QUIET_MS)
        size = sum(len(gzip.compress(data)) for data in lab.downloads().values())
        workers = len(phone.page.workers)
    measured = f"{size / 1000:.2f} KB (gzip), {workers} workers"
    return Row("A page without a game", measured, "3 KB, no worker", size <= 3000 and not workers)


def _before_the_tap(lab: Lab) -> Iterator[Row]:
    with lab.phone(LOADER + '<div style="height: 5000px"></div>' + element("beam")) as phone:
        phone.page.wait_for_timeout(QUIET_MS)
        early = _size(lab.downloads(), "assets/runtime/")
    sights, moves = [], 0
    for game in GAMES:
        with lab.phone(LOADER + element(game, level=1, load="tap")) as phone:
            phone.until("meters.game().canvas")
            phone.page.wait_for_timeout(QUIET_MS)
            sights.append(_size(lab.downloads()))
            early += _size(lab.downloads(), "assets/runtime/")
            phone.tap((180, 200))
            phone.ready()
            moves += phone.state["moves"]
    what = "A game more than two screens away, or waiting for its tap"
    yield Row(what, f"{early} bytes of the runtime", "none", not early)
    measured = f"{max(sights) / 1000:.1f} KB; the tap made {moves} moves"
    yield Row("First sight, uncompressed", measured, "57.5 KB, no move", max(sights) <= 57_500 and not moves)


def _until_playable(lab: Lab) -> Iterator[Row]:
    with lab.playing("jigsaw", level=1) as phone:
        files = lab.downloads()
        phone.page.wait_for_timeout(QUIET_MS)
        lab.server.sent.clear()
        phone.page.reload()
        phone.ready()
        again = _size(lab.downloads(), "assets/runtime/")
    parts = {
        "CPython with pygame": _size(files, "assets/runtime/python"),
        "library": _size(files, "assets/runtime/library"),
        "app": _size(files, "assets/lightplay"),
        "picture": _size(files, "pictures/"),
    }
    parts["JavaScript, CSS, the xz decoder and poster"] = _size(files) - sum(parts.values())
    total = _size(files)
    yield Row("All bytes until Jigsaw is playable", f"{total / 1e6:.3f} MB", "1.68 MB", total <= 1.68e6)
    yield Row("… of which", ", ".join(f"{name} {size / 1000:.0f} KB" for name, size in parts.items()))
    yield Row("A later visit, without cache headers", f"{again} bytes of the runtime", "none", not again)
    changed = _runtime_bytes_changed_by_an_edit()
    yield Row("After a change to our Python", f"{changed} bytes of the runtime", "none", not changed)


def _runtime_bytes_changed_by_an_edit() -> int:
    with tempfile.TemporaryDirectory() as scratch:
        app = stage(Path(scratch))
        before = {path.read_bytes() for path in runtime.prepare(app).files.values()}
        with (app / "game" / "loop.py").open("a", encoding="utf-8") as source:
            source.write("\nEDITED = True\n")
        return sum(map(len, {path.read_bytes() for path in runtime.prepare(app).files.values()} - before))


def _size(files: Mapping[str, bytes], prefix: str = "") -> int:
    return sum(len(data) for name, data in files.items() if name.startswith(prefix))
