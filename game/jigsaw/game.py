"""Jigsaw."""

from game.jigsaw.drawing.poster import draw_poster
from game.jigsaw.drawing.teaser import draw_teaser
from game.jigsaw.drawing.thumbnail import draw_thumbnail
from game.jigsaw.rules import JigsawRules
from game.jigsaw.view import JigsawView
from game.play.game import Game

GAME = Game(
    JigsawRules(),
    JigsawView,
    lambda size, _, picture: draw_poster(size, picture()),
    draw_thumbnail=draw_thumbnail,
    draw_teaser=draw_teaser,
)
