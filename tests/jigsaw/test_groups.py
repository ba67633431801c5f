"""Pieces that join, and are one from then on."""

import json
import weakref

import pytest

from dev.bench.staging import Host
from game.cues import Sound
from game.events import Command, Pointer, View
from game.jigsaw import rules
from game.jigsaw.rules import Move, Piece, on_table
from game.play.history import History
from game.rng import Rng
from tests.support.jigsaw import JigsawDriver

VIEW = View(358, 500, reduced_motion=True)


def upright(**attributes):
    return JigsawDriver(VIEW, **{"size": "6x6", "rotate": "false"} | attributes)


@pytest.fixture
def pair():
    """Pieces 0 and 1, joined in the middle of the board."""
    game = upright()
    game.put(0, 2.4, 2.4)
    game.put(1, 3.6, 2.6)
    return game


def test_neighbours_laid_side_by_side_join_and_have_a_number_of_their_own(pair):
    assert pair.group(0) == [0, 1] and len({piece["group"] for piece in pair.pieces}) == 35
    assert pair.at(1) == pytest.approx(pair.centre(3.4, 2.4), abs=0.02)
    assert (pair.state["moves"], pair.announced[-1]) == (2, "Joined: a group of 2.")


@pytest.mark.parametrize(
    ("other", "col", "row"), [(2, 3.4, 2.4), (1, 1.4, 2.4), (1, 4.0, 2.4), (6, 3.4, 2.4)]
)
def test_only_a_neighbour_near_its_right_place_joins(other, col, row):
    game = upright()
    game.put(0, 2.4, 2.4)
    game.put(other, col, row)
    assert game.group(0) == [0]


def test_nothing_joins_in_the_campaign_or_the_tray_but_a_daily_does():
    for attributes, wanted in (({"level": 9}, [0]), ({"mode": "daily"}, [0, 1])):
        game = JigsawDriver(VIEW, rotate="false", **attributes)
        x, y = game.at(0)
        game.drag(game.at(1), (x + game.pieces[0]["size"], y))
        assert game.group(0) == [0]
        game.put(0, 2.4, 2.4)
        game.put(1, 3.4, 2.4)
        assert game.group(0) == wanted


def test_a_turn_can_join_and_a_group_turns_about_the_piece_tapped():
    game = upright(rotate="true")
    for piece, rotation, row in ((0, 90, 2.4), (1, 0, 3.4)):
        game.put(piece, 2.4, row)
        game.turn_to(piece, rotation)
    assert game.group(0) == [0]
    game.turn_to(1, 90)
    moves = game.state["moves"]
    game.tap(*game.at(1))
    assert (game.group(0), game.state["moves"], game.pieces[0]["rotation"]) == ([0, 1], moves + 1, 180)
    assert game.at(0) == pytest.approx(game.centre(3.4, 3.4), abs=0.02)


def test_a_group_drags_locks_and_is_undone_as_one(pair):
    pair.send(Pointer("down", *pair.at(1)), Pointer("move", *pair.centre(1.1, 0.1)))
    assert pair.at(0) == pytest.approx(pair.centre(0.1, 0.1), abs=0.02)
    pair.send(Pointer("up", *pair.centre(1.1, 0.1)))
    assert (pair.loose[0], pair.state["moves"], pair.at(0)) == (2, 3, pair.slot(0))
    pair.command("undo")
    assert (pair.loose[0], pair.group(0)) == (0, [0, 1])
    pair.command("undo")
    assert pair.group(0) == [0]
    pair.command("redo")
    pair.close()
    assert upright_again(pair).pieces == pair.pieces


def upright_again(game):
    return JigsawDriver(VIEW, game.storage, size="6x6", rotate="false")


def test_one_drop_joins_all_that_it_meets(pair):
    pair.put(12, 2.45, 4.4)
    pair.put(6, 2.4, 3.4)
    assert pair.group(0) == [0, 1, 6, 12]
    assert pair.at(12) == pytest.approx(pair.centre(2.4, 4.4), abs=0.02)


def test_a_lock_comes_before_a_join():
    game = upright()
    game.put(0, 0.45, 0.45)
    game.put(1, 1.3, 0.3)
    assert (game.pieces[1]["locked"], game.pieces[0]["locked"], game.group(1)) == (True, False, [1])


def test_a_group_stays_out_of_the_tray(pair):
    before = pair.pieces
    pair.drag(pair.at(0), (180, 440))
    pair.command("tidy")
    assert (pair.pieces, pair.state["moves"]) == (before, 2)


