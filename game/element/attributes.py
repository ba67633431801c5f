"""What an attribute of the element is, those that games share, and an element's values for them."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from game.errors import InputError
from game.pictures.picture import Picture
from game.words.texts import TEXTS

MAX_LENGTH = 20_000

# What an attribute affects. The build passes this on, so the page and the plugin keep no lists of their own.
PUZZLE = "puzzle"  # it names a puzzle
DEAL = "deal"  # it decides how any puzzle is dealt
PLAY = "play"  # it changes the game, and not which puzzle that is
PAGE = "page"  # the page reads it, follows it live, and passes over a value that it cannot use

SWITCH = ("true", "false")
_SWITCH_WORDS = {"yes": "true", "1": "true", "no": "false", "0": "false"}


class Attribute(NamedTuple):
    name: str
    affects: str = PLAY
    choices: tuple[str, ...] = ()  # without any, it takes any text
    clean: Callable[[str], str] | None = None  # gives the usual spelling, or raises InputError
    names_game: bool = False  # an element that has it needs no `game`
    beats: tuple[str, ...] = ()  # attributes that do not count beside it
    group: str = ""  # one that is given sets aside a site's defaults for all of its group
    holds_urls: bool = False
    renames: bool = True  # if it affects the puzzle or the deal: a site's build derives the name from it
    separator: str = " "  # between its items, where a script gives a list

    def read(self, written: str) -> str:
        """In its usual spelling, and empty if it is absent. Raises InputError."""
        if len(written) > MAX_LENGTH:
            raise InputError(TEXTS["bad.length"], name=self.name, limit=MAX_LENGTH)
        value = written.strip()
        if value and self.clean:
            value = self.clean(value)
        if value and self.choices:
            value = value.lower()
            value = _SWITCH_WORDS.get(value, value) if self.choices == SWITCH else value
            if value not in self.choices:
                english, chinese = (
                    text.replace("{choices}", word.join(self.choices))
                    for text, word in zip(TEXTS["bad.choice"], TEXTS["or"], strict=True)
                )
                raise InputError((english, chinese), name=self.name, value=written.strip()[:40])
        return value


class Formerly(NamedTuple):
    """What earlier releases called a game, and stored for it under those names."""

    name: str = ""  # of its bookmark, when a site's build numbered the games that share a puzzle
    reward: str = ""  # of its win, likewise
    unnamed_reward: str = ""  # of its win, before a build named it


class Options(NamedTuple):
    """What an element asks for. Language and theme follow the page live, so they come with the view."""

    game: str | None = None
    level: int | None = None
    seed: str | None = None
    pictures: tuple[Picture, ...] = ()
    timed: bool = True
    is_daily: bool = False
    caption: str = ""
    values: tuple[tuple[str, str], ...] = ()  # every attribute that counts, in its usual spelling
    names_puzzle: bool = False
    sets_puzzle: bool = False  # the puzzle that it names is its author's own
    name: str = ""  # under which its bookmark is kept
    shared_names: tuple[tuple[str, str], ...] = ()  # for each game, a bookmark that other elements use too
    spot: str = ""  # names this element on this page
    rewards: tuple[str, ...] = ()  # the names under which its win is kept
    keys: tuple[str, ...] = ()  # those names, if a site's build derived them; its bookmark goes by them too
    formerly: Formerly = Formerly()
    album_url: str = ""  # to fetch; the attribute `album` has what its author wrote
    page: str = ""  # the address that relative URLs start from
    was_changed: bool = False  # a script has just changed its puzzle, and not its name
    is_visit: bool = False  # its attributes come from the address's query, which a shared result leaves out
    is_photo: bool = False  # it shows a photo of the post or of the collection, over the page
    picture: str = ""  # that photo's name, if it is the site's own or the reader's
    has_next_photo: bool = False
    place: str = ""  # what a shared result's link calls the element
    link: str = ""  # the shared result that the reader came by, as in `challenge`
    has_opened_link: bool = False  # an earlier run did, so this one goes on from there

    def attribute(self, name: str) -> str | None:
        return dict(self.values).get(name)

    def for_game(self, game: str) -> "Options":
        """The shelf can bring any game into an element that names another. The puzzle is not for that one."""
        if self.game == game or (self.game is None and "." not in game):  # an editor has a dot in its name
            return self
        return Options(seed=self.seed, timed=self.timed, page=self.page)


def whole_number(text: str) -> int | None:
    """Also in the digits of a Chinese keyboard."""
    text = text.strip()
    return int(text) if text.isdecimal() and len(text) < 10 else None


def _level(text: str) -> str:
    if not (number := whole_number(text)):
        raise InputError(TEXTS["bad.level"], value=text[:40])
    return str(number)


def _pictures(written: str) -> str:
    """A comma beside a space parts two URLs, as does a Chinese one. Any other belongs to its URL."""
    return " ".join(filter(None, (url.strip(",") for url in written.replace("，", " ").split())))


PICTURES = Attribute("pictures", DEAL, clean=_pictures, group="pictures", holds_urls=True)


def shared(games: Iterable[str]) -> tuple[Attribute, ...]:
    return (
        Attribute("game", DEAL, tuple(games)),
        Attribute("level", PUZZLE, clean=_level, group="puzzle"),
        Attribute("mode", PUZZLE, ("daily",), beats=("level",), group="puzzle"),
        Attribute("seed", DEAL),
        Attribute("timed", PLAY, SWITCH),
        Attribute("caption"),
        Attribute("name"),
        Attribute("lang", PAGE, ("en", "zh"), clean=lambda tag: tag.replace("_", "-").split("-")[0]),
        Attribute("theme", PAGE, ("light", "dark")),
        Attribute("load", PAGE, ("visible", "tap", "eager")),
        Attribute("poster", PAGE, group="poster", holds_urls=True),
        Attribute("poster-light", PAGE, group="poster", holds_urls=True),
        Attribute("permalink", PAGE),
    )
