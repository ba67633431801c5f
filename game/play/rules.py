"""What a game says of its puzzles. The controller and the shelf know a game only through this."""

import json
from abc import ABC, abstractmethod
from collections.abc import Generator
from functools import reduce
from typing import Any, ClassVar, Generic, TypeAlias

from game.play.context import Context, Words
from game.play.history import Move, State
from game.play.play import Play, Puzzle
from game.saves.checks import Json
from game.saves.records import Record
from game.system.hashing import compact
from game.words.texts import Texts

# A puzzle, or a long job that makes one between frames.
Choice: TypeAlias = Puzzle | Generator[None, None, Puzzle]


class Rules(ABC, Generic[Puzzle, State, Move]):
    """It keeps no state. A puzzle is a named tuple, a state is immutable, and a move is a JSON tuple.

    A save may be damaged, so whatever reads one raises ValueError for what cannot be.
    """

    texts: ClassVar[Texts] = {}
    keeps_time: ClassVar[bool] = False  # the clock counts, so it is saved each second
    has_daily: ClassVar[bool] = False

    # One puzzle

    @abstractmethod
    def parse_puzzle(self, saved: Json) -> Puzzle: ...

    def as_saved(self, puzzle: Any) -> Json:
        return dict(puzzle._asdict())

    @abstractmethod
    def key(self, puzzle: Puzzle) -> str:
        """Its canonical text, such as `level-3`: plays and records with one key are of the same puzzle.
        It leaves out titles, and a seed that was drawn at random. A daily's begins `daily-YYYY-MM-DD`."""

    def race_key(self, puzzle: Puzzle) -> object:
        """Results at puzzles that agree in this are ranked together."""
        return self.key(puzzle)

    def has_own_record(self, puzzle: Puzzle) -> bool:
        """False if its key stands for many puzzles."""
        return True

    @abstractmethod
    def deal(self, puzzle: Puzzle) -> State: ...

    @abstractmethod
    def parse_move(self, saved: Any) -> Move: ...

    @abstractmethod
    def apply(self, puzzle: Puzzle, state: State, move: Move) -> State: ...

    def apply_all(self, puzzle: Puzzle, state: State, moves: list[Move]) -> State:
        """A game with heavy states can spare those between."""
        return reduce(lambda state, move: self.apply(puzzle, state, move), moves, state)

    def forced_move(self, state: State) -> Move | None:
        """One that needs no player, and that the controller makes at once."""
        return None

    def is_won(self, state: State) -> bool:
        return False

    def score(self, play: Play[Puzzle, State, Move]) -> Record:
        return Record(3, play.history.done)

    def move_count(self, play: Play[Puzzle, State, Move]) -> int:
        """As the player counts them."""
        return play.history.done

    def share_done(self, state: State) -> float | None:
        """From 0 to 1, in a game that is a race against the clock."""
        return None

    def time_limit(self, puzzle: Puzzle) -> float | None:
        return None

    # Which puzzle

    def level_count(self) -> int:
        return 0

    @abstractmethod
    def first(self, context: Context) -> Puzzle:
        """What `context.options` names, else the first level. Raises InputError for bad options."""

    def numbered(self, context: Context, level: int) -> Puzzle | None:
        """That level, if there is one."""
        return None

    def is_named(self, context: Context, puzzle: Puzzle) -> bool:
        """Whether it is what the element names, or one of a series that it names."""
        return self.key(puzzle) == self.key(self.first(context))

    def earns_reward(self, context: Context, puzzle: Puzzle) -> bool:
        """Of a puzzle that the element names."""
        return True

    def after(self, context: Context, puzzle: Puzzle) -> Choice[Puzzle] | None:
        """What Next leads to. It takes no chance, so that a reload after a win finds the same."""
        return None

    def again(self, context: Context, puzzle: Puzzle) -> Puzzle:
        """What Restart deals."""
        return puzzle

    def still_offered(self, context: Context, puzzle: Puzzle) -> Puzzle | None:
        """A puzzle that the reader left before any move, as the site now has it. None if it has gone."""
        return puzzle

    def daily(self, context: Context, date: str) -> Choice[Puzzle]:
        raise NotImplementedError

    def daily_key(self, context: Context, date: str) -> str:
        """The key of that puzzle, without the work of making it."""
        return f"daily-{date}"

    def daily_picture(self, context: Context, date: str) -> str:
        """For the calendar, in a game that can tell without much work."""
        return ""

    # In a shared result. What `to_link` has once given, `from_link` must always take

    def to_link(self, context: Context, puzzle: Puzzle) -> tuple[str, ...] | None:
        """Short lines that say the whole deal. None if another reader of this page could not open it."""
        return (compact(self.as_saved(puzzle)),)

    def from_link(self, context: Context, fields: tuple[str, ...]) -> Puzzle | None:
        """None if the site no longer has it. Anyone can write a link, so check it as a save is checked."""
        return self.parse_puzzle(json.loads(fields[0]))

    # In words

    def score_text(self, words: Words, record: Record) -> str:
        return words.text("shelf.moves", moves=record.score)

    @abstractmethod
    def titles(self, words: Words, puzzle: Puzzle) -> tuple[str, str]:
        """A title and a subtitle."""

    def progress(self, words: Words, play: Play[Puzzle, State, Move]) -> str:
        """How far a play has come, for the shelf."""
        return words.text("shelf.moves", moves=self.move_count(play))

    def picture(self, puzzle: Puzzle) -> str:
        """The name of the picture that its plays need, as in `game.pictures.names`."""
        return ""
