"""What a laid-out panel is made of. Lengths are CSS px."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.hosts.window.fonts import Face, Fonts
from game.paint.theme import PALETTES, Colour, Palette
from game.panel import Button

ON_ACCENT = PALETTES["dark"].background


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
    fills: bool = False  # it is cropped to the box, and not fitted into it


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

    def __init__(self, fonts: Fonts, palette: Palette) -> None:
        self.fonts, self.palette = fonts, palette

    def paragraph(self, text: str, face: Face, colour: Colour, top: FRect, align: float = 0.5) -> list[Text]:
        """Lines as wide as `top`, from its top edge down."""
        return [
            Text(FRect(top.x, top.y + index * face.line, top.w, face.line), line, face, colour, align)
            for index, line in enumerate(self.fonts.wrap(text, face, top.w))
        ]

    def stars(self, earned: int, left: float, middle: float, size: float) -> list[Icon]:
        boxes = (square(left + (index + 0.5) * size, middle, size) for index in range(3))
        return [
            Icon(box, "star", self.palette.mark, self.palette.accent)
            if index < earned
            else Icon(box, "star", self.palette.muted)
            for index, box in enumerate(boxes)
        ]


def square(x: float, y: float, side: float) -> FRect:
    return FRect(x - side / 2, y - side / 2, side, side)
