"""A result goes from one reader's browser to another's."""

import io
import re

from PIL import Image
from playwright.sync_api import expect

from tests.support.browser import PHONE, post
from tests.support.commands import eventually
from tests.support.photos import shot
from tests.support.player import Player

TWO_GAMES = """<lightplay-game game="beam" level="3"></lightplay-game><div style="height: 3000px"></div>
  <lightplay-game id="second" size="2" pictures="/a.jpg"></lightplay-game>"""
SHARE_SHEET = """navigator.canShare = () => true;
  navigator.share = async ({text, files = []}) => {
    const bytes = await Promise.all(files.map(async (file) => [...new Uint8Array(await file.arrayBuffer())]));
    window.shared = {text, files: bytes};
  };"""


def link_in(state):
    return re.search(r"http\S+$", state["share"])[0]


def test_the_friend_gets_the_same_deal_in_the_same_game_and_sends_it_back(page, new_page, server):
    server.put("/a.jpg", shot())
    address = server.put("/post/", post(TWO_GAMES))
    page.goto(f"{address}?token=secret#comments")
    sender = Player(page, "#second").ready()
    dealt = sender.state["pieces"]
    link = link_in(won := sender.win())
    assert link.startswith(f"{address}#lightplay_") and len(link) - len(address) < 200

    friend = Player(other := new_page(), "#second")
    other.goto(link)
    state = friend.wait(phase="playing")
    assert (state["pieces"], state["rival"]["moves"]) == (dealt, won["moves"])
    expect(other.locator("#second .race")).to_be_in_viewport()
    assert Player(other).ready().state["rival"] is None
    back = link_in(friend.ready().win())
    expect(other.get_by_role("button", name="Send it back")).to_be_visible()

    page.goto(back.replace("/#", "/?token=secret#"))  # the page stays, and only its fragment changes
    assert sender.wait(lambda state: state.get("rival"))["moves"] == 0
    page.goto(link[:-9])
    expect(page.locator("#second #message")).to_contain_text("cut short")
    assert sender.wait(phase="playing")["rival"] is None


def test_on_the_games_own_page_the_link_has_no_query_and_loads_on_a_phone_unasked(page, new_page, server):
    page.goto(server.url("/games/?game=beam&level=82&utm_source=secret"))
    link = link_in(Player(page).ready().win())
    assert link.startswith(server.url("/games/#"))
    (phone := new_page(**PHONE)).goto(link)
    assert Player(phone).ready().state["level"] == 82


def test_a_card_goes_with_the_result_but_a_readers_photo_only_by_its_own_button(phone, visit):
    def shared(button):
        phone.evaluate("window.shared = null")
        phone.wait_for_timeout(400)  # or it would be the second half of a double tap
        phone.get_by_role("button", name=button, exact=True).tap()
        return eventually(lambda: phone.evaluate("window.shared"))

    phone.add_init_script(SHARE_SHEET)
    player = visit(phone, '<lightplay-game size="2"></lightplay-game>').ready()
    line = player.win()["share"]
    sent = eventually(lambda: (each := shared("Share"))["files"] and each)
    assert sent["text"] == line and Image.open(io.BytesIO(bytes(sent["files"][0]))).size == (720, 936)

    player.command("gallery")
    with phone.expect_file_chooser() as chooser:
        phone.locator('[data-command="host:photo"]').tap()
    chooser.value.set_files({"name": "mine.jpg", "mimeType": "image/jpeg", "buffer": shot()})
    phone.get_by_text("stays on this device").wait_for()
    player.command("start")
    assert "http" not in player.win()["share"]
    eventually(lambda: shared("Share with pieces of my photo")["files"])
    assert shared("Share")["files"] == []
