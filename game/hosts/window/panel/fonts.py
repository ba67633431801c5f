"""The system's fonts, and text measured and wrapped in them."""

import re
import struct
import warnings
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

import pygame

from game.paint.theme import Colour

LATIN = "segoeui,helveticaneue,inter,notosans,cantarell,ubuntu,roboto,liberationsans,arial,dejavusans"
MONO = "consolas,menlo,dejavusansmono,liberationmono,notosansmono,couriernew"
CHINESE = (
    "microsoftyahei,microsoftyaheiui,pingfangsc,pingfang,hiraginosansgb,notosanscjksc,notosanssc,sourcehansanssc,"
    "sourcehansanscn,wenquanyimicrohei,wenquanyizenhei,stheitimedium,stheiti,simhei,simsun,arialunicode"
)
_DEFAULT_FONT_SCALE = 0.6875  # pygame shrinks its own font by this
_CAPITALS = 0.74  # their height, as a share of the size
_UNPRINTABLE = re.compile("[\0-\x1f\ud800-\udfff]")
_HAN = "\u2e80-\u9fff\uff00-\uffef"
# A line may break after a space or a Chinese character, but not before closing punctuation.
_WORD = re.compile(f"[（“《]?(?:[{_HAN}]|[^\\s{_HAN}]+)[，。、；：！？）”》…]*\\s*|\\s+")


class Face(NamedTuple):
    size: float
    bold: bool = False
    mono: bool = False

    @property
    def line(self) -> int:
        return round(self.size * 1.4)


def _simplified_first(data: bytes) -> bytes:
    """pygame opens only a collection's first font, and in Noto CJK that one has Japanese forms."""
    if data.startswith(b"ttcf"):
        for index in range(struct.unpack_from(">I", data, 8)[0]):
            reordered = data[:12] + data[12 + 4 * index : 16 + 4 * index] + data[16:]
            if pygame.font.Font(BytesIO(reordered), 12).name.endswith(" SC"):
                return reordered
    return data


def _find(families: str, bold: bool = False) -> str | None:
    """The first that is really installed; pygame would take any look-alike for a missing one."""
    with warnings.catch_warnings(action="ignore"):  # it warns where it cannot list the fonts
        installed = pygame.font.get_fonts()
    family = next((name for name in families.split(",") if name in installed), None)
    return pygame.font.match_font(family, bold) if family else None


class Fonts:
    def __init__(self) -> None:
        pygame.font.init()
        self.density = 1.0
        self.has_chinese = _find(CHINESE) is not None
        self._files: dict[str, bytes] = {}
        self._fonts: dict[tuple[str, int, bool], pygame.font.Font] = {}

    def font(self, text: str, face: Face) -> pygame.font.Font:
        is_chinese = self.has_chinese and re.search(f"[{_HAN}]", text)
        key = (
            CHINESE if is_chinese else MONO if face.mono else LATIN,
            round(face.size * self.density),
            face.bold,
        )
        if key not in self._fonts:
            self._fonts[key] = self._open(*key)
        return self._fonts[key]

    def width(self, text: str, face: Face) -> float:
        return self.font(text, face).size(_UNPRINTABLE.sub(" ", text))[0] / self.density

    def render(self, text: str, face: Face, colour: Colour, width: float) -> pygame.Surface:
        """On one line, shortened to `width` if need be."""
        if self.width(text, face) > width + 1:
            text = text[: self._fitting(text, face, width - face.size)].rstrip() + "…"
        visible = _UNPRINTABLE.sub(" ", text) if self.width(text, face) else ""
        font = self.font(text, face)
        letters = font.render(visible, True, colour)
        # Fonts differ in the room above and below their letters, so centre the capitals themselves.
        line = pygame.Surface((letters.width, 2 * letters.height), pygame.SRCALPHA)
        line.blit(
            letters, (0, round(letters.height + _CAPITALS / 2 * face.size * self.density) - font.get_ascent())
        )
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

    def _open(self, families: str, pixels: int, bold: bool) -> pygame.font.Font:
        path = _find(families, bold)
        if path is None:
            return pygame.font.Font(None, round(pixels / _DEFAULT_FONT_SCALE))
        if path not in self._files:
            data = Path(path).read_bytes()
            self._files[path] = _simplified_first(data) if families == CHINESE else data
        font = pygame.font.Font(BytesIO(self._files[path]), pixels)
        font.bold = bold and path == _find(families)  # the family has no bold of its own
        return font
