"""The two palettes. The page's panel repeats them in its style sheet."""

from functools import lru_cache
from typing import NamedTuple

Colour = tuple[int, int, int]


class Theme(NamedTuple):
    dark: bool
    background: Colour  # the canvas must meet the panel in this colour
    surface: Colour  # boards, trays and cards
    grid: Colour
    text: Colour
    muted: Colour
    gold: Colour
    success: Colour
    danger: Colour
    accent: Colour | None = None  # an author's; `gold` is then the same


THEMES = {
    "dark": Theme(
        dark=True,
        background=(0x1A, 0x1A, 0x2E),
        surface=(0x26, 0x28, 0x46),
        grid=(0x4A, 0x6F, 0xA5),
        text=(0xEE, 0xF0, 0xFA),
        muted=(0xA9, 0xB2, 0xD2),
        gold=(0xFF, 0xD7, 0x00),
        success=(0x00, 0xFF, 0x88),
        danger=(0xFF, 0x80, 0x8C),
    ),
    "light": Theme(
        dark=False,
        background=(0xF7, 0xF3, 0xEA),
        surface=(0xFF, 0xFD, 0xF8),
        grid=(0x4A, 0x6F, 0xA5),
        text=(0x23, 0x26, 0x40),
        muted=(0x5B, 0x61, 0x7C),
        gold=(0xD9, 0x8A, 0x00),
        success=(0x00, 0x8F, 0x56),
        danger=(0xC2, 0x2B, 0x3E),
    ),
}


@lru_cache(maxsize=8)
def accented(theme: Theme, accent: str) -> Theme:
    """With an author's #rrggbb, made lighter or darker if it would be lost on the background."""
    if not accent:
        return theme
    colour = bytes.fromhex(accent[1:])
    brightness = (3 * colour[0] + 6 * colour[1] + colour[2]) / 2550
    toward, share = (
        (255, 1 - 0.5 / max(1 - brightness, 0.5)) if theme.dark else (0, 1 - 0.62 / max(brightness, 0.62))
    )
    red, green, blue = (round(part + (toward - part) * share) for part in colour)
    return theme._replace(gold=(red, green, blue), accent=(red, green, blue))
