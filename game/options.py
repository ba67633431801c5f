"""The element's attributes, checked at the door."""

from collections.abc import Mapping
from typing import NamedTuple

from game.errors import InputError
from game.texts import TEXTS

GAMES = ("beam", "jigsaw")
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


def parse_options(attributes: Mapping[str, str]) -> Options:
    def read(name: str) -> str:
        value = attributes.get(name, "")
        if len(value) > MAX_LENGTH:
            raise InputError(TEXTS["bad.length"], name=name, limit=MAX_LENGTH)
        return value.strip()

    def refuse(name: str) -> InputError:
        return InputError(TEXTS[f"bad.{name}"], value=read(name)[:40])

    board, level, timed = read("board"), read("level"), read("timed").lower()
    game = read("game").lower() or ("beam" if board else "")
    if game and game not in GAMES:
        raise refuse("game")
    if level and not (level.isdecimal() and len(level) < 10 and int(level) > 0):
        raise refuse("level")
    if timed not in _SWITCH:
        raise refuse("timed")
    return Options(
        game=game or None,
        level=int(level) if level else None,
        seed=read("seed") or None,
        board=board or None,
        pictures=tuple(read("pictures").split()),
        timed=_SWITCH[timed],
    )
