"""What an attribute of the element is, and those that every game takes."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

MAX_LENGTH = 20_000

SWITCH = ("true", "false")
_SWITCH_WORDS = {"yes": "true", "1": "true", "no": "false", "0": "false"}


class BadValueError(ValueError):
    """The arguments are a key of `game.texts` and the values for its blanks, beside name and value."""


class Attribute(NamedTuple):
    name: str
    choices: tuple[str, ...] = ()  # without any, it takes any text
    names_game: bool = False  # an element that has it needs no `game`
    clean: Callable[[str], str] | None = None  # gives the usual spelling, or raises BadValueError
    group: str = ""  # one that is given sets aside a site's defaults for all of its group
    for_page: bool = False  # the page reads it, follows it live, and passes over a value that it cannot use

    def read(self, written: str) -> str:
        """Empty if it is absent."""
        if len(written) > MAX_LENGTH:
            raise BadValueError("bad.length", {"limit": MAX_LENGTH})
        value = written.strip()
        if value and self.clean:
            value = self.clean(value)
        if value and self.choices:
            value = value.lower()
            value = _SWITCH_WORDS.get(value, value) if self.choices == SWITCH else value
            if value not in self.choices:
                raise BadValueError("bad.choice", {"choices": self.choices})
        return value


def whole_number(text: str) -> int | None:
    """Also in the digits of a Chinese keyboard."""
    text = text.strip()
    return int(text) if text.isdecimal() and len(text) < 10 else None


def _level(text: str) -> str:
    if not (number := whole_number(text)):
        raise BadValueError("bad.level", {})
    return str(number)


def _pictures(written: str) -> str:
    """A comma beside a space parts two URLs, as does a Chinese one. Any other belongs to its URL."""
    return " ".join(filter(None, (url.strip(",") for url in written.replace("，", " ").split())))


PICTURES = Attribute("pictures", clean=_pictures, group="pictures")


def shared(games: Iterable[str]) -> tuple[Attribute, ...]:
    return (
        Attribute("game", tuple(games)),
        Attribute("level", clean=_level, group="puzzle"),
        Attribute("mode", ("daily",), group="puzzle"),
        Attribute("seed"),
        Attribute("timed", SWITCH),
        Attribute("caption"),
        Attribute("lang", ("en", "zh"), clean=lambda tag: tag.replace("_", "-").split("-")[0], for_page=True),
        Attribute("theme", ("light", "dark"), for_page=True),
        Attribute("load", ("visible", "tap", "eager"), for_page=True),
        Attribute("poster", group="poster", for_page=True),
        Attribute("poster-light", group="poster", for_page=True),
        Attribute("permalink", for_page=True),
        Attribute("name", for_page=True),
    )
