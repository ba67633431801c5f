"""Asks the host for a picture's pixels, and keeps what a play needs to find its picture again."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, Protocol

from game.cues import Cue, FetchAhead, KeepPictures, LoadPicture
from game.events import PictureFailed, PictureLoaded
from game.pictures import names
from game.pictures.offer import Offer

if TYPE_CHECKING:
    from pygame import Surface

_NO_PHOTO = "data:image/jpeg;base64,"  # fails as unreadable, where its name would be fetched as a URL


class Requests(Protocol):
    """The part of `Context` that talks to the host."""

    cues: list[Cue]

    def ticket_for(self, then: Callable[[Any], None]) -> int: ...

    def with_saves(self, keys: Iterable[str], then: Callable[[], None]) -> None: ...


class Kept(Protocol):
    """The part of `SavedPictures` that a play needs."""

    def photo_keys(self, name: str) -> list[str]: ...

    def photo(self, name: str) -> str | None: ...

    def keep_photo(self, name: str, data_url: str) -> None: ...

    def keep_url(self, picture_id: str, url: str) -> None: ...


class Loader:
    def __init__(self, offer: Offer, requests: Requests, kept: Kept) -> None:
        self._offer, self._requests, self._kept = offer, requests, kept
        self._photo_in_play: dict[str, str] = {}  # its data by its name, should the storage lose it

    def load(
        self,
        name: str,
        longest: int,
        then: Callable[[PictureLoaded | PictureFailed], None],
        in_play: bool = False,
    ) -> None:
        """Of a picture that has a `source`. `longest` is as in `LoadPicture`."""
        requests, ticket = self._requests, self._requests.ticket_for(then)

        def load_photo() -> None:
            data = self._kept.photo(name) or self._photo_in_play.get(name)
            if data and in_play:
                self._photo_in_play = {name: data}
            requests.cues.append(LoadPicture(ticket, data or _NO_PHOTO, longest))

        if names.is_photo(name):
            requests.with_saves(self._kept.photo_keys(name), load_photo)
        else:
            requests.cues.append(LoadPicture(ticket, self._offer.source(name), longest, in_play))

    def load_small(self, name: str, side: int, then: Callable[[PictureLoaded | PictureFailed], None]) -> None:
        """Enough of it for a square of that side: its thumbnail, if it has one."""
        picture = self._offer.linked(name)
        if names.is_photo(name):
            self.load(name, 2 * side, then)
        else:
            source = (picture and picture.thumbnail) or self._offer.source(name)
            self._requests.cues.append(
                LoadPicture(self._requests.ticket_for(then), source, 2 * side, may_be_square=True)
            )

    def load_if_possible(self, name: str, longest: int, then: Callable[["Surface | None"], None]) -> None:
        """For a drawing that can do without it."""
        if self._offer.source(name):
            self.load(
                name, longest, lambda got: then(got.surface if isinstance(got, PictureLoaded) else None)
            )
        else:
            then(None)

    def fetch_ahead(self, name: str) -> None:
        if not names.is_photo(name) and (source := self._offer.source(name)):
            self._requests.cues.append(FetchAhead(source))

    def keep(self, name: str) -> None:
        """Stores what a play of it needs."""
        if name in self._photo_in_play:
            self._kept.keep_photo(name, self._photo_in_play[name])
        elif picture := self._offer.linked(name):
            self._kept.keep_url(picture.id, picture.url)

    def keep_offline(self, in_plays: Iterable[str], is_worth_fetching: Callable[[str], bool]) -> None:
        """`in_plays` are the pictures of all unfinished plays. `is_worth_fetching` is asked of a source."""
        sources = tuple({self._offer.source(name) for name in in_plays if names.needs_network(name)} - {""})
        self._requests.cues.append(KeepPictures(sources, tuple(filter(is_worth_fetching, sources))))
