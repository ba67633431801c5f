"""The window's pictures, photos, sound, clipboard and exported progress."""

import base64
import sys
from array import array
from io import BytesIO
from itertools import pairwise

import pygame
import pytest

from game.cues import SOUNDS, LoadPicture, Sound
from game.events import Photo, PictureFailed
from game.hosts.window import Gallery, speaker
from game.hosts.window.opening import dropped
from game.hosts.window.pictures import load_picture, take_photo
from game.system import files
from game.system.limits import MAX_IMPORT_BYTES
from game.words.texts import TEXTS
from tests.support.photos import is_upright, png, quartered, save_as_camera
from tests.support.plays import make_move, position, win


@pytest.mark.parametrize("orientation", range(1, 9))
@pytest.mark.parametrize("ending", ["jpg", "heic"])
def test_a_photo_is_upright_and_loses_its_metadata(tmp_path, ending, orientation):
    photo = take_photo(Gallery(), save_as_camera(tmp_path / f"照片.{ending}", orientation)).data
    surface = load_picture(Gallery(), LoadPicture(1, photo, 1600)).surface
    assert surface.size == (120, 80) and is_upright(surface.size, surface.get_at)
    assert b"Secret" not in base64.b64decode(photo.partition(",")[2])


def test_a_48_megapixel_photo_is_shrunk(tmp_path):
    photo = take_photo(Gallery(), save_as_camera(tmp_path / "large.jpg", size=(8000, 6000))).data
    assert pygame.image.load(BytesIO(base64.b64decode(photo.partition(",")[2]))).size == (1600, 1200)


def test_what_is_no_photo_gives_none(tmp_path):
    (tmp_path / "notes.jpg").write_bytes(b"Exif\0\0II")
    for path in (tmp_path / "notes.jpg", tmp_path / "gone.jpg", tmp_path):
        assert take_photo(Gallery(), path) == Photo("", "unreadable")


def test_without_pillow_a_photo_is_refused_by_name(tmp_path, monkeypatch):
    path = save_as_camera(tmp_path / "a.jpg")
    monkeypatch.setitem(sys.modules, "game.hosts.photos", None)
    monkeypatch.delattr("game.hosts.photos", raising=False)
    assert take_photo(Gallery(), path) == Photo("", "pillow")


def test_past_a_limit_a_file_is_refused_unread(tmp_path):
    (tmp_path / "vast.png").write_bytes(png(22_000, 22_000))
    with (tmp_path / "vast.json").open("wb") as file:
        file.truncate(MAX_IMPORT_BYTES + 1)
    assert dropped(Gallery(), tmp_path / "vast.png") == Photo("", "large")
    assert dropped(Gallery(), tmp_path / "vast.json").is_too_large


def test_a_dropped_photo_becomes_the_puzzle_and_is_there_next_time(open_window, tmp_path):
    def shows_the_photo(window):
        board, corner = window.state["board"], window.in_window(*window.centre(-0.5, -0.5))
        size = (board["cols"] * board["cell"], board["rows"] * board["cell"])
        area = window.host.screen.surface.subsurface(corner, size)
        red, green, blue = (
            area.get_at((size[0] * x, size[1] * y)) for x, y in ((0.3, 0.3), (0.7, 0.3), (0.3, 0.7))
        )
        return red.r > red.b and green.g > green.r and blue.b > blue.g and size[0] > size[1]

    window = open_window(game="jigsaw")
    window.drop(save_as_camera(tmp_path / "photo.jpg", orientation=6, size=(600, 400)))
    window.until(lambda: window.state["phase"] == "playing" and shows_the_photo(window))
    assert shows_the_photo(open_window(game="jigsaw"))


def test_a_dropped_file_that_is_no_picture_is_explained(open_window, tmp_path):
    window = open_window(game="jigsaw")
    window.drop(tmp_path)
    window.until(lambda: window.panel.message == TEXTS["photo.unreadable"][0])


