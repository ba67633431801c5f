"""Both games are won on the built site, by real mouse and real touch."""

import pytest

from tests.support.browser import IN_MOTION, PHONE
from tests.support.player import Player

GAMES = ["beam", "jigsaw"]


@pytest.mark.parametrize("game", GAMES)
def test_a_mouse_wins_on_the_standalone_page(new_page, server, game):
    page = new_page(**IN_MOTION)
    page.goto(server.url(f"/games/?game={game}&level=3&seed=7"))
    state = Player(page).ready().win()
    assert (state["game"], state["level"], state["phase"]) == (game, 3, "won")


@pytest.mark.parametrize("game", GAMES)
def test_touch_wins_in_a_post(new_page, visit, game):
    phone = new_page(**PHONE, **IN_MOTION)
    state = visit(phone, f'<lightplay-game game="{game}" level="3" seed="7"></lightplay-game>').start().win()
    assert (state["game"], state["level"], state["phase"]) == (game, 3, "won")
