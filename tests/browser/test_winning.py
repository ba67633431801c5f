"""Both games are won on the built site, by real mouse and real touch."""

import pytest

from tests.support.player import Player

GAMES = ["beam", "jigsaw"]


@pytest.mark.parametrize("game", GAMES)
def test_a_mouse_wins_on_the_standalone_page(page, server, game):
    page.goto(server.url(f"/games/?game={game}&level=3&seed=7"))
    state = Player(page).ready().win()
    assert (state["game"], state["level"], state["phase"]) == (game, 3, "won")


@pytest.mark.parametrize("game", GAMES)
def test_touch_wins_in_a_post(phone, visit, game):
    state = visit(phone, f'<lightplay-game game="{game}" level="3" seed="7"></lightplay-game>').start().win()
    assert (state["game"], state["level"], state["phase"]) == (game, 3, "won")
