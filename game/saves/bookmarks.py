"""What each element last showed."""

from typing import Any, NamedTuple

from game.element.attributes import Options
from game.element.challenge import Rival, parse_rival
from game.saves.checks import DAMAGE, Json, expect
from game.saves.store import Store, name_of

BOOKMARKS = "bookmark/"
CHOOSER = ""
_DETOURS = BOOKMARKS + "detour/"


class Bookmark(NamedTuple):
    screen: str  # a game, its editor, or CHOOSER
    puzzle: Json | None = None  # without one, what the element names
    play: str | None = None  # the id of its play, once that is saved
    date: str = ""  # when it was shown; empty for a puzzle that has only been chosen
    was_named: bool = False  # the element named this puzzle then, whatever its author has edited since
    is_won: bool = False
    back: "Bookmark | None" = None  # the screen that led here
    rival: Rival | None = None  # the puzzle came with this result to beat
    is_visit: bool = False  # it came from the shelf, so after its win the element returns to its place


def _parse(data: Any) -> Bookmark:
    screen, puzzle, play, date, was_named, is_won, back, rival, is_visit = [*data, None, None][:9]
    names = expect(screen, str), puzzle and expect(puzzle, dict), play and expect(play, str)
    links = back and _parse(back), parse_rival(rival) if rival else None
    return Bookmark(*names, expect(date, str), bool(was_named), bool(is_won), *links, bool(is_visit))


class Bookmarks:
    """An element has two kinds.

    Its *place* in each game is `bookmark/OWNER/SCREEN/ELEMENT`. Elements that name no puzzle have an owner in
    common, so that the campaign follows the reader round the site.

    A *detour*, `bookmark/detour/SPOT`, is what it shows for now on this one page: the daily puzzle, a game
    from the shelf, or the editor. It leaves the place as it was.
    """

    def __init__(self, store: Store, options: Options) -> None:
        self._store, self._options, self._detour = store, options, _DETOURS + options.spot
        self._own_names = {*options.keys, options.formerly.name} if options.keys else {options.name}
        self._written: tuple[str, Bookmark] | None = None

    def last_screen(self) -> str | None:
        """Of its places."""
        for _, owner, screen, element in self._places():
            if element == self._options.name if self._options.shared_names else self._is_own(owner):
                return screen
        return None

    def place(self, screen: str) -> Bookmark | None:
        found = self._store.read(self._keys_of(screen), _parse)
        return next((bookmark for _, bookmark in found if bookmark.screen == screen), None)

    def detour(self) -> Bookmark | None:
        found = self._store.newest(self._detour, lambda data: data and _parse(data))
        return found[1] if found else None

    @property
    def has_last_word(self) -> bool:
        """No other tab or element has written this one's bookmark since it did."""
        if not self._written:
            return False
        key, (screen, *_) = self._written
        if self.detour():
            return self._store.find(self._detour + "#")[0] == key
        return self.last_screen() == screen and self._keys_of(screen)[:1] == [key]

    def write(self, bookmark: Bookmark, is_detour: bool = False) -> None:
        """It is called at every move, and writes only if another bookmark has come between."""
        store, options, screen = self._store, self._options, bookmark.screen
        newest = store.find(BOOKMARKS)[:1]
        if newest and (newest[0], bookmark) == self._written:
            return
        if is_detour:
            self._written = store.replace(self._detour, bookmark, after=newest), bookmark
            return
        if self.detour():  # not deleted, or an old backup would bring it back
            newest = [store.replace(self._detour, None, after=newest)]
        owner = dict(options.shared_names).get(screen) or "-".join(options.keys) or options.name
        key = store.replace(f"{BOOKMARKS}{owner}/{screen}/{options.name}", bookmark, after=newest)
        self._written = key, bookmark
        if options.keys:  # what it wrote before its author's edit could come to suit another game
            store.remove(old for old, _ in list(store.read(self._keys_of(screen), _parse)) if old != key)

    def _is_own(self, owner: str) -> bool:
        return not self._own_names.isdisjoint(owner.split("-"))

    def _places(self) -> list[tuple[str, ...]]:
        """Each one's key, owner, screen and element, the newest first."""
        found = ((key, *name_of(key).split("/")[1:]) for key in self._store.find(BOOKMARKS))
        return [each for each in found if len(each) == 4]

    def _keys_of(self, screen: str) -> list[str]:
        shared = dict(self._options.shared_names).get(screen)
        return [
            key
            for key, owner, its_screen, _ in self._places()
            if its_screen == screen and (owner == shared if shared else self._is_own(owner))
        ]


def wipe_from_bookmarks(store: Store, secret: str) -> None:
    """Each bookmark that holds this text then opens what its element names, and becomes no newer."""
    for key in store.find(BOOKMARKS):
        if secret in (store.storage.get(key) or ""):
            try:
                screen = _parse(store.data(key)).screen
            except DAMAGE:
                store.remove([key])
            else:
                store.rewrite(key, None if key.startswith(_DETOURS) else Bookmark(screen))
