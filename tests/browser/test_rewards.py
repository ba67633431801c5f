"""Rewards on real sites whose author upgrades, and then edits.

The fixture has the posts of two blogs that the packages of commit 6e2fbe1 built, and what a reader stored there.
"""

import json
import shutil

import pytest
from playwright.sync_api import expect

from dev.bench.staging import store
from tests.browser.test_saving import stored_keys
from tests.support.browser import DESKTOP, PROFILE_ORIGIN, open_profile
from tests.support.commands import REPO, eventually, run
from tests.support.hexo import Blog
from tests.support.packages import BuiltSite
from tests.support.photos import shot
from tests.support.player import Player

WAS = json.loads((REPO / "tests" / "fixtures" / "v3" / "blog.json").read_bytes())
HUGO_CONFIG = """baseURL = "http://blog.localhost/blog/"
[[module.mounts]]
source = "layouts"
target = "layouts"
[[module.mounts]]
source = "node_modules/lightplay-site/hugo"
target = "layouts"
"""


class HexoSite(Blog):
    def __init__(self, folder, packages):
        super().__init__(folder, url=f"{PROFILE_ORIGIN}/blog")
        self.link(packages)
        self.write("db.json", json.dumps(WAS["hexo"]["db"]))

    def build(self, posts):
        shutil.rmtree(self.folder / "source" / "_posts", ignore_errors=True)
        for number, name in enumerate(WAS["photos"]):
            self.write(f"source/{name}", shot(size=(600 + number, 400)))
        for name, text in posts.items():
            self.post(name, text)
        self.generate()


class HugoSite(BuiltSite):
    """The page of a post that was renamed stays behind, as it does without --cleanDestinationDir."""

    def __init__(self, folder, packages):
        super().__init__(folder, packages)
        self.add_module("lightplay-site", packages / "lightplay-site")
        self.write("hugo.toml", HUGO_CONFIG)
        self.write("layouts/all.html", '<!doctype html><html lang="en"><head></head><body>{{ .Content }}')

    def build(self, posts):
        shutil.rmtree(self.folder / "content", ignore_errors=True)
        for number, name in enumerate(WAS["photos"]):
            self.write(f"static/{name}", shot(size=(600 + number, 400)))
        for name, text in posts.items():
            text = text.replace("{% endon_win", "{% /on_win").replace("{% endbeam", "{% /beam")
            self.write(f"content/{name}.md", "---\n---\n" + text.replace("{%", "{{<").replace("%}", ">}}"))
        run("hugo", cwd=self.folder)
        self.finish()


@pytest.mark.parametrize(("generator", "kind"), [("hexo", HexoSite), ("hugo", HugoSite)])
def test_a_reward_stays_with_its_winner(browser, server, packages, tmp_path, generator, kind):
    site, posts, was = kind(tmp_path / "site", packages), dict(WAS["posts"]), WAS[generator]
    site.build(posts)
    server.mount("/blog/", site.public)
    server.put("/", "")

    def opened(post):
        """Each game's reward if it shows, and else its moves."""
        page.goto(f"{PROFILE_ORIGIN}/blog/{post}/")
        for number in range(page.locator("lightplay-game").count()):
            game = page.locator("lightplay-game").nth(number)
            game.evaluate("(game, number) => (game.id = `game${number}`)", number)
            moves = Player(page, f"#game{number}").ready().caught_up()["moves"]
            yield game.locator(".lightplay-reward").all_inner_texts() or moves

    with open_profile(browser, tmp_path / "profile", server, **DESKTOP) as context:
        page = context.new_page()
        page.goto(PROFILE_ORIGIN)
        store(page, was["entries"])
        found = {post: list(opened(post)) for post in posts}
        assert found == {"a-first": [0], "b-won": [["Quince"]], "c-begun": [1], "d-board": [["Medlar"]]}
        eventually(lambda: [key.count("-") > 2 for key in stored_keys(page, "reward/")] == [True, True])
        page.goto(was["link"])
        assert Player(page).ready().state["rival"]
        page.goto(f"{PROFILE_ORIGIN}/blog/c-begun/")
        Player(page).ready().move()

        # Each won or begun game gets one edit, and those that share their photo change their order.
        above = posts["a-first"].replace("Apple", "Pear")
        posts["0-renamed"] = posts.pop("b-won")
        posts["c-begun"] = f"{above}\n\n{posts['c-begun']}"
        posts["d-board"] = posts["d-board"].replace("beam_board", 'beam_board pictures="images/b.jpg"', 1)
        posts["0-new"] = above.replace("Pear", "Plum")
        site.build(posts)
        found = {post: list(opened(post)) for post in posts}
        assert found == {
            "a-first": [0],
            "0-new": [0],
            "0-renamed": [["Quince"]],
            "c-begun": [0, 2],
            "d-board": [["Medlar"]],
        }
        page.goto(f"{PROFILE_ORIGIN}/blog/0-new/")
        Player(page).ready().win()
        expect(page.get_by_text("Plum")).to_be_visible()
        assert list(opened("a-first")) == [0]
