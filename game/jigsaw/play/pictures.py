"""Chooses a puzzle's picture and waits for it.

A picture's name is `builtin:NAME`, `photo/NAME`, or `link:N:SEED` for the Nth URL of the `pictures`
attribute. A save thus holds no URL, and an imported one cannot make the page fetch anything.
"""

from pygame import Surface

from game.context import Context
from game.events import PictureFailed, PictureLoaded
from game.rng import Rng

PATIENCE = 15.0  # seconds
_LONGEST = 1600  # px
_LINK_SIDE = "1080"  # px, for {width} and {height}


def choose(context: Context, seed: str, step: int = 0, url_seed: str | None = None) -> str:
    """The seed's picture, or the one `step` places after it."""
    return _nth(context, Rng("picture", seed).below(1 << 30) + step, url_seed or seed)


def following(context: Context, name: str, seed: str) -> str:
    """The picture after `name`, so that none comes twice before all have come."""
    if name in context.pictures:
        return _nth(context, context.pictures.index(name) + 1, seed)
    if (link := _link(context, name)) is not None:
        return _nth(context, link[0] + 1, seed)
    return choose(context, seed)


def _nth(context: Context, number: int, seed: str) -> str:
    if links := context.options.pictures:
        return f"link:{number % len(links)}:{seed}"
    return context.pictures[number % len(context.pictures)] if context.pictures else ""


def _link(context: Context, name: str) -> tuple[int, str] | None:
    for index in range(len(context.options.pictures)):
        if name.startswith(prefix := f"link:{index}:"):
            return index, name.removeprefix(prefix)
    return None


def _source(context: Context, name: str) -> str:
    if name.startswith("photo/") or name in context.pictures or not name:
        return name
    if (link := _link(context, name)) is None:  # the site no longer has it
        return _source(context, choose(context, name))
    index, seed = link
    url = context.options.pictures[index].replace("{width}", _LINK_SIDE).replace("{height}", _LINK_SIDE)
    return url.replace("{seed}", _escaped(seed))


def _escaped(text: str) -> str:
    return "".join(
        chr(byte) if byte < 128 and (chr(byte).isalnum() or chr(byte) in "-_.~") else f"%{byte:02X}"
        for byte in text.encode(errors="replace")
    )


class Picture:
    """The picture in use. A wait for it ends in a `surface`, or in a `failure` and coloured pieces."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._name: str | None = None
        self.surface: Surface | None = None
        self.failure = ""  # missing, blocked, unreadable or slow
        self._ticket: int | None = None
        self._deadline = 0.0

    def change_to(self, name: str) -> None:
        if name != self._name:
            self._name, self.surface, self.failure = name, None, ""
            self.request()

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
        if source := _source(self._context, self._name or ""):
            self._ticket = self._context.load_picture(source, _LONGEST)
            self._deadline = self._context.now + PATIENCE
        else:
            self._ticket, self.failure = None, "missing"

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
