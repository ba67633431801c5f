"""Beam, for the registry."""

from game.element.about import About
from game.element.attributes import PICTURES, PUZZLE, Attribute

_OWN = Attribute("board", PUZZLE, names_game=True, beats=("level", "mode"), group="puzzle", separator=",")

PLACING = "Place the mirrors", "自己摆镜子"

ABOUT = About(
    title=("Beam", "光路解谜"),
    pitch=("Turn mirrors to steer the light", "转动镜子，把光引向目标"),
    attributes=(_OWN, _OWN._replace(name="boards", separator="\n\n"), PICTURES),
    has_editor=True,
    daily=("Today’s Beam", "今日光路"),
    modes=(("placing", PLACING),),
)
