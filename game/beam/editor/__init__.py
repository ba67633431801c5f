"""The editor: place pieces, see what the solver makes of them, then play or share the board."""

from game.beam.drawing.poster import draw_thumbnail
from game.beam.editor.drafts import DraftRules
from game.beam.editor.view import Editor
from game.play.game import Game

GAME = Game(DraftRules(), Editor, draw_thumbnail=draw_thumbnail)
