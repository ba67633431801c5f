"""The desktop's window itself."""

import os

import pygame

PREFERRED_SIZE = (980, 760)
MINIMUM_SIZE = (340, 440)


def _desktop_zoom() -> int:
    """X11 has no points; its desktops announce a dense screen in this variable."""
    scale = os.environ.get("GDK_SCALE", "")
    return int(scale) if scale in ("2", "3") and pygame.display.get_driver() == "x11" else 1


class WindowScreen:
    def __init__(self, title: str, icon: pygame.Surface) -> None:
        self.fullscreen = False
        self._zoom = _desktop_zoom()
        desktop = pygame.display.get_desktop_sizes()[0]
        size = [
            min(side * self._zoom, int(room * 0.88))
            for side, room in zip(PREFERRED_SIZE, desktop, strict=True)
        ]
        self.window = pygame.Window(title, size, resizable=True, allow_high_dpi=True)
        self.window.minimum_size = [side * self._zoom for side in MINIMUM_SIZE]
        self.window.set_icon(icon)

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
        self.fullscreen = not self.fullscreen
        if self.fullscreen:
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()

    def flip(self) -> None:
        self.window.flip()

    def close(self) -> None:
        self.window.destroy()
