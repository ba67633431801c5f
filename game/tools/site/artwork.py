"""What a reader sees before a game runs: its poster."""

import io
from pathlib import Path

from PIL import Image, ImageFilter

from game.tools.cache import entry, fingerprint

POSTER_BYTES = 16_000


def small_poster(drawn: Path) -> bytes:
    """A drawn poster as a WebP. It takes a while, so the cache keeps it."""

    def convert(folder: Path) -> None:
        with Image.open(drawn) as image:
            (folder / "poster.webp").write_bytes(_small_webp(image.convert("RGB")))

    return (entry(f"posters/{fingerprint(Path(__file__), drawn)}", convert) / "poster.webp").read_bytes()


def quick_poster(drawn: Path) -> bytes:
    """For a preview, where a change of colour is waited for and bytes do not count."""
    buffer = io.BytesIO()
    with Image.open(drawn) as image:
        image.convert("RGB").save(buffer, "WEBP", method=0)
    return buffer.getvalue()


def _small_webp(image: Image.Image) -> bytes:
    """The best quality that fits the budget. A very busy picture is softened until it does."""
    while True:
        for quality in range(85, 24, -10):
            buffer = io.BytesIO()
            image.save(buffer, "WEBP", quality=quality, method=6)
            if buffer.tell() <= POSTER_BYTES:
                return buffer.getvalue()
        image = image.filter(ImageFilter.GaussianBlur(1))
