"""Lamps, for the registry."""

from game.element.about import About
from game.element.attributes import Attribute

ABOUT = About(
    title=("Lamps", "点灯"),
    pitch=("Light the whole row", "点亮一整排灯"),
    attributes=(Attribute("shape", choices=("disc", "star")),),
)
