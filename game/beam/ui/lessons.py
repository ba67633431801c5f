"""Which things on a board are new to the player. Winning a board teaches all that was said on it."""

from game.beam.board import Board
from game.beam.pieces import PIECES, primaries
from game.saves.progress import Saves

LESSONS = (
    "mirror",
    "wall",
    "fixed",
    "splitter",
    "filter",
    "sources",
    "mix",
    "portal",
    "place",
    "turn_placed",
    "take",
)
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
        present |= {"place", "turn_placed", "take", *(PIECES[symbol].kind for symbol in board.stock)}
        present.discard("mirror")
    present.difference_update(saves.setting(_SETTING, "").split())
    return [lesson for lesson in (LESSONS[0], *LESSONS[-3:], *LESSONS[-4:0:-1]) if lesson in present]


def mark_taught(lessons: list[str], saves: Saves) -> None:
    if lessons:
        saves.change_setting(_SETTING, " ".join([*saves.setting(_SETTING, "").split(), *lessons]))


def offers_placing(level: int | None, saves: Saves) -> bool:
    """After a few levels, and now and then until the player has won a board with a stock."""
    is_due = level is not None and (3 <= level <= 5 or level % 10 == 0)
    return is_due and "place" not in saves.setting(_SETTING, "").split()
