"""What each element last showed."""

from typing import Any, NamedTuple

from game.element.attributes import Options
from game.element.challenge import Rival, parse_rival
from game.saves.checks import Json, expect
from game.saves.store import Store, name_of

BOOKMARKS = "bookmark/"
CHOOSER = ""


class Bookmark(NamedTuple):
    screen: str  # a game, its editor, or CHOOSER
    puzzle: Json | None = None  # without one, what the element names
    play: str | None = None  # the id of its play, once that is saved
    date: str = ""  # when it was shown; empty for a puzzle that has only been chosen
    was_named: bool = False  # the element named this puzzle then, whatever its author has edited since
    is_won: bool = False  # the reader comes back to the puzzle after it
    back: "Bookmark | None" = None  # the screen that led here
    rival: Rival | None = None  # the puzzle came with this result to beat


def _parse(data: Any) -> Bookmark:
    screen, puzzle, play, date, was_named, is_won, back, *rival = data
    names = expect(screen, str), puzzle and expect(puzzle, dict), play and expect(play, str)
    links = back and _parse(back), parse_rival(*rival) if any(rival) else None
    return Bookmark(*names, expect(date, str), bool(was_named), bool(is_won), *links)


class Bookmarks:
    """An entry is `bookmark/OWNER/SCREEN/ELEMENT`. Elements that name no puzzle have an owner in common."""

    def __init__(self, store: Store, options: Options) -> None:
        self._store, self._options = store, options
        self._written: tuple[str, Bookmark] | None = None

    def last_screen(self) -> str | None:
        names = (name_of(key).split("/") for key in self._store.find(BOOKMARKS))
        return next((name[2] for name in names if name[3:] == [self._options.name]), None)

    def read(self, screen: str) -> Bookmark | None:
        found = self._store.read(self._store.find(self._prefix(screen)), _parse)
        return next((bookmark for _, bookmark in found if bookmark.screen == screen), None)

    def write(self, bookmark: Bookmark) -> None:
        """It is called at every move, and writes only if another bookmark has come between."""
        newest = self._store.find(BOOKMARKS)[:1]
        if not newest or (newest[0], bookmark) != self._written:
            name = self._prefix(bookmark.screen) + self._options.name
            self._written = self._store.replace(name, bookmark, after=newest), bookmark

    def _prefix(self, screen: str) -> str:
        return f"{BOOKMARKS}{dict(self._options.shared_names).get(screen, self._options.name)}/{screen}/"
