"""Chromium profiles that the sites of commits 6674859 (v1), b9d8e69 (v2) and 6e2fbe1 (v3) wrote.
They must always open, whole."""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, PROFILE_ORIGIN, open_profile, post
from tests.support.commands import REPO
from tests.support.player import Player
from tests.support.plays import position

FIXTURES = REPO / "tests" / "fixtures"


class Reader:
    def __init__(self, context, server, folder):
        self._context, self._server = context, server
        # Each post's markup, and the state that the old site showed there last.
        self.posts = json.loads((folder / "profile.json").read_bytes())
        self.page = context.new_page()

    def visit(self, name, in_new_tab=False):
        page = self._context.new_page() if in_new_tab else self.page
        self._server.put(f"/{name}/", post(self.posts[name]["markup"]))
        page.goto(f"{PROFILE_ORIGIN}/{name}/")
        return Player(page).ready()


@pytest.fixture
def reader(browser, server, tmp_path, version):
    shutil.unpack_archive(FIXTURES / version / "profile.zip", tmp_path)
    for name in ("a", "b"):
        server.put(f"/{name}.jpg", (REPO / "levels" / "pictures" / "06.lighthouse.jpg").read_bytes())
    with open_profile(browser, tmp_path, server, **DESKTOP) as context:
        yield Reader(context, server, FIXTURES / version)


all_versions = pytest.mark.parametrize("version", ["v1", "v2", "v3"])


@all_versions
def test_every_post_resumes_with_its_picture_and_its_undo_history(reader, server):
    for name, left in reader.posts.items():
        if left["state"].get("phase") == "won":
            continue
        player = reader.visit(name)
        assert position(player.state) == position(left["state"]), name
        assert reader.page.get_by_role("button", name="Try again").count() == 0, name
        if player.state["moves"]:
            player.command("resume")
            player.command("undo")
            assert player.state["moves"] == left["state"]["moves"] - 1, name
    if link := reader.posts.get("link"):
        assert {path for path in server.requests if path.endswith(".jpg")} == {link["picture"]}


@pytest.mark.parametrize(("version", "plays"), [("v1", 6), ("v2", 9), ("v3", 8)])
def test_records_settings_the_draft_and_what_was_set_aside_are_there(reader, plays):
    page, player = reader.page, reader.visit("beam")
    player.command("levels")
    expect(page.locator('[data-command="level:1"] .earned')).to_have_count(3)
    player.command("close")
    expect(page.get_by_role("button", name="Sound", pressed=True)).to_be_visible()
    player.command("shelf")
    expect(page.locator('.slot > :first-child[aria-disabled="false"]')).to_have_count(plays)
    page.get_by_role("button", name="Draft").first.click()
    assert player.wait(mode="editor")["grid"][0] == "#......"


@pytest.mark.parametrize("version", ["v2", "v3"])
def test_a_reward_a_best_time_a_streak_and_a_deleted_play_are_there(reader):
    page, player = reader.page, reader.visit("won")
    expect(page.get_by_text("Quince")).to_be_visible()
    player.win()
    expect(page.get_by_role("dialog")).to_contain_text(re.compile("best", re.I))
    player = reader.visit("daily")
    expect(page.get_by_role("dialog")).to_contain_text(re.compile("Today’s is won.*Streak: 1 day"))
    player.command("shelf")
    expect(page.get_by_role("button", name="Put back: Beam · Level 30")).to_be_visible()


@all_versions
def test_two_tabs_carry_one_play_over_at_once(reader):
    players = [reader.visit("photo", in_new_tab=True) for _ in range(2)]
    players[0].command("undo")
    players[1].wait(lambda state: position(state) == position(players[0].state), phase="playing")
    players[1].command("redo")
    reached = position(players[1].wait(moves=reader.posts["photo"]["state"]["moves"]))
    players[0].wait(lambda state: position(state) == reached)
    players[0].page.reload()
    assert position(players[0].ready().state) == reached
