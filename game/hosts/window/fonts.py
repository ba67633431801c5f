"""Text, measured, shortened and wrapped."""

import re
from collections.abc import Iterator
from typing import NamedTuple, Protocol

import pygame

from game.paint.theme import Colour

_CAPITALS = 0.74  # their height, as a share of the size
_UNPRINTABLE = re.compile("[\0-\x1f\ud800-\udfff]")
HAN = "\u2e80-\u9fff\uff00-\uffef"
# A line may break after a space or a Chinese character, but not before closing punctuation.
_WORD = re.compile(f"[（“《]?(?:[{HAN}]|[^\\s{HAN}]+)[，。、；：！？）”》…]*\\s*|\\s+")


class Face(NamedTuple):
    size: float
    bold: bool = False
    mono: bool = False

    @property
    def line(self) -> int:
        return round(self.size * 1.4)


class Typesetter(Protocol):
    """Sets one line. Here a face's size, and all lengths, are in pixels of the screen."""

    def width(self, text: str, face: Face) -> float: ...

    def render(self, text: str, face: Face, colour: Colour) -> tuple[pygame.Surface, int]:
        """The letters, and how far down their baseline is."""


class Fonts:
    def __init__(self, typesetter: Typesetter) -> None:
        self.density = 1.0
        self._typesetter = typesetter

    def width(self, text: str, face: Face) -> float:
        return self._typesetter.width(_UNPRINTABLE.sub(" ", text), self._in_pixels(face)) / self.density

    def render(self, text: str, face: Face, colour: Colour, width: float) -> pygame.Surface:
        """On one line, shortened to `width` if need be."""
        if self.width(text, face) > width + 1:
            text = text[: self._fitting(text, face, width - face.size)].rstrip() + "…"
        visible = _UNPRINTABLE.sub(" ", text) if self.width(text, face) else ""
        letters, ascent = self._typesetter.render(visible, self._in_pixels(face), colour)
        # Fonts differ in the room above and below their letters, so centre the capitals themselves.
        line = pygame.Surface((letters.width, 2 * letters.height), pygame.SRCALPHA)
        line.blit(letters, (0, round(letters.height + _CAPITALS / 2 * face.size * self.density) - ascent))
        return line

    def wrap(self, text: str, face: Face, width: float) -> list[str]:
        return [line for paragraph in text.splitlines() for line in self._lines(paragraph, face, width)]

    def _lines(self, paragraph: str, face: Face, width: float) -> Iterator[str]:
        line = ""
        for word in _WORD.findall(paragraph):
            if line and self.width((line + word).rstrip(), face) > width:
                yield line.rstrip()
                line = ""
            line += word
            while len(line) > 1 and self.width(line.rstrip(), face) > width:  # a path, say
                cut = self._fitting(line, face, width)
                yield line[:cut]
                line = line[cut:]
        yield line.rstrip()

    def _fitting(self, text: str, face: Face, width: float) -> int:
        """How many characters fit, and at least one."""
        return next((n - 1 for n in range(2, len(text) + 1) if self.width(text[:n], face) > width), len(text))

    def _in_pixels(self, face: Face) -> Face:
        return face._replace(size=round(face.size * self.density))
