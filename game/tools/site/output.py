"""Writes built files into a folder that may also hold the user's own.

A record in the folder lists what we wrote, so an update replaces and removes only those files.
"""

import contextlib
from collections.abc import Iterable, Mapping
from pathlib import Path

from game.tools.errors import ToolError

RECORD = ".lightplay-files"


def read_files(folder: Path) -> dict[str, bytes]:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def write_files(out: Path, files: Mapping[str, bytes]) -> None:
    """Makes `files` our files in `out`, in their order. Refuses, before any change, to replace another's."""
    ours, pygbags = _recorded(out), _left_by_pygbag(out)
    changed = [name for name, data in files.items() if not _holds(out / name, data)]
    for name in changed:
        _check_free(out, name, ours | pygbags)
    if (
        "index.html" in pygbags
        and "index.html" in changed
        and b"pythons.js" in (out / "index.html").read_bytes()
    ):
        (out / "index.html").replace(out / "pygbag.html")
    # Recorded first, so that the next build can clear up after one that was interrupted.
    _record(out, ours | files.keys())
    for name in changed:
        _replace(out / name, files[name])
    for name in ours - files.keys():
        _remove(out, name)
    _record(out, files)


def check_folder(out: Path) -> None:
    """Refuses a place where no folder can be."""
    for path in (out, *out.parents):
        if path.exists() and not path.is_dir():
            raise ToolError(f"Cannot write into {out}: {path} is a file, not a folder.")


def _check_free(out: Path, name: str, ours: set[str]) -> None:
    path = out / name
    check_folder(path.parent)
    if path.is_dir() or (path.exists() and name not in ours):
        raise ToolError(
            f"{path} exists and was not written by Lightplay, so nothing was changed. "
            "Move it away, or give the games a folder of their own."
        )


def _holds(path: Path, data: bytes) -> bool:
    return path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data


def _recorded(out: Path) -> set[str]:
    if not (out / RECORD).is_file():
        return set()
    names = (out / RECORD).read_text(encoding="utf-8", errors="replace").splitlines()
    return {name for name in names if name.isprintable() and out.resolve() in (out / name).resolve().parents}


def _left_by_pygbag(out: Path) -> set[str]:
    """`pygbag .` always writes to build/web, our default folder too, and makes these anew on each run."""
    if not (out.name == "web" and (out.parent / "web-cache").is_dir()):
        return set()
    app = out.resolve().parents[1].name.lower().replace(" ", ".")
    names = {"index.html", "favicon.png", "lightplay.png", f"{app}.apk", f"{app}.tar.gz"}
    return {name for name in names if (out / name).is_file()} if (out / f"{app}.apk").is_file() else set()


def _record(out: Path, names: Iterable[str]) -> None:
    _replace(out / RECORD, "".join(f"{name}\n" for name in sorted(names)).encode())


def _replace(path: Path, data: bytes) -> None:
    """A server that reads the file meanwhile gets the old bytes or the new, never a part."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.lightplay-part")
    try:
        partial.write_bytes(data)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def _remove(out: Path, name: str) -> None:
    if (out / name).is_file():
        (out / name).unlink()
    with contextlib.suppress(OSError):  # the first folder that is still in use ends this
        for folder in Path(name).parents[:-1]:
            (out / folder).rmdir()
