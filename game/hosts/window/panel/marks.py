"""What a laid-out panel is made of. Lengths are CSS px."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.hosts.window.fonts import Face, Fonts
from game.paint.theme import Colour, Theme
from game.panel import Button

ON_ACCENT = (0x22, 0x1C, 0x00)


class Text(NamedTuple):
    """One line, in the middle of the box's height; `align` runs from 0 (left) to 1 (right)."""

    box: FRect
    text: str
    face: Face
    colour: Colour
    align: float = 0.5


class Icon(NamedTuple):
    box: FRect
    name: str
    colour: Colour
    fill: Colour | None = None


class Plate(NamedTuple):
    box: FRect
    fill: Colour | None
    border: Colour | None = None
    radius: float = 12
    stroke: float = 1


class Poster(NamedTuple):
    box: FRect
    game: str


class Small(NamedTuple):
    """A picture that comes in a `Thumbnail` cue."""

    box: FRect
    name: str


Mark = Text | Icon | Plate | Poster | Small


class Control(NamedTuple):
    button: Button
    plate: Plate
    marks: Sequence[Mark]

    @property
    def box(self) -> FRect:
        return self.plate.box


Part = Mark | Control


class Look:
    """The fonts and colours that a layout uses."""

    def __init__(self, fonts: Fonts, theme: Theme) -> None:
        self.fonts, self.theme = fonts, theme
        self.accent = theme.gold if theme.dark else (0xFF, 0xC5, 0x31)
        self.highlight = theme.gold if theme.dark else (0xA8, 0x64, 0x00)  # the accent, for thin lines
        self.border = (0x36, 0x3C, 0x63) if theme.dark else (0xDD, 0xD5, 0xC2)
        self.shade = (0x0B, 0x0B, 0x18, 184) if theme.dark else (0x4B, 0x44, 0x33, 153)

    def paragraph(self, text: str, face: Face, colour: Colour, top: FRect, align: float = 0.5) -> list[Text]:
        """Lines as wide as `top`, from its top edge down."""
        return [
            Text(FRect(top.x, top.y + index * face.line, top.w, face.line), line, face, colour, align)
            for index, line in enumerate(self.fonts.wrap(text, face, top.w))
        ]

    def stars(self, earned: int, left: float, middle: float, size: float) -> list[Icon]:
        boxes = (square(left + (index + 0.5) * size, middle, size) for index in range(3))
        return [
            Icon(box, "star", self.highlight, self.accent)
            if index < earned
            else Icon(box, "star", self.theme.muted)
            for index, box in enumerate(boxes)
        ]


def square(x: float, y: float, side: float) -> FRect:
    return FRect(x - side / 2, y - side / 2, side, side)
