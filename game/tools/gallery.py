"""The desktop window's pictures where the tools are installed: painted on demand, with Pillow for photos."""

from pathlib import Path

import pygame

from game.hosts.window import Gallery
from game.paint import layer
from game.paint.theme import Theme
from game.registry import GAMES
from game.tools.errors import ToolError
from game.tools.pictures.paintings import painting_file
from game.tools.pictures.photos import UnusablePhoto, read_photo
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
        except UnusablePhoto:
            return None
        return pygame.image.frombytes(image.tobytes(), image.size, "RGB")

    def poster(self, game: str, side: int, theme: Theme) -> pygame.Surface | None:
        def first_picture() -> pygame.Surface:
            return pygame.image.load(self.file(self.names()[0])).convert(layer((1, 1)))

        try:
            return GAMES[game].draw_poster((side, side), theme, first_picture)
        except OSError:
            return None
