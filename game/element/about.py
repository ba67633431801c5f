"""What is known of a game before its code is loaded."""

from typing import NamedTuple

from game.element.attributes import Attribute


class About(NamedTuple):
    title: tuple[str, str]  # English, Chinese
    pitch: tuple[str, str]  # a line for the chooser
    attributes: tuple[Attribute, ...] = ()  # its own
    takes_photos: bool = False  # it deals the author's pictures, and the reader's
    has_editor: bool = False
