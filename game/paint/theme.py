"""The colours of the canvas and of the panel round it. The build passes the panel's to the page."""

from functools import lru_cache
from typing import NamedTuple

Colour = tuple[int, int, int]


class Palette(NamedTuple):
    """The panel's, which follows the page."""

    background: Colour
    surface: Colour  # buttons and cards
    border: Colour
    text: Colour
    muted: Colour
    accent: Colour
    mark: Colour  # the accent, for thin lines
    danger: Colour


PALETTES = {
    "dark": Palette(
        background=(0x1A, 0x1A, 0x2E),
        surface=(0x26, 0x28, 0x46),
        border=(0x36, 0x3C, 0x63),
        text=(0xEE, 0xF0, 0xFA),
        muted=(0xA9, 0xB2, 0xD2),
        accent=(0xFF, 0xD7, 0x00),
        mark=(0xFF, 0xD7, 0x00),
        danger=(0xFF, 0x80, 0x8C),
    ),
    "light": Palette(
        background=(0xF7, 0xF3, 0xEA),
        surface=(0xFF, 0xFD, 0xF8),
        border=(0xDD, 0xD5, 0xC2),
        text=(0x23, 0x26, 0x40),
        muted=(0x5B, 0x61, 0x7C),
        accent=(0xFF, 0xC5, 0x31),
        mark=(0xA8, 0x64, 0x00),
        danger=(0xC2, 0x2B, 0x3E),
    ),
}
_DARK = PALETTES["dark"]


class Theme(NamedTuple):
    """The canvas's. It is dark on any page, since light needs darkness."""

    background: Colour = _DARK.background
    surface: Colour = _DARK.surface
    grid: Colour = (0x4A, 0x6F, 0xA5)
    text: Colour = _DARK.text
    muted: Colour = _DARK.muted
    gold: Colour = _DARK.accent
    success: Colour = (0x00, 0xFF, 0x88)
    danger: Colour = _DARK.danger
    accent: Colour | None = None  # an author's; `gold` is then the same
    chapter: int = 0  # from 0, for a game whose chapters each have a look


NIGHT = Theme()


@lru_cache(maxsize=8)
def accented(accent: str) -> Theme:
    """With an author's #rrggbb, made lighter if it would be lost in the dark."""
    if not accent:
        return NIGHT
    colour = bytes.fromhex(accent[1:])
    brightness = (3 * colour[0] + 6 * colour[1] + colour[2]) / 2550
    share = 1 - 0.5 / max(1 - brightness, 0.5)
    red, green, blue = (round(part + (255 - part) * share) for part in colour)
    return Theme(gold=(red, green, blue), accent=(red, green, blue))


def hex_colour(colour: tuple[int, ...]) -> str:
    return f"#{bytes(colour).hex()}"
