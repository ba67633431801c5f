"""Sites for the benchmark to build, and what building one costs."""

import contextlib
import json
import shutil
import subprocess
import time
from pathlib import Path
from typing import NamedTuple

import psutil

from game.tools import packages, site
from game.tools.errors import ToolError
from game.tools.runtime.archives import write_tree

_PEER = {"@11ty/eleventy-img": "6.0.4"}
_HEXO = {"hexo": "8.1.2", "hexo-generator-index": "4.0.0", "hexo-renderer-marked": "7.0.1"}
_LAYOUT = """<!doctype html><html><head><title>Blog</title></head><body>{{ page.content | safe }}
{% if page.posts %}{% for post in page.posts.toArray() %}{{ post.content | safe }}{% endfor %}{% endif %}"""
PAGE = "<!doctype html><html><head><title>Blog</title></head><body><main>%s</main>"


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float


def install(root: Path) -> None:
    """Once, above all the sites."""
    if not (npm := shutil.which("npm")):
        raise ToolError("This part of the benchmark builds sites: it needs Node.js and npm.")
    games = site.build_site(site.Content())
    ours = {packages.HEXO: packages.hexo_package(games), packages.ANY_SITE: packages.site_package(games)}
    manifest = {"dependencies": _HEXO | _PEER | {name: f"file:{name}.tgz" for name in ours}}
    write_tree(root, {f"{name}.tgz": package for name, package in ours.items()})
    write_tree(root, {"package.json": json.dumps(manifest).encode()})
    subprocess.run([npm, "install", "--ignore-scripts", "--silent"], cwd=root, check=True)


def hexo_blog(folder: Path, photos: list[Path], markup: str, *plugins: str, posts: int | None = None) -> Path:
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


def copy_photos(photos: list[Path], folder: Path) -> None:
    """With their dates, as Hugo does."""
    for photo in photos:
        shutil.copy2(photo, folder)


def forget(folder: Path) -> None:
    for name in ("public", "node_modules", ".lightplay-originals"):
        shutil.rmtree(folder / name, ignore_errors=True)
    (folder / "db.json").unlink(missing_ok=True)


def rebuild(blog: Path) -> float:
    run_hexo(blog, "clean")
    return run_hexo(blog, "generate").seconds


def run_hexo(blog: Path, command: str) -> Cost:
    return run_node(blog, "../node_modules/hexo/bin/hexo", command)


def finish(folder: Path) -> Cost:
    return run_node(folder, f"../node_modules/{packages.ANY_SITE}/plugin/site/cli.js", "public", "--url", "/")


def run_node(folder: Path, *command: str) -> Cost:
    start, cpu, memory = time.perf_counter(), 0.0, 0
    process = psutil.Popen(["node", *command], cwd=folder, stdout=subprocess.DEVNULL)
    while process.poll() is None:
        with contextlib.suppress(psutil.NoSuchProcess):
            cpu, memory = sum(process.cpu_times()[:2]), max(memory, process.memory_info().rss)
        time.sleep(0.02)
    if process.returncode:
        raise ToolError(f"`node {' '.join(command)}` failed in the benchmark's {folder.name}.")
    return Cost(time.perf_counter() - start, cpu, memory / 1e6)
