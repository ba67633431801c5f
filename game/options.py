"""The element's attributes, checked at the door."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from game import registry
from game.errors import InputError
from game.texts import TEXTS

GAMES = tuple(registry.GAMES)
MAX_LENGTH = 20_000
_SWITCH = {"": True, "true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


class Options(NamedTuple):
    """What to play. Language and theme follow the page live, so they come with the view instead."""

    game: str | None = None
    level: int | None = None
    seed: str | None = None
    board: str | None = None
    pictures: tuple[str, ...] = ()
    timed: bool = True
    others: tuple[tuple[str, str], ...] = ()  # the games' attributes that have no field above

    def attribute(self, name: str) -> str | None:
        return dict(self.others).get(name)


def parse_options(attributes: Mapping[str, str]) -> Options:
    def read(name: str) -> str:
        value = attributes.get(name, "")
        if len(value) > MAX_LENGTH:
            raise InputError(TEXTS["bad.length"], name=name, limit=MAX_LENGTH)
        return value.strip()

    def refuse(name: str, choices: Iterable[str]) -> InputError:
        english, chinese = (
            text.replace("{choices}", word.join(choices))
            for text, word in zip(TEXTS["bad.choice"], TEXTS["or"], strict=True)
        )
        return InputError((english, chinese), name=name, value=read(name)[:40])

    game, level, timed = read("game").lower(), read("level"), read("timed").lower()
    if game and game not in registry.GAMES:
        raise refuse("game", registry.GAMES)
    if level and not (level.isdecimal() and len(level) < 10 and int(level) > 0):
        raise InputError(TEXTS["bad.level"], value=level[:40])
    if timed not in _SWITCH:
        raise refuse("timed", ("true", "false"))
    own = {}
    for owner, about in registry.GAMES.items():
        for name, choices, names_game in about.attributes:
            if value := read(name):
                if choices and (value := value.lower()) not in choices:
                    raise refuse(name, choices)
                own[name] = value
                game = game or (owner if names_game else "")
    return Options(
        game=game or None,
        level=int(level) if level else None,
        seed=read("seed") or None,
        board=own.pop("board", None),
        pictures=tuple(own.pop("pictures", "").split()),
        timed=_SWITCH[timed],
        others=tuple(own.items()),
    )
