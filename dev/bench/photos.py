"""What a site's build costs, with the Hexo plugin and with `lightplay-site`, beside eleventy-img."""

import contextlib
import json
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterable, Iterator
from pathlib import Path
from statistics import median
from typing import NamedTuple

import psutil

from dev.bench.lab import Lab, Row
from dev.bench.photographs import FOR_THE_WEB, PHONE, photograph
from game.tools import packages, site
from game.tools.errors import ToolError
from game.tools.runtime.archives import write_tree

PHOTOS, PICTURES, PAGES = 120, 5000, 200
_MOST_FIRST_BUILDS = 3
_PEER = {"@11ty/eleventy-img": "6.0.4"}
_HEXO = {"hexo": "8.1.2", "hexo-generator-index": "4.0.0", "hexo-renderer-marked": "7.0.1"}
_LAYOUT = """<!doctype html><html><head><title>Blog</title></head><body>{{ page.content | safe }}
{% if page.posts %}{% for post in page.posts.toArray() %}{{ post.content | safe }}{% endfor %}{% endif %}"""
_PAGE = "<!doctype html><html><head><title>Blog</title></head><body><main>%s</main>"
_PEERS_BUILD = """import fs from "node:fs";
import Image from "@11ty/eleventy-img";
const options = { widths: [800, 1440], formats: ["webp"], outputDir: "public" };
await Promise.all(fs.readdirSync("../photos").map((name) => Image(`../photos/${name}`, options)));"""


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float


def time_builds(lab: Lab) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as name:
        root = Path(name)
        _install(root)
        yield from _first_builds(root, min(lab.runs, _MOST_FIRST_BUILDS))
        yield from _later_builds(root, lab.runs)
        yield _memory(root)


def _first_builds(root: Path, runs: int) -> Iterator[Row]:
    photos = photograph(root / "photos", PHOTOS, PHONE, quality=95)
    game = '<lightplay-game size="4" pictures="/%s"></lightplay-game>'
    blogs = (
        _blog(root / "with", photos, "{%% lightplay size=4 pictures=%s %%}", packages.HEXO),
        _blog(root / "without", photos, "![](/%s)"),
    )
    write_tree(root / "peer", {"build.mjs": _PEERS_BUILD.encode()})
    costs = []
    for _ in range(runs):
        for folder in (root / "peer", root / "site", *blogs):
            _forget(folder)
        pages = {f"{photo.stem}.html": (_PAGE % game % photo.name).encode() for photo in photos}
        write_tree(root / "site" / "public", pages)
        _copy(photos, root / "site" / "public")
        peer = _run(root / "peer", "build.mjs")
        costs.append((peer, _finish(root / "site"), *(_hexo(blog, "generate") for blog in blogs)))
    peer, command, hexo, bare = (
        Cost(*map(median, zip(*each, strict=True))) for each in zip(*costs, strict=True)
    )

    for what, seconds in (
        (f"A first build of {PHOTOS} puzzles of 12-megapixel photos, by `lightplay-site`", command.seconds),
        (f"… what the plugin adds to Hexo's {bare.seconds:.1f} s", hexo.seconds - bare.seconds),
    ):
        ratio = seconds / peer.seconds
        measured = f"{seconds:.1f} s against eleventy-img's {peer.seconds:.1f}: {ratio:.2f}×"
        yield Row(what, measured, "0.5×", ratio <= 0.5)
    cores, added = hexo.cpu_seconds / hexo.seconds, hexo.megabytes - bare.megabytes
    yield Row("… the cores that Hexo uses", f"{cores:.2f}", "both", cores >= 1.6)
    measured = f"{added:+.0f} MB: {hexo.megabytes:.0f} against {bare.megabytes:.0f}"
    yield Row("… its memory", measured, "+500 MB", added <= 500)
    yield _added("… a build after `hexo clean`", ([_rebuild(blog) for blog in blogs] for _ in range(runs)))


def _later_builds(root: Path, runs: int) -> Iterator[Row]:
    built = root / "large" / "public"
    pictures = photograph(root / "large" / "static", PICTURES, FOR_THE_WEB, quality=80)
    gigabytes = sum(picture.stat().st_size for picture in pictures) / 1e9
    blogs = [
        _blog(root / "large-with", pictures, "![](/%s)", packages.HEXO, posts=PAGES),
        _blog(root / "large-without", pictures, "![](/%s)", posts=PAGES),
    ]
    for blog in blogs:
        _hexo(blog, "generate")
    what = f"A later build of {PICTURES:,} pictures with locations ({gigabytes:.1f} GB), by Hexo"
    yield _added(what, ([_hexo(blog, "generate").seconds for blog in blogs] for _ in range(runs)))

    write_tree(built, {f"{number}.html": _PAGE.encode() for number in range(PAGES)})
    times = []
    for _ in range(1 + runs):
        _copy(pictures, built)
        times.append([_finish(built.parent).seconds for _ in range(2)])
    copied, again = map(median, zip(*times[1:], strict=True))
    yield Row("… by `lightplay-site`, run again", f"{again:.1f} s", "3 s", again <= 3)
    yield Row(
        "… after the generator has copied them all anew, as Hugo does", f"{copied:.1f} s", "3 s", copied <= 3
    )


