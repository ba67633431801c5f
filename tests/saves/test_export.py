"""Progress as a file or a text."""

import json

import pytest

from game.beam.board import Turn
from game.cues import LoadPicture
from game.events import Import, Photo, StorageBack, StorageFailed, View
from game.panel import COPY
from tests.support.driver import Driver, MemoryStorage
from tests.support.jigsaw import JigsawDriver
from tests.support.plays import make_move, position
from tests.support.shelf import bin_of, buttons, cards, english, exported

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
    reader.command("settings")
    reader.command(buttons(reader)["transfer"].command)
    [copy] = (command for command in buttons(reader) if command.startswith(COPY))
    assert copy.removeprefix(COPY) == exported(reader)


def test_whatever_is_exported_is_imported():
    reader, photos = JigsawDriver(), [f"data:image/jpeg;base64,{letter * 8_000_000}" for letter in "ABC"]
    for photo in photos:
        reader.send(Photo(photo))
        make_move(reader)
    text, elsewhere = exported(reader), Driver()
    elsewhere.send(Import(text))
    assert len(cards(elsewhere)) == 3
    loaded = {cue.source for cue in elsewhere.cues if isinstance(cue, LoadPicture)}
    assert loaded - {f"builtin:{name}" for name in Driver.pictures} == set(photos)


def test_an_earlier_export_of_a_play_adds_nothing_but_one_that_went_another_way_is_kept():
    home = played(**BEAM)
    earlier, away = exported(home), Driver(**BEAM)
    away.send(Import(earlier))
    make_move(home)
    home.send(Import(earlier))
    assert len(cards(home)) == 1
    away.command("undo")
    away.session.controller.move(Turn(*away.play.history.state.turnable()[-1]))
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
        (lambda text: '{"format":"lightplay-progress","version":5}', "import.newer"),
    ],
    ids=range(8),
)
def test_a_file_that_cannot_be_imported_is_refused_with_its_cause_and_changes_nothing(spoil, cause):
    reader = played(game="beam", level=9)
    before = dict(reader.storage)
    reader.send(Import(spoil(exported(played(**BEAM)))))
    assert (reader.panel.message, reader.storage) == (english(cause), before)


def test_a_file_over_the_limit_is_refused_by_its_size():
    (reader := Driver()).send(Import("", is_too_large=True))
    assert reader.panel.message == english("import.large")


@pytest.mark.parametrize("is_here", [True, False])
def test_an_import_deletes_nothing(is_here):
    reader = played(**BEAM)
    [card] = cards(reader)
    reader.command(bin_of(card))
    file = exported(reader)
    reader.command("shelf")
    reader.command(bin_of(card))
    storage = reader.storage if is_here else MemoryStorage()
    storage.visits += 8 * 24 * 60
    (later := Driver(storage=storage)).send(Import(file))
    assert [card.enabled for card in cards(later)] == [is_here]


def test_an_import_that_does_not_fit_fails_alone():
    source = JigsawDriver()
    for letter in "ABC":
        source.send(Photo(f"data:image/jpeg;base64,{letter * 2_100_000}"))
        make_move(source)
    reader = played(**BEAM)
    before, put = dict(reader.storage), reader.storage.put

    def put_or_fail(key, text):
        put(key, text)
        if sum(map(len, reader.storage.values())) > 3_000_000:
            reader.session.handle(StorageFailed(full=True))

    reader.storage.put = put_or_fail
    reader.send(Import(exported(source)))
    reader.send(StorageBack())
    assert (reader.panel.message, reader.storage) == (english("import.full"), before)


def test_an_imported_play_has_its_picture_if_that_is_on_this_site():
    post, page = {"data-base": "https://blog.example/trip/"}, {"data-base": "https://blog.example/games/"}
    elsewhere = JigsawDriver(**page)
    elsewhere.send(Import(exported(played(game="jigsaw", pictures="dusk.jpg", **post))))
    elsewhere.command(cards(elsewhere)[0].command)
    assert [cue.source for cue in elsewhere.cues if isinstance(cue, LoadPicture)][-1] == "/trip/dusk.jpg"


def test_loose_pieces_from_a_desktop_are_in_view_on_a_phone():
    desktop = JigsawDriver(View(1200, 500), size="4x4")
    desktop.put(0, -1.4, 1)
    desktop.put(5, 4.4, 2)
    desktop.command("zoom-in")
    desktop.run(1)
    phone = JigsawDriver(View(358, 600), size="4x4")
    phone.send(Import(exported(desktop)))
    assert phone.state["moves"] == 2 and phone.pieces[0]["visible"] and phone.pieces[5]["visible"]
