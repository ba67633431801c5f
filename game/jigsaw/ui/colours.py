"""Sorts the pieces into the few colours that the tray can be filtered by."""

from collections import Counter
from typing import NamedTuple

import pygame

from game.paint.artwork import Artwork
from game.paint.theme import hex_colour

_HUES = (
    (15, "red"), (42, "orange"), (70, "yellow"), (165, "green"), (195, "teal"), (255, "blue"),
    (295, "purple"), (340, "pink"), (360, "red"),
)  # fmt: skip
_MOST = 8

Rgb = tuple[int, ...]


class Family(NamedTuple):
    swatch: str  # #rrggbb
    pieces: frozenset[int]


def averages(artwork: Artwork, cols: int, rows: int) -> list[Rgb]:
    """Each piece's colour."""
    pixels = pygame.image.tobytes(pygame.transform.smoothscale(artwork.whole(4), (cols, rows)), "RGB")
    return list(zip(pixels[::3], pixels[1::3], pixels[2::3], strict=True))


def families(averages: list[Rgb]) -> dict[str, Family]:
    """By name, such as `blue` or `dark-blue`, the largest first. A rare colour goes with the nearest."""
    names = list(map(_name, averages))
    means = {
        name: _mean([colour for colour, its in zip(averages, names, strict=True) if its == name])
        for name, _ in Counter(names).most_common(_MOST)
    }
    members: dict[str, set[int]] = {name: set() for name in means}
    for piece, (colour, name) in enumerate(zip(averages, names, strict=True)):
        if name not in means:
            name = min(
                means, key=lambda other: sum((a - b) ** 2 for a, b in zip(colour, means[other], strict=True))
            )
        members[name].add(piece)
    return {name: Family(hex_colour(means[name]), frozenset(members[name])) for name in means}


def _mean(colours: list[Rgb]) -> Rgb:
    return tuple(sum(channel) // len(colours) for channel in zip(*colours, strict=True))


def _name(colour: Rgb) -> str:
    (red, green, blue), most, least = colour, max(colour), min(colour)
    chroma, lightness = most - least, (most + least) / 510
    if chroma < 22:
        return "black" if lightness < 0.25 else "white" if lightness > 0.75 else "grey"
    sixths, lead = (
        (0, green - blue) if most == red else (2, blue - red) if most == green else (4, red - green)
    )
    hue = next(name for end, name in _HUES if 60 * (sixths + lead / chroma) % 360 <= end)
    if lightness < 0.33:
        return "brown" if hue in ("orange", "yellow") else f"dark-{hue}"
    return f"pale-{hue}" if lightness > 0.68 else hue
