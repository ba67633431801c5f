"""What a reader sees before a game runs: its poster, the app's icon and a link's preview."""

import functools
import io
from pathlib import Path

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from game.tools.cache import entry, fingerprint

POSTER_BYTES = 13_800  # of the small one, which phones get
SIDE, PREVIEW_SIDE = 1280, 640  # px


def poster(drawn: Path, kind: str) -> bytes:
    """A drawn picture as a WebP: small or large. It takes a while, so the cache keeps it."""

    def convert(folder: Path) -> None:
        with Image.open(drawn) as opened:
            image = opened.convert("RGB")
        data = _small_webp(image) if kind == "small" else _webp(image, 80)
        (folder / "poster.webp").write_bytes(data)

    return (
        entry(f"posters/{fingerprint(Path(__file__), drawn)}-{kind}", convert) / "poster.webp"
    ).read_bytes()


def quick_poster(drawn: Path) -> bytes:
    """For a preview, where a change of colour is waited for and bytes do not count."""
    with Image.open(drawn) as image:
        return _webp(image.convert("RGB"), 80, method=0)


def icon(side: int) -> bytes:
    return _encoded(_large_icon().resize((side, side), Image.Resampling.LANCZOS), "PNG")


@functools.cache
def _large_icon() -> Image.Image:
    """A beam, a mirror and a target, within the circle that every system's mask leaves."""
    light = Image.new("RGB", (1024, 1024))
    pen = ImageDraw.Draw(light)
    pen.line([(0, 640), (600, 640), (600, 340)], "#ffc400", 56, "curve")
    pen.ellipse((496, 226, 704, 434), "#00f58c")
    glow = light.filter(ImageFilter.GaussianBlur(48))
    image = ImageChops.screen(Image.new("RGB", light.size, "#14162b"), ImageChops.screen(glow, light))
    pen = ImageDraw.Draw(image)
    pen.line([(0, 640), (600, 640), (600, 440)], "#fff6d0", 18)
    pen.line([(490, 790), (750, 530)], "#dfe9f5", 60)
    for x, y in ((490, 790), (750, 530)):
        pen.ellipse((x - 30, y - 30, x + 30, y + 30), "#dfe9f5")
    return image


def link_preview(posters: list[bytes]) -> bytes:
    """The games' posters side by side, as a JPEG, which every chat program shows."""
    image, width = Image.new("RGB", (1200, 600)), 1200 // len(posters)
    for place, poster in enumerate(posters):
        with Image.open(io.BytesIO(poster)) as opened:
            image.paste(ImageOps.fit(opened, (width, image.height)), (place * width, 0))
    return _encoded(image, "JPEG", quality=85)


def _small_webp(image: Image.Image) -> bytes:
    """The largest that fits the budget."""
    sizes = (_webp(image.resize((side, side)), 60) for side in range(720, 0, -20))
    return next(data for data in sizes if len(data) <= POSTER_BYTES)


def _webp(image: Image.Image, quality: int, method: int = 6) -> bytes:
    return _encoded(image, "WEBP", quality=quality, method=method)


def _encoded(image: Image.Image, kind: str, **options: int) -> bytes:
    buffer = io.BytesIO()
    image.save(buffer, kind, **options)
    return buffer.getvalue()
