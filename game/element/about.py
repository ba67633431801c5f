"""What is known of a game before its code is loaded."""

from typing import NamedTuple

from game.element.attributes import Attribute


class About(NamedTuple):
    title: tuple[str, str]  # English, Chinese
    pitch: tuple[str, str]  # a line for the chooser
    attributes: tuple[Attribute, ...] = ()  # its own
    takes_photos: bool = False  # it deals the author's pictures, and the reader's
    has_editor: bool = False
    daily: tuple[str, str] | None = None  # what the chooser calls today's puzzle
    # More for the chooser to offer: a command, which also names its icon, and its label.
    modes: tuple[tuple[str, tuple[str, str]], ...] = ()