def test_a_small_piece_lies_over_a_group_and_equal_groups_make_way(pair):
    pair.put(20, 0.4, 4.4)
    pair.put(0, 0.4, 4.4)
    pair.tap(*pair.centre(0.4, 4.4))
    assert pair.state["selected"] == 20
    pair.put(20, 2.4, 0.4)
    pair.put(21, 3.4, 0.4)
    pair.put(20, 0.4, 4.4)
    assert abs(complex(*pair.at(0)) - complex(*pair.at(20))) > pair.state["board"]["cell"]


def test_taps_alone_join_beside_the_board():
    game = upright()
    game.command("zoom-out")
    game.put(0, -1.3, 2.2)
    game.tap(*game.find(6))
    game.tap(*game.centre(-1.1, 3.4))
    assert game.group(0) == [0, 6]


def test_keys_take_a_group_as_one_stop_and_say_where_it_would_join(pair):
    pair.put(2, 4.4, 4.4)
    for key in ("Home", "ArrowRight"):
        pair.key(key)
    assert pair.announced[-2:] == [
        "Group of 2 with the piece for row 1, column 1, upright.",
        "Piece for row 1, column 3, upright.",
    ]
    for key in ("Enter", "ArrowUp", "ArrowUp"):
        pair.key(key)
    assert pair.announced[-1].endswith("It would join here.")
    pair.key("Enter")
    assert pair.group(0) == [0, 1, 2]


def test_a_hint_names_the_group(pair):
    pair.put(0, 0.7, 0.7)
    pair.command("hint")
    assert pair.announced[-1].startswith("Group of 2")


def test_a_join_has_a_click_of_its_own():
    game = upright()
    game.send(Command("sound"), Command("close"))
    game.put(0, 2.4, 2.4)
    heard = [cue for cue in game.cues if isinstance(cue, Sound)]
    game.put(1, 3.4, 2.4)
    assert [cue for cue in game.cues if isinstance(cue, Sound)][-1] not in heard


def laid(piece, place, fit="loose"):
    return piece, Piece(on_table(place), 0, fit)


def test_a_save_from_before_groups_replays_without_them():
    jigsaw = rules.deal(3, 3, False, "seed")
    for change in (laid(0, 1 + 1j), laid(1, 2 + 1j)):
        jigsaw = rules.apply(jigsaw, rules.parse_move(json.loads(json.dumps(Move("drop", (change,))))))
    assert jigsaw.group(0) == (0,)


@pytest.mark.parametrize(
    "move",
    [
        Move("drop", (laid(2, 0j), laid(5, 0j, "joined"))),
        Move("drop", (laid(2, 0j, "joined"),)),
        Move("tidy", ((0, Piece(rules.Spot(3), 0)),)),
        Move("drop", (laid(0, 1.5 + 0.5j, "wrong"),)),
    ],
)
def test_an_impossible_join_is_refused(move):
    jigsaw = rules.apply(rules.deal(3, 3, False, "seed"), Move("drop", (laid(0, 1 + 1j),)))
    jigsaw = rules.apply(jigsaw, Move("drop", (laid(1, 2 + 1j), laid(0, 1 + 1j, "joined"))))
    with pytest.raises(ValueError, match="cannot"):
        rules.apply(jigsaw, move)


class Moves(list):
    """A state that can be watched for its end."""


def test_a_long_history_keeps_few_states_and_goes_anywhere():
    alive = weakref.WeakValueDictionary()

    def apply(state, move):
        after = Moves([*state, move])
        return alive.setdefault(id(after), after)

    history = History([], apply)
    for move in range(1000):
        history.push(move)
    assert len(alive) < 100
    while history.can_undo:
        history.undo()
        assert history.state == list(range(history.done))
    history.seek(40)
    history.push("other")
    history.push("more")
    assert history.state[39:] == [39, "other", "more"] and len(alive) < 100


def test_a_long_game_resumes_in_runs_of_moves_and_undoes_through_them():
    game, rng = Host().opened("jigsaw", size="6x6", rotate="false", seed="runs"), Rng("runs")
    states = [game.play.history.state]
    while len(states) < 80:
        piece = rng.choice(states[-1].loose)
        row, col = divmod(piece, 6)
        off = 0 if len(states) % 9 == 0 else rng.choice((0.6, -0.6))
        game.view.hand.select(piece)
        game.view.act(game.view.hand.drop(piece, on_table(complex(col + 0.5 + off, row + 0.5 + off))))
        states[game.play.history.done :] = [game.play.history.state]
    assert states[-1].groups and 0 < len(states[-1].loose) < 36

    history = History(states[0], rules.apply)
    runs = []
    history.extend(
        game.play.history.moves, lambda state, run: runs.append(run) or rules.apply_all(state, run)
    )
    assert len(runs) == 3
    for state in reversed(states):
        assert history.state == state
        if history.can_undo:
            history.undo()
