"""The games. Each is a folder beside this file, whose about.py describes it."""

from importlib import import_module

from game.about import About

_FOLDERS = (
    "beam",
    "jigsaw",
)

GAMES: dict[str, About] = {name: import_module(f"game.{name}.about").ABOUT for name in _FOLDERS}
COVER = "jigsaw"  # its poster stands for the chooser
