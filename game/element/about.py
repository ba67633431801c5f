"""What is known of a game before its code is loaded."""

from collections.abc import Callable
from typing import NamedTuple

from game.element.attributes import Attribute, Options
from game.pictures.offer import Offer


class About(NamedTuple):
    title: tuple[str, str]  # English, Chinese
    pitch: tuple[str, str]  # a line for the chooser
    attributes: tuple[Attribute, ...] = ()  # its own
    takes_photos: bool = False  # it deals the author's pictures, and the reader's
    has_editor: bool = False
    daily: tuple[str, str] | None = None  # what the chooser calls today's puzzle
    # More for the chooser to offer: a command, which also names its icon, and its label.
    modes: tuple[tuple[str, tuple[str, str]], ...] = ()
    # The picture that a new reader will get on that date, which a page fetches while the game loads.
    first_picture: Callable[[Options, Offer, str], str] | None = None