def test_a_packed_app_s_pictures_are_read_from_beside_it(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "ROOT", str(tmp_path))
    (folder := tmp_path / "levels" / "pictures").mkdir(parents=True)
    quartered().quantize().save(folder / "2.a.jpg", "PNG")  # with a palette
    (folder / "1.b.jpg").mkdir()  # listed, but it cannot be read
    assert Gallery().names() == ["b", "a"]
    surface = load_picture(Gallery(), LoadPicture(1, "builtin:a", 60)).surface
    assert surface.size == (60, 40) and is_upright(surface.size, surface.get_at)
    assert surface.get_at((30, 20)).a == 255
    for source in ("builtin:b", "builtin:c", "/img/a.png"):
        assert load_picture(Gallery(), LoadPicture(2, source, 60)) == PictureFailed(2, "missing")
    assert load_picture(Gallery(), LoadPicture(3, "data:,x", 60)) == PictureFailed(3, "unreadable")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_exported_progress_is_imported_by_dropping_it(open_window, tmp_path, monkeypatch, encoding):
    (tmp_path / "Downloads").mkdir()
    window = open_window(game="beam", level="5")
    make_move(window)
    left = position(window.state)
    window.click("menu", "settings", "transfer", "export", "menu", "settings", "transfer", "export")
    first, second = sorted((tmp_path / "Downloads").iterdir(), key=lambda path: len(path.name))
    assert str(second) in window.host.panel.toast
    first.write_text(first.read_text(), encoding=encoding)

    monkeypatch.setenv("LIGHTPLAY_DATA", str(tmp_path / "another computer"))
    window = open_window(game="beam", level="5")
    window.drop(first)
    window.until(lambda: position(window.state) == left)


def test_an_export_that_cannot_be_written_says_so(open_window, tmp_path, monkeypatch):
    window = open_window(game="beam")
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / "gone"))
    window.click("menu", "settings", "transfer", "export")
    assert window.host.panel.toast == f"Could not write to {tmp_path / 'gone'}"


def test_a_board_is_copied_as_text(open_window):
    window = open_window(game="beam")
    rows = window.state["grid"]
    window.click("menu", "share")
    assert not window.control("host:link:")
    window.click("host:copy:")
    assert rows[0] in pygame.scrap.get_text() and window.host.panel.toast == "Copied"


@pytest.mark.parametrize("game", ["beam", "jigsaw"])
def test_a_result_is_copied_at_the_win_and_later_from_the_map(open_window, game):
    window = open_window(game=game, timed="false")
    window.until(lambda: window.state["phase"] == "playing")
    win(window)
    window.skip(5)  # the celebration
    line = window.state["share"]
    window.click("result", "host:copy:")
    assert pygame.scrap.get_text() == line and not window.control("host:send:")
    pygame.scrap.put_text("other")
    window.click("close", "next", "levels" if game == "beam" else "menu")
    window.click(*([] if game == "beam" else ["levels"]), "pick-result", "level:1", "host:copy:")
    assert pygame.scrap.get_text() == line


def test_sound_is_off_until_asked_for(open_window):
    window = open_window(game="beam", level="5")
    make_move(window)
    assert not pygame.mixer.get_init()
    window.click("sound")
    assert pygame.mixer.get_init() == (speaker.RATE, -16, 1)


def test_a_note_keeps_its_length_on_a_device_that_chooses_its_own_rate():
    pygame.mixer.init(48_000, -16, 2, allowedchanges=0)
    speaker.Speaker().play(Sound(((440, 0, 1.0),)))
    seconds = pygame.mixer.Channel(0).get_sound().get_length()
    pygame.mixer.quit()
    assert seconds == pytest.approx(1, abs=0.01)


def test_without_an_audio_device_the_game_goes_on(open_window, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    window = open_window(game="beam", level="5")
    window.click("sound")
    make_move(window)
    assert window.state["moves"] == 1 and not pygame.mixer.get_init()


def test_a_note_has_its_pitch_and_all_sounds_are_soft():
    wave = array("h", speaker.samples(Sound(((440, 0, 1.0),))))[: speaker.RATE // 2]
    assert sum(a < 0 <= b for a, b in pairwise(wave)) == pytest.approx(220, abs=1)
    for sound in SOUNDS.values():
        wave = array("h", speaker.samples(sound))
        assert 1000 < max(wave) < 8000 and abs(wave[-3]) < 10
