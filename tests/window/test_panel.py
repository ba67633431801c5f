"""The panel as the window draws and works it."""

import itertools
import re

import pygame
import pytest

from game.events import Pointer
from game.hosts.window import texts
from game.hosts.window.desktop import typesetter
from game.hosts.window.desktop.screen import MINIMUM_SIZE
from game.hosts.window.fonts import Face, Fonts
from game.hosts.window.panel.bars import Rows
from game.hosts.window.panel.marks import Text
from game.hosts.window.panel.taps import DoubleTaps
from game.paint.icons import ICONS
from game.paint.theme import NIGHT, PALETTES
from game.panel import Button, Dialog, Panel, Section
from tests.support.plays import win


def show(window, panel):
    window.host.present(window.frame._replace(panel=panel, cues=[]))


@pytest.mark.parametrize(("lang", "size"), [("en", MINIMUM_SIZE), ("zh", MINIMUM_SIZE), ("en", (700, 440))])
@pytest.mark.parametrize("game", ["beam", "jigsaw"])
def test_buttons_fit_a_small_window_without_overlapping(open_window, game, lang, size):
    window = open_window(game=game, lang=lang, timed="false")
    window.resize(size)
    for commands in ([], ["menu"], ["levels"], ["close", "menu", "help"]):
        window.click(*commands)
        boxes = [control.box for control in window.controls.all]
        assert all(box.left >= 0 and box.right <= size[0] and min(box.size) >= 36 for box in boxes)
        seen = [window.controls.box_of(control) for control in window.controls.all]
        assert not any(a.colliderect(b) for a, b in itertools.combinations(seen, 2))
        for control in window.controls.all:
            for mark in control.marks:
                assert not isinstance(mark, Text) or control.box.inflate(0, 20).contains(mark.box)


def test_a_long_menu_opens_at_its_top_whichever_of_its_toggles_are_on(open_window):
    window = open_window(game="jigsaw")
    window.resize(MINIMUM_SIZE)
    window.click("menu", "settings")
    assert any(control.button.pressed for control in window.controls.all)
    assert window.controls.scroll == 0


def test_tab_goes_round_the_enabled_buttons_and_back_to_the_board(open_window):
    window = open_window(game="beam")
    enabled = [button.command for button in (*window.panel.tools, *window.panel.corner) if button.enabled]
    visited = []
    for _ in range(len(enabled) + 1):
        before = window.pixels()
        window.key(pygame.K_TAB)
        visited.append(window.focus)
        assert window.pixels() != before
    assert visited == [*enabled, None]
    window.key(pygame.K_TAB, mod=pygame.KMOD_LSHIFT)
    window.key(pygame.K_SPACE)
    assert window.panel.dialog.title == "Menu"
    window.key(pygame.K_ESCAPE)
    assert window.panel.dialog is None and window.focus is None


def test_a_toggle_keeps_the_focus(open_window):
    window = open_window(game="jigsaw")
    window.click("menu", "settings", "square")
    assert window.control("square").button.pressed and window.focus == "square"


def test_a_click_beside_a_modal_dialog_closes_it_and_is_no_move(open_window):
    window = open_window(game="beam")
    window.click("menu")
    window.stroke_window((5, 300))
    assert window.panel.dialog is None and window.state["moves"] == 0


def test_a_press_that_slides_off_a_button_does_nothing(open_window):
    window = open_window(game="beam")
    window.stroke_window(window.control("menu").box.center, (300, 20))
    assert window.panel.dialog is None


def test_a_long_dialog_scrolls_by_wheel_touch_and_keys(open_window):
    window = open_window(game="beam", touch=True)
    window.resize((400, 500))
    window.click("menu", "levels")
    window.key(pygame.K_HOME)
    assert window.controls.scroll == 0 and not window.controls.box_of(window.control("level:60"))
    window.post(pygame.MOUSEWHEEL, y=-1)
    assert window.controls.scroll == 60
    x, y = window.controls.box_of(window.control("level:1")).center
    window.stroke_window((x, y), (x, y - 20), (x, y - 50))
    assert window.controls.scroll == pytest.approx(110) and window.panel.dialog.title == "Levels 1–60"
    window.key(pygame.K_END)
    assert window.controls.box_of(window.control("level:60")).h == window.control("level:60").box.h
    window.key(pygame.K_TAB, mod=pygame.KMOD_LSHIFT)
    assert window.controls.box_of(window.controls.focused).h == window.controls.focused.box.h


@pytest.mark.parametrize("theme", PALETTES)
def test_the_panel_follows_the_theme_round_a_night_board(open_window, theme):
    surface = open_window(game="beam", theme=theme).host.screen.surface
    assert {surface.get_at((0, y))[:3] for y in range(surface.height)} == {
        PALETTES[theme].background,
        NIGHT.background,
    }


def test_every_icon_is_drawn_and_differs(open_window):
    window, drawn = open_window(), set()
    for name in ICONS:
        show(window, Panel("", corner=(Button("x", "", name),)))
        drawn.add(hash(window.pixels()))
    assert len(drawn) == len(ICONS)


