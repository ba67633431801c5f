"""The games. Each is a folder beside this file: its about.py describes it, and its game.py is the game."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from game.element.about import About

if TYPE_CHECKING:
    from game.play.game import Game

_FOLDERS = (
    "beam",
    "jigsaw",
)

GAMES: dict[str, About] = {name: import_module(f"game.{name}.about").ABOUT for name in _FOLDERS}
COVER = "jigsaw"  # its poster stands for the chooser

# By the name that saves know each screen by, its module.
SCREENS = {name: f"game.{name}.game" for name in GAMES}
SCREENS |= {f"{name}.draft": f"game.{name}.editor" for name, about in GAMES.items() if about.has_editor}


def load(screen: str) -> "Game[Any, Any, Any]":
    """On demand, so that a reader waits only for the game that they play."""
    game: Game[Any, Any, Any] = import_module(SCREENS[screen]).GAME
    return game
