"""The npm package on real Hexo sites, as the author's guide has it."""

import json
import re

import pytest
from playwright.sync_api import expect

from dev.bench.staging import store
from tests.support.blogs import THEMES
from tests.support.browser import DESKTOP, PROFILE_ORIGIN, open_profile
from tests.support.commands import REPO, eventually
from tests.support.hexo import Blog, block, previewing
from tests.support.locations import has_location
from tests.support.photos import phone_photo, shot
from tests.support.player import Player
from tests.support.plays import position
from tests.support.shelf import english
from tests.support.sites import fetch

BOARD = "{% lightplay board=>/,.* load=eager %}"
IS_SHOWN = "(image) => image.complete && image.naturalWidth"


@pytest.fixture
def package(dist):
    [archive] = dist.glob("hexo-lightplay-*.tgz")
    return archive


@pytest.mark.parametrize(("hexo", "guide"), [("hexo7", "authors.md"), ("hexo", "authors.zh.md")])
def test_every_example_of_the_guide_is_won(tmp_path, package, server, page, hexo, guide):
    text = (REPO / "docs" / guide).read_text(encoding="utf-8")
    posts = re.findall(r"```markdown\n(.*?)```", text, re.S)
    blog = Blog(tmp_path)
    blog.npm_install(package)
    blog.link_hexo(hexo)
    settings = "lightplay:\n" + "".join(re.findall(r"```yaml\nlightplay:\n(.*?)```", text, re.S))
    blog.write("_config.yml", f"url: http://localhost/blog\ntheme: plain\npermalink: ':title/'\n{settings}")
    for name in ("images/dusk.jpg", "photos/1.jpg", "photos/2.jpg"):
        blog.write(f"source/{name}", shot(orientation=6))
    for number, example in enumerate(posts):
        blog.post(f"p{number}", example)
    assert "WARN" not in blog.generate() and len(posts) >= 3
    assert f'"version": "{7 if hexo == "hexo7" else 8}.' in (tmp_path / "package.json").read_text()

    for number, example in enumerate(posts):
        page.goto(server.mount("/blog/", blog.public) + f"p{number}/")
        player = Player(page).ready()
        if "\n\ntitle:" in example:
            player.win()
            player.command("next")
        assert player.win()["share"].partition("#")[0].endswith(page.url)
        expect(page.locator(".lightplay-reward")).to_have_count(int("on_win" in example))
    assert any("/albums/" in path for path in server.requests)
    assert not any(path.startswith(("/blog/photos/", "/blog/images/")) for path in server.requests)


def test_it_runs_bundled_and_beside_the_sites_own_games_page(tmp_path, packages, server, page, new_page):
    blog = Blog(tmp_path, plugins=["hexo-filter-optimize"])  # it loses its own bundle under a sub-path
    blog.link(packages)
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


def assert_has_its_picture(player):
    message = player.page.locator("#message").inner_text()
    failures = ("missing", "blocked", "unreadable", "gone")
    assert not any(english(f"failure.{kind}") in message for kind in failures) and "album" not in message


def test_a_phone_pays_little_for_a_heic_a_heavy_photo_or_one_on_a_closed_host(blog, host, server, phone):
    blog.write("source/a.jpg", phone_photo())
    blog.write("source/a.heic", shot("HEIF"))
    names = ("a.jpg", "a.heic", host.put("/a.jpg", shot()))
    blog.pages(
        [
            f"{{% lightplay size=4 load=tap pictures={name} %}}" + "\n\n![](/a.heic)" * ("heic" in name)
            for name in names
        ]
    )
    server.mount("/", blog.public)
    server.mount("/games/", blog.public / "games")
    for number in range(3):
        server.requests.clear()
        phone.goto(server.url(f"/p{number}/"))
        player = Player(phone)
        expect(phone.locator(".poster .photo")).to_have_attribute("src", re.compile("^/games/photos/"))
        assert player.start().state["board"]["rows"] == 3
        assert_has_its_picture(player)
        photos = [blog.at(path) for path in server.requests if re.search(r"/photos/|/a\.jpg", path)]
        assert 0 < sum(path.stat().st_size for path in photos) <= 300_000
        if number == 1:
            assert phone.locator("main > p img").evaluate(IS_SHOWN) == 600


