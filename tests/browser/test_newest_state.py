"""How an element hears that its game has moved on. tests/saves has the rules."""

from playwright.sync_api import expect

from tests.browser.test_saving import stored_keys
from tests.support.browser import post
from tests.support.commands import eventually
from tests.support.photos import shot
from tests.support.player import Player
from tests.support.plays import position

GAP = '<div style="height: 1500px"></div>'
REWARD = "<template data-lightplay-reward><p>Quince</p></template>"
NOTE_RESTORING = "addEventListener('pageshow', (event) => (window.wasRestored = event.persisted))"


def game(attributes, inside=""):
    return f"<lightplay-game {attributes}>{inside}</lightplay-game>"


def settle(player):
    """Chromium drops a page from the back/forward cache if it is left in the middle of a write."""
    if player.state["phase"] == "playing":
        player.command("pause")  # or leaving would save the clock
    player.caught_up()
    stored_keys(player.page, "")  # a read waits for the writes before it


def go_back(page):
    """From the back/forward cache, which fires no `load` for Playwright to wait for."""
    player, address = Player(page), page.url
    page.evaluate("setTimeout(() => history.back())")
    eventually(lambda: player.evaluate("() => location.href") != address)
    assert player.evaluate("() => window.wasRestored")


def test_a_game_that_loaded_ahead_shows_the_level_that_the_reader_has_reached(phone, visit):
    first = visit(phone, game('game="beam"') + GAP + game('id="far" game="beam" load="eager"')).ready()
    far = Player(phone, "#far")
    far.wait(level=1, phase="playing")
    for _ in range(2):
        first.win()
        first.command("next")
    far.ready().wait(level=3, phase="playing")
    assert far.win()["level"] == 3


def test_coming_into_sight_draws_no_frame_while_nothing_has_changed(page, visit):
    player = visit(page, game('game="jigsaw" mode="daily" size="2"') + GAP).ready()
    frames = []
    for _ in range(4):
        page.evaluate(
            "scrollTo(0, 3000), new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
        )
        player.ready().caught_up()
        frames.append(page.evaluate("Lightplay.diagnostics()")["frames"])
    assert frames[1] == frames[-1]


def test_another_tabs_moves_show_and_the_game_does_not_split(page, visit):
    markup = game('game="jigsaw" size="3"')
    here, there = visit(page, markup).ready(), visit(page.context.new_page(), markup).ready()
    for mover, watcher in (here, there), (there, here), (here, there):
        reached = position(mover.move())
        watcher.wait(lambda state, reached=reached: position(state) == reached, phase="playing")
    eventually(lambda: len(stored_keys(page, "play/")) == 1)


def test_back_shows_what_was_played_and_won_on_another_page(page, visit, server):
    page.add_init_script(NOTE_RESTORING)
    markup = game(f'size="2" pictures="{server.put("/a.jpg", shot())}" caption="Dusk"', REWARD)
    player = visit(page, markup).ready()
    player.move()
    for finish in (Player.move, Player.win):
        settle(player)
        page.goto(server.url("/games/"))
        if finish is Player.move:  # the next time, the visit goes on by itself
            page.get_by_role("button", name="Continue").click()
        player.wait(game="jigsaw")
        reached = finish(player)
        if reached["phase"] == "won":
            expect(page.get_by_role("dialog")).to_contain_text("Dusk")
        settle(player)
        assert bool(stored_keys(page, "won/")) == (reached["phase"] == "won")
        go_back(page)
        player.wait(moves=2 if finish is Player.move else 0, phase="playing")
    expect(page.get_by_text("Quince")).to_be_visible()


def test_a_reload_or_back_goes_on_after_a_friends_link_and_a_new_tab_gets_the_challenge(page, visit, server):
    address = server.put("/post/", post(game('game="beam"')))
    sender = visit(page, game('game="beam"')).ready()
    sender.command("level:8")
    link = address + "#" + sender.win()["share"].partition("#")[2]
    sender.command("level:1")
    (tab := page.context.new_page()).goto(link)
    friend = Player(tab).ready()
    friend.win()
    friend.command("next")
    reached = position(friend.move())
    tab.reload()
    assert position(friend.ready().state) == reached
    friend.evaluate("(game) => game.replaceWith(game.cloneNode())")  # as a router does at Back
    assert position(friend.ready().state) == reached
    (fresh := page.context.new_page()).goto(link)
    assert (Player(fresh).ready().state["level"], sender.caught_up()["level"]) == (8, 1)


def test_the_daily_stays_on_its_page_and_another_post_opens_the_readers_level(page, visit, server):
    player = visit(page, game('game="jigsaw"')).ready()
    player.command("level:2")
    player.command("daily")
    eventually(lambda: stored_keys(page, "bookmark/detour/"))
    page.reload()
    assert player.ready().state["mode"] == "daily"
    page.goto(server.put("/other/", post(game('game="jigsaw"'))))
    assert player.ready().state["level"] == 2
