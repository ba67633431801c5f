"""What a reader sees before a game runs: its poster, and the page's icon."""

import functools
import io
from pathlib import Path

import pygame
from PIL import Image, ImageDraw, ImageFilter

from game.beam.drawing.poster import draw_poster as draw_beam
from game.jigsaw.drawing.poster import draw_poster as draw_jigsaw
from game.paint.theme import THEMES
from game.tools.cache import entry, fingerprint
from game.tools.site import app

POSTER_SIZE = (640, 640)
POSTER_BYTES = 16_000
ICON_SIDE = 96


def posters(picture: Path) -> dict[str, bytes]:
    """A WebP for each game and theme, by names such as "beam-dark". Jigsaw's shows `picture`."""
    key = fingerprint(_renderers(), picture)
    folder = entry(f"posters/{key}", lambda folder: _draw_posters(folder, picture))
    return {path.stem: path.read_bytes() for path in sorted(folder.iterdir())}


@functools.cache
def _renderers() -> str:
    """Read once, since a running `serve` goes on drawing with the code that it first imported."""
    return fingerprint(Path(__file__), *(path for _, path in app.sources(window=False)))


def _draw_posters(folder: Path, picture: Path) -> None:
    with Image.open(picture) as image:
        surface = pygame.image.frombytes(image.convert("RGBA").tobytes(), image.size, "RGBA")
    for name, theme in THEMES.items():
        (folder / f"beam-{name}.webp").write_bytes(_small_webp(draw_beam(POSTER_SIZE, theme)))
        (folder / f"jigsaw-{name}.webp").write_bytes(_small_webp(draw_jigsaw(POSTER_SIZE, theme, surface)))


def _small_webp(surface: pygame.Surface) -> bytes:
    """The best quality that fits the budget. A very busy picture is softened until it does."""
    image = Image.frombytes("RGB", surface.get_size(), pygame.image.tobytes(surface, "RGB"))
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
