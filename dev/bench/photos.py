"""What a site's build costs, with the Hexo plugin and with `lightplay-site`, beside eleventy-img."""

import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from statistics import median

from dev.bench.lab import Lab, Row
from dev.bench.photographs import FOR_THE_WEB, PHONE, photograph
from dev.bench.projects import (
    PAGE,
    Cost,
    copy_photos,
    finish,
    forget,
    hexo_blog,
    install,
    rebuild,
    run_hexo,
    run_node,
)
from game.tools import packages
from game.tools.runtime.archives import write_tree

PHOTOS, PICTURES, PAGES = 120, 5000, 200
_MOST_FIRST_BUILDS = 3
_PEERS_BUILD = """import fs from "node:fs";
import Image from "@11ty/eleventy-img";
const options = { widths: [800, 1440], formats: ["webp"], outputDir: "public" };
await Promise.all(fs.readdirSync("../photos").map((name) => Image(`../photos/${name}`, options)));"""


def time_builds(lab: Lab) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as name:
        root = Path(name)
        install(root)
        yield from _first_builds(root, min(lab.runs, _MOST_FIRST_BUILDS))
        yield from _later_builds(root, lab.runs)
        yield _memory(root)


def _first_builds(root: Path, runs: int) -> Iterator[Row]:
    photos = photograph(root / "photos", PHOTOS, PHONE, quality=95)
    game = '<lightplay-game size="4" pictures="/%s"></lightplay-game>'
    blogs = (
        hexo_blog(root / "with", photos, "{%% lightplay size=4 pictures=%s %%}", packages.HEXO),
        hexo_blog(root / "without", photos, "![](/%s)"),
    )
    write_tree(root / "peer", {"build.mjs": _PEERS_BUILD.encode()})
    costs = []
    for _ in range(runs):
        for folder in (root / "peer", root / "site", *blogs):
            forget(folder)
        pages = {f"{photo.stem}.html": (PAGE % game % photo.name).encode() for photo in photos}
        write_tree(root / "site" / "public", pages)
        copy_photos(photos, root / "site" / "public")
        peer = run_node(root / "peer", "build.mjs")
        costs.append((peer, finish(root / "site"), *(run_hexo(blog, "generate") for blog in blogs)))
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
    yield _added("… a build after `hexo clean`", ([rebuild(blog) for blog in blogs] for _ in range(runs)))


def _later_builds(root: Path, runs: int) -> Iterator[Row]:
    built = root / "large" / "public"
    pictures = photograph(root / "large" / "static", PICTURES, FOR_THE_WEB, quality=80)
    gigabytes = sum(picture.stat().st_size for picture in pictures) / 1e9
    blogs = [
        hexo_blog(root / "large-with", pictures, "![](/%s)", packages.HEXO, posts=PAGES),
        hexo_blog(root / "large-without", pictures, "![](/%s)", posts=PAGES),
    ]
    for blog in blogs:
        run_hexo(blog, "generate")
    what = f"A later build of {PICTURES:,} pictures with locations ({gigabytes:.1f} GB), by Hexo"
    yield _added(what, ([run_hexo(blog, "generate").seconds for blog in blogs] for _ in range(runs)))

    write_tree(built, {f"{number}.html": PAGE.encode() for number in range(PAGES)})
    times = []
    for _ in range(1 + runs):
        copy_photos(pictures, built)
        times.append([finish(built.parent).seconds for _ in range(2)])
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
        page = (PAGE % f"<img src='/0.jpg'>{words}").encode()
        write_tree(folder / "public", {f"{number}.html": page for number in range(count or 1)})
        peaks.append(finish(folder).megabytes)
    _, few, many = peaks
    what = f"The memory of `lightplay-site` for {10 * PAGES:,} pages of 36 KB, with `photos`"
    return Row(what, f"{many:.0f} MB, {many / few:.2f}× that for {PAGES}", "2×", many <= 2 * few)


def _added(what: str, pairs: Iterable[list[float]]) -> Row:
    ours, theirs = map(median, zip(*pairs, strict=True))
    return Row(what, f"{ours - theirs:+.1f} s: {ours:.1f} against {theirs:.1f}", "+3 s", ours - theirs <= 3)
