"""The element and the hooks, as a page's script uses them."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.player import Player
from tests.support.sites import FILES

BOX = '<div id="box"></div>'
BEAM = '<lightplay-game game="beam" level="9"></lightplay-game>'
JIGSAW = '<lightplay-game game="jigsaw" level="3"></lightplay-game>'
DARK = [26, 26, 46]
CORNER_PIXEL = """(game) => {
  const copy = new OffscreenCanvas(1, 1).getContext("2d");
  copy.drawImage(game.canvas, 0, 0);
  return [...copy.getImageData(0, 0, 1, 1).data.slice(0, 3)];
}"""


def test_init_gives_the_same_element_for_equal_options_and_replaces_it_for_others(page, visit):
    visit(page, BOX)
    assert page.evaluate("""async () => {
      const [a, b] = await Promise.all([
        Lightplay.init("#box", {game: "beam", level: 2}), Lightplay.init(box, {level: "2", game: "beam"})]);
      const c = await Lightplay.init(box, {game: "jigsaw", timed: false});
      return [a === b, a.isConnected, box.children.length, c.state.game, c.state.phase, c.state.secondsLeft];
    }""") == [True, False, 1, "jigsaw", "playing", None]


@pytest.mark.parametrize(
    ("leave", "delay"),
    [("Lightplay.cleanup(box)", 0), ("Lightplay.unload()", 60), ("box.replaceChildren()", 60)],
)
@pytest.mark.cold
def test_cleanup_in_mid_load_rejects_with_abort_error(page, visit, server, leave, delay):
    held = server.fault(FILES["app"], hold=True)
    visit(page, BOX)
    name = page.evaluate(f"""async () => {{
      const loading = Lightplay.init(box, {{game: "beam"}}).catch((error) => error.name);
      if ({delay}) await new Promise((resolve) => setTimeout(resolve, {delay}));
      {leave};
      return loading;
    }}""")
    assert name == "AbortError"
    held.end()
    assert page.evaluate("Lightplay.init(box, {game: 'beam'}).then((game) => game.state.phase)") == "playing"


def test_hooks_never_reject_and_suit_the_manager(page, visit):
    visit(page, BOX)
    assert page.evaluate("""async () => {
      for (const hooks of [Lightplay.hooks("#absent"), Lightplay.hooks("!!"), Lightplay.hooks("#box", {game: "x"})]) {
        await hooks.cleanup();
        await hooks.init();
        await hooks.cleanup();
      }
      const {manager} = Lightplay;
      manager.register("puzzle", Lightplay.hooks("#box", {game: "jigsaw"}));
      manager.cleanupGame("unknown");
      manager.initGame("puzzle");
      const counts = [(await manager.initGame("puzzle")).state.game, box.children.length];
      manager.cleanupGame("puzzle");
      return [...counts, box.children.length];
    }""") == ["jigsaw", 1, 0]


def test_unload_saves_and_the_next_game_starts_a_new_worker(page, visit):
    visit(page, BOX)
    page.evaluate("Lightplay.init(box, {game: 'beam', level: 9})")
    Player(page).move()
    with page.workers[0].expect_event("close"):
        page.evaluate("Lightplay.unload(); Lightplay.init(box, {game: 'beam', level: 9})")
    assert (Player(page).state["moves"], len(page.workers)) == (1, 1)


@pytest.mark.cold
def test_the_worker_stays_warm_for_a_minute(page, visit):
    page.clock.install()
    visit(page, BEAM).ready()
    page.evaluate("Lightplay.cleanup()")
    page.clock.fast_forward(50_000)
    assert page.evaluate("Lightplay.diagnostics()")["games"] == 0
    with page.workers[0].expect_event("close"):
        page.clock.fast_forward(11_000)


def test_events_bubble_and_state_is_read_only(page, visit):
    page.add_init_script("""window.heard = [];
      for (const name of ["ready", "change", "won", "lost", "error"])
        addEventListener("lightplay:" + name, () => heard.at(-1) === name || heard.push(name));""")
    player = visit(page, '<lightplay-game game="beam"></lightplay-game>').ready()
    player.evaluate("(game) => { game.state.moves = 9; game.state.board.cols = 1; game.state = null; }")
    assert (player.state["moves"], player.state["board"]["cols"]) == (0, 7)
    player.win()
    assert [name for name in page.evaluate("heard") if name != "change"] == ["ready", "won"]
    assert "change" in page.evaluate("heard")


def test_commands_resolve_once_state_shows_them(page, visit):
    player = visit(page, BEAM).ready()
    player.move()
    steps = [("undo", 0, "playing"), ("redo", 1, "playing"), ("pause", 1, "paused"), ("resume", 1, "playing")]
    for name, moves, phase in [*steps, ("nonsense", 1, "playing"), ("restart", 0, "playing")]:
        player.command(name)
        assert (player.state["moves"], player.state["phase"]) == (moves, phase)


def test_a_changed_attribute_changes_the_game_and_a_moved_element_plays_on(page, visit):
    player = visit(page, BEAM + BOX).ready()
    player.evaluate("(game) => { game.setAttribute('level', 2); game.setAttribute('game', 'jigsaw'); }")
    player.wait(game="jigsaw", level=2, phase="playing")
    moved = (
        "async (game) => { const {canvas} = game; box.append(game); await 0; return canvas === game.canvas; }"
    )
    assert player.evaluate(moved)
    assert player.win()


@pytest.mark.parametrize("attribute", ["game", "board"])
def test_html_in_an_attribute_stays_text_in_the_message(page, visit, attribute):
    player = visit(page, f'<lightplay-game {attribute}="<img src=x onerror=alert(1)>"></lightplay-game>')
    player.wait(phase="error")
    expect(page.locator(".fault")).to_contain_text("<img" if attribute != "board" else "i")
    assert page.locator('img[src="x"]').count() == 0


def test_a_damaged_link_is_explained_in_the_readers_language(page, server):
    page.goto(server.url("/games/?lang=zh&board=>..,.*&game=beam"))
    expect(page.locator(".fault")).to_contain_text("第 2 行第 3 列：各行长短不一")


def test_html_in_a_title_stays_text(page, visit):
    title = "<img src=x onerror=alert(1)>"
    visit(page, f'<lightplay-game board="title: {title}\n>./\n..*"></lightplay-game>').ready()
    expect(page.locator(".titles")).to_contain_text(title)
    assert page.locator('img[src="x"]').count() == 0


@pytest.mark.parametrize(
    "darken",
    [
        lambda page: page.emulate_media(color_scheme="dark"),
        lambda page: page.evaluate("document.documentElement.dataset.theme = 'dark'"),
        lambda page: page.evaluate("document.body.classList.add('dark-mode')"),
        lambda page: page.evaluate("document.querySelector('lightplay-game').setAttribute('theme', 'dark')"),
        lambda page: page.evaluate("document.documentElement.dataset.darkreaderScheme = 'dark'"),
    ],
    ids=["media", "data-theme", "class", "attribute", "Dark Reader"],
)
def test_dark_mode_follows_the_page_live(page, visit, darken):
    player = visit(page, BEAM).ready()
    player.move()
    player.command("menu")
    expect(page.get_by_role("dialog")).to_have_css("background-color", "rgb(247, 243, 234)")
    darken(page)
    for part in (page.locator(".frame"), page.get_by_role("dialog")):
        expect(part).to_have_css("background-color", "rgb(26, 26, 46)")
    player.wait(lambda _: player.evaluate(CORNER_PIXEL) == DARK, moves=1)


def test_the_language_is_the_pages_unless_the_element_has_its_own(page, visit):
    player = visit(page, BEAM, lang="zh-CN").ready()
    expect(page.get_by_role("button", name="提示")).to_be_visible()
    player.evaluate("(game) => (game.lang = 'en')")
    expect(page.get_by_role("button", name="Hint")).to_be_visible()


@pytest.mark.parametrize(("selector", "size"), [("body *", "14px"), ("*", "28px")], ids=["post", "root too"])
def test_the_blogs_css_cannot_break_the_panel_but_custom_properties_restyle_it(page, visit, selector, size):
    hostile = """ { font-size: 50px !important; line-height: 4 !important; letter-spacing: 9px }
      lightplay-game { display: inline; direction: rtl; --lightplay-background: rgb(1, 2, 3) }
      canvas, button, div { display: none }</style>"""
    player = visit(page, f"<style>{selector}{hostile}{BEAM}").ready()
    expect(page.locator(".frame")).to_have_css("font-size", size)  # it follows the root, up to twice
    expect(page.locator(".frame")).to_have_css("background-color", "rgb(1, 2, 3)")
    assert player.win()


@pytest.mark.parametrize("markup", [BEAM, JIGSAW], ids=["beam", "jigsaw"])
def test_a_game_fits_a_phone_sharply_with_buttons_for_fingers(new_page, visit, markup):
    player = visit(page := new_page(**PHONE | {"device_scale_factor": 3}), markup).start()
    for size in [(320, 568), (568, 320), (390, 844), (844, 390)]:
        page.set_viewport_size({"width": size[0], "height": size[1]})
        player.wait(
            lambda _: player.evaluate("({canvas}) => canvas.clientWidth === canvas.parentNode.clientWidth")
        )
        assert_fits(page, player, size)


def assert_fits(page, player, size):
    frame = page.locator(".frame").bounding_box()
    assert frame["width"] <= size[0] and frame["height"] <= size[1]
    player.wait(lambda _: player.evaluate("({canvas}) => canvas.width === 3 * canvas.clientWidth"))
    for button in page.locator(".tools button, .corner button").all():
        box = button.bounding_box()
        assert min(box["width"], box["height"]) >= 44
        assert box["x"] + box["width"] <= frame["x"] + frame["width"]
        assert box["y"] + box["height"] <= frame["y"] + frame["height"]


@pytest.mark.parametrize("has_api", [True, False])
def test_full_screen_keeps_the_game_going(page, visit, has_api):
    if not has_api:
        page.add_init_script("delete Element.prototype.requestFullscreen")
    player = visit(page, JIGSAW).ready()
    small = player.move()["board"]
    page.get_by_role("button", name="Full screen", exact=True).click()
    player.wait(lambda state: state["board"]["cell"] > small["cell"])
    assert page.locator("dialog").count() == (0 if has_api else 1)
    moves = player.move()["moves"]
    page.get_by_role("button", name="Leave full screen").click()
    player.wait(board=small, moves=moves, phase="playing")


@pytest.mark.parametrize(
    ("away", "back"),
    [
        ("scrollTo(0, 5000)", "scrollTo(0, 0)"),
        (
            "dispatchEvent(new PageTransitionEvent('pagehide'))",
            "dispatchEvent(new PageTransitionEvent('pageshow'))",
        ),
        ("hide(true)", "hide(false)"),
    ],
    ids=["off screen", "bfcache", "hidden tab"],
)
def test_a_game_out_of_sight_is_suspended(page, visit, away, back):
    # A headless browser never hides a tab.
    page.add_init_script("""window.hide = (value) => {
      Object.defineProperty(document, "hidden", {value, configurable: true});
      document.dispatchEvent(new Event("visibilitychange"));
    }""")
    player = visit(page, JIGSAW + '<div style="height: 6000px"></div>').ready()
    player.move()
    page.evaluate(away)
    player.evaluate("(game) => new Promise((seen) => new IntersectionObserver(() => seen()).observe(game))")
    player.caught_up()
    steps, left = page.evaluate("Lightplay.diagnostics()")["steps"], player.state["secondsLeft"]
    # The clock's next tick would be a timer of the worker's, and due before this one.
    page.workers[0].evaluate("new Promise((due) => setTimeout(due, 1100))")
    assert page.evaluate("Lightplay.diagnostics()")["steps"] == steps
    assert (player.state["phase"], player.state["secondsLeft"]) == ("playing", left)
    page.evaluate(back)
    player.wait(lambda state: state["secondsLeft"] < left)


def test_keys_are_taken_only_while_the_game_has_focus(page, visit):
    player = visit(page, BEAM + "<input id='reply'>").ready()
    player.move()
    page.locator("#reply").press_sequentially("hurry up")
    assert (page.locator("#reply").input_value(), player.caught_up()["moves"]) == ("hurry up", 1)
    player.evaluate("(game) => game.canvas.focus()")
    page.keyboard.press("u")
    player.wait(moves=0, phase="playing")


def test_the_index_page_offers_both_games_and_takes_attributes_from_its_query(page, server):
    page.goto(server.url("/games/"))
    page.get_by_role("button", name="Jigsaw Piece").click()
    page.get_by_role("button", name="Timed levels").click()
    Player(page).wait(game="jigsaw", level=1)
    page.goto(server.url("/games/index.html?game=beam&level=4&lang=zh&theme=dark"))
    Player(page).wait(game="beam", level=4)
    expect(page.get_by_role("button", name="提示")).to_be_visible()


def test_settings_lead_to_the_licences_and_the_source_archive(phone, visit):
    visit(phone, '<lightplay-game game="beam" load="eager"></lightplay-game>').ready().command("settings")
    with phone.context.expect_page() as opened:
        phone.get_by_role("button", name="Licences").tap()
    expect(opened.value.get_by_role("row", name="pygame-ce 2")).to_contain_text("LGPL")
    with opened.value.expect_download() as download:
        opened.value.get_by_role("link", name="Our source archive").tap()
    assert download.value.path().read_bytes().startswith(b"PK")
