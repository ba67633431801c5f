"""The pictures that an element offers, and where any picture that a play names is fetched from."""

from collections.abc import Callable, Iterable, Sequence

from game.pictures import names
from game.pictures.picture import Picture, read_picture
from game.pictures.urls import filled, is_on_site

_ENDINGS = (".jpg", ".jpeg", ".png", ".webp", ".gif", ".avif", ".svg")


class Offer:
    """An author's pictures take the place of the site's own."""

    def __init__(
        self,
        authors: Sequence[Picture],
        built_in: Iterable[Picture],
        page: str,
        saved_url: Callable[[str], str | None],
        only: str = "",
    ) -> None:
        """`saved_url` finds, by its id, a picture that another post listed. `only` is the name of one of the
        site's own or of the reader's, to be offered alone."""
        self._linked = {names.linked(picture.id): picture for picture in authors}
        self._built_in = {names.built_in(picture.id): picture for picture in built_in}
        self._page, self._saved_url = page, saved_url
        offered = self._linked or self._built_in
        self.since = {only: ""} if only else {name: picture.since for name, picture in offered.items()}
        self.names = list(self.since)  # without seeds

    def __contains__(self, name: str) -> bool:
        return names.without_seed(name) in self.since

    def linked(self, name: str) -> Picture | None:
        return self._linked.get(names.without_seed(name))

    def current(self, name: str) -> str:
        """The name that it has today, if it was a smaller file of a picture that is offered."""
        found = (new for new, picture in self._linked.items() if names.id_of(name) in picture.formerly)
        new = next(found, "") if names.is_linked(name) and name not in self else ""
        return names.with_seed(new, names.seed_of(name)) if new else name

    def source(self, name: str) -> str:
        """As in `LoadPicture`. Empty if the picture has left the site."""
        if names.is_linked(name):
            picture = self.linked(name)
            url = picture.url if picture else self._saved_url(names.id_of(name))
            return filled(url or "", names.seed_of(name))
        return name if names.is_photo(name) or name in self._built_in else ""

    def name_at(self, path: str) -> str:
        """Of a picture that a shared result gives by its path. Empty for all but a plain one of this site."""
        is_plain = (
            path.startswith("/") and path.lower().endswith(_ENDINGS) and not {"?", "#"}.intersection(path)
        )
        if not (is_plain and is_on_site(path, self._page)):
            return ""
        return names.with_seed(names.linked(read_picture(path, self._page).id), "")

    def admit(self, path: str) -> None:
        """Lets such a picture be fetched, though it is not offered."""
        if name := self.name_at(path):
            self._linked[names.without_seed(name)] = read_picture(path, self._page)
