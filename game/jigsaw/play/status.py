"""What the panel knows of the game, besides the workspace."""

from typing import NamedTuple

from game.events import View
from game.jigsaw.levels import Plan
from game.jigsaw.play.hints import Hints
from game.jigsaw.play.pictures import Picture
from game.jigsaw.rules import Jigsaw, Move
from game.panel import Button
from game.play.play import Play


class Status(NamedTuple):
    play: Play[Plan, Jigsaw, Move]
    phase: str
    view: View
    keyboard: bool
    hints: Hints
    picture: Picture
    shows_clock: bool
    history_buttons: tuple[Button, Button]
