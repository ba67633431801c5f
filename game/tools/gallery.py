"""The desktop window's pictures where the tools are installed: painted on demand, with Pillow for photos."""

from pathlib import Path

import pygame

from game.hosts.photos import OversizedPhoto, UnusablePhoto, read_photo
from game.hosts.window import Gallery
from game.hosts.window.pictures import PhotoTooLargeError
from game.tools.errors import ToolError
from game.tools.pictures.paintings import painting_file
from game.tools.pictures.scenes import SCENES


class PaintedGallery(Gallery):
    def names(self) -> list[str]:
        return list(SCENES)

    def file(self, name: str) -> Path:
        try:
            return painting_file(name)
        except ToolError as error:  # the cache cannot be written
            raise OSError(str(error)) from error

    def photo(self, path: Path) -> pygame.Surface | None:
        try:
            image = read_photo(path)
        except OversizedPhoto as error:
            raise PhotoTooLargeError from error
        except UnusablePhoto:
            return None
        return pygame.image.frombytes(image.tobytes(), image.size, "RGB")
