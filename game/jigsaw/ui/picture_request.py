"""Waits for a puzzle's picture."""

from collections.abc import Callable

from pygame import Surface

from game.events import PictureFailed, PictureLoaded
from game.pictures import names
from game.play.context import Context

PATIENCE = 15.0  # seconds
_LONGEST, _LONGEST_FOR_MANY = 1600, 2048  # px
_SHARP_CELL = 30  # px of the picture to a piece; with fewer it is a blur


class PictureRequest:
    """The picture in use. A wait for it ends in a `surface`, or in a `failure` and coloured pieces."""

    def __init__(self, context: Context, on_answer: Callable[[bool], None], is_in_play: bool = True) -> None:
        """`on_answer` is told whether this was the first try."""
        self._context, self._on_answer, self._is_in_play = context, on_answer, is_in_play
        self._name: str | None = None
        self._longest = _LONGEST
        self.surface: Surface | None = None
        self.failure = ""  # as in `PictureFailed`, or gone or offline
        self._request: object = None
        self._deadline = 0.0

    def change_to(self, name: str, side: int) -> None:
        """`side` is how many pieces lie along it."""
        longest = _LONGEST if side <= 20 else _LONGEST_FOR_MANY
        was_shrunk = self.surface and max(self.surface.size) == self._longest < longest
        if name != self._name or was_shrunk:
            self._name, self._longest, self.surface, self.failure = name, longest, None, ""
            self.request()

    def share(self, other: "PictureRequest") -> None:
        """Takes what another has loaded, or else loads the same."""
        self._name, self.surface = other._name, other.surface
        if not self.surface:
            self.request()

    def is_too_small(self, cols: int, rows: int) -> bool:
        surface = self.surface
        return surface is not None and max(surface.width / cols, surface.height / rows) < _SHARP_CELL

    @property
    def waiting(self) -> bool:
        return self._request is not None

    @property
    def aspect(self) -> float:
        return self.surface.width / self.surface.height if self.surface else 1.0

    def request(self) -> None:
        context, name = self._context, self._name or ""
        if not context.pictures.source(name):
            self._request, self.failure = None, "gone" if name else "missing"
            return
        self._request, self._deadline = (request := object()), context.now + PATIENCE
        context.picture_loader.load(
            name, self._longest, lambda answer: self._take(request, answer), self._is_in_play
        )

    def update(self) -> float | None:
        """Gives up in time, and says how soon that is."""
        if self.waiting and self._context.now >= self._deadline:
            self._take(self._request, PictureFailed(0, "slow"))
        return self._deadline - self._context.now if self.waiting else None

    def _take(self, request: object, answer: PictureLoaded | PictureFailed) -> None:
        if request is not self._request:  # it is late, or for another picture
            return
        self._request, is_first = None, not self.failure
        if isinstance(answer, PictureLoaded):
            self.surface, self.failure = answer.surface, ""
        elif answer.reason == "blocked" and names.is_built_in(self._name or ""):
            self.failure = "offline"
        else:
            self.failure = answer.reason
        self._on_answer(is_first)
