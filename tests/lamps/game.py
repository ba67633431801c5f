"""Lamps."""

from game.play.game import Game

from .rules import LampsRules
from .view import LampsView, draw_poster

GAME = Game(LampsRules(), LampsView, draw_poster)
