"""Which things on a board are new to the player. Winning a board teaches all that was said on it."""

from game.beam.board import Board
from game.beam.pieces import PIECES, primaries
from game.saves.progress import Saves

# Each has a text `lesson.NAME`. A piece's is named after its kind.
_OF_PIECES = ("wall", "fixed", "splitter", "filter", "sources", "mix", "portal")  # the simplest first
_OF_STOCK = ("place", "turn_placed", "take")
IN_HELP = (*_OF_PIECES[1:], *_OF_STOCK)  # a wall needs no explaining
_SETTING = "beam.taught"


def new_lessons(board: Board, saves: Saves) -> list[str]:
    """The most advanced first, since it is what this board is about; but tapping before all else."""
    pieces = board.pieces().values()
    present = {piece.kind for piece in pieces}
    if len(board.find("source")) > 1:
        present.add("sources")
    if any(len(primaries(piece.colour)) > 1 for piece in pieces):
        present.add("mix")
    if board.stock:  # these say all that the first lesson does
        present |= {*_OF_STOCK, *(PIECES[symbol].kind for symbol in board.stock)}
        present.discard("mirror")
    present.difference_update(saves.setting(_SETTING, "").split())
    return [lesson for lesson in ("mirror", *_OF_STOCK, *reversed(_OF_PIECES)) if lesson in present]


def mark_taught(lessons: list[str], saves: Saves) -> None:
    if lessons:
        saves.change_setting(_SETTING, " ".join([*saves.setting(_SETTING, "").split(), *lessons]))


def offers_placing(level: int | None, saves: Saves) -> bool:
    """After a few levels, and now and then until the player has won a board with a stock."""
    is_due = level is not None and (3 <= level <= 5 or level % 10 == 0)
    return is_due and "place" not in saves.setting(_SETTING, "").split()
