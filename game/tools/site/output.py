"""Writes built files into a folder that may also hold the user's own.

A record in the folder lists what we wrote, so an update replaces and removes only those files. A line
has a name, and after a tab the digest of what we wrote, since the user may later put their own file there.
"""

import contextlib
import hashlib
from collections.abc import Iterable, Mapping
from pathlib import Path

from game.tools.errors import ToolError

RECORD = ".lightplay-files"
_NAMED_BY_CONTENT = ("assets/", "pictures/")


def read_files(folder: Path) -> dict[str, bytes]:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def write_files(out: Path, files: Mapping[str, bytes]) -> None:
    """Makes `files` our files in `out`, in their order. Refuses, before any change, to replace another's."""
    ours, pygbags = _recorded(out), _left_by_pygbag(out)
    changed = [name for name, data in files.items() if not _holds(out / name, data)]
    for name in changed:
        _check_free(out, name, ours.keys() | pygbags)
    if (
        "index.html" in pygbags
        and "index.html" in changed
        and b"pythons.js" in (out / "index.html").read_bytes()
    ):
        (out / "index.html").replace(out / "pygbag.html")
    # Recorded first, so that the next build can clear up after one that was interrupted.
    lines = {f"{name}\t{_digest(data)}" for name, data in files.items()}
    _record(out, lines.union(ours.values()))
    for name in changed:
        _replace(out / name, files[name])
    for name in ours.keys() - files.keys():
        _remove(out, name)
    _record(out, lines)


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


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]


def _recorded(out: Path) -> dict[str, str]:
    """The line of each file that is still as we wrote it."""
    if not (out / RECORD).is_file():
        return {}
    lines = (out / RECORD).read_text(encoding="utf-8", errors="replace").splitlines()
    return {line.partition("\t")[0]: line for line in lines if _is_intact(out, *line.split("\t")[:2])}


def _is_intact(out: Path, name: str, written: str = "") -> bool:
    path = out / name
    if not (name.isprintable() and out.resolve() in path.resolve().parents and path.is_file()):
        return False
    # Nobody else would use a name that holds a digest, and a damaged file there must be written again.
    return not written or name.startswith(_NAMED_BY_CONTENT) or _digest(path.read_bytes()) == written


def _left_by_pygbag(out: Path) -> set[str]:
    """`pygbag .` always writes to build/web, our default folder too, and makes these anew on each run."""
    if not (out.name == "web" and (out.parent / "web-cache").is_dir()):
        return set()
    app = out.resolve().parents[1].name.lower().replace(" ", ".")
    names = {"index.html", "favicon.png", "lightplay.png", f"{app}.apk", f"{app}.tar.gz"}
    return {name for name in names if (out / name).is_file()} if (out / f"{app}.apk").is_file() else set()


def _record(out: Path, lines: Iterable[str]) -> None:
    _replace(out / RECORD, "".join(f"{line}\n" for line in sorted(lines)).encode())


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
