"""Whatever a player does, no piece is lost, the screen is right, and the game can still be won."""

from functools import partial

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from game.events import Command, Focus, Key, Pointer, View, Visibility, Wheel
from game.jigsaw.rules import TABLE, mates, on_table
from game.jigsaw.table.hit_testing import piece_at
from game.jigsaw.table.workspace import Workspace
from tests.support.driver import sample_picture
from tests.support.jigsaw import JigsawDriver, repaint_matches

SIZES = st.sampled_from([(286, 402), (356, 476), (390, 294), (380, 260), (640, 400)])
POINTS = st.tuples(st.integers(-60, 660), st.integers(-60, 520))
PIECES = st.integers(0, 99)
COMMANDS = (
    "undo redo hint turn tidy edges peek pause resume square page-on page-back zoom-in zoom-out menu close "
    "fit sweep colour:red unfilter guide spread"
)
KEYS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Enter", "Escape", "r", "Home", "End"]


def unreachable(workspace):
    jigsaw = workspace.jigsaw
    workspace.fit_view()
    reached = set()
    for piece in jigsaw.loose:
        if piece in workspace.tray.order:
            workspace.reveal(piece)
        assert workspace.is_in_view(workspace.rest(piece))
        if (taken := piece_at(workspace, workspace.pose(piece).centre)) is not None:
            reached.update(jigsaw.group(taken))
    # A group may lie under several smaller ones, which can be taken off it.
    return [piece for piece in jigsaw.loose if piece not in reached and len(jigsaw.group(piece)) == 1]


class Play(RuleBasedStateMachine):
    @initialize(
        size=SIZES,
        puzzle=st.sampled_from(["level:1", "level:3", "level:6", "free:3", "free:4", "free:6", "free:7"]),
        fullscreen=st.booleans(),
        photo=st.sampled_from([(90, 90), (120, 90), (70, 100), (300, 60)]),
    )
    def deal(self, size, puzzle, fullscreen, photo):
        picture = partial(sample_picture, photo)
        self.game = JigsawDriver(View(*size, fullscreen=fullscreen), picture=picture, rotate="true")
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

    @rule(piece=PIECES, to=POINTS)
    def join(self, piece, to):
        """Lays a piece down, and its neighbour beside it."""
        game, scene = self.game, self.game.screen
        first = piece % self.count
        second = next(scene.play.history.state.neighbours(first))
        if game.state["phase"] == "playing" and {first, second} <= set(game.loose):
            scene.act(scene.hand.drop(first, on_table(scene.workspace.viewport.camera.place(complex(*to)))))
            for _ in range(3):
                if game.play.history.state.is_free(second) and (
                    scene.play.history.state.pieces[first].turns
                    != scene.play.history.state.pieces[second].turns
                ):
                    scene.hand.select(second)
                    scene.act(scene.hand.turn())
            jigsaw = scene.play.history.state
            if jigsaw.is_free(second) and (places := mates(jigsaw, second, jigsaw.pieces[second].turns)):
                scene.hand.select(second)
                scene.act(scene.hand.drop(second, on_table(next(iter(places.values())))))
            game.send()

    @rule(first=POINTS, second=POINTS, to=POINTS)
    def pinch(self, first, second, to):
        self.game.send(Pointer("down", *first, 5, True), Pointer("down", *second, 6, True))
        self.game.send(Pointer("move", *to, 6, True))
        self.game.send(Pointer("up", *to, 6, True), Pointer("up", *first, 5, True))

    @rule(
        action=st.sampled_from(["down", "move", "up", "cancel", "hover", "chord"]),
        at=POINTS,
        finger=st.integers(0, 2),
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
            jigsaw = old.play.history.state
            old.close()
            self.game = JigsawDriver(old.view, old.storage, picture=old.picture, rotate="true")
            assert self.game.play.history.state == jigsaw
            self.game.send(Command("resume"))

    @invariant()
    def nothing_is_lost(self):
        game = self.game
        assert len(game.pieces) == self.count
        # Only a draft, which stands in during a pinch or for a few frames, is not drawn alike twice.
        assert repaint_matches(game) or not game.screen.display.renderer.is_sharp
        jigsaw = game.play.history.state
        for piece, (spot, turns, fit) in enumerate(jigsaw.pieces):
            lead = jigsaw.group(piece)[0]
            assert piece in jigsaw.group(lead) and (fit == "locked") != (piece in jigsaw.loose)
            if lead != piece:
                assert (spot.compartment, turns, fit) == (TABLE, *jigsaw.pieces[lead][1:])
                apart = (jigsaw.home(piece) - jigsaw.home(lead)) * 1j**turns
                assert abs(spot.point - jigsaw.pieces[lead].spot.point - apart) < 1e-3

    @invariant()
    def no_piece_is_out_of_reach(self):
        """Fit and the tray's pages bring each group into view, where a press takes it."""
        scene = self.game.screen
        if not scene.workspace.lift:
            assert not unreachable(
                Workspace(
                    scene.play.history.state,
                    scene.workspace.cut,
                    scene.workspace.layout,
                    scene.play.puzzle.is_campaign,
                )
            )
            assert scene.workspace.table.at.keys() == {
                piece
                for piece, each in enumerate(scene.play.history.state.pieces)
                if each.spot.compartment == TABLE
            }

    def teardown(self):
        if game := getattr(self, "game", None):
            game.send(Command("resume"))
            game.change_view(fullscreen=False, reduced_motion=True)
            game.send(Key("Escape"))
            game.settle()
            assert repaint_matches(game)
            game.send(Command("tidy"), Command("unfilter"), Command("fit"))
            game.win()


TestPlay = Play.TestCase
TestPlay.settings = settings(
    max_examples=20,
    stateful_step_count=40,
    derandomize=True,
    deadline=None,
    database=None,
    phases=[Phase.generate],  # shrinking a failure takes many minutes
    suppress_health_check=list(HealthCheck),
)
