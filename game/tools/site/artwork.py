"""What a reader sees before a game runs: its poster, and the page's icon."""

import io
from pathlib import Path

from PIL import Image, ImageDraw, ImageFilter

from game.tools.cache import entry, fingerprint

POSTER_BYTES = 16_000
ICON_SIDE = 96


def poster_file(drawn: Path) -> Path:
    """A drawn poster as a WebP in the cache."""

    def convert(folder: Path) -> None:
        with Image.open(drawn) as image:
            (folder / "poster.webp").write_bytes(_small_webp(image.convert("RGB")))

    return entry(f"posters/{fingerprint(Path(__file__), drawn)}", convert) / "poster.webp"


def _small_webp(image: Image.Image) -> bytes:
    """The best quality that fits the budget. A very busy picture is softened until it does."""
    while True:
        for quality in range(85, 24, -10):
            data = _encode(image, "WEBP", quality=quality, method=6)
            if len(data) <= POSTER_BYTES:
                return data
        image = image.filter(ImageFilter.GaussianBlur(1))


def icon() -> bytes:
    """A PNG of a beam that turns at a mirror, drawn large and reduced for smooth edges."""
    image = Image.new("RGBA", (400, 400))
    draw = ImageDraw.Draw(image)
    draw.rounded_rectangle((0, 0, 399, 399), 88, fill="#1a1a2e")
    draw.line([(0, 250), (250, 250), (250, 100)], fill="#FFD700", width=34, joint="curve")
    draw.line([(196, 332), (332, 196)], fill="#cfe4ff", width=32)
    draw.circle((250, 100), 48, fill="#00FF88")
    return _encode(image.resize((ICON_SIDE, ICON_SIDE), Image.Resampling.LANCZOS), "PNG", optimize=True)


def _encode(image: Image.Image, kind: str, **options: object) -> bytes:
    buffer = io.BytesIO()
    image.save(buffer, kind, **options)
    return buffer.getvalue()
