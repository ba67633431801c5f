"""Runs the parts of the benchmark, and lays out their rows."""

import os
import platform
from collections.abc import Sequence

from playwright.sync_api import sync_playwright

from game.tools import site
from game.tools.bench import loading, playing, saving, solving
from game.tools.bench.lab import Lab, Row, launch
from game.tools.bench.server import Server
from game.tools.runtime.download import say

_PARTS = {
    "bytes": loading.weigh,
    "start": loading.time_start,
    "frames": playing.time_frames,
    "memory": playing.weigh_memory,
    "saves": saving.weigh_saves,
    "solver": solving.time_solver,
}
_VERDICTS = {True: "met", False: "**missed**", None: ""}


def measure(parts: Sequence[str], runs: int) -> str:
    files = site.build_site(site.Content(None, None)).files
    rows: list[Row] = []
    with Server(files) as server, sync_playwright() as playwright:
        lab = Lab(launch(playwright), server, runs)
        for part in parts:
            say(f"Measuring: {part}")
            rows += _PARTS[part](lab)
        machine = f"Chromium {lab.browser.version}, {platform.system()} {platform.machine()}"
    return "\n".join(
        [
            f"{machine}, {os.cpu_count()} cores; medians of {runs} runs.",
            "",
            "| What | Measured | Target | |",
            "|---|---|---|---|",
            *(f"| {row.what} | {row.measured} | {row.target} | {_VERDICTS[row.met]} |" for row in rows),
        ]
    )
