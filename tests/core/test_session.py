import json

import pytest

from game.cues import Sound
from game.events import Import, Pointer, View, Visibility
from game.hosts.wire import Differ
from game.paint.icons import ICONS
from tests.support.driver import Driver
from tests.support.plays import make_move, win

both_games = pytest.mark.parametrize("game", ["beam", "jigsaw"])


def commands(dialog):
    return [button.command for section in dialog.sections for button in section.buttons]


def test_the_chooser_leads_to_each_game_and_back():
    driver = Driver()
    assert commands(driver.panel.dialog) == [
        "play:beam", "play:jigsaw", "play:beam:daily", "play:jigsaw:daily", "play:beam:placing",
    ]  # fmt: skip
    for game in ("beam", "jigsaw"):
        driver.command(f"play:{game}")
        assert driver.state["game"] == game
        driver.command("menu")
        assert "games" in commands(driver.panel.dialog)
        driver.command("games")
        assert driver.state["game"] is None


@both_games
def test_the_loop_sleeps_and_draws_nothing_while_nothing_moves(game):
    driver = Driver(game=game)
    driver.settle()
    driver.send()
    assert (driver.sleep, driver.frame.dirty) == (None, [])


def test_a_running_clock_wakes_the_loop_once_a_second_without_drawing():
    driver = Driver(game="jigsaw", level=3)
    make_move(driver)
    driver.run(12)
    for _ in range(3):
        driver.run(1)
        assert (driver.sleep, driver.frame.dirty) == (pytest.approx(1, abs=0.05), [])


@both_games
def test_sound_is_off_until_asked_for_and_then_remembered(game):
    driver = Driver(game=game)
    win(driver)
    assert not any(isinstance(cue, Sound) for cue in driver.cues)
    driver.command("sound")
    later = Driver(storage=driver.storage, game=game)
    win(later)
    assert any(isinstance(cue, Sound) for cue in later.cues)


@both_games
@pytest.mark.parametrize("command", ["pause", "menu", "help"])
def test_the_board_takes_no_move_while_it_is_covered(game, command):
    driver = Driver(game=game, level=3)
    driver.command(command)
    make_move(driver)
    assert driver.state["moves"] == 0


def test_a_modal_dialog_holds_the_clock_and_escape_closes_it():
    driver = Driver(game="jigsaw", level=3)
    make_move(driver)
    driver.command("help")
    left = driver.state["secondsLeft"]
    driver.run(200)
    driver.key("Escape")
    assert (driver.panel.dialog, driver.state["secondsLeft"]) == (None, left)


def test_a_release_without_its_press_is_ignored():
    driver = Driver(game="jigsaw")
    before = driver.state
    driver.send(Pointer("move", 50, 50), Pointer("up", 50, 50))
    assert driver.state == before


@both_games
@pytest.mark.parametrize("lang", ["en", "zh"])
def test_every_dialog_can_be_shown(game, lang):
    """Follows each button of the menu, and each button of what that opens."""
    driver = Driver(View(286, 402, lang=lang), game=game)
    driver.command("menu")
    for command in commands(driver.panel.dialog):
        driver = Driver(View(286, 402, lang=lang), game=game)
        driver.command(command)
        panel = driver.panel
        sections = panel.dialog.sections if panel.dialog else ()
        buttons = [
            *panel.tools,
            *panel.corner,
            *(button for section in sections for button in section.buttons if button.command),
        ]
        assert len(panel.tools) <= 6
        pictures = [
            each.icon for section in sections if section.style == "gallery" for each in section.buttons
        ]
        assert all(button.label and button.icon in ("", *ICONS, *pictures) for button in buttons)


def test_a_large_dense_screen_is_drawn_within_the_pixel_budget():
    assert View(390, 700, 3).pixels == (1170, 2100)
    width, height = View(3840, 2160, 2).pixels
    assert width * height == pytest.approx(3_200_000, rel=0.01)


def test_a_drag_sends_the_page_one_piece():
    driver, differ = Driver(game="jigsaw", level=10), Differ()
    piece = driver.state["pieces"][7]
    driver.send(Pointer("down", piece["x"], piece["y"]), Pointer("move", 100, 100))
    driver.settle()
    assert json.loads(json.dumps(differ.changes(driver.frame)))["state"]["level"] == 10
    driver.send(Pointer("move", 105, 100))
    assert differ.changes(driver.frame) == {"items": {"pieces": {7: driver.state["pieces"][7]}}}


@both_games
@pytest.mark.parametrize("command", ["nonsense", "redo", "resume", "level:9999"])
def test_a_command_that_does_not_apply_leaves_the_menu_open(game, command):
    driver = Driver(game=game, level=3)
    driver.command("menu")
    menu = driver.panel.dialog
    driver.command(command)
    assert driver.panel.dialog == menu
    driver.command("hint")
    assert driver.panel.dialog is None


@both_games
def test_a_notice_goes_over_a_card_that_hides_the_message(game):
    driver = Driver(game=game, level=3)
    driver.send(Import("nonsense"))
    assert driver.panel.message and not driver.panel.notice
    driver.run(10)
    driver.command("pause")
    driver.send(Import("nonsense"))
    assert driver.panel.dialog and driver.panel.notice == driver.announced[-1]
    driver.run(10)
    assert not driver.panel.notice


def test_a_notice_waits_until_the_game_is_seen():
    driver = Driver(game="beam", **{"data-link": "cut"})
    notice = driver.panel.message
    driver.send(Visibility(False))
    driver.run(60)
    driver.send(Visibility(True))
    assert driver.panel.message == notice and "cut short" in notice
    driver.run(60)
    assert driver.panel.message != notice
