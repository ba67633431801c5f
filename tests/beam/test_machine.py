"""Any sequence of what a player can do leaves a game that is whole and can still be won."""

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from game.beam.board import Board
from game.beam.editor.brushes import BRUSHES
from game.beam.pieces import PIECES
from game.beam.tracer import trace
from game.events import Command, Key, Pointer, View, Visibility
from tests.support.beam import BeamDriver

COMMANDS = [
    *(
        "undo",
        "redo",
        "hint",
        "restart",
        "next",
        "pause",
        "resume",
        "levels",
        "menu",
        "help",
        "close",
        "share",
    ),
    *(
        "level:7",
        "level:0",
        "level:x",
        "endless",
        "endless:easy",
        "endless:?",
        "edit",
        "edit.leave",
        "edit.copy",
    ),
    *("take", "piece:splitter", "level:63", "level:74", "zoom-in", "fit", "stock.mirror:more"),
    *("clear", "cols:fewer", "rows:more", "brushes", *(f"brush:{name}" for name in list(BRUSHES)[::3])),
]
KEYS = [
    "ArrowLeft",
    "ArrowRight",
    "ArrowUp",
    "ArrowDown",
    "Enter",
    " ",
    "n",
    "h",
    "u",
    "p",
    "0",
    "Delete",
    "Escape",
]
SHARES = st.floats(-0.1, 1.1)


class Player(RuleBasedStateMachine):
    @initialize(level=st.sampled_from([1, 9, 16, 28, 40, 52, 62, 65, 69, 74, 78]))
    def open(self, level):
        self.game = BeamDriver(View(150, 200))
        self.game.command(f"level:{level}")

    @rule(index=st.integers(0, 30))
    def tap_a_piece(self, index):
        if cells := Board.of(self.game.state["grid"]).turnable():
            self.game.start_turn(cells[index % len(cells)])

    @rule(
        x=st.integers(0, 5),
        y=st.integers(0, 5),
        to=st.none() | st.tuples(st.integers(-1, 5), st.integers(0, 5)),
    )
    def tap_or_drag_a_cell(self, x, y, to):
        game = self.game
        game.drag(game.centre(x, y), game.centre(*to)) if to else game.turn((x, y))

    @invariant()
    def no_piece_is_made_or_lost(self):
        game = self.game
        if game.state["mode"] != "editor":
            boards = game.board, game.play.puzzle.board
            now, dealt = (sorted(PIECES[it].kind for it in each.symbols if it != ".") for each in boards)
            assert now == dealt

    @rule(
        action=st.sampled_from(["down", "move", "up", "cancel", "hover"]),
        x=SHARES,
        y=SHARES,
        finger=st.integers(0, 1),
    )
    def point(self, action, x, y, finger):
        view = self.game.view
        self.game.send(Pointer(action, x * view.width, y * view.height, finger, touch=bool(finger)))

    @rule(name=st.sampled_from(KEYS))
    def press(self, name):
        self.game.send(Key(name))

    @rule(text=st.sampled_from(COMMANDS))
    def command(self, text):
        self.game.send(Command(text))

    @rule(seconds=st.sampled_from([0.02, 0.3]))
    def wait(self, seconds):
        self.game.run(seconds)

    @rule(
        width=st.integers(40, 300),
        theme=st.sampled_from(["dark", "light"]),
        lang=st.sampled_from(["en", "zh"]),
    )
    def change_view(self, width, theme, lang):
        grid = self.game.state["grid"]
        making = self.game.screen.job is not None
        self.game.change_view(width=width, theme=theme, lang=lang)
        assert making or self.game.state["grid"] == grid

    @rule()
    def hide_and_show(self):
        self.game.send(Visibility(False), Visibility(True))

    @rule()
    def reload(self):
        before = self.game.state
        self.game.close()
        self.game = BeamDriver(self.game.view, storage=self.game.storage)
        if before["mode"] != "editor" and before["phase"] in ("playing", "paused"):
            for field in ("grid", "stock", "moves", "level", "par"):
                assert self.game.state[field] == before[field]

    @invariant()
    def the_outcome_is_the_boards(self):
        state = self.game.state
        assert state["outcome"] == trace(Board.of(state["grid"])).outcome
        assert state["mode"] == "editor" or (state["phase"] == "won") == (state["outcome"] == "target")

    def teardown(self):
        if hasattr(self, "game"):
            self.game.settle()
            for command in ("edit.leave", "resume"):
                self.game.command(command)
            self.game.win()


Player.TestCase.settings = settings(
    max_examples=30, stateful_step_count=40, derandomize=True, deadline=None, database=None
)
TestPlayer = Player.TestCase
