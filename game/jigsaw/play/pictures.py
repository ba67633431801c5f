"""Chooses a puzzle's picture, by a name as in `game.saves.pictures`, and waits for it."""

from functools import lru_cache

from pygame import Surface

from game.context import Context
from game.events import PictureFailed, PictureLoaded
from game.links import filled
from game.rng import Rng
from game.saves import version_1
from game.store import digest

PATIENCE = 15.0  # seconds
_LONGEST, _LONGEST_FOR_MANY = 1600, 2048  # px
_SHARP_CELL = 30  # px of the picture to a piece; with fewer it is a blur


def choose(context: Context, seed: str, step: int = 0, url_seed: str | None = None) -> str:
    """The seed's picture, or the one `step` places after it."""
    return nth(context, Rng("picture", seed).below(1 << 30) + step, url_seed or seed)


def first(context: Context, seed: str) -> str:
    return nth(context, 0, seed)


def is_offered(context: Context, name: str) -> bool:
    return _listed_url(context, name) is not None if context.links else name in context.pictures


def following(context: Context, name: str, seed: str) -> str:
    """The picture after `name`, so that none comes twice before all have come."""
    if name in context.pictures:
        return nth(context, context.pictures.index(name) + 1, seed)
    if (url := _listed_url(context, name)) in context.links:
        return nth(context, context.links.index(url) + 1, seed)
    return choose(context, seed)


def nth(context: Context, number: int, seed: str) -> str:
    if links := context.links:
        return f"link:{digest(links[number % len(links)])}:{seed}"
    return context.pictures[number % len(context.pictures)] if context.pictures else ""


def _link(name: str) -> tuple[str, str]:
    """Its id and its seed."""
    link_id, _, seed = name.removeprefix("link:").partition(":")
    return link_id, seed


@lru_cache(maxsize=2)
def _by_digest(urls: tuple[str, ...]) -> dict[str, str]:
    return {digest(url): url for url in urls}


def _listed_url(context: Context, name: str) -> str | None:
    """Version 1 named a URL by its place in the list, and saved the list as a variant."""
    if not name.startswith("link:"):
        return None
    variant, _, place = _link(name)[0].rpartition("-")
    if not variant:
        return _by_digest(context.links).get(place)
    earlier = version_1.variants(context.options).get(variant)
    return {str(index): url for index, url in enumerate(earlier.pictures if earlier else ())}.get(place)


def source(context: Context, name: str) -> str:
    """For `context.load_picture`. It is empty if the picture has left the site."""
    if not name.startswith("link:"):
        return name if name.startswith("photo/") or name in context.pictures else ""
    link_id, seed = _link(name)
    url = _listed_url(context, name) or context.saves.pictures.link(link_id) or ""
    return filled(context.copies.get(url, url), seed)


class Picture:
    """The picture in use. A wait for it ends in a `surface`, or in a `failure` and coloured pieces."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self.name: str | None = None
        self._longest = _LONGEST
        self.surface: Surface | None = None
        self.failure = ""  # missing, blocked, unreadable, slow or gone
        self._ticket: int | None = None
        self._deadline = 0.0

    def change_to(self, name: str, side: int) -> None:
        """`side` is how many pieces lie along it."""
        longest = _LONGEST if side <= 20 else _LONGEST_FOR_MANY
        was_shrunk = self.surface and max(self.surface.size) == self._longest < longest
        if name != self.name or was_shrunk:
            self.name, self._longest, self.surface, self.failure = name, longest, None, ""
            self.request()

    def is_too_small(self, cols: int, rows: int) -> bool:
        surface = self.surface
        return surface is not None and max(surface.width / cols, surface.height / rows) < _SHARP_CELL

    @property
    def waiting(self) -> bool:
        return self._ticket is not None

    @property
    def aspect(self) -> float:
        return self.surface.width / self.surface.height if self.surface else 1.0

    @property
    def patience_left(self) -> float | None:
        return max(0.0, self._deadline - self._context.now) if self.waiting else None

    def request(self) -> None:
        context, name = self._context, self.name or ""
        if url := _listed_url(context, name):
            context.saves.pictures.hold_link(_link(name)[0], context.copies.get(url, url))
        if wanted := source(context, name):
            self._ticket = context.load_picture(wanted, self._longest)
            self._deadline = context.now + PATIENCE
        else:
            self._ticket, self.failure = None, "gone" if name else "missing"

    def overdue(self) -> PictureFailed | None:
        return PictureFailed(self._ticket, "slow") if self._ticket and self.patience_left == 0 else None

    def take(self, answer: PictureLoaded | PictureFailed) -> bool:
        """False for an answer that is late, or meant for another picture."""
        if answer.ticket != self._ticket:
            return False
        self._ticket = None
        if isinstance(answer, PictureLoaded):
            self.surface, self.failure = answer.surface, ""
        else:
            self.failure = answer.reason
        return True
