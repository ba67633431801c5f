"""Real Hugo, Astro and VitePress sites, built by the recipes in docs/sites.md."""

import json
import os
import re
import shlex
import shutil
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from tests.support.commands import REPO, eventually, free_port, run, running
from tests.support.hexo import tags_in
from tests.support.locations import locations_in
from tests.support.packages import NODE_MODULES, Project
from tests.support.photos import shot
from tests.support.player import Player
from tests.support.sites import fetch

HUGO_LAYOUT = """<!doctype html><html lang="en"><head><meta charset="utf-8"><title>Blog</title></head><body>
{{ if .IsHome }}{{ range site.RegularPages }}{{ .Summary }}{{ end }}{{ else }}{{ .Content }}{{ end }}</body></html>"""


def recipe(heading):
    """The code blocks under a heading of the manual, by their language."""
    text = (REPO / "docs" / "sites.md").read_text(encoding="utf-8")
    [section] = (part for part in re.split(r"^#+ ", text, flags=re.M) if part.startswith(f"{heading}\n"))
    return dict(re.findall(r"```(\w+)\n(.*?)```", section, re.S))


def follow(project, commands):
    env = os.environ | {"ASTRO_TELEMETRY_DISABLED": "1", "npm_config_prefer_offline": "true"}
    for line in commands.splitlines():
        run(*shlex.split(line), cwd=project.folder, env=env)


@pytest.fixture(scope="session")
def installed(built_once, packages):
    def install(folder):
        folder.mkdir()
        shutil.copy(packages / "lightplay-site.tgz", folder / "lightplay-site-VERSION.tgz")
        follow(Project(folder, None), recipe("Hugo, Astro and any static site")["sh"])

    return built_once("site-package", install)


@pytest.fixture
def project(tmp_path, installed):
    """`project(built, generator)` has the package, and a generator from npm."""

    def project(built, *generators):
        folder = shutil.copytree(installed, tmp_path / "site", symlinks=True, copy_function=os.link)
        project = Project(folder, folder / built)
        for name in generators:
            project.add_module(name, NODE_MODULES / name)
            project.add_module(f".bin/{name}", NODE_MODULES / ".bin" / name)
        return project

    return project


@pytest.fixture
def hugo(project):
    site = project("public")
    site.write("hugo.toml", f'baseURL = "http://localhost/blog/"\n{recipe("Hugo")["toml"]}')
    site.write("layouts/all.html", HUGO_LAYOUT)
    site.write("static/images/dusk.jpg", shot(orientation=6))
    return site


def assert_is_won_with_a_reward(page):
    player = Player(page).ready()
    assert "Well done!" not in page.inner_text("body")
    player.win()
    expect(page.locator(".lightplay-reward b, .lightplay-reward strong")).to_have_text("Well done!")


def assert_is_private(site):
    assert locations_in(site.public) == {}


def test_hugo(hugo, server, page):
    hugo.write("content/posts/a.md", f"---\ntitle: A\nsummary: Words\n---\n{recipe('Hugo')['markdown']}")
    hugo.write("content/posts/b/own.heic", shot("HEIF"))
    boards = "{{< beam_board pictures=`own.heic` >}}\n>./\n..*\n\n>.\\\n*./\n#..\n{{< /beam_board >}}"
    reward = "{{< on_win >}}*Quince*{{< /on_win >}}"
    hugo.write("content/posts/b/index.md", f"---\ntitle: B\n---\n{boards}\n\n<!--more-->\n\n{reward}")
    for _ in range(2):
        follow(hugo, recipe("Hugo")["sh"])
        assert_is_private(hugo)
    address = server.mount("/blog/", hugo.public)
    page.goto(f"{address}posts/a/")
    assert_is_won_with_a_reward(page)
    assert Player(page, "lightplay-game[game=beam]").ready().state["grid"] == [">./.", "....", "../*"]

    server.requests.clear()
    page.goto(address)  # the home page has the series, and its photo is named from the post
    player = Player(page).ready()
    player.win()
    player.command("next")
    assert player.wait(phase="playing")["grid"] == [">.\\", "*./", "#.."]
    assert any(path.startswith("/blog/games/photos/") for path in server.requests)
    assert "Quince" not in hugo.read("index.html")


def test_hugos_feed_and_search_index_hold_no_reward(hugo):
    hugo.write(
        "hugo.toml", f'outputs.home = ["html", "rss", "json"]\n{(hugo.folder / "hugo.toml").read_text()}'
    )
    index = "{{ range site.RegularPages }}{{ jsonify (slice .RawContent .Content) }}{{ end }}"
    hugo.write("layouts/home.json", index)
    hugo.write(
        "content/a.md", f"---\ntitle: A\n---\n{recipe('Hugo')['markdown']}\nLast words.\n\n<!--more-->"
    )
    follow(hugo, recipe("Hugo")["sh"])
    [item] = ElementTree.fromstring(hugo.read("index.xml")).iterfind("*/item/description")
    for text in (item.text, *json.loads(hugo.read("index.json"))):
        assert "Last words." in text and "Well done" not in text and "data-html" not in text
    assert tags_in(item.text, "img")[0]["src"].startswith("http://localhost/blog/games/photos/")
    assert not tags_in(item.text)


