"""The panel under hasty fingers and any keyboard."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, PHONE

BEAM = '<lightplay-game game="beam" level="3" load="eager"></lightplay-game>'
FOCUS = """(game) => {
  const focused = game.shadowRoot.activeElement, dialog = focused?.closest("[role=dialog]");
  const [box, all] = [focused, dialog].map((each) => each?.getBoundingClientRect());
  return dialog && {
    command: focused.dataset.command,
    isLocked: focused.ariaDisabled === "true",
    isShown: box.top >= all.top && box.bottom <= all.bottom + 1,
  };
}"""


def double_tap(player, button):
    """The events carry their times, so a slow machine cannot make two single taps of it."""
    box, page = button.bounding_box(), player.page
    at = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    session, start = page.context.new_cdp_session(page), page.evaluate("Date.now()") / 1000
    for count in (1, 2):
        when = {"timestamp": start + 0.15 * (count - 1)}
        page.wait_for_function(f"Date.now() >= {1000 * when['timestamp']}")
        if page.evaluate("navigator.maxTouchPoints"):
            session.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [at], **when})
            session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": [], **when})
        else:
            for kind in ("mousePressed", "mouseReleased"):
                click = {"type": kind, "button": "left", "clickCount": count}
                session.send("Input.dispatchMouseEvent", {**click, **at, **when})
        page.keyboard.press("Shift")  # it queues behind the tap's click
        player.caught_up()  # so the panel has changed under the finger


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["mouse", "touch"])
@pytest.mark.parametrize(("name", "level"), [("Next", 4), ("Again", 3)])
def test_a_double_tap_on_a_result_is_one_action(new_page, visit, device, name, level):
    player = visit(page := new_page(**device), BEAM).ready()
    player.win()
    page.get_by_role("dialog").get_by_role("button", name=name).click(trial=True)
    double_tap(player, page.get_by_role("dialog").get_by_role("button", name=name))
    state = player.wait(phase="playing")
    assert (state["level"], state["moves"], state["hint"]) == (level, 0, None)
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_double_tap_on_the_editors_play_takes_no_hint(phone, visit):
    player = visit(phone, BEAM).ready()
    player.command("edit")
    double_tap(player, phone.get_by_role("button", name="Play"))
    assert player.wait(mode="board")["hint"] is None


def test_a_double_tap_on_undo_is_two(phone, visit):
    player = visit(phone, BEAM.replace('"3"', '"20"')).ready()
    player.move()
    player.move()
    double_tap(player, phone.get_by_role("button", name="Undo"))
    player.wait(moves=0)


def test_shortcuts_work_in_a_russian_layout(page, visit):
    player = visit(page, BEAM).ready()
    page.locator("canvas").focus()
    key = {"type": "keyDown", "key": "р", "code": "KeyH", "text": "р"}
    page.context.new_cdp_session(page).send("Input.dispatchKeyEvent", key)
    player.wait(lambda state: state["hint"])


@pytest.mark.parametrize("opener", ["Menu", "Levels"])
@pytest.mark.parametrize("key", ["Tab", "Shift+Tab"])
def test_the_keyboard_goes_round_a_dialog_and_back_to_its_opener(phone, visit, opener, key):
    player = visit(phone, BEAM + "<input>").ready()
    phone.get_by_role("button", name=opener).press("Enter")
    expect(phone.get_by_role("dialog")).to_have_attribute("aria-modal", "true")
    stops = []
    for _ in range(60):
        phone.keyboard.press(key)
        stops.append(player.evaluate(FOCUS))
    assert all(stop and stop["isShown"] and not stop["isLocked"] for stop in stops), stops
    assert [stop["command"] for stop in stops].count(stops[0]["command"]) > 1
    phone.keyboard.press("Escape")
    expect(phone.get_by_role("button", name=opener)).to_be_focused()


@pytest.mark.parametrize("showing", ["chooser", "pause", "result"])
def test_a_notice_is_seen_over_a_card(phone, visit, showing):
    phone.add_init_script("""const post = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (message, ...rest) {
          if (message.event?.text === "fail") message.event = {type: "Import", text: "nonsense"};
          post.call(this, message, ...rest);
        }""")
    player = visit(
        phone, '<lightplay-game load="eager"></lightplay-game>' if showing == "chooser" else BEAM
    ).ready()
    if showing == "pause":
        player.command("pause")
    elif showing == "result":
        player.win()
    phone.get_by_role("dialog").wait_for()
    player.command("fail")
    notice = phone.locator(".notice")
    expect(notice).to_have_text(phone.get_by_role("log").locator("div").last.text_content())
    expect(notice).to_be_in_viewport(ratio=1)
    expect(phone.get_by_role("dialog")).to_be_visible()
