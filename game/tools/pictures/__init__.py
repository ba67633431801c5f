"""The Jigsaw's pictures for a site: those in levels/pictures, or an author's album."""

import os
import re
import sys
from collections.abc import Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

from PIL import Image
from tqdm import tqdm

from game.hosts.photos import UnusablePhoto
from game.pictures.picture import Picture
from game.system.files import built_in_pictures
from game.tools import cache
from game.tools.errors import ToolError
from game.tools.pictures import webp
from game.tools.pictures.album import find_photos
from game.tools.pictures.album_dates import dates_of

T = TypeVar("T")
_THREADS = min(4, os.cpu_count() or 1)  # no more, since a large photo takes most of a gigabyte
_BUILT_IN = webp.Encoding(budget=143_000, method=6)
# Saves know an album's photo by a digest of its WebP, so other settings would give it another name.
_ALBUM = webp.Encoding(budget=250_000, method=3)


def publish(out: Path, album: Path | None) -> list[Picture]:
    """Write the pictures into `out/pictures`, under hashed names. An album replaces the built-in ones."""
    files = cached_files(album)
    (out / "pictures").mkdir(parents=True, exist_ok=True)
    dates = dates_of(album, files) if album else {}
    return [_write(out, name, file)._replace(since=dates.get(name, "")) for name, file in files.items()]


def write_jpegs(folder: Path, album: Path | None) -> None:
    """The same pictures for pygbag's pygame, which cannot read WebP. Their names keep their order."""
    folder.mkdir(parents=True)
    for order, (name, file) in enumerate(cached_files(album).items()):
        with Image.open(file) as image:
            image.save(folder / f"{order:04}.{name}.jpg", quality=86)


def cached_files(album: Path | None = None) -> dict[str, Path]:
    """Each picture's WebP file in the cache, by name; whatever is missing there is made first."""
    if album is None:
        return _built_in_files()
    sources = find_photos(album)

    def convert(name: str) -> Path | None:
        try:
            return webp.converted(sources[name], _ALBUM)
        except UnusablePhoto as error:
            tqdm.write(f"Skipped {name}: {error}.", file=sys.stderr)
            return None

    files = [file for file in _in_parallel(convert, sources, "Converting the album") if file]
    if not files:
        raise ToolError(f"None of the pictures in {album} could be used.")
    # A file's name may tell as much as its metadata, so it stays at home too.
    return {f"photo-{cache.fingerprint(file)[:8]}": file for file in files}


def _built_in_files() -> dict[str, Path]:
    sources = built_in_pictures()

    def convert(name: str) -> Path:
        if not re.fullmatch(r"[\w-]+", name):  # it goes into URLs, and into lists that spaces divide
            raise ToolError(f"Rename {sources[name]}: a name may hold only letters, digits, - and _.")
        try:
            return webp.converted(Path(sources[name]), _BUILT_IN)
        except UnusablePhoto as error:
            raise ToolError(f"Cannot use {sources[name]}: {error}.") from error

    if not sources:
        raise ToolError("There is no picture in levels/pictures. It takes JPEG and PNG.")
    # The delay hides the bar when all is in the cache, as it nearly always is.
    files = _in_parallel(convert, sources, "Converting the pictures", delay=0.3)
    return dict(zip(sources, files, strict=True))


def _in_parallel(make: Callable[[str], T], names: Collection[str], title: str, delay: float = 0) -> list[T]:
    layout = "{desc}: {bar} {n_fmt}/{total_fmt}, {remaining} left"
    with ThreadPoolExecutor(_THREADS) as pool:
        results = pool.map(make, names)
        return list(tqdm(results, title, len(names), file=sys.stderr, delay=delay, bar_format=layout))


def _write(out: Path, name: str, file: Path) -> Picture:
    data = file.read_bytes()
    url = f"pictures/{name}.{cache.fingerprint(data)[:10]}.webp"
    (out / url).write_bytes(data)
    return Picture(name, url)
