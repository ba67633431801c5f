"""Emscripten, Binaryen and the runtime's version of Python, from conda-forge."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from game.tools import cache
from game.tools.errors import ToolError
from game.tools.runtime import conda, mirrors, pins
from game.tools.runtime.download import say, without_password

NEEDED_GB = 3
# Settings meant for the user's own Python or Emscripten, which would change what ours make.
FOREIGN_SETTINGS = ("EM_", "EMCC_", "EMSDK", "PYTHON", "LLVM", "BINARYEN", "NODE", "CPATH", "C_INCLUDE_PATH")


def root() -> Path:
    return cache.entry(f"toolchain/{cache.fingerprint(*pins.TOOLCHAIN)}", _install)


def run(tool: str, *arguments: str | Path, cwd: Path | None = None) -> str:
    """Run one of the toolchain's programs, and return what it prints."""
    programs = root() / "bin"
    environment = {name: value for name, value in os.environ.items() if not name.startswith(FOREIGN_SETTINGS)}
    environment["PATH"] = f"{programs}{os.pathsep}{environment.get('PATH', os.defpath)}"
    done = subprocess.run(
        [programs / tool, *arguments],
        cwd=cwd,
        env=environment,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        check=False,
    )
    if done.returncode:
        raise ToolError(f"{tool} failed with status {done.returncode}:\n{done.stderr[-4000:]}")
    return done.stdout


def _install(prefix: Path) -> None:
    if sys.platform == "win32":
        raise ToolError(
            "The runtime cannot be compiled on Windows. "
            "Install a wheel made by `./build.sh dist`, which carries it, or build under WSL."
        )
    if shutil.disk_usage(prefix).free < NEEDED_GB * 1e9:
        raise ToolError(
            f"The compiler needs {NEEDED_GB} GB free in {cache.cache_dir()}. "
            "Make room, or set LIGHTPLAY_CACHE to another folder."
        )
    channel = mirrors.conda_forge()
    say(f"Looking up the compiler (Emscripten {pins.EMSCRIPTEN}) at {without_password(channel)}")
    # Outside the entry, so that an interrupted download keeps the packages that it has.
    downloads = prefix.with_name(prefix.name + ".partial")
    try:
        conda.install(pins.TOOLCHAIN, prefix, downloads)
    except Exception as error:  # rattler's errors have no common base
        cause = without_password(str(error))
        raise ToolError(f"Cannot install the compiler from {without_password(channel)}: {cause}") from error
    shutil.rmtree(downloads, ignore_errors=True)
