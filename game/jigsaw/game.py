"""Jigsaw."""

from game.jigsaw.drawing.poster import draw_poster
from game.jigsaw.puzzles import JigsawRules
from game.jigsaw.view import JigsawView
from game.play.game import Game

GAME = Game(JigsawRules(), JigsawView, lambda size, theme, picture: draw_poster(size, theme, picture()))
