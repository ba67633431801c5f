"""Jigsaw."""

from game.jigsaw.drawing.poster import draw_poster
from game.jigsaw.levels import campaign
from game.jigsaw.puzzles import JigsawRules
from game.jigsaw.view import JigsawView
from game.play.game import Game

GAME = Game(
    JigsawRules(),
    JigsawView,
    lambda size, _, picture: draw_poster(size, picture()),
    level_grids=lambda: [level[:2] for level in campaign()],
)
