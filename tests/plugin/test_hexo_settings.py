"""`lightplay:` in _config.yml, and what the plugin gives feeds and excerpts."""

import json
from xml.etree import ElementTree

import pytest
from PIL import Image

from game.tools.site.output import read_files
from tests.support.hexo import Blog, block, columns, games_on, tags_in
from tests.support.photos import shot
from tests.support.sites import manifest_of

BOARD = ">./\n..*"
REWARD = "{% on_win %}\nThe **password** is quince.\n{% endon_win %}"


@pytest.fixture
def blog(tmp_path, packages):
    return Blog(tmp_path, plugins=["hexo-generator-feed", "hexo-generator-searchdb"]).link(packages)


def test_a_change_of_settings_reaches_posts_that_hexo_has_cached(blog):
    blog.post(
        "a",
        "{% lightplay jigsaw level=2 theme=light %}\n\n<!-- more -->\n\n" + block(BOARD),
    )
    blog.generate()
    for name in ("10.jpg", "2.png", "夏/海 边.webp", "notes.txt", "_hidden.jpg"):
        blog.write(f"source/photos/{name}", shot())
    defaults = {"theme": "dark", "size": 4, "guide": False}
    blog.configure(
        lightplay={"path": "/fun/puzzles/", "defaults": defaults, "accent": "tomato", "album": "photos"}
    )
    blog.generate()

    jigsaw, beam = games_on(blog.public / "a" / "index.html")
    album = jigsaw.pop("album")
    assert jigsaw == {"game": "jigsaw", "level": "2", "theme": "light", "guide": "false"}
    assert beam == {"game": "beam", "board": ">./,..*", "theme": "dark"}
    assert columns(blog.read(album[1:]))["original"] == [
        "/photos/2.png",
        "/photos/10.jpg",
        "/photos/%E5%A4%8F/%E6%B5%B7%20%E8%BE%B9.webp",
    ]
    html = blog.read("a/index.html")
    assert tags_in(html, "script") == [{"src": "/fun/puzzles/lightplay.js"}]
    assert "--lightplay-accent:#ff6347" in html and '<span id="more">' in html
    assert not any(path.is_file() for path in (blog.public / "games").rglob("*"))


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"colour": "red"}, "lightplay.colour: no such key"),
        ({"cdn": "cdn.example/games"}, 'lightplay.cdn: "cdn.example/games" is no address'),
        ({"cdn": "https://cdn.example/games/?v=2"}, "lightplay.cdn: "),
        ({"path": "../up"}, "lightplay.path: "),
        ({"accent": None}, "lightplay.accent: it has no value; one that starts with # needs quotes"),
        ({"accent": "red}</style>"}, "lightplay.accent: "),
        ({"album": "gone"}, 'lightplay.album: the album "gone"'),
        ({"defaults": {"size": 99}}, "lightplay.defaults.size: size must be"),
        ({"levels": "gone.txt"}, "lightplay.levels: there is no file"),
        ({"levels": "bad.txt"}, "lightplay.levels: bad.txt: line 4: this board cannot be won"),
        ({"keep_locations": True}, "lightplay.keep_locations: it takes paths"),
        ({"defaults": ["size"]}, "lightplay.defaults: it takes keys"),
    ],
)
def test_a_mistake_names_its_key(blog, settings, message):
    blog.configure(lightplay=settings)
    blog.write("bad.txt", ">./\n..*\n\n>#*")
    assert f"_config.yml: {message}" in blog.refusal()


def test_feeds_get_a_picture_and_a_link_and_no_reward_also_from_the_cache(blog):
    blog.configure(
        url="https://blog.example/b",
        feed={"type": "atom", "path": "atom.xml", "content": True},
        search={"path": "search.json"},
    )
    blog.write("themes/plain/layout/archive.njk", "")
    blog.write(
        "themes/plain/layout/post.njk",
        "<head>{{ open_graph() }}</head><p id=lead>{{ page.excerpt }}</p>{{ page.content }}",
    )
    blog.post("a", f"{block(BOARD)}\n\nSome words.\n\n{REWARD}\n\n<!-- more -->\n\nMore.")
    for _ in range(2):
        blog.generate()
        excerpt, _, post = blog.read("a/index.html").partition("More.")[0].rpartition("<lightplay-game")
        assert (
            "<template data-lightplay-reward><p>The <strong>password</strong> is quince.</p></template></l"
            in post
        )
        feed = blog.read("atom.xml")
        [description] = (each for each in tags_in(excerpt, "meta") if each.get("name") == "description")
        assert description["content"].strip() == "Some words."
        assert "data-source" not in feed and "template" not in feed
        assert "quince" not in excerpt + feed + blog.read("search.json")
        assert (
            '<a class="lightplay-still" href="https://blog.example/b/a/"><img src="https://blog.example/b/games/'
            in feed
        )
        game = tags_in(excerpt)[0]
        assert game["permalink"] == "/b/a/" and tags_in(post, "img")[0]["src"] == game["data-preview"]
        assert sum(Image.open(blog.public / game["data-preview"].removeprefix("/b/")).getpixel((0, 0))) < 150
        for page in (blog.public / "a").iterdir():
            page.unlink()


@pytest.mark.parametrize("index", ["search.xml", "search.json"])
@pytest.mark.parametrize("plugin", ["hexo-generator-search", "hexo-generator-searchdb"])
def test_a_search_plugin_that_indexes_the_markdown_gets_no_reward(tmp_path, packages, plugin, index):
    blog = Blog(tmp_path, plugins=[plugin], search={"path": index, "format": "raw"}).link(packages)
    element = "<lightplay-game level=2><template data-lightplay-reward>quince</template></lightplay-game>"
    blog.post("a", f'First "words".\n\n{{% lightplay %}}\n\n{REWARD}\n\n{element}\n\nLast words.')
    blog.generate()
    text = blog.read(index)
    (json.loads if index.endswith("json") else ElementTree.fromstring)(text)
    assert "First" in text and "Last words" in text and "quince" not in text and "data-html" not in text


def test_a_no_break_space_that_hides_a_setting_is_named(blog):
    blog.write("_config.yml", "theme: plain\nlightplay:\n\u00a0\u00a0photos: true\n")
    assert "indented with a no-break or full-width space" in blog.refusal()


@pytest.mark.parametrize(
    "typed", ["https://cdn.example/g", "//cdn.example/g/", " https://cdn.example/g/lightplay.js"]
)
def test_a_cdn_as_people_type_it(blog, typed):
    blog.configure(lightplay={"cdn": typed})
    blog.generate()
    assert (
        manifest_of(lambda name: (blog.public / "games" / name).read_bytes())["cdn"]
        == "https://cdn.example/g/"
    )


def test_a_minifying_plugin_leaves_the_hashed_files_as_they_were(blog):
    blog.write(
        "scripts/minify.js",
        """hexo.extend.filter.register("after_generate", () => {
          for (const name of hexo.route.list()) if (/\\.(js|css|webp)$/.test(name)) hexo.route.set(name, "minified");
        });""",
    )
    blog.generate()
    for folder in ("assets", "pictures"):
        assert b"minified" not in read_files(blog.public / "games" / folder).values()
