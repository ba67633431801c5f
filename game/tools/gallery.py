"""The desktop window's pictures where the tools are installed: painted on demand, with Pillow for photos."""

from pathlib import Path

import pygame

from game.beam.drawing.poster import draw_poster as draw_beam
from game.hosts.window import Gallery
from game.jigsaw.drawing.poster import draw_poster as draw_jigsaw
from game.paint import layer
from game.paint.theme import Theme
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
        if game == "beam":
            return draw_beam((side, side), theme)
        try:
            picture = pygame.image.load(self.file(self.names()[0]))
        except OSError:
            return None
        return draw_jigsaw((side, side), theme, picture.convert(layer((1, 1))))
