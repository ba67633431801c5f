"""What a game says about itself. The page, the plugin and the command line know nothing else of it."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from game.attributes import Attribute as Attribute

if TYPE_CHECKING:
    from pygame import Surface

    from game.context import Context
    from game.game import Game
    from game.options import Options
    from game.paint.theme import Theme


class Doubt(NamedTuple):
    line: int  # within the attribute
    text: str
    is_fatal: bool = False  # no reader could win


class Verdict(NamedTuple):
    """On an author's own puzzle."""

    tidied: tuple[tuple[str, str], ...] = ()  # attributes, written plainly
    doubts: tuple[Doubt, ...] = ()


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
    # For an author's own puzzle, while their site is built. `judge` raises InputError for a malformed one.
    judge: "Callable[[Options], Verdict] | None" = None
    judge_pack: Callable[[str], Verdict] | None = None  # likewise for a level file
    draw_own_poster: "Callable[[Options, tuple[int, int], Theme], Surface | None] | None" = None
    # For a page to show a `board` before the game loads: its symbols, and a row of one square for each.
    draw_symbols: "Callable[[Theme], tuple[str, Surface]] | None" = None
