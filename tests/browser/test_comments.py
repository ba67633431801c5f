"""The page's comments as a leaderboard, with the real clients of each system."""

import re

import pytest
from playwright.sync_api import expect

from game.element.challenge import Challenge, Rival, write_link
from tests.support.browser import PHONE, post
from tests.support.commands import eventually
from tests.support.comments import PAGE_SIZE, Artalk, Twikoo, Waline, waline_server
from tests.support.photos import shot
from tests.support.player import Player
from tests.support.qr import scanned

BOARD = ">./.,....,../*"  # its par is 2
GAME = f'<lightplay-game board="{BOARD}"></lightplay-game><div style="height: 1500px"></div>'


@pytest.fixture(scope="module")
def waline():
    with waline_server() as address:
        yield address


@pytest.fixture
def make_system(request, server, watch):
    watch.allow("other origin", "ERR_NAME_NOT_RESOLVED")  # Waline's server, and avatars

    def make(name):
        path = f"/{request.node.name}/"
        if name.startswith("waline"):
            return Waline(server, path, request.getfixturevalue("waline"), int(name[-1]))
        return {"twikoo": Twikoo, "artalk": Artalk}[name](server, path)

    return make


def line(server, moves, board=BOARD, seconds=9):
    link = write_link("g", Challenge("beam", Rival(moves, seconds, moves), ("b", board)))
    return f"I solved it: {server.url('/post/')}{link}"


def button(page, name):
    return page.locator("lightplay-game").get_by_role("button", name=name, exact=True)


def names(state):
    return [each["name"] for each in state["rivals"]]


@pytest.mark.parametrize("name", ["waline2", "waline3", "twikoo", "artalk"])
def test_comments_that_come_late_and_a_page_at_a_time_are_ranked_and_a_result_goes_in_the_box(
    page, visit, server, make_system, name
):
    system = make_system(name)
    system.add("Oldest", line(server, 2, seconds=3))
    for number in range(PAGE_SIZE - 6):
        system.add("Chatty", f"Nice one, number {number}")
    system.add("<i>小明</i>", line(server, 4))
    system.add("Cheat", line(server, 1))
    system.add("Cut", line(server, 3)[:-3])
    system.add("Elsewhere", line(server, 3, ">/,.*"))
    system.add("Quoter", f"> {line(server, 3)}")
    system.add("Maker", f"Try mine {server.url('/games/index.html')}?board=%3E%2F%2C.%2A&game=beam")
    system.follow(page)
    player = visit(page, GAME + system.markup).ready()
    assert player.state["rivals"] == [] and button(page, "Leaderboard").count() == 0

    page.evaluate("showComments()")
    player.wait(rivals=[{"name": "<i>小明</i>", "moves": 4, "seconds": 9}])
    page.locator(system.more).click()
    player.wait(lambda state: names(state) == ["Oldest", "<i>小明</i>"])
    button(page, "Leaderboard").click()
    page.get_by_role("button", name="<i>小明</i> 4 moves").click()
    player.wait(rival={"moves": 4, "seconds": 9})

    box = page.locator("textarea").first
    box.fill("Good game!")
    player.ready().win()
    expect(button(page, "No. 1 of 3")).to_be_visible()
    button(page, "Post my result").click()
    expect(box).to_have_value(re.compile(r"^Good game!\nI solved Beam: 2 moves ★★★ http\S+#lightplay_1_\S+$"))
    expect(box).to_be_in_viewport()
    written = box.input_value()
    box.press_sequentially(" ok")  # the system has taken the text as its own
    expect(box).to_have_value(written + " ok")
    assert system.sent == []

    page.get_by_role("button", name="Play this board").click()
    assert Player(page, ".lightplay-board lightplay-game").ready().win()["grid"] == [">\\", ".*"]


def test_on_a_page_without_a_game_a_board_still_plays_and_a_routers_next_page_has_its_own_results(
    page, visit, server, make_system
):
    system = make_system("waline2")
    system.add("Typist", "```\n>./\n..*\n```")
    system.add("Maker", f"{server.url('/games/index.html')}?board=%3E%2F%2C.%2A&game=beam")
    system.add("Ann", line(server, 3))
    visit(page, system.markup)
    assert [path for path in server.requests if path.startswith("/games/")] == ["/games/lightplay.js"]
    page.evaluate("showComments()")
    expect(page.get_by_role("button", name="Play this board")).to_have_count(2)
    page.get_by_role("button", name="Play this board").last.click()
    assert "/games/play.html#lightplay_" in Player(page).ready().win()["share"]

    page.evaluate(
        "(html) => (document.querySelector('main').innerHTML = html)", GAME + '<div id="comments"></div>'
    )
    player = Player(page).ready()
    assert player.state["rivals"] == []
    page.evaluate("showComments()")
    player.wait(lambda state: names(state) == ["Ann"])


def test_a_reader_and_a_friend_from_the_card_to_the_comments_and_back(page, new_page, server, make_system):
    system = make_system("waline2")
    server.put("/a.jpg", shot())
    head = '<meta name="lightplay-photos" content="main img"><style>img { max-width: 100% }</style>'
    markup = f'<img src="/a.jpg" alt="Dusk"><div style="height: 1500px"></div>{system.markup}<script>showComments()</script>'
    address = server.put("/海边/", post(markup, head=head))
    page.goto(address)
    page.get_by_role("button", name="Play as a jigsaw").click()
    reader = Player(page, "dialog lightplay-game").ready()
    reader.command("free:2")
    dealt = reader.state["pieces"]
    reader.win()
    button(page, "Share").click()
    expect(page.locator(".picture img")).to_be_visible()
    with page.expect_download() as saving:
        button(page, "Save").click()

    phone = new_page(**PHONE)
    phone.goto(scanned(saving.value.path().read_bytes()))
    friend = Player(phone, "dialog lightplay-game").ready()
    assert len(friend.state["pieces"]) == len(dealt) and friend.state["rival"]["moves"] == 4
    friend.win()
    button(phone, "Post my result").tap()
    expect(phone.locator("dialog")).to_have_count(0)
    expect(phone.locator("textarea")).to_be_focused()
    expect(phone.locator("textarea")).to_be_in_viewport()
    phone.locator("#wl-nick").fill("小明")
    phone.locator(system.send).tap()
    expect(phone.locator(".wl-card")).to_have_count(1)

    page.reload()
    reader.ready().command("free:2")
    reader.wait(lambda state: names(state) == ["小明"])
    button(page, "Leaderboard").click()
    eventually(lambda: sorted(page.locator(".ranks .label").all_inner_texts()) == ["You", "小明"])
