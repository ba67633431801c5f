"""Whatever a player does, no piece is lost, the screen is right, and the game can still be won."""

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from game.events import Command, Focus, Key, Pointer, View, Visibility, Wheel
from tests.support.driver import sample_picture
from tests.support.jigsaw import JigsawDriver, repaint_matches

SIZES = st.sampled_from([(286, 402), (356, 476), (390, 294), (380, 260), (640, 400)])
POINTS = st.tuples(st.integers(-60, 660), st.integers(-60, 520))
PIECES = st.integers(0, 99)
COMMANDS = (
    "undo redo hint turn tidy edges peek pause resume square page-on page-back zoom-in zoom-out menu close"
)
KEYS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Enter", "Escape", "r"]


def picture():
    return sample_picture((90, 90))


class Play(RuleBasedStateMachine):
    @initialize(
        size=SIZES,
        puzzle=st.sampled_from(["level:1", "level:3", "level:6", "free:3", "free:6"]),
        fullscreen=st.booleans(),
    )
    def deal(self, size, puzzle, fullscreen):
        self.game = JigsawDriver(View(*size, fullscreen=fullscreen), picture=picture)
        self.game.send(Command(puzzle))
        self.count = len(self.game.pieces)

    def at(self, piece):
        return self.game.at(piece % self.count)

    @rule(piece=PIECES, secondary=st.booleans())
    def tap(self, piece, secondary):
        self.game.send(*(Pointer(action, *self.at(piece), secondary=secondary) for action in ("down", "up")))

    @rule(
        piece=PIECES,
        to=POINTS | PIECES,
        onto_slot=st.booleans(),
        finish=st.sampled_from(["up", "up", "move"]),
    )
    def drag(self, piece, to, onto_slot, finish):
        if isinstance(to, int):
            to = self.game.slot(piece % self.count) if onto_slot else self.at(to)
        self.game.send(Pointer("down", *self.at(piece)))
        self.game.send(Pointer("move", *to), Pointer(finish, *to))

    @rule(
        action=st.sampled_from(["down", "move", "up", "cancel", "hover"]), at=POINTS, finger=st.integers(0, 2)
    )
    def stray_pointer(self, action, at, finger):
        self.game.send(Pointer(action, *at, finger))

    @rule(name=st.sampled_from(COMMANDS.split()))
    def command(self, name):
        self.game.send(Command(name))

    @rule(names=st.lists(st.sampled_from(KEYS), max_size=5))
    def keys(self, names):
        self.game.send(*map(Key, names))

    @rule(event=st.sampled_from([Focus(False), Visibility(False), Wheel(90, 90, 1)]))
    def disturb(self, event):
        self.game.send(event, Visibility(True))

    @rule(seconds=st.sampled_from([0.05, 0.3]))
    def wait(self, seconds):
        self.game.run(seconds)

    @rule(size=SIZES, fullscreen=st.booleans())
    def resize(self, size, fullscreen):
        loose = self.game.loose
        self.game.change_view(width=size[0], height=size[1], fullscreen=fullscreen)
        assert self.game.loose == loose

    @rule()
    def reload(self):
        old = self.game
        if old.state["phase"] != "won":
            jigsaw = old.session.scene.history.state
            old.close()
            self.game = JigsawDriver(old.view, old.storage, picture=picture)
            assert self.game.session.scene.history.state == jigsaw
            self.game.send(Command("resume"))

    @invariant()
    def nothing_is_lost(self):
        game = self.game
        assert len(game.pieces) == self.count
        assert repaint_matches(game)
        workspace = game.session.scene.workspace
        if workspace.layout.zoom == 1 and workspace.lift is None:
            for index in workspace.shown:
                x, y = game.at(index)
                assert 0 < x < game.view.width
                assert 0 < y < game.view.height
                assert workspace.piece_at(complex(x, y)) == index

    def teardown(self):
        if game := getattr(self, "game", None):
            game.send(Command("resume"))
            game.change_view(fullscreen=False, reduced_motion=True)
            game.send(Key("Escape"))
            game.win()


TestPlay = Play.TestCase
TestPlay.settings = settings(
    max_examples=20,
    stateful_step_count=40,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
