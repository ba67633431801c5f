"""A game's view turns input into moves, and a state into pixels and a panel."""

from typing import ClassVar, Generic, Protocol

from game.panel import Button, Dialog, Section
from game.play.context import Context
from game.play.history import Move, State
from game.play.play import Play, Puzzle
from game.play.rules import Choice, Rules
from game.play.screen import Screen
from game.saves.bookmarks import Bookmark


class Controls(Protocol[Puzzle, State, Move]):
    """All that a view may ask of the controller, which explains each."""

    rules: Rules[Puzzle, State, Move]
    play: Play[Puzzle, State, Move]

    @property
    def phase(self) -> str: ...

    @property
    def bookmark(self) -> Bookmark: ...

    def move(self, move: Move, amends_last: bool = False) -> None: ...

    def start_clock(self) -> None: ...

    def use_hint(self) -> None: ...

    def choose(self, choice: Choice[Puzzle]) -> None: ...

    def deal(self, puzzle: Puzzle) -> None: ...

    def adjust(self, puzzle: Puzzle) -> None: ...


class GameView(Screen, Generic[Puzzle, State, Move]):
    # Those of the controller's commands that it takes.
    commands: ClassVar[tuple[str, ...]] = (
        "undo", "redo", "restart", "next", "pause", "resume", "take-back", "home", "daily", "calendar",
    )  # fmt: skip

    def __init__(self, context: Context, controls: Controls[Puzzle, State, Move]) -> None:
        super().__init__(context, controls.rules.texts)
        self.controls = controls

    @property
    def play(self) -> Play[Puzzle, State, Move]:
        return self.controls.play

    @property
    def is_loading(self) -> bool:
        return False

    @property
    def is_celebrating(self) -> bool:
        """The result waits until this is false."""
        return False

    def on_begin(self) -> None:
        """A puzzle was dealt or restored."""

    def on_change(self, before: State, cause: str) -> None:
        """The cause is move, undo or redo. `play.ending` is already up to date."""

    def on_bookmark(self) -> None:
        """The reader has chosen this puzzle or moved in it. Until then, store nothing about it."""

    def on_end(self) -> None:
        """The play was won or lost."""

    def titles(self) -> tuple[str, str]:
        return self.controls.rules.titles(self, self.play.puzzle)

    def result(self, share: Button) -> Dialog:
        buttons = share, self.button("next", primary=True)
        return Dialog(self.text("won"), sections=(Section(buttons),), style="result")

    def remark(self, text: str) -> None:
        """A notice about this position, which goes with it."""
        play, state = self.play, self.play.state
        self.context.notify(text, holds=lambda: self.play is play and play.state is state)

    def history_buttons(self) -> tuple[Button, Button]:
        history, playing = self.play.history, self.controls.phase == "playing"
        return (
            self.button("undo", enabled=playing and history.can_undo),
            self.button("redo", enabled=playing and history.can_redo),
        )
