"""The user's cache. An entry is a folder that is either whole or absent, whatever stops its build."""

import hashlib
import os
import shutil
import sys
from collections.abc import Callable
from pathlib import Path

import platformdirs
from filelock import FileLock, Timeout

from game.tools.errors import ToolError


def cache_dir() -> Path:
    override = os.environ.get("LIGHTPLAY_CACHE")
    return Path(override).expanduser().resolve() if override else platformdirs.user_cache_path("lightplay")


def fingerprint(*inputs: str | bytes | Path) -> str:
    """A short digest for an entry's name, of all that the entry is made from. A path stands for its bytes."""
    digest = hashlib.sha256()
    for item in inputs:
        data = item.read_bytes() if isinstance(item, Path) else item
        digest.update(hashlib.sha256(data.encode() if isinstance(data, str) else data).digest())
    return digest.hexdigest()[:16]


def entry(name: str, build: Callable[[Path], object]) -> Path:
    """The cache's folder `name` (which may hold slashes), first filled by `build(folder)` if need be.

    One process builds while the others wait. The folder is built where it stays, since a toolchain
    cannot be moved, and counts only once the stamp beside it exists.
    """
    folder = cache_dir() / name
    stamp = folder.with_name(folder.name + ".done")
    if stamp.exists() and folder.is_dir():
        return folder
    lock = _acquire(folder)
    try:
        if not (stamp.exists() and folder.is_dir()):
            stamp.unlink(missing_ok=True)
            _build_afresh(folder, build)
            stamp.touch()
    finally:
        lock.release()
    return folder


def _acquire(folder: Path) -> FileLock:
    lock = FileLock(folder.with_name(folder.name + ".lock"))
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        lock.acquire(timeout=2)
    except Timeout:
        print(f"Waiting for another build that is making {folder} ...", file=sys.stderr, flush=True)
        lock.acquire()
    except OSError as error:
        raise ToolError(
            f"Cannot write to the cache at {cache_dir()}: {error.strerror}. "
            "Set LIGHTPLAY_CACHE to a folder that you can write to."
        ) from error
    return lock


def _build_afresh(folder: Path, build: Callable[[Path], object]) -> None:
    if folder.exists():  # left by a build that was killed
        shutil.rmtree(folder)
    folder.mkdir()
    try:
        build(folder)
    except BaseException:
        shutil.rmtree(folder, ignore_errors=True)
        raise
