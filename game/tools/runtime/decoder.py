"""The xz decoder: XZ Embedded, as an npm package has compiled it. static/src/worker/unpack.js drives it."""

import base64
from pathlib import Path

from game.tools import cache
from game.tools.runtime import archives, pins


def module() -> Path:
    def extract(folder: Path) -> None:
        encoded = _script().partition("data:application/wasm;base64,")[2].partition('"')[0]
        (folder / "xz.wasm").write_bytes(base64.b64decode(encoded))

    return cache.entry(f"runtime/xz-{pins.XZ.sha256[:16]}", extract) / "xz.wasm"


def notice() -> str:
    """The package has no licence file, only this comment."""
    return _script().partition("*/")[0].removeprefix("/*!\n").replace(" * ", "")


def _script() -> str:
    return archives.member(pins.XZ, "dist/package/xz-decompress.js").decode()
