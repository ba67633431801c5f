"""A picture as the web gets it."""

import hashlib
import math
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from game.hosts import photos
from game.tools import cache

_QUALITIES = (86, 80, 74, 66, 56, 46, 36, 28)


class Encoding(NamedTuple):
    budget: int  # bytes
    method: int  # WebP's effort, up to 6


def converted(path: Path, encoding: Encoding) -> Path:
    """Its copy in the cache. Keyed by content, so a file that was only moved is not converted again."""
    try:
        with path.open("rb") as file:
            content = hashlib.file_digest(file, "sha256").digest()
    except OSError as error:
        raise photos.UnusablePhoto(f"it cannot be read ({error.strerror})") from error

    def convert(folder: Path) -> None:
        (folder / "picture.webp").write_bytes(_encoded(photos.read_photo(path), *encoding))

    key = cache.fingerprint(content, repr(encoding), Path(__file__), Path(photos.__file__))
    return cache.entry(f"pictures/{key}", convert) / "picture.webp"


def _encoded(picture: Image.Image, budget: int, method: int) -> bytes:
    """At the best quality that fits the budget, or else the lowest."""
    step, last = 0, len(_QUALITIES) - 1
    while True:
        encoded = BytesIO()
        picture.save(encoded, "WEBP", quality=_QUALITIES[step], method=method)
        if encoded.tell() <= budget or step == last:
            return encoded.getvalue()
        # A step saves a sixth at best, so skip those that cannot be enough.
        step = min(step + max(1, int(math.log(encoded.tell() / budget, 1.2))), last)
