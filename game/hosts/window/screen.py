"""The window itself. Lengths outside this module are CSS px, whatever the screen's density."""

import os

import pygame

from game.hosts.window import system

PREFERRED_SIZE = (980, 760)
MINIMUM_SIZE = (340, 440)


class _PageCanvas:
    """pygbag's page has one canvas, which belongs to the display module, so it cannot open a Window."""

    def __init__(self) -> None:
        self._surface = pygame.display.set_mode(PREFERRED_SIZE)
        self.size = self._surface.size

    def get_surface(self) -> pygame.Surface:
        return self._surface

    def flip(self) -> None:
        pygame.display.flip()


def _desktop_zoom() -> int:
    """X11 has no points; its desktops announce a dense screen in this variable."""
    scale = os.environ.get("GDK_SCALE", "")
    return int(scale) if scale in ("2", "3") and pygame.display.get_driver() == "x11" else 1


class Screen:
    def __init__(self, title: str, icon: pygame.Surface) -> None:
        self.fullscreen = False
        self._zoom = _desktop_zoom()
        self.window = _PageCanvas() if system.IN_BROWSER else self._open(title, icon)

    def _open(self, title: str, icon: pygame.Surface) -> pygame.Window:
        desktop = pygame.display.get_desktop_sizes()[0]
        size = [
            min(side * self._zoom, int(room * 0.88))
            for side, room in zip(PREFERRED_SIZE, desktop, strict=True)
        ]
        window = pygame.Window(title, size, resizable=True, allow_high_dpi=True)
        window.minimum_size = [side * self._zoom for side in MINIMUM_SIZE]
        window.set_icon(icon)
        return window

    @property
    def surface(self) -> pygame.Surface:
        return self.window.get_surface()

    @property
    def density(self) -> float:
        return self._zoom * self.surface.width / self.window.size[0]

    @property
    def size(self) -> tuple[float, float]:
        return self.from_points(self.window.size)

    def from_points(self, position: tuple[float, float]) -> tuple[float, float]:
        return position[0] / self._zoom, position[1] / self._zoom

    def toggle_fullscreen(self) -> None:
        if not isinstance(self.window, pygame.Window):
            return  # pygbag's page has its own control
        self.fullscreen = not self.fullscreen
        if self.fullscreen:
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()

    def close(self) -> None:
        if isinstance(self.window, pygame.Window):
            self.window.destroy()
