"""What a reader sees before a game runs: its poster."""

import io
from pathlib import Path

from PIL import Image

from game.tools.cache import entry, fingerprint

POSTER_BYTES = 13_800  # of the small one, which phones get
SIDE, PREVIEW_SIDE = 1280, 640  # px


def poster(drawn: Path, is_small: bool) -> bytes:
    """A drawn poster as a WebP. It takes a while, so the cache keeps it."""

    def convert(folder: Path) -> None:
        with Image.open(drawn) as opened:
            image = opened.convert("RGB")
        (folder / "poster.webp").write_bytes(_small_webp(image) if is_small else _webp(image, 80))

    name = f"posters/{fingerprint(Path(__file__), drawn)}-{'small' if is_small else 'large'}"
    return (entry(name, convert) / "poster.webp").read_bytes()


def quick_poster(drawn: Path) -> bytes:
    """For a preview, where a change of colour is waited for and bytes do not count."""
    with Image.open(drawn) as image:
        return _webp(image.convert("RGB"), 80, method=0)


def _small_webp(image: Image.Image) -> bytes:
    """The largest that fits the budget."""
    sizes = (_webp(image.resize((side, side)), 60) for side in range(720, 0, -20))
    return next(data for data in sizes if len(data) <= POSTER_BYTES)


def _webp(image: Image.Image, quality: int, method: int = 6) -> bytes:
    buffer = io.BytesIO()
    image.save(buffer, "WEBP", quality=quality, method=method)
    return buffer.getvalue()