def test_an_authors_pack_is_played_in_a_post_without_a_layout_and_on_the_games_page(blog, server, page):
    blog.write("my levels.txt", "title: Mine\n>./\n..*\n\n>/\n.*")
    blog.configure(url="http://localhost/blog", lightplay={"levels": "my levels.txt"})
    blog.post(
        "a", "{% lightplay beam level=1 load=tap %}" + block("Quince", name="on_win"), "\nlayout: false"
    )
    blog.generate()
    page.goto(server.mount("/blog/", blog.public) + "a/")
    expect(page.locator(".poster img")).to_have_js_property("naturalWidth", 3 * 160 + 96)  # cells and margins
    state = Player(page).start().state
    assert state["grid"] == [">./", "..*"] and Player(page).win()
    expect(page.get_by_text("Quince")).to_be_visible()
    page.goto(server.url("/blog/games/?game=beam&level=2"))
    assert Player(page).ready().state["grid"] == [">/", ".*"]


@pytest.mark.parametrize("theme", THEMES)
def test_a_reward_works_under_a_themes_lazy_loader_and_with_its_tabs(blog, server, page, watch, theme):
    watch.allow("other origin", "ERR_NAME_NOT_RESOLVED", "is not defined|not a function")  # the themes' CDNs
    config = THEMES[theme](blog)
    lazily = {"next": True, "butterfly": {"enable": True, "field": "post"}, "fluid": {"onlypost": True}}
    config.setdefault("theme_config", {})["lazyload"] = lazily[theme]
    blog.configure(url="http://localhost/blog", skip_render="vendor/**", **config)
    blog.write("source/a.jpg", shot())
    panes = "".join(f"<!-- tab {word} -->\nPane {word}\n<!-- endtab -->\n" for word in ("One", "Two"))
    tabs = "" if theme == "fluid" else block(panes, "Hints", "tabs")
    blog.post("a", f"![](/a.jpg)\n\n{BOARD}\n\n" + block(f"![](/a.jpg)\n\n{tabs}", name="on_win"))
    blog.generate()
    assert re.search("<img [^>]*(data-src|data-lazy-src|srcset)", blog.read("a/index.html"))
    page.goto(server.mount("/blog/", blog.public) + "a/")
    Player(page).ready().win()
    image = page.locator(".lightplay-reward img")
    eventually(lambda: image.evaluate(IS_SHOWN) == 600)
    if tabs:
        page.locator(".lightplay-reward").get_by_text("Two", exact=True).click()
        expect(page.get_by_text("Pane Two")).to_be_visible()
        expect(page.get_by_text("Pane One")).to_be_hidden()


def test_a_win_in_an_excerpt_leads_to_the_reward(blog, server, page):
    blog.configure(url="http://localhost/blog")
    layout = (blog.folder / "themes/plain/layout/index.njk").read_text()
    blog.write("themes/plain/layout/index.njk", layout.replace("post.content", "post.excerpt"))
    filler = "Words.\n\n" * 60
    blog.post("a", f"{filler}{BOARD}\n\n<!-- more -->\n\n" + block("Quince", name="on_win"))
    blog.generate()
    assert "Quince" not in blog.read("index.html")
    page.goto(server.mount("/blog/", blog.public))
    Player(page).ready().win()
    page.get_by_role("link", name="See your reward in the post").click()
    expect(page.get_by_text("Quince")).to_be_in_viewport()


