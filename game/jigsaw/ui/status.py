"""What the panel knows of the game, besides the workspace."""

from typing import NamedTuple

from game.jigsaw.levels import JigsawPuzzle
from game.jigsaw.rules import Jigsaw, Move
from game.jigsaw.ui.hints import Hints
from game.jigsaw.ui.picture_request import PictureRequest
from game.panel import Button
from game.play.context import Context
from game.play.play import Play


class Status(NamedTuple):
    play: Play[JigsawPuzzle, Jigsaw, Move]
    phase: str
    context: Context
    hints: Hints
    picture: PictureRequest
    history_buttons: tuple[Button, Button]
