"""A game: its rules and its view, and what a site's build asks of it."""

from collections.abc import Callable
from typing import Generic, NamedTuple

from pygame import Surface

from game.element.attributes import Options
from game.paint.theme import Theme
from game.play.context import Context
from game.play.history import Move, State
from game.play.play import Puzzle
from game.play.rules import Rules
from game.play.view import Controls, GameView


class Problem(NamedTuple):
    line: int  # within the attribute
    text: str
    is_fatal: bool = False  # no reader could win


class Verdict(NamedTuple):
    """On an author's own puzzle."""

    tidied: tuple[tuple[str, str], ...] = ()  # attributes, written plainly
    problems: tuple[Problem, ...] = ()


class FirstFrame(NamedTuple):
    """The puzzle that an element names, as a new reader first sees it. A site's build makes it the poster."""

    picture: Surface
    widest: int  # CSS px; the game never draws the puzzle larger, so a page does not either


class Game(NamedTuple, Generic[Puzzle, State, Move]):
    rules: Rules[Puzzle, State, Move]
    view: Callable[[Context, Controls[Puzzle, State, Move]], GameView[Puzzle, State, Move]]
    # From a size, a theme and a way to get the site's first picture. Only an editor goes without.
    draw_poster: Callable[[tuple[int, int], Theme, Callable[[], Surface]], Surface] | None = None
    # Square pictures, from a side in px, a theme and the puzzle's picture. A thumbnail shows a play on the
    # shelf. A teaser gives nothing away, and is for the chooser and for a shared result.
    draw_thumbnail: Callable[[Puzzle, State, int, Theme, Surface | None], Surface] | None = None
    draw_teaser: Callable[[Puzzle, int, Theme, Surface | None], Surface] | None = None
    # For an author's own puzzle, while their site is built. `judge` raises InputError for a malformed one.
    judge: Callable[[Options], Verdict] | None = None
    judge_pack: Callable[[str], Verdict] | None = None  # likewise for a level file
    first_frame: Callable[[Options, Theme], FirstFrame | None] | None = None  # None if they name no puzzle
