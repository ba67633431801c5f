"""What a game says about itself. The page, the Hexo tags and the command line know nothing else of it."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from pygame import Surface

    from game.context import Context
    from game.game import Game
    from game.paint.theme import Theme


class Attribute(NamedTuple):
    """One of the element's attributes that belongs to this game alone."""

    name: str
    choices: tuple[str, ...] = ()  # without any, it takes any text
    names_game: bool = False  # an element that has it needs no `game`


class About(NamedTuple):
    """Every game's is read at each start. So its functions import what they need when they are called,
    and a reader waits only for the game that they play."""

    title: tuple[str, str]  # English, Chinese
    pitch: tuple[str, str]  # a line for the chooser
    icon: str  # as in game.paint.icons
    new_game: "Callable[[Context], Game[Any, Any]]"
    # From a size, a theme and a way to get the site's first picture.
    draw_poster: "Callable[[tuple[int, int], Theme, Callable[[], Surface]], Surface]"
    count_levels: Callable[[], int]
    attributes: tuple[Attribute, ...] = ()
    takes_photos: bool = False
    # For the shelf to open drafts with. The editor's `name` is the game's, followed by `.draft`.
    new_editor: "Callable[[Context], Game[Any, Any]] | None" = None
