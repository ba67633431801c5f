"""The middle layer: leads any game from one play to the next, and keeps its saves and records."""

from abc import abstractmethod
from typing import Any, ClassVar, Generic, TypeVar

from game.checks import expect
from game.context import Context
from game.errors import InputError
from game.events import Key
from game.panel import Button, Dialog, Section
from game.play.commands import PLAY_COMMANDS, SHORTCUTS, PlayCommand
from game.play.history import History, Move, State
from game.play.play import Play
from game.play.play import Puzzle as Puzzle
from game.saves import Record
from game.saves.plays import PlaySaves
from game.scene import Scene
from game.texts import TEXTS

T = TypeVar("T")


class _OfThePlay(Generic[T]):
    """An attribute of the current play, under the same name on the game."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, game: "Game[Any, Any]", owner: type) -> T:
        value: T = getattr(game.current_play, self._name)
        return value

    def __set__(self, game: "Game[Any, Any]", value: T) -> None:
        setattr(game.current_play, self._name, value)


class Game(Scene, Generic[State, Move]):
    """A game supplies its rules and its picture. A move is a tuple of plain JSON values."""

    name: ClassVar[str]
    shows_clock: ClassVar[bool] = False

    current_play: Play[State, Move]
    previous_best: Record | None  # as it stood before this win

    puzzle = _OfThePlay[Puzzle]()
    history: _OfThePlay[History[State, Move]] = _OfThePlay()
    elapsed = _OfThePlay[float]()
    started = _OfThePlay[bool]()
    hints_used = _OfThePlay[int]()
    paused = _OfThePlay[bool]()
    ending = _OfThePlay[str | None]()

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._play_saves = PlaySaves(context.saves.store, self.name, context.options)
        self._replaced: Play[State, Move] | None = None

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
        """Whether an unfinished play under the same key is the one to resume, whatever its seed."""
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
        return self.current_play.seconds_left

    def requested_level(self, last: int) -> int:
        number = self.context.options.level or 1
        if number > last:
            raise InputError(TEXTS["bad.range"], last=last, value=number)
        return number

    def open(self) -> None:
        """Begin with what the options name, else where the player left off."""
        options = self.context.options
        is_named = options.level is not None or options.board is not None
        place = None if is_named else self._play_saves.last_place(self._check_place)
        self._load(place or self.requested_puzzle(), resume=True)

    def begin(self, puzzle: Puzzle, resume: bool = False) -> None:
        """Play a puzzle that the player chose: afresh, or from its unfinished play if there is one."""
        play = self.current_play
        same_save = self.key(puzzle) == self.key(play.puzzle)
        if same_save and resume:
            same_save = self.stands_for(play.puzzle, puzzle)
        if play.started:
            self._replaced = play if same_save and not resume and play.is_worth_keeping else None
        elif not same_save:
            self._play_saves.current.discard()
        self.save()
        self._load(puzzle, resume)
        self._write()

    @property
    def can_take_back(self) -> bool:
        """A fresh deal has replaced a long, untimed play, and has not been touched yet."""
        return self._replaced is not None and not self.started

    def take_back(self) -> None:
        if (play := self._replaced) and self.can_take_back:
            self._replaced = None
            self.begin(play.puzzle)
            self.current_play, play.paused = play, False
            self.on_begin()
            self._write()

    def move(self, move: Move) -> None:
        before = self.history.state
        self.current_play.move(move)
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
        playing, before = self.phase == "playing", self.history.state
        match PLAY_COMMANDS.get(name):
            case PlayCommand.RESTART:
                self.restart()
            case PlayCommand.NEXT:
                self.go_next()
            case PlayCommand.PAUSE if playing:
                self.paused = True
                self.save()
            case PlayCommand.RESUME:
                self.paused = False
            case PlayCommand.UNDO if playing and self.history.step(-1):
                self._changed(before, "undo")
            case PlayCommand.REDO if playing and self.history.step(1):
                self._changed(before, "redo")

    def shortcut(self, key: Key) -> str | None:
        if key == Key("p"):
            return "resume" if self.paused else "pause"
        return SHORTCUTS.get(key)

    def on_import(self) -> None:
        if not self.started:
            self.open()

    def spend(self, seconds: float) -> None:
        if not self._clock_runs:
            return
        self.elapsed += seconds
        if self.seconds_left == 0:
            self._end("lost")
        elif self.shows_clock and int(self.elapsed) != int(self._play_saves.elapsed):
            self._write()

    def update(self) -> float | None:
        """When the clock next shows another second."""
        ticking = self.shows_clock and self._clock_runs and not self.context.modal
        return 1 - self.elapsed % 1 if ticking else None

    def save(self) -> None:
        if self.shows_clock and self.elapsed != self._play_saves.elapsed:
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
            self._play_saves.keep_place(self.next_puzzle() or self.puzzle)
        self._play_saves.current.discard()
        self.context.sound("win" if ending == "won" else "lose")
        self.on_end()

    # Saving and restoring

    def _check_place(self, data: Any) -> Puzzle | None:
        puzzle: Puzzle = expect(data, dict)
        self.deal(puzzle)
        return puzzle if self.is_offered(puzzle) else None

    def _load(self, puzzle: Puzzle, resume: bool) -> None:
        self.stop_work()
        saves = self._play_saves
        saves.turn_to(self.key(puzzle))
        if not (resume and saves.current.take(self._restore, lambda saved: self.stands_for(saved, puzzle))):
            self._deal(puzzle)
        saves.elapsed = self.elapsed
        self.on_begin()

    def _deal(self, puzzle: Puzzle) -> None:
        self.current_play = Play(puzzle, History(self.deal(puzzle), self.apply), self.time_limit)
        self.previous_best = None

    def _restore(self, saved: Any) -> None:
        self._deal(expect(saved["puzzle"], dict))
        self.current_play.restore(saved, self.parse_move)
        if self.history.done and self.is_solved(self.history.state):
            raise ValueError("not a play in progress")

    def _write(self) -> None:
        self._play_saves.write(self.current_play)
