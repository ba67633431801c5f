import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.about import Attribute
from game.errors import InputError
from game.events import View
from game.options import Options, parse_options
from game.registry import GAMES
from tests.support.driver import Driver


def test_attributes_as_people_type_them():
    typed = {"game": " Jigsaw ", "level": "３", "timed": "FALSE", "pictures": " a.jpg\n b.jpg ", "seed": "0"}
    assert parse_options(typed) == Options("jigsaw", 3, "0", None, ("a.jpg", "b.jpg"), False)


def test_empty_attributes_count_as_absent():
    assert parse_options(dict.fromkeys(Options._fields, "")) == Options()


def test_a_board_alone_means_beam():
    assert parse_options({"board": ">./,..*"}).game == "beam"


@pytest.mark.parametrize(
    ("attributes", "cause"),
    [
        ({"game": "chess"}, 'game must be beam or jigsaw, not "chess"'),
        ({"level": "0"}, "level must be a whole number from 1"),
        ({"level": "2.5"}, "level must be a whole number from 1"),
        ({"level": "9" * 5000}, "level must be a whole number from 1"),
        ({"timed": "maybe"}, "timed must be true or false"),
        ({"seed": "x" * 20_001}, "seed is longer than 20000"),
        ({"game": "jigsaw", "level": "11"}, "10"),
        ({"game": "beam", "level": "85"}, "84"),
        ({"board": ">..,.*"}, "board: line 2, column 3: ragged rows"),
        ({"board": ">.{,..*"}, "unknown character “{”"),
        ({"game": "{0}"}, r'not "\{0}"'),
    ],
)
def test_a_bad_attribute_is_named(attributes, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        Driver(**attributes)
    chinese = refusal.value.messages["zh"]
    assert [*attributes][-1] in chinese
    assert re.search("[一-鿿]", chinese) and not re.search("[a-z] [a-z]", chinese)


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(
    st.sampled_from(["beam", "jigsaw", ""]),
    st.dictionaries(
        st.sampled_from(Options._fields[1:]),
        st.text(st.characters(), max_size=12) | st.text("0123456789", max_size=2) | st.text("{}seed/:.>*,\\"),
        max_size=2,
    ),
)
def test_any_attributes_give_a_game_or_a_clear_error(game, attributes):
    try:
        assert Driver(View(160, 200), game=game, **attributes).state["phase"] == "playing"
    except InputError as error:
        assert str(error)


def test_a_games_own_attribute_is_read_in_any_case(monkeypatch):
    about = GAMES["beam"]._replace(attributes=(Attribute("shape", choices=("disc", "star")),))
    monkeypatch.setitem(GAMES, "beam", about)
    assert parse_options({"shape": "Star"}).attribute("shape") == "star"
