"""The screen that starts a puzzle."""

from itertools import pairwise

import pygame
import pytest

from game.cues import LoadPicture, Thumbnail
from game.events import Command, Photo, PictureFailed, View
from tests.support.driver import sample_picture
from tests.support.jigsaw import JigsawDriver

PHOTO = "data:image/jpeg;base64,AAAA"


def opened(side=4, **options):
    """Over a game with one move in it."""
    game = JigsawDriver(
        View(356, 476, reduced_motion=True), picture=lambda: sample_picture((600, 400)), **options
    )
    if "size" not in options:
        game.command(f"free:{side}")
    game.place(game.shown[0])
    game.command("gallery")
    return game


def section(game, style):
    return next(each.buttons for each in game.panel.dialog.sections if each.style == style)


def tiles(game):
    return [tile for tile in section(game, "gallery") if tile.command.startswith("picture")]


def previews(game):
    shown = (cue.surface for cue in game.cues if isinstance(cue, Thumbnail) and cue.name == "preview")
    return [pygame.image.tobytes(surface, "RGB") for surface in shown]


def test_nothing_is_dealt_before_start_and_then_all_that_was_chosen():
    game = opened()
    play, other = game.play, next(tile for tile in tiles(game) if not tile.pressed)
    for command in (other.command, "count:96", "turning", "guide"):
        game.command(command)
        assert game.play is play
    [start] = section(game, "footer")
    assert (start.label, start.note) == ("Start with 96 pieces", "Your game waits under Unfinished")
    game.command(start.command)
    assert (len(game.pieces), game.play.puzzle.picture, game.panel.dialog) == (96, other.icon, None)
    assert any(piece["rotation"] for piece in game.pieces) and game.screen.workspace.layout.lid
    game.command("take-back")
    assert game.play is play


def test_the_current_picture_leads_back_to_the_game():
    game = opened()
    play = game.play
    assert section(game, "footer")[0].label == "Back to the game"
    game.command(next(tile.command for tile in tiles(game) if tile.pressed))
    assert (game.play, game.panel.dialog) == (play, None)
    game.command("gallery")
    game.command("start")
    assert (game.play, game.panel.dialog) == (play, None)


def test_five_counts_are_offered_and_the_rest_are_a_step_away_and_each_has_its_preview():
    game = opened()
    assert [button.label for button in section(game, "counts")] == ["12", "24", "70", "150", "486", "More"]
    game.command("counts")
    counts = [int(button.label) for button in section(game, "counts")]
    assert {12, 150, 1014} < set(counts) and all(more > fewer for fewer, more in pairwise(counts))
    for count, remark in ((150, ""), (1014, "So many pieces will be blurry")):
        game.command(f"count:{count}")
        assert section(game, "preview")[0].label == remark
    assert len(set(previews(game))) == 3


def test_an_authors_size_holds_for_their_other_pictures_until_a_count_is_chosen():
    game = opened(size="4x4", pictures="/a.jpg /b.jpg")
    game.command(tiles(game)[1].command)
    assert section(game, "footer")[0].label == "Start with 16 pieces"
    game.command("count:24")
    game.command("start")
    assert (game.state["board"]["cols"], game.state["board"]["rows"]) == (6, 4)


def test_a_readers_photo_waits_there_for_its_count():
    game = opened()
    play = game.play
    game.send(Photo(PHOTO))
    assert game.play is play and tiles(game)[0].pressed and tiles(game)[0].label == "Your photo 1"
    game.command("count:486")
    game.command("start")
    back = JigsawDriver(game.view, game.storage, picture=game.picture)
    assert len(back.pieces) == 486 and back.play.puzzle.picture.startswith("photo/")


def test_a_picture_that_fails_says_so():
    game = opened()
    game.picture = None
    game.command(next(tile.command for tile in tiles(game) if not tile.pressed))
    game.send(PictureFailed([cue for cue in game.cues if isinstance(cue, LoadPicture)][-1].ticket, "missing"))
    assert section(game, "preview")[0].label == "This picture did not load"


def test_it_loads_only_its_page_and_marks_what_is_solved():
    urls = [f"/{number}.jpg" for number in range(100)]
    game = opened(2, pictures=" ".join(urls))
    game.cues.clear()
    game.command("gallery:2")
    assert [cue.source for cue in game.cues if isinstance(cue, LoadPicture)] == urls[14:21]
    assert [cue.name for cue in game.cues if isinstance(cue, Thumbnail)] == [
        tile.icon for tile in tiles(game)
    ]
    game.command(tiles(game)[1].command)
    game.command("start")
    assert [cue.source for cue in game.cues if isinstance(cue, LoadPicture)][-1] == urls[15]
    game.win()
    game.command("gallery")
    assert [(tile.pressed, tile.note) for tile in tiles(game)[:2]] == [(False, ""), (True, "Solved")]


def test_a_solved_photo_stays_until_it_is_forgotten():
    game = opened(2)
    game.command("close")
    game.send(Photo(PHOTO))
    game.win()
    game.command("level:1")
    game.command("gallery")
    assert [(tile.label, tile.note) for tile in tiles(game)][:2] == [
        ("Your photo 1", "Solved"),
        ("Picture 2", ""),
    ]
    for command in ("settings", "forget-photos", "gallery"):
        game.command(command)
    assert len(tiles(game)) == 3 and not any("AAAA" in text for text in game.storage.values())


def test_a_tap_on_the_chosen_picture_loses_no_choice():
    game = opened()
    game.command("turning")
    game.command(next(tile.command for tile in tiles(game) if tile.pressed))
    assert section(game, "switches")[0].pressed and section(game, "footer")[0].label.startswith("Start")


@pytest.mark.parametrize("way", ["wait", "tap"])
def test_it_recovers_from_a_lost_network(way):
    game = opened()
    game.command("close")
    working, game.picture = game.picture, None
    game.cues.clear()
    game.command("gallery")
    game.command(other := next(tile.command for tile in tiles(game) if not tile.pressed))
    game.send(*(PictureFailed(cue.ticket, "blocked") for cue in game.cues if isinstance(cue, LoadPicture)))
    assert {(tile.icon, tile.enabled) for tile in tiles(game)} == {("restart", True)}
    game.picture = working
    game.cues.clear()
    game.run(3) if way == "wait" else game.command(other)
    game.settle()
    drawn = {cue.name for cue in game.cues if isinstance(cue, Thumbnail)}
    assert (
        drawn == {"preview", *(tile.icon for tile in tiles(game))} and not section(game, "preview")[0].label
    )


@pytest.mark.parametrize("event", [Photo(PHOTO), Command("turning")])
def test_the_error_of_a_file_goes_when_the_reader_goes_on(event):
    game = opened()
    game.send(Photo("", "unreadable"))
    assert game.panel.notice
    game.send(event)
    assert game.panel.dialog and not game.panel.notice
