"""Which things on a board are new to the player. Winning a board teaches all that was said on it."""

from game.beam.board import Board
from game.beam.pieces import PIECES, primaries
from game.saves.progress import Saves

# Each has a text `lesson.NAME`. A piece's is named after its kind.
_OF_PIECES = ("wall", "fixed", "splitter", "filter", "sources", "mix", "portal", "one_colour", "prism")
_OF_PLACED = ("turn_placed", "take")
_SETTING = "beam.taught"


class Lessons:
    """One for each move: first how to tap, and then the most advanced, which is what the board is about."""

    def __init__(self, board: Board, saves: Saves) -> None:
        self._saves, self._said = saves, list[str]()
        present = _present(board).difference(saves.setting(_SETTING, "").split())
        order = "mirror", "place", *_OF_PLACED, *reversed(_OF_PIECES)
        self._unsaid = [lesson for lesson in order if lesson in present]
        self.current = ""

    def advance(self, has_placed: bool) -> None:
        """The last one stays for as long as it fits the board."""
        fitting = (each for each in (*self._unsaid, self.current) if has_placed or each not in _OF_PLACED)
        self.current = next(fitting, "")
        if self.current in self._unsaid:
            self._unsaid.remove(self.current)
            self._said.append(self.current)

    def mark_taught(self) -> None:
        if self._said:
            taught = *self._saves.setting(_SETTING, "").split(), *self._said
            self._saves.change_setting(_SETTING, " ".join(taught))


def _present(board: Board) -> set[str]:
    pieces = [PIECES[symbol] for symbol in board.symbols]
    kinds = [piece.kind for piece in pieces]
    present = set(kinds)
    if kinds.count("source") > 1:
        present.add("sources")
    if any(len(primaries(piece.colour)) > 1 for piece in pieces):
        present.add("mix")
    if kinds.count("prism") > 1 or present >= {"prism", "filter"}:
        present.add("one_colour")
    if board.stock:  # these say all that the first lesson does
        present = present.union(("place", *_OF_PLACED)) - {"mirror"}
    return present


def offers_placing(level: int | None, saves: Saves) -> bool:
    """After a few levels, and now and then until the player has won a board with a stock."""
    is_due = level is not None and (3 <= level <= 5 or level % 10 == 0)
    return is_due and "place" not in saves.setting(_SETTING, "").split()
