"""The pictures to choose from, a page at a time. The reader's photos come first, then the site's pictures."""

from functools import partial

from game.jigsaw.rules import picture_choice
from game.panel import PICK_PHOTO, Button
from game.pictures.names import without_seed
from game.play.context import Modal, Words
from game.play.thumbnails import show_picture

_PAGE = 7  # pictures; only these are loaded
_SIDE = 80  # CSS px


class Gallery:
    def __init__(self, words: Words, dialog: Modal, seed: str, chosen: str) -> None:
        self._words, self._context, self._dialog, self._seed = words, words.context, dialog, seed
        self._photos, self._solved = (
            self._context.saves.pictures.photos(),
            self._context.saves.pictures.solved(),
        )
        self.failed: set[str] = set()  # of the page on show
        listed = [*self._photos, *self._context.pictures.names]
        self.turn_to(listed.index(without_seed(chosen)) // _PAGE if without_seed(chosen) in listed else 0)

    def add_photo(self, name: str) -> None:
        kept = (each for each in self._photos if self._context.saves.pictures.photo_keys(each))
        self._photos = list(dict.fromkeys((name, *kept)))
        self.turn_to(0)

    def name_of(self, number: int) -> str | None:
        if number < len(self._photos):
            return self._photos[number]
        number -= len(self._photos)
        is_listed = number < len(self._context.pictures.names)
        return picture_choice.nth(self._context, number, self._seed) if is_listed else None

    def turn_to(self, page: int) -> None:
        self._page = page = min(page, self._last_page)
        numbers = range(page * _PAGE, (page + 1) * _PAGE)
        self._shown = {number: name for number in numbers if (name := self.name_of(number))}
        self.failed = set()
        for name in self._shown.values():
            self._load(name)

    def retry(self) -> None:
        for name in [name for name in self._shown.values() if name in self.failed]:
            self._load(name)

    def buttons(self, chosen: str) -> tuple[Button, ...]:
        text, page = self._words.text, self._page
        tiles = (
            Button(
                f"picture:{number}",
                self._label(number, name),
                "restart" if name in self.failed else name,
                pressed=without_seed(name) == without_seed(chosen),
                note=text("gallery.solved")
                if without_seed(name) in self._solved and name not in self.failed
                else "",
            )
            for number, name in self._shown.items()
        )
        return (
            Button(f"gallery:{page - 1}", text("page-back"), "back", page > 0).if_useful(),
            Button(PICK_PHOTO, text("photo"), "photo"),
            *tiles,
            Button(f"gallery:{page + 1}", text("page-on"), "next", page < self._last_page).if_useful(),
        )

    @property
    def _last_page(self) -> int:
        return max(0, len(self._photos) + len(self._context.pictures.names) - 1) // _PAGE

    def _load(self, name: str) -> None:
        show_picture(self._context, self._dialog, name, name, _SIDE, partial(self._note, name))

    def _note(self, name: str, has_loaded: bool) -> None:
        if has_loaded:
            self.failed.discard(name)
        elif name in self._shown.values():
            self.failed.add(name)

    def _label(self, number: int, name: str) -> str:
        picture = self._context.pictures.linked(name)
        key = "gallery.photo" if number < len(self._photos) else "gallery.picture"
        return (picture and picture.caption) or self._words.text(key, number=number + 1)