def test_hugos_shortcode_shows_the_wall(hugo, server, page):
    hugo.write("content/a.md", "---\ntitle: A\n---\n{{< lightplay_collection >}}")
    follow(hugo, recipe("Hugo")["sh"])
    page.goto(server.mount("/blog/", hugo.public) + "a/")
    page.get_by_role("button", name="Koi pond").wait_for()
    assert page.get_by_text("0 of 14").is_visible()


def test_curly_quotes_in_a_shortcode_are_quotes(hugo):
    games = ["size=“3” pictures=“images/dusk.jpg” caption=“黄昏”", 'size=2 caption="“早”"']
    hugo.write(
        "content/a.md", "---\ntitle: A\n---\n" + "".join(f"{{{{< lightplay {game} >}}}}" for game in games)
    )
    follow(hugo, recipe("Hugo")["sh"])
    first, second = tags_in(hugo.read("a/index.html"))
    assert (first["size"], first["caption"], second["caption"]) == ("3", "黄昏", "“早”")
    assert hugo.at(first["pictures"], "/blog/").is_file()


def test_a_post_that_is_renamed_or_deleted_leaves_no_page_behind(hugo):
    hugo.write("content/old/own.jpg", shot())
    hugo.write("content/old/index.md", '---\ntitle: A\n---\n{{< lightplay name="a" pictures="own.jpg" >}}')
    follow(hugo, recipe("Hugo")["sh"])
    (hugo.folder / "content" / "old").rename(hugo.folder / "content" / "new")
    with pytest.raises(
        AssertionError, match=r"Hugo did not write old/index.html again.*--cleanDestinationDir"
    ):
        follow(hugo, recipe("Hugo")["sh"].replace("--cleanDestinationDir", ""))
    follow(hugo, recipe("Hugo")["sh"])
    assert tags_in(hugo.read("new/index.html")) and not (hugo.public / "old" / "index.html").exists()
    assert not (hugo.folder / ".lightplay-originals").exists()


def test_hugo_names_the_source_of_a_mistake(hugo):
    hugo.write("content/a.md", "---\ntitle: A\n---\n\n{{< beam_board >}}\n>./\n.?*\n{{< /beam_board >}}")
    with pytest.raises(
        AssertionError, match=r"content/a.md: {{< beam_board >}}: .*“\?” \(line 7 of the file"
    ):
        follow(hugo, recipe("Hugo")["sh"])


def test_hugos_preview_says_how_to_see_the_game(hugo, page):
    hugo.write("content/a.md", "---\ntitle: A\n---\n{{< lightplay beam >}}")
    port = free_port()
    with running("hugo", "server", "--port", port, "--disableLiveReload", cwd=hugo.folder) as preview:
        next(line for line in preview.stdout if "is available" in line)
        address = f"http://localhost:{port}/blog/a/"
        follow(hugo, re.search("<code>(.*?)</code>", eventually(lambda: fetch(address).decode()))[1])
        assert b"<code>" not in fetch(address)
        assert fetch(f"http://localhost:{port}{tags_in(fetch(address).decode(), 'script')[0]['src']}")


def test_astro(project, server, page):
    site = project("dist", "astro")
    site.write("astro.config.mjs", f"export default {json.dumps({'base': '/blog'})}")
    site.write("public/images/dusk.jpg", shot(orientation=6))
    site.write("src/pages/a.md", f"# Dusk\n\n{recipe('Astro')['html']}")
    site.write("src/pages/b.astro", f"<html><head></head><body>{recipe('Astro')['html']}</body></html>")
    follow(site, recipe("Astro")["sh"])
    assert_is_private(site)
    address = server.mount("/blog/", site.public)
    page.goto(f"{address}a/")
    assert_is_won_with_a_reward(page)
    assert tags_in(site.read("b/index.html"))[0]["pictures"].startswith("../games/photos/")


def test_vitepress(project, server, page):
    site = project(".vitepress/dist", "vitepress", "vue")
    site.write(".vitepress/config.mjs", recipe("VitePress")["js"])
    site.write("public/images/dusk.jpg", shot(orientation=6))
    site.write("index.md", "[The harbour](./a)")
    site.write("a.md", f"# Dusk\n\n{recipe('VitePress')['html']}")
    follow(site, recipe("VitePress")["sh"])
    assert_is_private(site)
    page.goto(server.mount("/", site.public))
    page.wait_for_function("document.querySelector('#app').__vue_app__")
    page.get_by_role("link", name="The harbour").click()
    assert page.locator("lightplay-game").get_attribute("pictures") == "/images/dusk.jpg"
    assert_is_won_with_a_reward(page)
    page.reload()
    assert "/games/photos/" in page.locator("lightplay-game").get_attribute("pictures")
    expect(page.locator(".lightplay-reward")).to_contain_text("Well done!")
