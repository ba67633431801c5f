"""Text in the system's fonts."""

import re
import struct
import warnings
from io import BytesIO
from pathlib import Path

import pygame

from game.hosts.window.fonts import HAN, Face
from game.paint.theme import Colour

LATIN = "segoeui,helveticaneue,inter,notosans,cantarell,ubuntu,roboto,liberationsans,arial,dejavusans"
MONO = "consolas,menlo,dejavusansmono,liberationmono,notosansmono,couriernew"
CHINESE = (
    "microsoftyahei,microsoftyaheiui,pingfangsc,pingfang,hiraginosansgb,notosanscjksc,notosanssc,sourcehansanssc,"
    "sourcehansanscn,wenquanyimicrohei,wenquanyizenhei,stheitimedium,stheiti,simhei,simsun,arialunicode"
)
_DEFAULT_FONT_SCALE = 0.6875  # pygame shrinks its own font by this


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


class SystemTypesetter:
    def __init__(self) -> None:
        pygame.font.init()
        self.has_chinese = _find(CHINESE) is not None
        self._files: dict[str, bytes] = {}
        self._fonts: dict[tuple[str, int, bool], pygame.font.Font] = {}

    def font(self, text: str, face: Face) -> pygame.font.Font:
        is_chinese = self.has_chinese and re.search(f"[{HAN}]", text)
        key = (CHINESE if is_chinese else MONO if face.mono else LATIN, round(face.size), face.bold)
        if key not in self._fonts:
            self._fonts[key] = self._open(*key)
        return self._fonts[key]

    def width(self, text: str, face: Face) -> float:
        return self.font(text, face).size(text)[0]

    def render(self, text: str, face: Face, colour: Colour) -> tuple[pygame.Surface, int]:
        font = self.font(text, face)
        return font.render(text, True, colour), font.get_ascent()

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