def test_any_text_can_be_shown(open_window):
    window = open_window()
    for text in ("", " ", "\0", "<svg>&", "a\nb", "\u200b", "😀", "\ud800", "长" * 300, "w" * 3000):
        buttons = (Button("x", text, "star", note=text),)
        sections = tuple(Section(buttons, text, style) for style in ("row", "list", "tiles"))
        show(window, Panel(text, text, tools=buttons, message=text))
        show(window, Panel(text, dialog=Dialog(text, (text,), sections, code=text)))
        assert all(control.box.right <= window.host.screen.size[0] for control in window.controls.all)


@pytest.mark.parametrize(
    ("variables", "title"),
    [
        ({"LANG": "zh_CN.UTF-8"}, "光影游戏"),
        ({"LANG": "en_US.UTF-8", "LANGUAGE": "zh_TW:en"}, "光影游戏"),
        ({"LANG": "de_DE.UTF-8"}, "Lightplay"),
    ],
)
def test_it_follows_the_system_s_language(open_window, monkeypatch, variables, title):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    window = open_window(lang="")
    assert window.panel.title == window.host.screen.window.title == title


def test_without_system_fonts_it_speaks_english_in_pygame_s_own(open_window, monkeypatch):
    for name in ("LATIN", "CHINESE"):
        monkeypatch.setattr(typesetter, name, "nosuchfont")
    assert open_window(lang="zh").panel.title == "Lightplay"


def test_chinese_has_its_own_glyphs_and_wraps_before_no_punctuation():
    letters, face = typesetter.SystemTypesetter(), Face(14)
    system_fonts = Fonts(letters)
    glyphs = [letters.font(letter, face).render(letter, True, "white") for letter in "光影"]
    assert len({pygame.image.tobytes(glyph, "RGBA") for glyph in glyphs}) == 2
    assert not letters.font("关", face).name.endswith("JP")
    text = "转动镜子，把光引向目标。Then press Next，继续。"
    for width in range(60, 200, 7):
        lines = system_fonts.wrap(text, face, width)
        assert "".join(lines).replace(" ", "") == text.replace(" ", "")
        assert all(system_fonts.width(line, face) <= width and line[0] not in "，。" for line in lines)


def test_both_languages_are_complete():
    for english, chinese in texts.TEXTS.values():
        assert re.search("[一-鿿]", chinese) and re.findall("{.*?}", english) == re.findall("{.*?}", chinese)


def test_a_double_click_on_a_result_is_one_action(open_window):
    window = open_window(game="beam", level="3")
    win(window)
    window.until(lambda: window.control("next"))
    x, y = window.controls.box_of(window.control("placing")).inflate(-8, 0).midleft
    window.host.panel.taps = DoubleTaps(lambda: 0.0)
    window.stroke_window((x, y))
    assert window.controls.at(Pointer("down", x, y))
    window.stroke_window((x, y))
    assert (window.state["level"], window.state["hint"], window.panel.dialog) == (61, None, None)


def test_shortcuts_work_in_a_russian_layout(open_window):
    window = open_window(game="beam", level="3")
    window.post(pygame.KEYDOWN, key=ord("р"), mod=0, unicode="р", scancode=pygame.KSCAN_H)
    window.until(lambda: window.state["hint"])


@pytest.mark.parametrize("size", [(844, 390), (390, 844), (1280, 720), (1920, 1080)])
def test_in_full_screen_the_board_has_85_percent(size):
    stage = Rows.of(size, is_fullscreen=True).stage(size)
    assert stage.w * stage.h >= 0.85 * size[0] * size[1]


@pytest.mark.parametrize("size", [(360, 480), (480, 320), (844, 390), (390, 844), (1280, 720)])
@pytest.mark.parametrize("is_fullscreen", [False, True])
def test_nothing_of_the_panel_covers_the_board(open_window, monkeypatch, size, is_fullscreen):
    monkeypatch.setattr(Rows, "of", lambda size, _, of=Rows.of: of(size, is_fullscreen))
    window = open_window(game="beam", level="62")
    window.resize(size)
    panel = window.host.panel
    for step in (
        lambda: window.click("hint"),
        lambda: window.click("menu", "calendar", "daily:"),
        lambda: panel.tell("Copied"),
    ):
        step()
        panel.paint()
        assert not [part for part in panel._bars if part.box.colliderect(panel.stage)]
        words = " ".join(part.text for part in panel._bars if isinstance(part, Text))
        assert size[0] < 800 or (panel.toast or window.panel.message)[:12] in words


def test_a_puzzle_is_started_from_one_screen_and_its_result_covers_nothing(open_window):
    window = open_window(game="jigsaw", size="3", caption="Words " * 30)
    window.until(lambda: window.state["phase"] == "playing")
    win(window)
    window.skip(2)
    window.until(lambda: window.panel.dialog and window.frame.surface.height == window.host.panel.stage.h)
    assert window.host.panel.stage.bottom < window.control("more-pieces").box.top - 80
    window.click("menu", "gallery", "counts", "count:16", "start")
    window.until(lambda: len(window.state["pieces"]) == 16)
