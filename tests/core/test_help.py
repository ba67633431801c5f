"""The legend, and the controls that every game has."""

import pygame
import pytest

from game.beam.pieces import PIECES
from game.cues import Sound, Thumbnail
from game.events import View
from game.paint.icons import ICONS
from tests.support.driver import Driver
from tests.support.shelf import buttons


def sections(game):
    return {section.style: section.buttons for section in game.panel.dialog.sections}


@pytest.mark.parametrize("lang", ["en", "zh"])
@pytest.mark.parametrize(
    ("attributes", "commands", "least"),
    [
        ({"game": "beam"}, [], len({piece.kind for piece in PIECES.values()})),
        ({"game": "beam"}, ["edit"], len({piece.kind for piece in PIECES.values()})),
        ({"size": 8, "rotate": "true"}, [], 3),
    ],
)
def test_each_entry_of_the_legend_has_a_picture_of_its_own(lang, attributes, commands, least):
    game = Driver(View(358, 500, lang=lang), **attributes)
    for command in (*commands, "help"):
        game.command(command)
    drawn = {
        cue.name: pygame.image.tobytes(cue.surface, "RGB") for cue in game.cues if isinstance(cue, Thumbnail)
    }
    assert all(entry.note and entry.icon in drawn | ICONS for entry in sections(game)["legend"])
    assert len(set(drawn.values())) == len(drawn) >= least


@pytest.mark.parametrize("name", ["beam", "jigsaw"])
def test_keys_are_listed_only_where_there_is_a_keyboard(name):
    desktop, phone = (Driver(View(358, 500, is_touch_only=each), game=name) for each in (False, True))
    for game in (desktop, phone):
        game.command("help")
    assert ["keys" in sections(game) for game in (desktop, phone)] == [True, False]
    phone.key("ArrowDown")
    assert "keys" in sections(phone)


@pytest.mark.parametrize("attributes", [{}, {"game": "beam"}, {"game": "jigsaw"}])
def test_sound_is_one_tap_away(attributes):
    game = Driver(**attributes)
    for is_on in (True, False):
        game.cues.clear()
        game.command(game.panel.corner[0].command)
        assert game.panel.corner[0].pressed is is_on is any(isinstance(cue, Sound) for cue in game.cues)


def test_the_three_ways_to_move_progress_are_one_entry():
    game = Driver(game="beam")
    game.command("settings")
    assert list(buttons(game)) == ["transfer", "host:licences"]
    game.command("transfer")
    assert [command[:11] for command in buttons(game)] == [
        "export",
        "host:copy:{",
        "host:import",
        "host:paste",
    ]
