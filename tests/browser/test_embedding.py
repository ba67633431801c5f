"""The ways to embed that docs/embedding.md describes, besides Hexo."""

import json
import re

import pytest

from tests.support.commands import REPO, eventually
from tests.support.player import Player
from tests.support.pointers import Mouse
from tests.support.server import Server

MANUAL = (REPO / "docs" / "embedding.md").read_text(encoding="utf-8")
POLICY = re.search(r"^default-src .*", MANUAL, re.MULTILINE)[0]

# As blogs have it: `init` gets no arguments, is not awaited and may come twice; `cleanup` comes late.
MANAGER = """<script>
  const games = new Map();
  const GameManager = {
    register: (name, game) => games.set(name, game),
    initGame(name) { games.get(name).init(); },
    cleanupGame(name) { games.get(name).cleanup(); },
    cleanupAll() { games.forEach((_, name) => this.cleanupGame(name)); },
  };
  for (const game of ["beam", "jigsaw"]) {
    GameManager.register(game, Lightplay.hooks(`#${game}`, {game, level: 1, seed: 7}));
  }
  function navigate(name) {
    document.querySelector("article").innerHTML = `<div id="${name}"></div>`;
    GameManager.cleanupAll();
    for (const game of [...games.keys(), ...games.keys()]) GameManager.initGame(game);
  }
</script><article></article>"""


@pytest.mark.parametrize("game", ["beam", "jigsaw"])
def test_the_documented_policy_is_enough_for_the_standalone_page(page, server, game):
    server.headers["Content-Security-Policy"] = POLICY
    page.goto(server.url(f"/games/?game={game}&level=1"))
    assert Player(page).ready().win()["phase"] == "won"


def test_a_post_needs_no_style_permission(phone, server):
    server.headers["Content-Security-Policy"] = POLICY.replace("; style-src 'self'", "")
    markup = '<script src="/games/lightplay.js"></script><lightplay-game game="jigsaw"></lightplay-game>'
    phone.goto(
        server.put("/post/", f'<!doctype html><meta name="viewport" content="width=device-width">{markup}')
    )
    assert Player(phone).start().win()["phase"] == "won"


def test_the_site_runs_under_any_sub_path(page, server, site):
    page.goto(server.mount("/我的 博客/v1.2/", site) + "index.html?game=jigsaw&level=1")
    assert Player(page).ready().win()["phase"] == "won"
    assert not [path for path in server.requests if not path.startswith("/我的 博客/v1.2/")]


def test_an_iframe_from_another_origin_is_won(page, server):
    markup = re.search(r"<iframe.*</iframe>", MANUAL, re.DOTALL)[0].replace("/games/", server.url("/games/"))
    with Server() as blog:
        page.goto(blog.put("/", f'<body style="margin: 0">{markup}'))  # so both have the same coordinates
        player = Player(page.frames[1], pointer=Mouse(page))
        assert player.ready().win()["level"] == 3


def test_a_blogs_own_manager_drives_the_games(page, visit):
    def games_running():
        return page.evaluate("async () => (await Lightplay.diagnostics())?.games ?? 0")

    player = visit(page, MANAGER)
    page.evaluate("navigate('beam'); navigate('none'); navigate('jigsaw')")  # all in mid-load
    moves = player.ready().move()["moves"]
    page.evaluate("navigate('beam')")
    assert player.ready().win()["game"] == "beam"
    page.evaluate("navigate('jigsaw')")
    assert player.ready().state["moves"] == moves
    assert (page.locator("lightplay-game").count(), games_running(), len(page.workers)) == (1, 1, 1)
    page.evaluate("navigate('none')")
    eventually(lambda: games_running() == 0)


def test_the_manual_lists_every_custom_property():
    sources = (REPO / "static" / "src" / name for name in ("lightplay.js", "page/styles/frame.css"))
    code = "".join(source.read_text(encoding="utf-8") for source in sources)
    colours = (REPO / "static/src/page/colours.js").read_text(encoding="utf-8")
    code += " --lightplay-".join(["", *json.loads(re.search(r"const names = (.*);", colours)[1])])
    assert set(re.findall(r"--lightplay-[a-z-]+", MANUAL)) == set(re.findall(r"--lightplay-[a-z-]+", code))
