"""The author's picture that lies under a board."""

from collections.abc import Callable

from pygame import Surface

from game.events import PictureFailed, PictureLoaded
from game.pictures.names import with_seed
from game.play.context import Context

_LONGEST = 1280  # px


class BoardPicture:
    """The board does not wait for it."""

    def __init__(self, context: Context) -> None:
        self._context, self._source = context, ""
        self.is_expected = False
        self.surface: Surface | None = None

    def change_to(self, number: int | None, seed: str, then: Callable[[str], None]) -> None:
        """Boards take the pictures in turn, counting from 1; one without a number has none.
        `then` is told why one failed, or ""."""
        context, name = self._context, self._name(number, seed)
        source = context.pictures.source(name)

        def take(answer: PictureLoaded | PictureFailed) -> None:
            if source == self._source:
                self.surface = answer.surface if isinstance(answer, PictureLoaded) else None
                self.is_expected = self.surface is not None
                then(answer.reason if isinstance(answer, PictureFailed) else "")

        if source != self._source or not self.is_expected:
            self._source, self.surface, self.is_expected = source, None, bool(source)
            if source:
                context.picture_loader.load(name, _LONGEST, take)

    def fetch_ahead(self, number: int, seed: str) -> None:
        if self._context.pictures.source(name := self._name(number, seed)) != self._source:
            self._context.picture_loader.fetch_ahead(name)

    def _name(self, number: int | None, seed: str) -> str:
        context, options = self._context, self._context.options
        offered = context.pictures.names if options.pictures and options.game == "beam" else []
        return (
            with_seed(offered[(number - 1) % len(offered)], options.seed or seed)
            if offered and number
            else ""
        )
