"""Checks a game while its author can still mend it. The plugin runs this in the wasm Python."""

from collections.abc import Mapping
from typing import NamedTuple

import pygame

from game.errors import InputError
from game.options import ATTRIBUTES, named_game, parse_options, takes
from game.paint.theme import accented
from game.play.game import FirstFrame, Problem, Verdict
from game.registry import GAMES, load
from game.words.texts import TEXTS


class UnwinnableError(ValueError):
    def __init__(self, problem: Problem) -> None:
        super().__init__(f"line {problem.line}: {problem.text}")
        self.line = problem.line


class Review(NamedTuple):
    attributes: dict[str, str]  # in their usual spelling
    verdict: Verdict


def review(written: Mapping[str, str], defaults: Mapping[str, str]) -> Review:
    """Stricter than the element, which passes over what it has no use for. Raises ValueError."""
    given = {name: read_strictly(name, value) for name, value in written.items()}
    game = named_game(given) or named_game(defaults)
    for name in given:
        if not takes(game, name):
            owners = " or ".join(owner for owner in GAMES if takes(owner, name))
            raise ValueError(f"only {owners} takes {'a board' if name.startswith('board') else name}")
    groups = {ATTRIBUTES[name].group for name in given} - {""}
    if game and not GAMES[game].takes_photos:
        groups.add("pictures")  # a blog's usual pictures are for cutting up
    usual = {
        name: value
        for name, value in defaults.items()
        if takes(game, name) and ATTRIBUTES[name].group not in groups
    }
    attributes = usual | given | ({"game": game} if game else {})
    options = parse_options(attributes)
    last = max(load(name).rules.level_count() for name in GAMES if game in (None, name))
    if (level := int(attributes.get("level", 0))) > last:
        raise InputError(TEXTS["bad.range"], last=last, value=level)
    judge = load(game).judge if game else None
    verdict = _winnable(judge(options) if judge else Verdict())
    return Review(attributes | dict(verdict.tidied), verdict)


def review_pack(text: str) -> Review:
    """An author's level file, which comes back clean as `levels`. Raises ValueError."""
    judge = next(game.judge_pack for game in map(load, GAMES) if game.judge_pack)
    verdict = _winnable(judge(text))
    return Review(dict(verdict.tidied), verdict)


def _winnable(verdict: Verdict) -> Verdict:
    if fatal := next((problem for problem in verdict.problems if problem.is_fatal), None):
        raise UnwinnableError(fatal)
    return verdict


def read_strictly(name: str, written: str) -> str:
    if name not in ATTRIBUTES:
        raise ValueError(f'"{name}" is no attribute; there are {", ".join(ATTRIBUTES)}')
    if not written.strip():
        raise ValueError("there is no board" if name.startswith("board") else f"{name} has no value")
    return ATTRIBUTES[name].read(written)


def read_accent(written: str) -> str:
    """As #rrggbb."""
    text = written.strip()
    if text.startswith("#") and len(text) == 4:
        text = "#" + "".join(2 * digit for digit in text[1:])
    try:
        red, green, blue, _ = pygame.Color(text)
    except ValueError:
        raise ValueError(f'"{written}" is no colour; write one such as "#ff7a59", in quotes') from None
    return f"#{red:02x}{green:02x}{blue:02x}"


def first_frame(attributes: Mapping[str, str], accent: str) -> FirstFrame | None:
    options = parse_options(attributes)
    draw = load(options.game).first_frame if options.game else None
    return draw(options, accented(accent)) if draw else None
