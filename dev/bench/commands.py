"""What a developer or an author waits for at the command line. Each gives its milliseconds, by what it is."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median
from urllib.request import urlopen

from dev.bench import projects
from dev.bench.photographs import PHONE, photograph
from game.beam.campaign import site_campaign
from game.registry import GAMES
from game.tools import packages
from game.tools.runtime.archives import write_tree

_LIGHTPLAY = (sys.executable, "-m", "game.tools")
_ALBUM, _POSTS = 24, 3
# It ends when the window first shows a game that can be played.
_WINDOW = """import os, runpy
from game.hosts.window.host import WindowHost
present = WindowHost.present
def end_when_playable(host, frame):
    present(host, frame)
    if frame.state.get("phase") == "playing":
        os._exit(0)
WindowHost.present = end_when_playable
runpy.run_module("game.tools", run_name="__main__")"""

Time = tuple[str, float]


def _timed(act: Callable[[], object]) -> float:
    start = time.perf_counter()
    act()
    return 1000 * (time.perf_counter() - start)


def _run(*command: object, **environment: str) -> float:
    words, env = list(map(str, command)), os.environ | environment
    return _timed(lambda: subprocess.run(words, env=env, check=True, capture_output=True))


def time_commands(runs: int) -> Iterator[Time]:
    with tempfile.TemporaryDirectory() as name:
        root = Path(name)
        yield from _levels(root, runs)
        for game in GAMES:
            apart = {"SDL_VIDEODRIVER": "dummy", "LIGHTPLAY_DATA": str(root / "saves")}
            times = (_run(sys.executable, "-c", _WINDOW, "play", game, **apart) for _ in range(runs))
            yield f"`play {game}`: the window, until playable", median(times)
        yield "`serve`, until its page comes", median(_timed(_serve) for _ in range(runs))
        yield from _builds(root, runs)
        yield from _small_sites(root)


def _levels(root: Path, runs: int) -> Iterator[Time]:
    boards = ["\n".join(level.board.lines) for level in site_campaign().levels]
    packs = {"one board": boards[len(boards) // 2], f"{len(boards)} boards": "\n\n".join(boards)}
    for size, text in packs.items():
        (pack := root / "pack.txt").write_text(text, encoding="utf-8")
        for command in ("trace", "solve", "check"):
            yield (
                f"`levels {command}`, {size}",
                median(_run(*_LIGHTPLAY, "levels", command, pack) for _ in range(runs)),
            )
    for options in ("--count 1", "--count 10 --difficulty expert", "--count 10 --stock 4"):
        times = (
            _run(*_LIGHTPLAY, "levels", "generate", "--seed", seed, *options.split()) for seed in range(runs)
        )
        yield f"`levels generate {options}`", median(times)


def _serve() -> None:
    command = [*_LIGHTPLAY, "serve", "--bind", "127.0.0.1", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            words = (word for line in server.stdout or () for word in line.split())
            urlopen(next(word for word in words if word.startswith("http"))).close()
        finally:
            server.terminate()


def _builds(root: Path, runs: int) -> Iterator[Time]:
    for options in ((), ("--stock",)):
        build = (*_LIGHTPLAY, "build", "--out", root / f"built{len(options)}", *options)
        yield f"`{' '.join(('build', *options))}`", median(_run(*build) for _ in range(runs))
    for photo in photograph(root / "album", _ALBUM, PHONE, quality=95):
        with photo.open("ab") as file:
            file.write(os.urandom(8))  # or the cache would know it from an earlier run
    build = (*_LIGHTPLAY, "build", "--out", root / "own", "--pictures", root / "album")
    yield f"`build --pictures`, {_ALBUM} new photos of 12 megapixels", _run(*build)
    yield f"`build --pictures`, the same {_ALBUM} again", _run(*build)


def _small_sites(root: Path) -> Iterator[Time]:
    """The part `photos` has the large ones."""
    projects.install(root)
    photos, tag = sorted((root / "album").iterdir())[:_POSTS], "{%% lightplay size=4 pictures=%s %%}"
    blog = projects.hexo_blog(root / "blog", photos, tag, packages.HEXO)
    game = '<lightplay-game size="4" pictures="/%s"></lightplay-game>'
    for build in ("first", "later"):
        yield (
            f"`hexo generate`, {_POSTS} puzzles, a {build} build",
            1000 * projects.run_hexo(blog, "generate").seconds,
        )
        pages = {f"{photo.stem}.html": (projects.PAGE % game % photo.name).encode() for photo in photos}
        write_tree(root / "site" / "public", pages)
        projects.copy_photos(photos, root / "site" / "public")
        yield (
            f"`lightplay-site`, {_POSTS} puzzles, a {build} build",
            1000 * projects.finish(root / "site").seconds,
        )
    write_tree(new := root / "new", {"_config.yml": b"", "package.json": b'{"hexo": {}}'})
    yield "`hexo SITE`, with npm's install", _run(*_LIGHTPLAY, "hexo", new)
