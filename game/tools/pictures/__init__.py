"""The Jigsaw's pictures for a site: our own paintings, or an author's album."""

import sys
from collections.abc import Collection, Iterable
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from PIL import Image
from tqdm import tqdm

from game.tools import cache
from game.tools.errors import ToolError
from game.tools.pictures.album import find_photos, photo_file
from game.tools.pictures.paintings import painting_file
from game.tools.pictures.photos import UnusablePhoto
from game.tools.pictures.scenes import SCENES


class Picture(NamedTuple):
    name: str
    url: str
    width: int
    height: int


def publish(out: Path, album: Path | None, jpeg: bool = False) -> list[Picture]:
    """Write the pictures into `out/pictures`, under hashed names. An album replaces the built-in ones.

    They are WebP, or with `jpeg` the format that every build of pygame loads.
    """
    files = cached_files(album)
    (out / "pictures").mkdir(parents=True, exist_ok=True)
    return [_write(out, name, file, jpeg) for name, file in files.items()]


def cached_files(album: Path | None = None) -> dict[str, Path]:
    """Each picture's WebP file in the cache, by name; whatever is missing there is made first."""
    if album is None:
        return {name: painting_file(name) for name in _progress(SCENES, "Painting the pictures")}
    sources, files = find_photos(album), {}
    for name in _progress(sources, "Converting the album"):
        try:
            file = photo_file(sources[name])
        except UnusablePhoto as error:
            tqdm.write(f"Skipped {name}: {error}.", file=sys.stderr)
        else:
            # A file's name may tell as much as its metadata, so it stays at home too.
            files[f"photo-{cache.fingerprint(file)[:8]}"] = file
    if not files:
        raise ToolError(f"None of the pictures in {album} could be used.")
    return files


def _progress(names: Collection[str], title: str) -> Iterable[str]:
    """The delay hides the bar when all is in the cache."""
    layout = "{desc}: {bar} {n_fmt}/{total_fmt}, {remaining} left"
    return tqdm(names, title, file=sys.stderr, delay=0.4, mininterval=0.4, bar_format=layout)


def _write(out: Path, name: str, file: Path, jpeg: bool) -> Picture:
    with Image.open(file) as image:
        data = _as_jpeg(image) if jpeg else file.read_bytes()
        url = f"pictures/{name}.{cache.fingerprint(data)[:10]}.{'jpg' if jpeg else 'webp'}"
        (out / url).write_bytes(data)
        return Picture(name, url, *image.size)


def _as_jpeg(image: Image.Image) -> bytes:
    encoded = BytesIO()
    image.save(encoded, "JPEG", quality=86)
    return encoded.getvalue()
