"""A result goes from one reader's browser to another's."""

import base64
import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.browser import PHONE, post
from tests.support.commands import eventually
from tests.support.photos import near, saved, shot
from tests.support.player import Player
from tests.support.qr import scanned

LARGEST_BOARD = ",".join([">" + "." * 23 + "/", *["." * 25] * 23, "." * 24 + "*"])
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


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def card_of(page):
    card = page.locator(".picture img")
    expect(card).to_be_visible()
    return base64.b64decode(card.get_attribute("src").removeprefix("data:image/jpeg;base64,"))


@pytest.mark.parametrize(
    ("path", "markup"),
    [
        ("/a/", 'game="beam" level="1"'),
        ("/2024/05/03/三天的海边旅行，和黄昏时候的港口/", 'size="2" pictures="/a.jpg"'),
        ("/own/", f'board="{LARGEST_BOARD}"'),
    ],
    ids=["level", "long path", "largest board"],
)
def test_with_no_share_sheet_the_card_is_shown_and_its_code_outlasts_a_chat_app(
    new_page, server, path, markup
):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    server.put("/a.jpg", shot())
    page.goto(server.put(path, post(f"<lightplay-game {markup}></lightplay-game>")))
    won = Player(page).ready().win()
    assert not [path for path in server.requests if "/card/" in path]
    button(page, "Share").click()
    card = card_of(page)
    assert scanned(card) == link_in(won) and button(page, "Send").count() == 0
    assert "solved" in page.locator(".picture img").get_attribute("alt")
    with page.expect_download() as saving:
        button(page, "Save").click()
    assert saving.value.path().read_bytes() == card
    button(page, "Copy link").click()
    eventually(lambda: page.evaluate("navigator.clipboard.readText()") == won["share"])


def test_in_wechat_the_card_is_held_and_the_link_is_copied_though_the_sheet_refuses(new_page, visit):
    agent = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) AppleWebKit/605.1.15 Version/17.4 Mobile/15E148 Safari/604.1"
    phone = new_page(**PHONE, user_agent=f"{agent} MicroMessenger/8.0.47", permissions=["clipboard-read"])
    # As in an older Chromium, where this call needs the tap that the sheet uses up.
    phone.add_init_script("""navigator.clipboard.writeText = () => new Promise(() => {});
      navigator.share = async () => { window.hadTap = navigator.userActivation.isActive; throw new TypeError(); };""")
    player = visit(phone, '<lightplay-game game="beam" level="1"></lightplay-game>').ready()
    won = player.win()
    button(phone, "Share").tap()
    card_of(phone)
    expect(phone.get_by_text("Press and hold the card")).to_be_visible()
    assert button(phone, "Save").count() == 0
    button(phone, "Send").tap()
    eventually(lambda: phone.evaluate("window.hadTap"))
    assert phone.evaluate("navigator.clipboard.readText()") == won["share"]
    player.command("transfer")
    expect(phone.locator(".body button").first).to_have_text("Copy it as text")


@pytest.mark.parametrize(
    "ending", ["MQQBrowser/15.0 Mobile/15E148 Safari/604.1", "Mobile/15E148 Safari/604.1 QQ/9.0"]
)
def test_qqs_browsers_on_an_iphone_are_not_given_the_steps_for_safari(new_page, visit, ending):
    phone = new_page(
        **PHONE, user_agent=f"Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) Version/17.4 {ending}"
    )
    visit(phone, '<lightplay-game game="beam"></lightplay-game>').ready().command("settings")
    expect(button(phone, "Move your progress")).to_be_visible()
    assert button(phone, "Add to Home Screen").count() == 0


def test_the_sheet_gets_the_card_but_a_readers_photo_is_on_it_only_by_its_own_button(phone, visit):
    phone.add_init_script(SHARE_SHEET)
    player = visit(phone, '<lightplay-game size="2"></lightplay-game>').ready()
    player.command("level:1")
    player.win()
    player.command("free:2")
    player.ready().command("gallery")
    with phone.expect_file_chooser() as chooser:
        phone.locator('[data-command="host:photo"]').tap()
    magenta = saved(Image.new("RGB", (600, 400), "magenta"), "JPEG")
    chooser.value.set_files({"name": "mine.jpg", "mimeType": "image/jpeg", "buffer": magenta})
    phone.get_by_text("stays on this device").wait_for()
    player.command("start")
    line = player.win()["share"]

    def shows_photo(card):
        colours = Image.open(io.BytesIO(card)).resize((100, 140)).getcolors(14000)
        return sum(count for count, colour in colours if near(colour, (255, 0, 255), 20)) > 300

    button(phone, "Share").tap()
    assert "http" not in line and not shows_photo(card := card_of(phone))
    phone.wait_for_timeout(400)  # or it would be the second half of a double tap
    button(phone, "Send").tap()
    assert eventually(lambda: phone.evaluate("window.shared")) == {"text": line, "files": [list(card)]}
    phone.wait_for_timeout(400)
    button(phone, "Add pieces of my photo").tap()
    eventually(lambda: shows_photo(card_of(phone)))

    # Send is pressed for another result, before that one's card has come.
    player.command("close")
    player.evaluate("""async (game) => {
      window.shared = null;
      const observer = new MutationObserver(() => {
        const send = game.shadowRoot.querySelector('[data-command^="host:send"]');
        if (send) observer.disconnect(), send.click();
      });
      observer.observe(game.shadowRoot, {childList: true, subtree: true});
      await game.command("result:level:1");
    }""")
    sent = eventually(lambda: phone.evaluate("window.shared"))
    assert "Level 1" in sent["text"] and not any(shows_photo(bytes(file)) for file in sent["files"])


@pytest.mark.parametrize("markup", [TWO_GAMES, '<div style="height: 3000px"></div><img src="/a.jpg">'])
def test_a_link_opens_though_the_theme_rewrites_the_fragment_first(page, new_page, server, markup):
    server.put("/a.jpg", shot())
    spy = '<meta name="lightplay-photos" content="main img"><script>addEventListener("scroll", () => history.replaceState(history.state, "", "#top"))</script>'
    page.goto(
        server.put(
            "/post/", post(markup + "<script>history.replaceState(null, '', '#top')</script>", head=spy)
        )
    )
    selector = "#second" if "second" in markup else "dialog lightplay-game"
    if "dialog" in selector:
        button(page, "Play as a jigsaw").click()
        Player(page, selector).ready().command("free:2")
    (friend := new_page()).goto(link_in(Player(page, selector).ready().win()))
    assert Player(friend, selector).wait(phase="playing")["rival"]["moves"] == 4


def test_a_browser_whose_list_of_style_sheets_is_frozen_plays(page, visit):
    page.add_init_script("""const own = Object.getOwnPropertyDescriptor(ShadowRoot.prototype, "adoptedStyleSheets");
      Object.defineProperty(ShadowRoot.prototype, "adoptedStyleSheets", {...own, get() { return Object.freeze([...own.get.call(this)]); }});""")
    assert visit(page, '<lightplay-game game="beam"></lightplay-game>').ready().win()["phase"] == "won"


def test_under_a_policy_that_allows_no_data_image_the_card_is_still_shown(page, visit, server, watch):
    watch.allow("Content Security Policy")
    server.headers["Content-Security-Policy"] = "img-src 'self'"
    visit(page, '<lightplay-game game="beam"></lightplay-game>').ready().win()
    button(page, "Share").click()
    expect(page.locator(".picture canvas")).to_be_visible()
