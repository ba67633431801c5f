"""A Chromium profile that the site of commit 6674859 wrote. It must always open, whole."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, PROFILE_ORIGIN, open_profile, post
from tests.support.commands import REPO
from tests.support.player import Player
from tests.support.plays import position

FIXTURES = REPO / "tests" / "fixtures" / "v1"
# Each post's markup, and the state that the old site showed there last.
POSTS = json.loads((FIXTURES / "profile.json").read_bytes())


@pytest.fixture
def profile(browser, server, tmp_path):
    shutil.unpack_archive(FIXTURES / "profile.zip", tmp_path)
    for name in ("a", "b"):
        server.put(f"/{name}.jpg", (REPO / "levels" / "pictures" / "lighthouse.jpg").read_bytes())
    with open_profile(browser, tmp_path, server, **DESKTOP) as context:
        yield context


def visit(page, server, name):
    server.put(f"/{name}/", post(POSTS[name]["markup"]))
    page.goto(f"{PROFILE_ORIGIN}/{name}/")
    return Player(page).ready()


def test_every_post_resumes_with_its_picture_and_its_undo_history(profile, server):
    page = profile.new_page()
    for name, left in POSTS.items():
        player = visit(page, server, name)
        assert position(player.state) == position(left["state"]), name
        assert page.locator(".action button").count() == 0, name
        if player.state["moves"]:
            player.command("resume")
            player.command("undo")
            assert player.state["moves"] == left["state"]["moves"] - 1, name
    poster, played = "/a.jpg", POSTS["link"]["picture"]
    assert [path for path in server.requests if path.endswith(".jpg")] == [poster, played]


def test_records_settings_the_draft_and_what_was_set_aside_are_there(profile, server):
    page = profile.new_page()
    player = visit(page, server, "beam")
    player.command("levels")
    expect(page.locator('[data-command="level:1"] .earned')).to_have_count(3)
    player.command("menu")
    expect(page.get_by_role("button", name="Sound", pressed=True)).to_be_visible()
    player.command("shelf")
    expect(page.locator('.slot > :first-child[aria-disabled="false"]')).to_have_count(6)
    page.get_by_role("button", name="Draft").first.click()
    assert player.wait(mode="editor")["grid"][0] == "#......"


def test_two_tabs_carry_one_play_over_at_once(profile, server):
    players = [visit(profile.new_page(), server, "photo") for _ in range(2)]
    players[0].command("undo")
    reached = [position(players[0].state), position(players[1].move())]
    players[0].page.reload()
    assert position(players[0].ready().state) == reached[1]
    players[0].command("shelf")
    players[0].page.locator(".slot > :first-child").nth(1).click()
    players[0].wait(lambda state: position(state) == reached[0])
