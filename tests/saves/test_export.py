"""Progress as a file or a text."""

import json

import pytest

from game.cues import LoadPicture
from game.events import Import, Photo
from game.panel import COPY
from game.saves.export import MAX_UNNAMED
from tests.support.driver import Driver
from tests.support.jigsaw import JigsawDriver
from tests.support.plays import make_move, position
from tests.support.shelf import buttons, cards, english, exported

BEAM = {"game": "beam", "level": 20}


def played(storage=None, **options):
    make_move(reader := Driver(storage=storage, **options))
    return reader


@pytest.mark.parametrize(
    "resaved",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: json.dumps(json.loads(text), sort_keys=True),
        lambda text: f"\n  {text.replace(chr(10), ' ')}\n",
    ],
    ids=["by Notepad", "by a program", "through a chat"],
)
def test_exported_progress_is_imported_elsewhere_and_erases_nothing(resaved):
    first, second = played(**BEAM), played(game="jigsaw", level=5)
    before = dict(second.storage)
    third = Driver(storage=second.storage, **BEAM)
    third.send(Import(resaved(exported(first))))
    assert position(third.state) == position(first.state)
    assert before.items() <= third.storage.items()


def test_the_text_to_copy_is_the_file():
    reader = played(**BEAM)
    reader.command("menu")
    reader.command(buttons(reader)["transfer"].command)
    [copy] = (command for command in buttons(reader) if command.startswith(COPY))
    assert copy.removeprefix(COPY) == exported(reader)


def test_whatever_is_exported_is_imported():
    reader, photos = JigsawDriver(), [f"data:image/jpeg;base64,{letter * 8_000_000}" for letter in "ABC"]
    for photo in photos:
        reader.send(Photo(photo))
        make_move(reader)
    text, elsewhere = exported(reader), Driver()
    assert len(text) > MAX_UNNAMED
    elsewhere.send(Import(text))
    assert len(cards(elsewhere)) == 3
    assert {cue.source for cue in elsewhere.cues if isinstance(cue, LoadPicture)} == set(photos)


def test_an_earlier_export_of_a_play_adds_nothing_but_one_that_went_another_way_is_kept():
    home = played(**BEAM)
    earlier, away = exported(home), Driver(**BEAM)
    away.send(Import(earlier))
    make_move(home)
    home.send(Import(earlier))
    assert len(cards(home)) == 1
    away.command("undo")
    away.session.scene.move(away.session.scene.history.state.turnable()[-1])
    home.send(Import(exported(away)))
    assert len(cards(home)) == 2


def test_an_import_cannot_make_the_page_fetch_an_address():
    elsewhere = JigsawDriver()
    elsewhere.send(Import(exported(played(game="jigsaw", pictures="https://example.com/seen"))))
    elsewhere.command(cards(elsewhere)[0].command)
    assert elsewhere.state["moves"]
    assert not any("example" in cue.source for cue in elsewhere.cues if isinstance(cue, LoadPicture))


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: "", "import.foreign"),
        (lambda text: "[]", "import.foreign"),
        (lambda text: " " * (MAX_UNNAMED + 1), "import.foreign"),
        (lambda text: text.replace("lightplay-progress", "other"), "import.foreign"),
        (lambda text: text[: len(text) // 2], "import.damaged"),
        (lambda text: text.replace('done\\":1', 'done\\":0'), "import.damaged"),
        (
            lambda text: '{"format":"lightplay-progress","version":1,"entries":{"a#1":"x","b#1":5}}',
            "import.damaged",
        ),
        (
            lambda text: '{"format":"lightplay-progress","version":1,"entries":{"a#late":"x"}}',
            "import.damaged",
        ),
        (lambda text: '{"format":"lightplay-progress","version":3}', "import.newer"),
    ],
    ids=range(9),
)
def test_a_file_that_cannot_be_imported_is_refused_with_its_cause_and_changes_nothing(spoil, cause):
    reader = played(game="beam", level=9)
    before = dict(reader.storage)
    reader.send(Import(spoil(exported(played(**BEAM)))))
    assert (reader.panel.message, reader.storage) == (english(cause), before)
