"""The Jigsaw's pictures for a site: our own paintings, or an author's album."""

import os
import sys
from collections.abc import Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple, TypeVar

from PIL import Image
from tqdm import tqdm

from game.hosts.photos import UnusablePhoto
from game.tools import cache
from game.tools.errors import ToolError
from game.tools.pictures.album import find_photos, photo_file
from game.tools.pictures.album_dates import dates_of
from game.tools.pictures.paintings import painting_file
from game.tools.pictures.scenes import SCENES

T = TypeVar("T")
_THREADS = min(4, os.cpu_count() or 1)  # no more, since a large photo takes most of a gigabyte


class Picture(NamedTuple):
    name: str
    url: str
    width: int
    height: int
    since: str = ""  # the date from which it counts for the daily puzzle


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
        # The delay hides the bar when all is in the cache, as it nearly always is.
        paintings = _in_parallel(painting_file, SCENES, "Painting the pictures", delay=0.3)
        return dict(zip(SCENES, paintings, strict=True))
    sources = find_photos(album)

    def convert(name: str) -> Path | None:
        try:
            return photo_file(sources[name])
        except UnusablePhoto as error:
            tqdm.write(f"Skipped {name}: {error}.", file=sys.stderr)
            return None

    files = [file for file in _in_parallel(convert, sources, "Converting the album") if file]
    if not files:
        raise ToolError(f"None of the pictures in {album} could be used.")
    # A file's name may tell as much as its metadata, so it stays at home too.
    return {f"photo-{cache.fingerprint(file)[:8]}": file for file in files}


def _in_parallel(make: Callable[[str], T], names: Collection[str], title: str, delay: float = 0) -> list[T]:
    layout = "{desc}: {bar} {n_fmt}/{total_fmt}, {remaining} left"
    with ThreadPoolExecutor(_THREADS) as pool:
        results = pool.map(make, names)
        return list(tqdm(results, title, len(names), file=sys.stderr, delay=delay, bar_format=layout))


def _write(out: Path, name: str, file: Path) -> Picture:
    data = file.read_bytes()
    url = f"pictures/{name}.{cache.fingerprint(data)[:10]}.webp"
    (out / url).write_bytes(data)
    with Image.open(file) as image:
        return Picture(name, url, *image.size)