def _memory(root: Path) -> Row:
    folder = root / "long"
    words = "<p>The harbour <b>at dusk</b>, <a href='/somewhere/'>and more</a></p>" * 520
    write_tree(
        folder, {"lightplay.yml": b"photos: true", "public/0.jpg": (root / "photos/0.jpg").read_bytes()}
    )
    peaks = []
    for count in (0, PAGES, 10 * PAGES):  # the first fills the cache
        page = (_PAGE % f"<img src='/0.jpg'>{words}").encode()
        write_tree(folder / "public", {f"{number}.html": page for number in range(count or 1)})
        peaks.append(_finish(folder).megabytes)
    _, few, many = peaks
    what = f"The memory of `lightplay-site` for {10 * PAGES:,} pages of 36 KB, with `photos`"
    return Row(what, f"{many:.0f} MB, {many / few:.2f}× that for {PAGES}", "2×", many <= 2 * few)


def _added(what: str, pairs: Iterable[list[float]]) -> Row:
    ours, theirs = map(median, zip(*pairs, strict=True))
    return Row(what, f"{ours - theirs:+.1f} s: {ours:.1f} against {theirs:.1f}", "+3 s", ours - theirs <= 3)


def _install(root: Path) -> None:
    """Once, above all the sites."""
    if not (npm := shutil.which("npm")):
        raise ToolError("This part of the benchmark builds sites: it needs Node.js and npm.")
    games = site.build_site(site.Content())
    ours = {packages.HEXO: packages.hexo_package(games), packages.ANY_SITE: packages.site_package(games)}
    manifest = {"dependencies": _HEXO | _PEER | {name: f"file:{name}.tgz" for name in ours}}
    write_tree(root, {f"{name}.tgz": package for name, package in ours.items()})
    write_tree(root, {"package.json": json.dumps(manifest).encode()})
    subprocess.run([npm, "install", "--ignore-scripts", "--silent"], cwd=root, check=True)


def _blog(folder: Path, photos: list[Path], markup: str, *plugins: str, posts: int | None = None) -> Path:
    texts = {
        "package.json": json.dumps({"hexo": {}, "dependencies": _HEXO | dict.fromkeys(plugins, "*")}),
        "_config.yml": "theme: plain",
        "themes/plain/layout/index.njk": _LAYOUT,
    }
    for photo in photos[:posts]:
        head = f"---\ntitle: Photo {photo.stem}\ndate: 2024-01-01\n---\n"
        texts[f"source/_posts/{photo.stem}.md"] = head + markup % photo.name
    write_tree(folder, {name: text.encode() for name, text in texts.items()})
    for photo in photos:
        (folder / "source" / photo.name).hardlink_to(photo)
    return folder


def _copy(photos: list[Path], folder: Path) -> None:
    """With their dates, as Hugo does."""
    for photo in photos:
        shutil.copy2(photo, folder)


def _forget(folder: Path) -> None:
    for name in ("public", "node_modules", ".lightplay-originals"):
        shutil.rmtree(folder / name, ignore_errors=True)
    (folder / "db.json").unlink(missing_ok=True)


def _rebuild(blog: Path) -> float:
    _hexo(blog, "clean")
    return _hexo(blog, "generate").seconds


def _hexo(blog: Path, command: str) -> Cost:
    return _run(blog, "../node_modules/hexo/bin/hexo", command)


def _finish(folder: Path) -> Cost:
    return _run(folder, f"../node_modules/{packages.ANY_SITE}/plugin/site/cli.js", "public", "--url", "/")


def _run(folder: Path, *command: str) -> Cost:
    start, cpu, memory = time.perf_counter(), 0.0, 0
    process = psutil.Popen(["node", *command], cwd=folder, stdout=subprocess.DEVNULL)
    while process.poll() is None:
        with contextlib.suppress(psutil.NoSuchProcess):
            cpu, memory = sum(process.cpu_times()[:2]), max(memory, process.memory_info().rss)
        time.sleep(0.02)
    if process.returncode:
        raise ToolError(f"`node {' '.join(command)}` failed in the benchmark's {folder.name}.")
    return Cost(time.perf_counter() - start, cpu, memory / 1e6)
