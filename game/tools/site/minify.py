"""The page's scripts and styles, each joined into one small file by esbuild.

One file, because a browser remembers a failed import: Retry could not mend a module's missing dependency.
"""

import shutil
import tempfile
from pathlib import Path

from game.system.files import data_path
from game.tools import cache
from game.tools.runtime import archives, pins, toolchain
from game.tools.runtime.download import Pin, on_npm

PAGE_SOURCES = Path(data_path("static", "src"))
BUNDLED = Path(data_path("minified"))  # a wheel may carry them, and then needs no tools

# The WebAssembly build: one download serves every system.
ESBUILD = Pin(
    "esbuild-wasm-0.28.2.tgz", "61594de12ce998652be2aa0ab72dda54bfa49407fb37ee3464468a2aac306baa", on_npm
)

OLDEST_BROWSERS = ("chrome97", "firefox114", "safari16.4")  # as in package.json, for the linters

_IMAGE_DIMENSIONS = "worker/image-dimensions.js"  # it is not among the sources
# A browser cannot run these until they are bundled.
FROM_NPM = (_IMAGE_DIMENSIONS, "worker/unzip.js", "page/card/qr.js")

SERVICE_WORKER = "app/service-worker.js"

_GROUPS = {
    # Old syntax, so that a browser which cannot play can still say so. ASCII, for pages in any encoding.
    ("lightplay.js", "standalone.js"): (
        "--target=es2017",
        "--bundle",  # it then minifies further
        "--format=esm",  # which adds no function round a script that has its own
        "--supported:dynamic-import=true",
        "--mangle-props=^_",
    ),
    (
        "page/player.js",
        "page/live.js",
        "page/card/card.js",
        "page/comments/reading.js",
        "photos/buttons.js",
        "photos/buttons.css",
        "photos/dialog.js",
        "photos/marks.css",
        "wall/wall.js",
        "wall/wall.css",
        "worker/main.js",
        *FROM_NPM,
        "page/player.css",
        "page/live.css",
        "standalone.css",
    ): (
        f"--target={','.join(OLDEST_BROWSERS)}",
        "--bundle",
        "--format=esm",
        "--charset=utf8",
    ),
    # A classic script, since Firefox takes no module for a service worker.
    (SERVICE_WORKER,): (
        f"--target={','.join(OLDEST_BROWSERS)}",
        "--bundle",
        '--define:process.env.NODE_ENV="production"',
    ),
}


def minified() -> Path:
    """A folder with the entry files of static/src/, under the same names."""
    if BUNDLED.is_dir():
        return BUNDLED
    sources = sorted(path for path in PAGE_SOURCES.rglob("*") if path.suffix in (".js", ".css"))
    return cache.entry(
        f"minified/{cache.fingerprint(Path(__file__), Path(pins.__file__), *sources)}", _run_esbuild
    )


def _run_esbuild(out: Path) -> None:
    def unpack(folder: Path) -> None:
        archives.write_tree(folder, archives.members(ESBUILD, ""))

    program = cache.entry(f"esbuild/{ESBUILD.sha256[:16]}", unpack) / "bin" / "esbuild"
    common = ("--minify", "--log-level=warning", "--outbase=.", f"--outdir={out}")
    with tempfile.TemporaryDirectory(prefix="lightplay-") as scratch:
        sources = Path(shutil.copytree(PAGE_SOURCES, Path(scratch, "src")))
        archives.write_tree(sources / "library", archives.members(pins.IMAGE_DIMENSIONS, ""))
        (sources / _IMAGE_DIMENSIONS).write_text(
            'export { imageDimensionsFromData } from "../library/index.js";'
        )
        for name, pin in {**pins.WORKBOX, "but-unzip": pins.BUT_UNZIP, "lean-qr": pins.LEAN_QR}.items():
            archives.write_tree(sources / "node_modules" / name, archives.members(pin, ""))
        for entries, options in _GROUPS.items():
            toolchain.run("node", program, *entries, *options, *common, cwd=sources)
