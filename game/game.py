"""The middle layer: history, clock, pause, saves and records, for any game."""

import json
from abc import abstractmethod
from binascii import crc32
from typing import Any, ClassVar, Generic

from game.checks import expect
from game.context import Context
from game.errors import InputError
from game.events import Key
from game.history import History, Move, State
from game.panel import Button, Dialog, Section
from game.saves import Hand, Record
from game.scene import Scene
from game.texts import TEXTS

# Plain JSON from which `deal` makes the first state. It is saved, so its meaning must never change.
Puzzle = dict[str, Any]

_MOVES_WORTH_KEEPING = 10

_SHORTCUTS = {
    Key("h"): "hint",
    Key("u"): "undo",
    Key("z", control=True): "undo",
    Key("y", control=True): "redo",
    Key("z", shift=True, control=True): "redo",
}


class Game(Scene, Generic[State, Move]):
    """A game supplies its rules and its picture. A move is a tuple of plain JSON values.

    What undo restores lives in the state; what it does not (time, hints) lives here.
    """

    name: ClassVar[str]
    shows_clock: ClassVar[bool] = False

    puzzle: Puzzle
    history: History[State, Move]
    elapsed: float
    started: bool  # the clock has begun
    hints_used: int
    paused: bool
    ending: str | None  # won or lost
    previous_best: Record | None  # as it stood before this win

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        options = context.options
        variant = json.dumps([options.seed, options.board, options.pictures, options.timed])
        self._scope = f"{self.name}/{crc32(variant.encode()):08x}"
        self._hand = Hand(context.saves.store, "")
        self._saved_elapsed = 0.0
        self._replaced: tuple[Puzzle, History[State, Move], float, int] | None = None

    # The rules

    @abstractmethod
    def requested_puzzle(self) -> Puzzle:
        """What the options ask for, else the first level. Raises InputError for options that cannot be."""

    @abstractmethod
    def next_puzzle(self) -> Puzzle | None:
        """What Next leads to, if that needs neither a choice nor a long job."""

    @abstractmethod
    def key(self, puzzle: Puzzle) -> str:
        """Names the puzzle's save and record, such as `level-3`. It leaves out a seed drawn at random."""

    @abstractmethod
    def deal(self, puzzle: Puzzle) -> State:
        """The first state. The puzzle may come from a save: check all of it, and raise ValueError."""

    @abstractmethod
    def parse_move(self, data: Any) -> Move:
        """A move from a save; raises ValueError."""

    @abstractmethod
    def apply(self, state: State, move: Move) -> State:
        """The state after a move; raises ValueError for an illegal one."""

    @abstractmethod
    def is_solved(self, state: State) -> bool: ...

    @abstractmethod
    def record(self) -> Record:
        """What the win just made is worth."""

    def time_limit(self) -> float | None:
        return None

    def is_offered(self, puzzle: Puzzle) -> bool:
        """Whether to return to this saved place; a level may have left the site since."""
        return True

    def stands_for(self, saved: Puzzle, wanted: Puzzle) -> bool:
        """Whether a game in hand under the same key is the one to resume, whatever its seed."""
        return True

    # What a game is told

    @abstractmethod
    def on_begin(self) -> None:
        """A puzzle was dealt or restored."""

    @abstractmethod
    def on_change(self, before: State, cause: str) -> None:
        """The state changed by a move, undo or redo. `ending` is already up to date."""

    def on_end(self) -> None:
        """The play was won or lost."""

    # The play

    @property
    def loading(self) -> bool:
        return False

    @property
    def phase(self) -> str:
        return self.ending or ("loading" if self.loading else "paused" if self.paused else "playing")

    @property
    def takes_input(self) -> bool:
        return self.phase == "playing"

    @property
    def seconds_left(self) -> float | None:
        limit = self.time_limit()
        return None if limit is None else max(0.0, limit - self.elapsed)

    def requested_level(self, last: int) -> int:
        number = self.context.options.level or 1
        if number > last:
            raise InputError(TEXTS["bad.range"], last=last, value=number)
        return number

    def open(self) -> None:
        """Begin with what the options name, else where the player left off."""
        options = self.context.options
        place = None
        if options.level is None and options.board is None:
            place = self.context.saves.store.newest(f"place/{self._scope}", self._check_place)
        self._load((place and place[1]) or self.requested_puzzle(), resume=True)

    def begin(self, puzzle: Puzzle, resume: bool = False) -> None:
        """Play a puzzle that the player chose: afresh, or from its game in hand if there is one."""
        same_hand = self.key(puzzle) == self.key(self.puzzle)
        if same_hand and resume:
            same_hand = self.stands_for(self.puzzle, puzzle)
        if self.started:
            long = self.history.done >= _MOVES_WORTH_KEEPING and self.time_limit() is None
            lost = long and same_hand and not (resume or self.ending)
            self._replaced = (self.puzzle, self.history, self.elapsed, self.hints_used) if lost else None
        elif not same_hand:
            self._hand.discard()
        self.save()
        self._load(puzzle, resume)
        self._write()

    @property
    def can_take_back(self) -> bool:
        """A fresh deal has replaced a long, untimed play, and has not been touched yet."""
        return self._replaced is not None and not self.started

    def take_back(self) -> None:
        if self._replaced and self.can_take_back:
            puzzle, history, elapsed, hints_used = self._replaced
            self._replaced = None
            self.begin(puzzle)
            self.history, self.elapsed, self.hints_used = history, elapsed, hints_used
            self.started = True
            self.on_begin()
            self._write()

    def move(self, move: Move) -> None:
        before = self.history.state
        self.history.push(move)
        self.started = True
        self._changed(before, "move")

    def start_clock(self) -> None:
        self.started = True

    def use_hint(self) -> None:
        self.hints_used += 1
        self._write()

    def restart(self) -> None:
        self.begin(self.puzzle)

    def go_next(self) -> None:
        if puzzle := self.next_puzzle():
            self.begin(puzzle)

    def on_command(self, name: str, argument: str) -> None:
        playing, history = self.phase == "playing", self.history
        if name == "restart":
            self.restart()
        elif name == "next":
            self.go_next()
        elif name == "pause" and playing:
            self.paused = True
            self.save()
        elif name == "resume":
            self.paused = False
        elif playing and ((name == "undo" and history.can_undo) or (name == "redo" and history.can_redo)):
            before = history.state
            history.seek(history.done + (1 if name == "redo" else -1))
            self._changed(before, name)

    def shortcut(self, key: Key) -> str | None:
        if key == Key("p"):
            return "resume" if self.paused else "pause"
        return _SHORTCUTS.get(key)

    def on_import(self) -> None:
        if not self.started:
            self.open()

    def spend(self, seconds: float) -> None:
        if not self._clock_runs:
            return
        self.elapsed += seconds
        if self.seconds_left == 0:
            self._end("lost")
        elif self.shows_clock and int(self.elapsed) != int(self._saved_elapsed):
            self._write()

    def update(self) -> float | None:
        """When the clock next shows another second."""
        ticking = self.shows_clock and self._clock_runs and not self.context.sheet
        return 1 - self.elapsed % 1 if ticking else None

    def save(self) -> None:
        if self.shows_clock and self.elapsed != self._saved_elapsed:
            self._write()

    def state(self) -> dict[str, Any]:
        return {"game": self.name, "moves": self.history.done, "phase": self.phase}

    def history_buttons(self) -> tuple[Button, Button]:
        playing = self.phase == "playing"
        return (
            self.button("undo", enabled=playing and self.history.can_undo),
            self.button("redo", enabled=playing and self.history.can_redo),
        )

    def pause_dialog(self) -> Dialog:
        buttons = (self.button("resume", "play", primary=True), self.button("restart"))
        return Dialog(self.text("paused"), sections=(Section(buttons),), style="cover")

    @property
    def _clock_runs(self) -> bool:
        return self.started and self.phase == "playing"

    def _changed(self, before: State, cause: str) -> None:
        solved = self.is_solved(self.history.state)
        self.ending = "won" if solved else None
        self.on_change(before, cause)
        if solved:
            self._end("won")
        else:
            self._write()

    def _end(self, ending: str) -> None:
        self.ending = ending
        if ending == "won":
            saves, key = self.context.saves, self.key(self.puzzle)
            self.previous_best = saves.records(self.name).get(key)
            saves.add_record(self.name, key, self.record())
            self._keep_place(self.next_puzzle() or self.puzzle)
        self._hand.discard()
        self.context.sound("win" if ending == "won" else "lose")
        self.on_end()

    # Saving and restoring

    def _check_place(self, data: Any) -> Puzzle | None:
        puzzle: Puzzle = expect(data, dict)
        self.deal(puzzle)
        return puzzle if self.is_offered(puzzle) else None

    def _load(self, puzzle: Puzzle, resume: bool) -> None:
        self.stop_work()
        self._place: Puzzle | None = None
        hand = Hand(self.context.saves.store, f"{self._scope}/{self.key(puzzle)}")
        if hand.name != self._hand.name:
            self._hand = hand
        if not (resume and self._hand.take(self._restore, lambda saved: self.stands_for(saved, puzzle))):
            self._reset(puzzle)
        self._saved_elapsed = self.elapsed
        self.on_begin()

    def _reset(self, puzzle: Puzzle) -> None:
        self.history = History(self.deal(puzzle), self.apply)
        self.puzzle = puzzle
        self.elapsed, self.hints_used = 0.0, 0
        self.started = self.paused = False
        self.ending = self.previous_best = None

    def _restore(self, data: Any) -> None:
        self._reset(expect(data["puzzle"], dict))
        for move in expect(data["moves"], list):
            self.history.push(self.parse_move(move))
        self.history.seek(expect(data["done"], int))
        self.elapsed = expect(data["elapsed"], float)
        self.hints_used = expect(data["hints"], int)
        self.started = expect(data["started"], bool)
        if min(self.elapsed, self.hints_used) < 0 or (
            self.history.done and self.is_solved(self.history.state)
        ):
            raise ValueError("not a game in progress")
        self.paused = self.started and self.time_limit() is not None

    def _write(self) -> None:
        if self.ending:
            return
        self._saved_elapsed = self.elapsed
        self._hand.write(
            {
                "puzzle": self.puzzle,
                "moves": self.history.moves,
                "done": self.history.done,
                "elapsed": round(self.elapsed, 3),
                "hints": self.hints_used,
                "started": self.started,
            }
        )
        self._keep_place(self.puzzle)

    def _keep_place(self, puzzle: Puzzle) -> None:
        if puzzle != self._place:
            self._place = puzzle
            self.context.saves.store.replace(f"place/{self._scope}", puzzle)
