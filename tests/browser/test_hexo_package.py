"""The npm package on real Hexo sites, as the author's guide has it."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.support.commands import REPO
from tests.support.hexo import Blog, games_on, tags_in
from tests.support.player import Player


@pytest.fixture
def package(dist):
    [archive] = dist.glob("hexo-lightplay-*.tgz")
    return archive


@pytest.mark.parametrize(("hexo", "guide"), [("hexo7", "authors.md"), ("hexo", "authors.zh.md")])
def test_every_example_of_the_guide_is_won(tmp_path, package, server, page, hexo, guide):
    text = (REPO / "docs" / guide).read_text(encoding="utf-8")
    posts = re.findall(r"```markdown\n(.*?)```", text, re.S)
    blog = Blog(tmp_path)
    blog.npm_install(package, hexo)
    settings = "".join(re.findall(r"```yaml\n(.*?)```", text, re.S))
    blog.write("_config.yml", f"url: http://localhost/blog\ntheme: plain\npermalink: ':title/'\n{settings}")
    for name in ("images/dusk.jpg", "photos/1.jpg", "photos/2.jpg"):
        blog.write(f"source/{name}", (REPO / "pictures" / "lighthouse.jpg").read_bytes())
    for number, example in enumerate(posts):
        blog.post(f"p{number}", example)
    result = blog.generate()
    assert "WARN" not in result.stdout + result.stderr and len(posts) >= 3
    assert f'"version": "{7 if hexo == "hexo7" else 8}.' in (tmp_path / "package.json").read_text()

    for number, example in enumerate(posts):
        page.goto(server.mount("/blog/", blog.public) + f"p{number}/")
        player = Player(page).ready()
        if "\n\ntitle:" in example:
            player.win()
            player.command("next")
        assert player.win()["share"].endswith(page.url)
        expect(page.locator(".lightplay-reward")).to_have_count(int("on_win" in example))
    assert any(path.startswith("/blog/photos/") for path in server.requests)


def test_a_site_with_both_installs_gets_one_copy_and_is_told(tmp_path, package, hexo_site):
    blog = Blog(tmp_path, lightplay={"path": "play"})
    blog.npm_install(package)
    blog.install_as(hexo_site)
    blog.post("a", "{% lightplay beam %}")
    result = blog.generate()
    assert "delete scripts/lightplay.js" in result.stdout + result.stderr
    assert tags_in(blog.read("a/index.html"), "script") == [{"src": "/play/lightplay.js"}]
    assert len(list(blog.public.rglob("lightplay.*.data"))) == 1
    for name in ("scripts", "_lightplay"):
        shutil.rmtree(tmp_path / name)
    result = blog.generate()
    assert "WARN" not in result.stdout + result.stderr
    assert games_on(blog.public / "a" / "index.html") == [{"game": "beam"}]


def test_it_runs_bundled_and_beside_the_sites_own_games_page(tmp_path, hexo_site, server, page, new_page):
    blog = Blog(tmp_path, plugins=["hexo-filter-optimize"])  # it loses its own bundle under a sub-path
    blog.install_as(hexo_site)
    layout = tmp_path / "themes" / "plain" / "layout" / "index.njk"
    layout.write_text(layout.read_text().replace("</head>", '<link rel="icon" href="/favicon.ico"></head>'))
    blog.write("source/games/index.md", "---\ntitle: Games\n---\nMy shelf.\n\n{% lightplay board=>/,.* %}")
    blog.generate()
    server.mount("/", blog.public)
    address = server.mount("/games/", blog.public / "games")
    page.goto(address)
    assert Player(page).ready().win() and "/bundle.js" in server.requests
    expect(page.get_by_text("My shelf.")).to_be_visible()
    page.goto(address + "index.html?game=beam&level=2")
    page.wait_for_url("**/play.html?*")
    assert Player(page).ready().state["level"] == 2

    unscripted = new_page(java_script_enabled=False)
    unscripted.goto(address)
    expect(unscripted.get_by_role("link", name="Play Beam in the post")).to_be_visible()
    assert unscripted.locator("img").bounding_box()["height"] == 480
