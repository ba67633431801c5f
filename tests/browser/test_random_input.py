"""A seeded monkey at the page: whatever it does, nothing is logged and both games can still be won."""

import random

from tests.support.browser import IN_MOTION
from tests.support.player import Player
from tests.support.pointers import Mouse, Touch

INPUTS = 700
KEYS = [
    "ArrowLeft",
    "ArrowRight",
    "ArrowUp",
    "ArrowDown",
    "Enter",
    "Space",
    "Escape",
    "Tab",
    "Control+z",
    *"hrupte",
]
COMMANDS = ["hint", "undo", "redo", "restart", "next", "pause", "resume", "resume", "menu", "close"]
COMMANDS += ["spread", "gallery", "start"]
SIZES = [(320, 568), (568, 320), (390, 700), (900, 700)]
HOOKS = [
    "Lightplay.cleanup(box)",
    "Lightplay.unload()",
    "box.replaceChildren()",
    "Lightplay.hooks('#box').cleanup()",
    "document.body.classList.toggle('dark-mode')",
    "document.documentElement.lang = document.documentElement.lang === 'en' ? 'zh' : 'en'",
]
MOUNT = "(options) => void Lightplay.hooks('#box', options).init()"
GAME = "box.querySelector('lightplay-game')"
PRESS_BUTTON = f"""(choice) => {{
  const buttons = {GAME}?.shadowRoot.querySelectorAll("[data-command]:not([data-command^=host], [inert] *)") ?? [];
  buttons[Math.floor(choice * buttons.length)]?.click();
}}"""


def test_random_inputs_log_no_error(new_page, visit):
    page = new_page(has_touch=True, **IN_MOTION)
    page.add_init_script(
        "addEventListener('lightplay:error', (event) => console.error(event.detail.message))"
    )
    # A poster that is dragged as a file can leave the driver's mouse waiting for ever.
    page.add_init_script("addEventListener('dragstart', (event) => event.preventDefault(), true)")
    no_swiping_back = "<style>html { overscroll-behavior: none; touch-action: pan-y } * { margin: 0 }</style>"
    visit(page, '<div id="box" style="position: fixed; inset: 0"></div>', head=no_swiping_back)
    rng, mouse, touch = random.Random(2026), Mouse(page), Touch(page)
    phases = set()

    def point():
        """Often on a piece, where most can go wrong."""
        state = page.evaluate(f"{GAME}?.state") or {}
        phases.add((state.get("game"), state.get("phase")))
        if state.get("pieces") and rng.random() < 0.6:
            piece = rng.choice(state["pieces"])
            return piece["x"], piece["y"] + 48
        return rng.uniform(0, page.viewport_size["width"]), rng.uniform(60, page.viewport_size["height"])

    def mount():
        options = {
            "game": rng.choice(["beam", "jigsaw", "jigsaw", None]),
            "level": rng.choice([None, 1, 4, 9]),
        }
        page.evaluate(MOUNT, options)
        if rng.random() < 0.8:
            page.evaluate(f"{GAME}.ready.then(() => {{}})")

    def hook():
        page.evaluate("void (" + rng.choice(HOOKS) + ")")
        mount()

    def resize():
        if page.evaluate("document.fullscreenElement") is None:
            page.set_viewport_size(dict(zip(("width", "height"), rng.choice(SIZES), strict=True)))

    actions = {
        lambda: rng.choice([mouse, touch]).tap(*point()): 20,
        lambda: page.mouse.move(*point()): 20,
        lambda: rng.choice([page.mouse.down, page.mouse.up])(): 15,
        lambda: page.keyboard.press(rng.choice(KEYS)): 20,
        lambda: page.evaluate(f"(name) => void {GAME}?.command(name)", rng.choice(COMMANDS)): 10,
        lambda: page.evaluate(PRESS_BUTTON, rng.random()): 10,
        lambda: touch.drag(point(), point()): 2,
        resize: 1,
        mount: 1,
        hook: 1,
    }
    mount()
    for action in rng.choices(list(actions), list(actions.values()), k=INPUTS):
        action()
    page.mouse.up()

    assert {("beam", "playing"), ("jigsaw", "playing")} <= phases
    for game in ("beam", "jigsaw"):
        page.evaluate("(game) => Lightplay.init(box, {game, level: 2, timed: false}).then(() => {})", game)
        assert Player(page).win()
