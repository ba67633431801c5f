"""The author's picture that lies under a board."""

from pygame import Surface

from game.context import Context
from game.events import PictureFailed, PictureLoaded
from game.links import filled

_LONGEST = 1280  # px


class Picture:
    """The board does not wait for it."""

    def __init__(self, context: Context) -> None:
        self._context, self._url = context, ""
        self._ticket: int | None = None
        self.surface: Surface | None = None

    @property
    def is_expected(self) -> bool:
        return self.surface is not None or self._ticket is not None

    def change_to(self, number: int, seed: str) -> None:
        """Boards take the pictures in turn, counting from 1."""
        options = self._context.options
        urls = [self._context.copies.get(url, url) for url in options.pictures if options.game == "beam"]
        url = filled(urls[(number - 1) % len(urls)], options.seed or seed) if urls else ""
        if url != self._url or not self.is_expected:
            self._url, self.surface = url, None
            self._ticket = self._context.load_picture(url, _LONGEST) if url else None

    def take(self, answer: PictureLoaded | PictureFailed) -> bool:
        if answer.ticket != self._ticket:
            return False
        self._ticket, self.surface = None, answer.surface if isinstance(answer, PictureLoaded) else None
        return True
