"""pygbag's one canvas, which fills the page and follows it when a phone turns."""

import pygame

from game.events import View
from game.hosts.window.browser.page import Page

_MOST_DENSITY = 2  # SDL copies the whole canvas for each frame, pixel by pixel


class CanvasScreen:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._pixels = (0, 0)
        self.follow()

    def follow(self) -> None:
        """SDL would follow a resizable window by itself, but pygbag drops that flag."""
        width, height, density, self.fullscreen = self._page.call("viewport")
        view = View(max(1, width), max(1, height), min(density, _MOST_DENSITY))
        self.size, self.density = (view.width, view.height), view.ratio
        if view.pixels != self._pixels:
            self._pixels = view.pixels
            self.surface = pygame.display.set_mode(view.pixels)

    def from_points(self, position: tuple[float, float]) -> tuple[float, float]:
        return position[0] / self.density, position[1] / self.density

    def toggle_fullscreen(self) -> None:
        self._page.call("toggleFullscreen")

    def flip(self) -> None:
        pygame.display.flip()

    def close(self) -> None:
        """The canvas is the page's."""
