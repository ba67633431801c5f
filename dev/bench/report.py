"""Runs the parts of the benchmark, and lays out their rows."""

import os
import platform
from collections.abc import Sequence
from pathlib import Path

from playwright.sync_api import sync_playwright

from dev.bench import (
    comments,
    comparing,
    crowding,
    editing,
    limits,
    loading,
    photos,
    playing,
    reading,
    saving,
    solving,
    thousand,
    wall,
    ways,
)
from dev.bench.lab import Lab, Row, launch
from dev.bench.server import Server
from game.tools import site
from game.tools.runtime.download import say

_PARTS = {
    "bytes": loading.weigh,
    "start": loading.time_start,
    "ways": ways.measure,
    "post": reading.time_post,
    "edit": editing.time_edits,
    "frames": playing.time_frames,
    "memory": playing.weigh_memory,
    "crowd": crowding.weigh_pages,
    "saves": saving.weigh_saves,
    "limits": limits.weigh_limits,
    "thousand": thousand.measure,
    "solver": solving.time_solver,
    "photos": photos.time_builds,
    "wall": wall.measure,
    "comments": comments.measure,
}
_VERDICTS = {True: "met", False: "**missed**", None: ""}


def measure(parts: Sequence[str], runs: int, beside: Path | None = None) -> str:
    files = site.build_site(site.Content(None, None)).files
    rows: list[Row] = []
    with Server(files) as server, sync_playwright() as playwright:
        lab = Lab(launch(playwright), server, runs)
        for part in filter(_PARTS.__contains__, parts):
            say(f"Measuring: {part}")
            rows += _PARTS[part](lab)
        if beside and "beside" in parts:
            say(f"Measuring beside {beside}")
            with Server(_read(beside)) as other:
                rows += comparing.compare(lab, lab._replace(server=other))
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


def _read(folder: Path) -> dict[str, bytes]:
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}
