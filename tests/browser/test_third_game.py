"""A game that is one folder and one line in the registry reaches the page and the Hexo tags."""

import pytest
from playwright.sync_api import expect

from tests.support.packages import build_packages
from tests.support.player import Player
from tests.support.third_game import LEVEL_2, project_with_lamps


@pytest.fixture
def packages(built_once):
    return built_once("lamps", lambda folder: build_packages(folder, project_with_lamps(folder / "project")))


@pytest.mark.cold
def test_it_is_won_in_a_post_on_a_phone_across_a_reload(blog, server, phone):
    blog.configure(url="http://localhost/blog")
    blog.post("lamps", "{% lightplay lamps level=2 shape=Star lang=zh %}")
    blog.generate()
    phone.goto(server.mount("/blog/", blog.public) + "lamps/")
    expect(phone.locator(".cover .name")).to_have_text("点灯")
    assert "/lamps-" in phone.locator(".poster img").get_attribute("src")

    player = Player(phone).start()
    player.tap(*player.cell(LEVEL_2[0], 0))
    player.wait(moves=1)
    player.evaluate("() => Lightplay.unload()")  # which waits for the save
    phone.reload()
    player.evaluate("(game) => game.setAttribute('load', 'eager')")
    assert player.ready().state["moves"] == 1
    player.tap(*player.cell(LEVEL_2[1], 0))
    assert player.wait(phase="won")["lamps"] == [True] * 5


def test_the_chooser_offers_it_and_the_element_follows_its_attribute(packages, server, page):
    page.goto(server.mount("/three/", packages / "hexo-lightplay" / "site") + "?level=2&shape=star")
    player = Player(page).ready()
    expect(page.locator(".cards .label")).to_have_text(["Beam", "Jigsaw", "Lamps"])
    page.click('[data-command="play:lamps"]')
    player.wait(game="lamps")
    for lamp in LEVEL_2:
        player.tap(*player.cell(lamp, 0))
    player.wait(phase="won")

    assert player.evaluate("(game) => game.getAttribute('shape')") == "star"
    player.evaluate("(game) => game.setAttribute('shape', 'cube')")
    expect(page.locator(".fault")).to_contain_text('shape must be disc or star, not "cube"')


def test_the_tag_knows_its_levels_and_attributes(blog):
    cases = {
        "{% lightplay chess %}": "game must be beam or jigsaw or lamps",
        "{% lightplay lamps level=4 %}": "from 1 to 3",
        "{% lightplay lamps shape=cube %}": "shape must be disc or star",
        "{% lightplay beam shape=star %}": "only lamps takes shape",
        "{% lightplay lamps pictures=/a.jpg %}": "only beam or jigsaw takes pictures",
    }
    for cause, message in zip(cases.values(), blog.mistakes(list(cases)), strict=True):
        assert cause in message
