"""Text in the browser's fonts. pygbag's runtime has only one of its own, with no Chinese."""

import base64
from functools import lru_cache

import pygame

from game.hosts.window.browser.page import Page
from game.hosts.window.fonts import Face
from game.paint.surfaces import from_alphas
from game.paint.theme import Colour


class PageTypesetter:
    def __init__(self, page: Page) -> None:
        self._call = lru_cache(maxsize=2048)(page.call)

    def width(self, text: str, face: Face) -> float:
        return float(self._call("measure", text, _css(face)))

    def render(self, text: str, face: Face, colour: Colour) -> tuple[pygame.Surface, int]:
        width, height, ascent, alphas = self._call("typeset", text, _css(face), face.size)
        return from_alphas(base64.b64decode(alphas), (width, height), colour), ascent


def _css(face: Face) -> str:
    return (
        f"{600 if face.bold else 400} {face.size}px {'monospace' if face.mono else 'system-ui, sans-serif'}"
    )
