"""The middle layer: leads any game from one play to the next, and keeps its saves and records."""

from abc import abstractmethod
from collections.abc import Callable
from functools import reduce
from typing import Any, ClassVar, Generic, TypeVar

from pygame import Surface

from game.context import Context
from game.cues import ShowReward
from game.errors import InputError
from game.events import Key
from game.keeper import Keeper
from game.panel import SHARE, Button, Dialog, Section
from game.play.commands import PLAY_COMMANDS, SHORTCUTS, PlayCommand
from game.play.history import History, Move, State
from game.play.play import Play
from game.play.play import Puzzle as Puzzle
from game.saves import Record
from game.saves.log import Log
from game.saves.plays import RESTARTED, SavedPlay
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
    shares_results: ClassVar[bool] = False
    is_seeded: ClassVar[bool] = True  # whether its levels differ by the `seed` and `pictures` attributes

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
        self._keeper = Keeper(context, self)
        self._replaced: tuple[Play[State, Move], Log] | None = None

    # The rules

    @abstractmethod
    def requested_puzzle(self) -> Puzzle:
        """What the options ask for, else the first level. Raises InputError for options that cannot be."""

    @abstractmethod
    def next_puzzle(self) -> Puzzle | None:
        """What Next leads to, if that needs neither a choice nor a long job."""

    @abstractmethod
    def key(self, puzzle: Puzzle) -> str:
        """Names the puzzle's record, such as `level-3`. It leaves out a seed drawn at random."""

    @abstractmethod
    def deal(self, puzzle: Puzzle) -> State:
        """The first state. The puzzle may come from a save: check all of it, and raise ValueError."""

    @abstractmethod
    def parse_move(self, data: Any) -> Move:
        """A move from a save; raises ValueError."""

    @abstractmethod
    def apply(self, state: State, move: Move) -> State:
        """The state after a move; raises ValueError for an illegal one."""

    def apply_all(self, state: State, moves: list[Move]) -> State:
        """A game with heavy states can spare those between."""
        return reduce(self.apply, moves, state)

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

    def is_same(self, saved: Puzzle, wanted: Puzzle) -> bool:
        """It is asked of every play on the shelf, so a game whose `key` is slow has its own."""
        return self.key(saved) == self.key(wanted) and self.stands_for(saved, wanted)

    def as_now(self, puzzle: Puzzle) -> Puzzle:
        """A saved puzzle as the site now has it: a level may have another number."""
        return puzzle

    def is_in_series(self, puzzle: Puzzle) -> bool:
        """Whether a reader who has won it comes back to it, by `return_to`, for what follows."""
        return False

    @property
    def names_own_puzzle(self) -> bool:
        """Whether the element sets a puzzle of its author's, to which no other element leads."""
        return False

    def opens(self) -> str:
        """A lasting name for what the element asks for; empty if it leaves that to the reader."""
        return f"level-{level}" if (level := self._keeper.named_level) else ""

    def is_named(self, puzzle: Puzzle) -> bool:
        """Whether it is what the element asks for, or a part of that."""
        return self.is_same(puzzle, self._keeper.named_puzzle)

    def earns_reward(self) -> bool:
        """Whether the play just won finishes what the element asks for."""
        return self._keeper.is_ours and not self.is_away

    def result_line(self) -> str:
        """A win in a few words, for the reader to pass on, if the game `shares_results`."""
        return ""

    def picture_of(self, puzzle: Puzzle) -> str:
        """The name of its picture, as in `game.saves.pictures`."""
        return ""

    # For the shelf. These are asked of a game that holds a play and has not been told `on_begin`.

    def summary(self) -> tuple[str, str]:
        """What the play is, and how far it has come."""
        return self.text(self.name), self.text("shelf.moves", moves=self.move_count)

    def picture_source(self) -> str:
        """What `draw_small` needs loaded, for `context.load_picture`."""
        return ""

    def draw_small(self, side: int, picture: Surface | None) -> Surface | None:
        return None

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
    def move_count(self) -> int:
        """As the player counts them."""
        return self.history.done

    @property
    def seconds_left(self) -> float | None:
        return self.current_play.seconds_left

    def requested_level(self, last: int) -> int:
        number = self._keeper.named_level or 1
        if number > last:
            raise InputError(TEXTS["bad.range"], last=last, value=number)
        return number

    @property
    def saved(self) -> SavedPlay | None:
        """The current play, if it has been saved."""
        return self._keeper.log.saved

    @property
    def is_away(self) -> bool:
        """The element names a puzzle, and the reader has gone on to another."""
        return self._keeper.is_away(self.puzzle)

    def open(self) -> None:
        """Begin with the play last moved in that this element leads to, else with what it names."""
        requested = self._keeper.named_puzzle
        self._show_reward()
        is_ours, place = self._keeper.way_in()
        if self._resume(is_ours) or (place and self._resume(lambda saved: saved.id == place.play)):
            return
        if not (place and self.is_offered(place.puzzle)):
            self._load(requested, resume=True)
        elif place.is_won or not self._resume(self._keeper.is_play_of(place.puzzle)):
            self.return_to(place.puzzle, place.is_won)

    def return_to(self, puzzle: Puzzle, is_won: bool) -> None:
        """The reader left off here, and has no play of it."""
        self._load(puzzle, resume=False)

    def begin(self, puzzle: Puzzle, resume: bool = False) -> None:
        """Play a puzzle that the player chose: afresh, or from its unfinished play if there is one.
        The play that it replaces stays on the shelf."""
        play, log = self.current_play, self._keeper.log
        self.save()
        if not play.is_worth_keeping:
            log.end()
        if play.is_touched or resume:
            self._replaced = (play, log) if play.is_worth_keeping and not resume else None
        self._load(puzzle, resume)
        self._keeper.keep_place(self.current_play, is_firm=self.saved is not None)

    def take_up(self, suits: Callable[[Puzzle], bool]) -> bool:
        """Goes to the last unfinished play whose puzzle suits, if there is one, wherever it was dealt."""
        left = self.current_play, self._keeper.log
        self.save()
        if not self._resume(lambda saved: suits(saved.puzzle)):
            self.current_play, self._keeper.log = left
            return False
        self._replaced = None
        self._keeper.keep_place(self.current_play, is_firm=True)
        return True

    def take_from_shelf(self, saved: SavedPlay) -> None:
        """Raises if the play cannot be read."""
        self.replay(saved)
        self.context.saves.plays.unmark(saved.label, RESTARTED)
        self._enter()
        self._keeper.keep_place(self.current_play, is_firm=True)

    def on_deleted(self) -> None:
        """The reader deleted the current play on the shelf."""
        self._load(self.puzzle, resume=False)

    @property
    def can_take_back(self) -> bool:
        """A fresh deal has replaced a play, and has not been touched yet."""
        return self._replaced is not None and not self.current_play.is_touched

    def take_back(self) -> None:
        if self._replaced and self.can_take_back:
            (self.current_play, self._keeper.log), self._replaced = self._replaced, None
            self.paused = self.started and self.seconds_left is not None
            self._enter()
            self._keeper.write(self.current_play)

    def move(self, move: Move) -> None:
        before = self.history.state
        self.current_play.move(move)
        self._changed(before, "move")

    def remark(self, text: str) -> None:
        """A notice about this position, which goes with it."""
        play, state = self.current_play, self.history.state
        self.context.notify(text)
        self.context.notice_holds = lambda: self.current_play is play and self.history.state is state

    def start_clock(self) -> None:
        self.started = True

    def use_hint(self) -> None:
        self.hints_used += 1
        if not self.ending:
            self._keeper.write(self.current_play)

    def restart(self) -> None:
        self.restart_with(self.puzzle)

    def restart_with(self, puzzle: Puzzle) -> None:
        given_up = self.saved if self.current_play.is_worth_keeping else None
        self.begin(puzzle)
        self._keeper.keep_place(self.current_play, is_firm=True)
        if given_up:
            self.context.saves.plays.mark(given_up.label, RESTARTED)

    def go_next(self) -> None:
        if puzzle := self.next_puzzle():
            self.begin(puzzle, resume=True)

    def on_command(self, name: str, argument: str) -> None:
        playing, before = self.phase == "playing", self.history.state
        match PLAY_COMMANDS.get(name):
            case PlayCommand.RESTART:
                self.restart()
            case PlayCommand.NEXT:
                self.go_next()
            case PlayCommand.TAKE_BACK:
                self.take_back()
            case PlayCommand.HOME if self.is_away:
                self.begin(self.requested_puzzle(), resume=True)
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
        self._show_reward()
        if not self.current_play.is_touched:
            self.open()

    def spend(self, seconds: float) -> None:
        if not self._clock_runs:
            return
        self.elapsed += seconds
        if self.seconds_left == 0:
            self._end("lost")
        elif self.shows_clock and int(self.elapsed) != int(self._keeper.saved_elapsed):
            self._keeper.write_clock(self.current_play)

    def update(self) -> float | None:
        """When the clock next shows another second."""
        ticking = self.shows_clock and self._clock_runs and not self.context.modal
        return 1 - self.elapsed % 1 if ticking else None

    def save(self) -> None:
        keeper = self._keeper
        if keeper.log.lacks_parts and keeper.log.is_stored:
            keeper.write(self.current_play)
        elif self.shows_clock and self.elapsed != keeper.saved_elapsed:
            keeper.write_clock(self.current_play)

    def state(self) -> dict[str, Any]:
        state = {"game": self.name, "moves": self.move_count, "phase": self.phase}
        return state | (
            {"share": self.result_line() if self.ending == "won" else None} if self.shares_results else {}
        )

    def share_button(self) -> Button:
        return Button(SHARE + self.result_line(), self.text("share.result"), "share")

    def with_caption(self, result: Dialog) -> Dialog:
        caption = self.context.options.caption
        is_due = caption and self.ending == "won" and self.earns_reward()
        return result._replace(caption=caption) if is_due else result

    def take_back_button(self) -> Button | None:
        return self.button("take-back", "undo") if self.can_take_back else None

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
            self._keeper.write(self.current_play)

    def _end(self, ending: str) -> None:
        self.ending, self._replaced = ending, None
        is_won, goes_on = ending == "won", self.is_in_series(self.puzzle)
        if is_won:
            self.previous_best = self.context.saves.records(self.name).get(self.key(self.puzzle))
            self._add_record()
            if self.context.options.reward and self.earns_reward():
                self.context.saves.add_reward(self.context.options.reward)
                self._show_reward()
        onward = self.next_puzzle() if is_won and not goes_on else None
        self._keeper.keep_place(self.current_play, is_firm=is_won and goes_on, onward=onward)
        self._keeper.log.end()
        self.context.sound("win" if is_won else "lose")
        self.on_end()

    def _show_reward(self) -> None:
        saves, options = self.context.saves, self.context.options
        if any(map(saves.has_reward, (options.reward, *options.earlier_rewards))):
            saves.add_reward(options.reward)
            self.context.cues.append(ShowReward())

    def _add_record(self) -> None:
        self.context.saves.add_record(self.name, self.key(self.puzzle), self.record())

    # Dealing and restoring

    def replay(self, saved: SavedPlay) -> None:
        """Makes it the current play, without `on_begin`. Raises if it cannot be read."""
        self._deal(self.as_now(saved.puzzle))
        self._keeper.restore(saved, self.current_play)
        if self.history.done and self.is_solved(self.history.state):
            raise ValueError("not a play in progress")

    def _resume(self, suits: Callable[[SavedPlay], bool]) -> bool:
        def opens(saved: SavedPlay) -> bool:
            if is_suitable := suits(saved):
                self.replay(saved)
            return is_suitable

        if found := next(self._keeper.unfinished(opens), None):
            self._enter()
        return found is not None

    def _load(self, puzzle: Puzzle, resume: bool) -> None:
        if not (resume and self._resume(self._keeper.is_play_of(puzzle))):
            self._deal(puzzle)
            self._enter()

    def _deal(self, puzzle: Puzzle) -> None:
        self.current_play = Play(puzzle, History(self.deal(puzzle), self.apply), self.time_limit)
        self.previous_best = None
        self._keeper.start_afresh()

    def _enter(self) -> None:
        self.stop_work()
        self._keeper.saved_elapsed = self.elapsed
        self.on_begin()
