"""An author's folder of photos: which files count, and in what order."""

import os
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path

import chardet

from game.tools.errors import ToolError

ENDINGS = frozenset(
    {".jpg", ".jpeg", ".jpe", ".jfif", ".png", ".webp", ".gif", ".avif", ".heic", ".heif", ".hif"}
    | {".tif", ".tiff", ".bmp"}
)
# Where systems and file servers keep thumbnails, beside any name that starts with a dot.
_SYSTEM_FOLDERS = ("__MACOSX", "@eaDir", "$RECYCLE.BIN")
_ENCODINGS = ("utf-8", "gb18030")


def find_photos(album: Path) -> dict[str, Path]:
    """The album's photos, in the order that a file manager shows, by their path within it."""
    if not album.is_dir():
        problem = "is not a folder" if album.exists() else "does not exist"
        raise ToolError(f"The picture folder {album} {problem}.")
    found = {_readable(path.relative_to(album)): path for path in _walk(album)}
    if not found:
        raise ToolError(f"There is no picture in {album}. It takes JPEG, PNG, WebP, GIF, AVIF and HEIC.")
    return {name: found[name] for name in sorted(found, key=_natural_order)}


def _walk(album: Path) -> Iterator[Path]:
    seen = set()
    for folder, folders, files in os.walk(album, followlinks=True):
        real = os.path.realpath(folder)
        if real in seen:  # a link may lead in a circle
            folders.clear()
            continue
        seen.add(real)
        folders[:] = sorted(name for name in folders if _may_hold_photos(Path(folder, name)))
        paths = (Path(folder, name) for name in files if name[0] != ".")
        yield from (path for path in paths if path.suffix.lower() in ENDINGS)


def _may_hold_photos(folder: Path) -> bool:
    """A site built inside the album would feed its posters and pictures to the next build."""
    is_site = os.path.exists(folder / "lightplay.js")
    return folder.name[0] != "." and folder.name not in _SYSTEM_FOLDERS and not is_site


def _readable(path: Path) -> str:
    """The same text on every system: macOS splits accents, and an old archive may hold GBK names."""
    name = os.fsencode(path.as_posix())
    encoding = chardet.detect(name, include_encodings=_ENCODINGS, no_match_encoding="utf-8")["encoding"]
    return unicodedata.normalize("NFC", name.decode(encoding or "utf-8", errors="backslashreplace"))


def _natural_order(name: str) -> tuple[str, str]:
    return re.sub(r"\d+", lambda digits: digits[0].zfill(20), name.casefold()), name
