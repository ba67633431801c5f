import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.element.attributes import DEAL, PUZZLE, Attribute
from game.errors import InputError
from game.events import View
from game.options import ATTRIBUTES, parse_options
from game.pictures.urls import from_root, is_on_site
from game.saves.rewards import REWARD_ATTRIBUTES
from tests.support.driver import Driver


def test_attributes_as_people_type_them():
    typed = {"game": " Jigsaw ", "level": "３", "timed": "FALSE", "pictures": " a.jpg\n b.jpg ", "seed": "0"}
    game, level, seed, pictures, timed = parse_options(typed)[:5]
    assert (game, level, seed, timed) == ("jigsaw", 3, "0", False)
    assert [picture.url for picture in pictures] == ["a.jpg", "b.jpg"]


def test_empty_attributes_count_as_absent():
    assert parse_options(dict.fromkeys(ATTRIBUTES, "")) == parse_options({})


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
        ({"game": "beam", "level": "121"}, "120"),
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
        st.sampled_from(["level", "seed", "board", "pictures", "timed", "caption", "name", "mode", "size"]),
        st.text(st.characters(), max_size=12) | st.text("0123456789", max_size=2) | st.text("{}seed/:.>*,\\"),
        max_size=2,
    ),
)
def test_any_attributes_give_a_game_or_a_clear_error(game, attributes):
    try:
        assert Driver(View(160, 200), game=game, **attributes).state["phase"] == "playing"
    except InputError as error:
        assert str(error)


def test_a_games_own_attribute_is_read_in_any_case():
    assert Attribute("shape", choices=("disc", "star")).read(" Star") == "star"


def test_a_reward_without_a_name_goes_by_every_attribute_that_decides_the_puzzle():
    deciding = {name for name, attribute in ATTRIBUTES.items() if attribute.affects in (PUZZLE, DEAL)}
    assert set(REWARD_ATTRIBUTES) == deciding


@pytest.mark.parametrize(
    ("url", "from_the_root", "is_ours"),
    [
        ("dusk.jpg", "/2026/trip/dusk.jpg", True),
        ("./../../../a.jpg?u=http://x//y", "/a.jpg?u=http://x//y", True),
        ("https://blog.example/a.jpg", "/a.jpg", True),
        ("https://blog.example//other.example/a.jpg", None, False),
        ("https://blog.example.org/a.jpg", None, False),
        ("//other.example/a.jpg", None, False),
        ("/\\other.example/a.jpg", None, False),
        ("/\t/other.example/a.jpg", None, False),
        ("/{seed}/other.example/a.jpg", None, False),
        ("data:image/png;base64,AAAA", None, False),
    ],
)
def test_an_address_on_the_site_is_known_in_any_spelling(url, from_the_root, is_ours):
    page = "https://blog.example/2026/trip/index.html?from=a/b#c/d"
    assert (from_root(url, page), is_on_site(url, page)) == (from_the_root or url, is_ours)