def test_a_game_in_an_encrypted_post_has_its_photo_and_its_reward(tmp_path, packages, server, page):
    blog = Blog(tmp_path, plugins=["hexo-blog-encrypt"], url="http://localhost/blog").link(packages)
    blog.write("source/images/a.jpg", shot())
    tag = "{% lightplay size=2 rotate=false pictures=images/a.jpg %}"
    blog.post("a", tag + block("Quince", name="on_win"), "\npassword: secret\ntags: [trips]")
    for _ in range(2):
        blog.generate()
        assert "lightplay-game" not in blog.read("a/index.html")
    page.goto(server.mount("/blog/", blog.public) + "a/")
    page.locator("input[type=password]").fill("secret")
    page.keyboard.press("Enter")
    Player(page).ready().win()
    expect(page.get_by_text("Quince")).to_be_visible()
    assert any("/games/photos/" in path for path in server.requests)


def test_a_reload_just_after_a_save_gets_a_finished_page(blog):
    blog.post("a", "First.")
    with previewing(blog.folder) as address:
        for number in range(3):
            blog.post("a", f"Edit {number}. {{% lightplay beam level={number + 1} %}}")
            while f"Edit {number}" not in (html := fetch(f"{address}a/").decode()):
                assert "/games/lightplay.js" in html
            assert "/games/lightplay.js" in html and "data-preview" in html


def test_a_preview_shows_a_mistake_in_the_games_place_and_goes_on(blog, page):
    blog.write("source/a.jpg", shot())
    blog.post("a", "Before.\n\n{% lightplay size=2 pictures=<b>.jpg %}")
    with previewing(blog.folder) as address, page:

        def shown(words):
            eventually(lambda: words in fetch(f"{address}a/").decode())
            page.goto(f"{address}a/")

        shown("lightplay-mistake")
        expect(page.get_by_role("alert")).to_contain_text('the picture "<b>.jpg" is not among')
        blog.post("a", "{% lightplay size=2 pictures=a.jpg %}")
        shown("/games/photos/")
        assert_has_its_picture(Player(page).ready())
        assert not has_location(fetch(f"{address}a.jpg"))
        blog.post("a", f"{BOARD} {{% on_win %}}")
        shown("lightplay-mistake")
        expect(page.get_by_role("alert")).to_contain_text("it has no {% endon_win %} (line 5 of the file)")
    blog.configure(lightplay={"accent": "nice"})
    with previewing(blog.folder) as address:
        assert "_config.yml: lightplay.accent" in fetch(f"{address}a/").decode()


def test_a_reader_keeps_their_games_and_rewards_when_the_author_upgrades(blog, browser, server, tmp_path):
    """The fixture has a blog that the package of commit b9d8e69 built, and what a reader's browser stored there."""
    was = json.loads((REPO / "tests" / "fixtures" / "v2" / "blog.json").read_bytes())
    blog.configure(**was["config"])
    blog.write("db.json", json.dumps(was["db"]))
    for name, text in was["posts"].items():
        blog.post(name, text)
    for number, name in enumerate(was["photos"]):
        blog.write(f"source/{name}", shot(size=(600 + number, 400)))
    for name, text in was["texts"].items():
        blog.write(f"source/{name}", text)
    blog.generate()
    server.mount("/blog/", blog.public)
    server.put("/", "")
    with open_profile(browser, tmp_path / "profile", server, **DESKTOP) as context:
        page = context.new_page()
        page.goto(PROFILE_ORIGIN)
        store(page, was["entries"])
        for name in was["posts"]:
            server.requests.clear()
            page.goto(f"{PROFILE_ORIGIN}/blog/{name}/")
            player = Player(page).ready()
            if name.startswith("won"):
                expect(page.locator(".lightplay-reward")).to_be_visible()
            else:
                assert json.loads(json.dumps(position(player.state))) == was["positions"][name], name
                assert_has_its_picture(player)
                eventually(lambda: any("/games/photos/" in path for path in server.requests))
            assert not any(path.endswith(".jpg") and "/games/" not in path for path in server.requests), name

        # The reward has passed to the element's name, and so outlives an edit.
        blog.post("won-photo", was["posts"]["won-photo"].replace("size=2", "size=3"))
        blog.generate()
        page.goto(f"{PROFILE_ORIGIN}/blog/won-photo/")
        expect(page.get_by_text("Quince")).to_be_visible()
