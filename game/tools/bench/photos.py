"""What the plugin adds to `hexo generate`, on a blog with a phone's photo in every post."""

import contextlib
import json
import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median
from typing import NamedTuple

import numpy as np
import psutil
from PIL import ExifTags, Image

from game.tools import packages, pictures, site
from game.tools.bench.lab import Lab, Row
from game.tools.errors import ToolError
from game.tools.runtime.archives import write_tree

POSTS = 200
WIDTH, HEIGHT = 4032, 3024
_HEXO = {"hexo": "8.1.2", "hexo-generator-index": "4.0.0", "hexo-renderer-marked": "7.0.1"}
_LAYOUT = """<!doctype html><html><head><title>Blog</title></head><body>{{ page.content | safe }}
{% if page.posts %}{% for post in page.posts.toArray() %}{{ post.content | safe }}{% endfor %}{% endif %}"""


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float


def time_builds(lab: Lab) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as name:
        root = Path(name)
        _install(root)
        photos = _photograph(root / "photos")
        blogs = (
            _blog(root / "with", photos, "{%% lightplay size=4 pictures=%s %%}", packages.HEXO),
            _blog(root / "without", photos, "![](/%s)"),
        )
        first, bare = (_hexo(blog, "generate") for blog in blogs)
        later = [[_hexo(blog, "generate").seconds for blog in blogs] for _ in range(lab.runs)]
        cleaned = [[_rebuild(blog) for blog in blogs] for _ in range(lab.runs)]

    cores, added = first.cpu_seconds / first.seconds, first.megabytes - bare.megabytes
    yield Row(
        f"Hexo's first build of {POSTS} posts, each with a 12-megapixel photo",
        f"{first.seconds:.0f} s against {bare.seconds:.0f} without the plugin, on {cores:.2f} cores",
        "both cores",
        cores >= 1.6,
    )
    measured = f"{added:+.0f} MB: {first.megabytes:.0f} against {bare.megabytes:.0f}"
    yield Row("… its memory", measured, "+500 MB", added <= 500)
    for what, times in (("… a later build", later), ("… one after `hexo clean`", cleaned)):
        ours, theirs = map(median, zip(*times, strict=True))
        measured = f"{ours - theirs:+.1f} s: {ours:.1f} against {theirs:.1f}"
        yield Row(what, measured, "+3 s", ours - theirs <= 3)


def _install(root: Path) -> None:
    """Once, above both blogs."""
    if not (npm := shutil.which("npm")):
        raise ToolError("This part of the benchmark builds a Hexo site: it needs Node.js and npm.")
    manifest = {"dependencies": _HEXO | {packages.HEXO: "file:plugin.tgz"}}
    plugin = packages.hexo_package(site.build_site(site.Content()))
    write_tree(root, {"package.json": json.dumps(manifest).encode(), "plugin.tgz": plugin})
    subprocess.run([npm, "install", "--ignore-scripts", "--silent"], cwd=root, check=True)


def as_from_a_phone(scene: Image.Image) -> Image.Image:
    """Of 12 megapixels, with the grain and the fine detail that make a real photo weigh 4 MB."""
    chance = np.random.default_rng(1)
    detail = chance.integers(-14, 14, (HEIGHT // 4, WIDTH // 4, 1), np.int16).repeat(4, 0).repeat(4, 1)
    grain = chance.integers(-6, 6, (HEIGHT, WIDTH, 1), np.int16)
    pixels = np.asarray(scene.convert("RGB").resize((WIDTH, HEIGHT))) + detail + grain
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8))


def _photograph(folder: Path) -> list[Path]:
    """All different, and with a position."""
    pixels = np.asarray(as_from_a_phone(Image.open(next(iter(pictures.cached_files().values())))))
    exif = Image.Exif()
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSLatitude] = (31.0, 14.0, 0.0)
    metadata = exif.tobytes()
    folder.mkdir()

    def save(number: int) -> Path:
        path = folder / f"{number}.jpg"
        Image.fromarray(np.roll(pixels, 17 * number, axis=1)).save(path, quality=90, exif=metadata)
        return path

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return list(pool.map(save, range(POSTS)))


def _blog(folder: Path, photos: list[Path], markup: str, *plugins: str) -> Path:
    texts = {
        "package.json": json.dumps({"hexo": {}, "dependencies": _HEXO | dict.fromkeys(plugins, "*")}),
        "_config.yml": "theme: plain",
        "themes/plain/layout/index.njk": _LAYOUT,
    }
    for photo in photos:
        head = f"---\ntitle: Photo {photo.stem}\ndate: 2024-01-01\n---\n"
        texts[f"source/_posts/{photo.stem}.md"] = head + markup % photo.name
    write_tree(folder, {name: text.encode() for name, text in texts.items()})
    for photo in photos:
        (folder / "source" / photo.name).hardlink_to(photo)
    return folder


def _rebuild(blog: Path) -> float:
    _hexo(blog, "clean")
    return _hexo(blog, "generate").seconds


def _hexo(blog: Path, command: str) -> Cost:
    start, cpu, memory = time.perf_counter(), 0.0, 0
    program = blog.parent / "node_modules" / "hexo" / "bin" / "hexo"
    process = psutil.Popen(["node", str(program), command], cwd=blog, stdout=subprocess.DEVNULL)
    while process.poll() is None:
        with contextlib.suppress(psutil.NoSuchProcess):
            cpu, memory = sum(process.cpu_times()[:2]), max(memory, process.memory_info().rss)
        time.sleep(0.02)
    if process.returncode:
        raise ToolError(f"`hexo {command}` failed in the benchmark's blog.")
    return Cost(time.perf_counter() - start, cpu, memory / 1e6)
