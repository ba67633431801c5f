"""The element's attributes, checked at the door."""

from collections.abc import Mapping
from typing import NamedTuple

from game import registry
from game.attributes import MAX_LENGTH as MAX_LENGTH
from game.attributes import Attribute, BadValueError, shared
from game.errors import InputError
from game.texts import TEXTS

GAMES = tuple(registry.GAMES)
REWARD = "data-reward"  # the page adds it
ORIGINALS = "data-originals"  # a site's build adds it: the URL of each copy, and then that of its original


class Options(NamedTuple):
    """What to play. Language and theme follow the page live, so they come with the view instead."""

    game: str | None = None
    level: int | None = None
    seed: str | None = None
    board: str | None = None
    pictures: tuple[str, ...] = ()
    timed: bool = True
    others: tuple[tuple[str, str], ...] = ()  # the games' attributes that have no field here
    is_daily: bool = False
    caption: str = ""
    reward: str = ""  # the name under which a win of this element's puzzle is kept
    earlier_rewards: tuple[str, ...] = ()  # other names under which one counts
    # Saves know a picture or an album by the URL that its author gave. These are fetched in their place.
    copies: tuple[tuple[str, str], ...] = ()

    def attribute(self, name: str) -> str | None:
        return dict(self.others).get(name)


def all_attributes() -> dict[str, Attribute]:
    owned = (shared(registry.GAMES), *(about.attributes for about in registry.GAMES.values()))
    return {attribute.name: attribute for attributes in owned for attribute in attributes}


def read_attribute(attribute: Attribute, written: str) -> str:
    """In its usual spelling. Raises InputError."""
    try:
        return attribute.read(written)
    except BadValueError as error:
        key, values = error.args
        english, chinese = (
            text.replace("{choices}", word.join(values.get("choices", ())))
            for text, word in zip(TEXTS[key], TEXTS["or"], strict=True)
        )
        raise InputError(
            (english, chinese), name=attribute.name, value=written.strip()[:40], **values
        ) from None


def named_game(given: Mapping[str, str]) -> str | None:
    owners = (
        owner
        for owner, about in registry.GAMES.items()
        if any(attribute.names_game and attribute.name in given for attribute in about.attributes)
    )
    return given.get("game") or next(owners, None)


def parse_options(attributes: Mapping[str, str]) -> Options:
    given = {
        name: value
        for name, attribute in all_attributes().items()
        if not attribute.for_page and (value := read_attribute(attribute, attributes.get(name, "")))
    }
    game = named_game(given)
    given.pop("game", None)
    urls = attributes.get(ORIGINALS, "").split()
    originals = dict(zip(urls[::2], urls[1::2], strict=False))
    given = {name: originals.get(value, value) for name, value in given.items()}
    reward, *earlier_rewards = attributes.get(REWARD, "").split() or [""]
    return Options(
        game=game,
        level=int(given.pop("level", 0)) or None,
        seed=given.pop("seed", None),
        board=given.pop("board", None),
        pictures=tuple(originals.get(url, url) for url in given.pop("pictures", "").split()),
        timed=given.pop("timed", "") != "false",
        is_daily=given.pop("mode", "") == "daily",
        caption=" ".join(given.pop("caption", "").split()),
        reward=reward,
        earlier_rewards=tuple(earlier_rewards),
        copies=tuple((original, copy) for copy, original in originals.items()),
        others=tuple(given.items()),
    )
