"""`lightplay hexo` and its tags, judged by what real Hexo generates."""

import os
import shutil

import pytest
from PIL import Image

from game.tools.site.output import RECORD, read_files
from tests.support.commands import lightplay, run
from tests.support.hexo import Blog, block, games_in, games_on, tags_in
from tests.support.photos import save_as_camera
from tests.support.sites import make_album

BOARD = ">..\\...\n.......\n.../..*"


@pytest.fixture
def blog(tmp_path, hexo_site):
    blog = Blog(tmp_path)
    blog.install_as(hexo_site)
    return blog


def test_generate_needs_only_node_and_the_committed_files(hexo_site, tmp_path):
    ignored = tmp_path / "ignored"
    ignored.write_text("*.data\n*.wasm\nnode_modules\n")
    git = ["git", "-c", "core.autocrlf=true", "-c", f"core.excludesFile={ignored}"]
    author = shutil.copytree(hexo_site, tmp_path / "author", symlinks=True)
    run(*git, "init", cwd=author)
    run(*git, "add", ".", cwd=author)
    run(*git, "checkout-index", "--all", f"--prefix={tmp_path / 'ci'}/", cwd=author)
    clone = Blog(tmp_path / "ci")
    clone.post("plain", "No game here.")
    clone.generate(env={**os.environ, "PATH": ""})

    built = read_files(hexo_site / "_lightplay" / "site")
    assert read_files(clone.public / "games") == built | {"play.html": built["index.html"]}
    for page in ("index.html", "plain/index.html"):
        html = (clone.public / page).read_text(encoding="utf-8")
        assert tags_in(html, "script") == [{"src": "/games/lightplay.js"}]


@pytest.mark.heavy
def test_an_update_replaces_our_files_and_touches_no_others(tmp_path):
    blog = Blog(tmp_path / "blog")
    blog.write("scripts/mine.js", "// mine")
    blog.post("one", "{% lightplay beam level=1 %}")
    before = read_files(blog.folder)
    blog.install()
    blog.generate()
    [old] = blog.public.rglob("lightplay.*.data")

    pack = tmp_path / "pack.txt"
    pack.write_text(BOARD)
    blog.install("--levels", pack)
    blog.generate()

    [new] = blog.public.rglob("lightplay.*.data")
    assert new != old
    assert [path.name for path in (blog.folder / "_lightplay").rglob("lightplay.*.data")] == [new.name]
    after = read_files(blog.folder)
    before.pop("package.json")  # Hexo notes its version there
    assert {name: after[name] for name in before} == before
    added = {name for name in after.keys() - before.keys() if not name.startswith(("_lightplay/", "public/"))}
    assert added == {RECORD, "scripts/lightplay.js", "db.json", "package.json"}
    assert "from 1 to 1," in blog.render(["{% lightplay beam level=2 %}"])[0]


@pytest.mark.heavy
def test_an_album_and_a_pack_are_kept_until_they_are_changed(tmp_path):
    blog, pack = Blog(tmp_path / "blog"), tmp_path / "pack.txt"
    pack.write_text(BOARD)
    blog.install("--pictures", make_album(tmp_path / "album"), "--levels", pack)
    first = read_files(blog.folder)
    shutil.rmtree(tmp_path / "album")
    pack.unlink()
    assert "Kept the --pictures and --levels" in blog.install().stdout
    assert read_files(blog.folder) == first
    blog.install("--reset")
    assert len(list((blog.folder / "_lightplay" / "site" / "pictures").iterdir())) == 14


@pytest.mark.parametrize("package", [None, "{}", "[]", "{broken", '{"dependencies": {"vite": "1"}}'])
def test_what_is_no_hexo_site_is_refused(tmp_path, package):
    (tmp_path / "_config.yml").write_text("title: A Jekyll site")
    if package:
        (tmp_path / "package.json").write_text(package)
    before = read_files(tmp_path)
    result = lightplay("hexo", tmp_path, check=False)
    assert result.returncode == 1
    assert f"{tmp_path} is not a Hexo site" in result.stderr
    assert read_files(tmp_path) == before


def test_a_folder_inside_a_site_is_refused_with_the_right_one(blog):
    assert f"Did you mean {blog.folder}?" in lightplay("hexo", blog.folder / "themes", check=False).stderr


def test_tags_give_the_elements_attributes(blog):
    beam = {"game": "beam", "board": BOARD.replace("\n", ",")}
    hostile = "<img src=x onerror=alert(1)>&amp;"
    cases = {
        "{% lightplay %}": {},
        "{% lightplay jigsaw level=3 %}": {"game": "jigsaw", "level": "3"},
        "{% lightplay Jigsaw Level＝３ seed=“灯” %}": {"game": "jigsaw", "level": "3", "seed": "灯"},
        "{% lightplay game=beam lang=zh-CN theme=dark %}": {"game": "beam", "lang": "zh", "theme": "dark"},
        '{% lightplay timed="false" load=tap %}': {"timed": "false", "load": "tap"},
        f"{{% lightplay seed='\"{hostile}' %}}": {"seed": f'"{hostile}'},
        f"{{% lightplay board={beam['board']} %}}": beam,
        f'{{% lightplay beam board="{beam["board"]}" %}}': beam,
        block(BOARD): beam,
        block(BOARD, name="beam_board"): beam,
        block(f"{BOARD}\n\n; next\n>/\n.*", name="beam_board"): {
            "game": "beam",
            "boards": f"{BOARD}\n\n>/\n.*",
        },
        "{% lightplay jigsaw timed=yes rotate=No %}": {"game": "jigsaw", "timed": "true", "rotate": "false"},
        "{% lightplay size=５×４ caption=“海边 黄昏” %}": {
            "game": "jigsaw",
            "size": "5x4",
            "caption": "海边 黄昏",
        },
        '{% lightplay pictures="/a.jpg, /b,c.jpg" %}': {"pictures": "/a.jpg /b,c.jpg"},
        block(BOARD.replace("\n", "\r\n"), "theme=light"): beam | {"theme": "light"},
        block("  ; a note\n  》 。 。 \\ . . .\n  ．．．．．．．\n  .../..＊  "): beam,
        block(f"Title: {hostile}\n{BOARD}"): beam | {"board": f"title: {hostile},{beam['board']}"},
        block(f"title: One, two\n{BOARD}"): beam | {"board": f"title: One, two\n{BOARD}"},
    }
    for (text, attributes), html in zip(cases.items(), blog.render(list(cases)), strict=True):
        assert games_in(html) == [attributes], (text, html)
        assert len(tags_in(html, "img")) == 1


def test_mistakes_are_named(blog):
    cases = {
        "{% lightplay chess %}": 'game must be beam or jigsaw, not "chess"',
        "{% lightplay beam 3 %}": '"3" is not name=value',
        "{% lightplay beam levle=3 %}": '"levle" is no attribute',
        "{% lightplay beam onclick=x %}": '"onclick" is no attribute',
        "{% lightplay beam level=0 %}": "level must be a whole number",
        "{% lightplay jigsaw level=11 %}": "from 1 to 10",
        "{% lightplay beam level= %}": "level has no value",
        "{% lightplay beam game=jigsaw %}": "game is given twice",
        "{% lightplay jigsaw timed=never %}": "timed must be true or false",
        "{% lightplay jigsaw pictures=gone.jpg %}": 'the picture "gone.jpg" is not in',
        "{% lightplay jigsaw pictures=../package.json %}": "is not in",
        "{% lightplay beam album=/photos.json %}": "only jigsaw takes album",
        block(BOARD, "jigsaw"): "only beam takes a board",
        "{% lightplay size=99 %}": "size must be N or COLSxROWS",
        "{% lightplay beam size=3 %}": "only jigsaw takes size",
        "{% lightplay album=gone %}": 'the album "gone" is no URL',
        block(""): "there is no board",
        block(">..\n.*"): "line 2, column 3: ragged rows",
        block("Easy\n>.*"): "line 1, column 1: unknown character “E”: it is no piece",
        block(">..\n.?*"): "line 2, column 2: unknown character “?”",
        block(">、*"): "may be either mirror",
        block("..*"): "no source",
        block(">1*"): "portal “1” must appear exactly twice",
        block(">" + "." * 25 + "*"): "at most 25 columns",
    }
    for (text, cause), message in zip(cases.items(), blog.render(list(cases)), strict=True):
        assert "p.md: {% lightplay" in message and cause in message, (text, message)


def test_generate_fails_with_the_posts_name_until_the_tag_is_mended(blog):
    blog.post("my-puzzle", "{% lightplay jigsaw level=many %}")
    for _ in range(2):
        result = blog.generate(check=False)
        assert result.returncode != 0
        assert "_posts/my-puzzle.md" in result.stdout + result.stderr
    blog.post("my-puzzle", "{% lightplay jigsaw level=2 %}")
    blog.generate()
    assert games_on(blog.public / "my-puzzle" / "index.html") == [{"game": "jigsaw", "level": "2"}]


@pytest.mark.parametrize(("permalink", "folder"), [(":title/", "trip"), ("p/:title.html", "p/trip")])
def test_pictures_are_found_from_the_root_of_a_sub_path_site(blog, permalink, folder):
    blog.configure(url="http://localhost/blog", permalink=permalink, relative_link=True)
    for name in ("_posts/trip/a.jpg", "_posts/trip/海 边#1.JPG", "images/b.png", "about/c.png"):
        blog.write(f"source/{name}", b"picture")
    cases = {
        "a.jpg": f"/blog/{folder}/a.jpg",
        "./trip/a.jpg images/b.png": f"/blog/{folder}/a.jpg /blog/images/b.png",
        "/images/b.png": "/blog/images/b.png",
        "海 边#1.JPG": f"/blog/{folder}/%E6%B5%B7%20%E8%BE%B9%231.JPG",
        "{seed}.jpg": f"/blog/{folder}/{{seed}}.jpg",
        "https://example.com/{seed}/{width}?a=1&b=2": "https://example.com/{seed}/{width}?a=1&b=2",
    }
    blog.post("trip", "\n\n".join(f'{{% lightplay jigsaw pictures="{names}" %}}' for names in cases))
    blog.write("source/about/index.md", "---\ntitle: About\n---\n{% lightplay jigsaw pictures=c.png %}")
    blog.generate()

    assert (blog.public / folder / "a.jpg").exists()
    for page in ("index.html", f"{folder}.html" if ".html" in permalink else f"{folder}/index.html"):
        assert [game["pictures"] for game in games_on(blog.public / page)] == list(cases.values())
        assert '<script src="/blog/games/lightplay.js">' in (blog.public / page).read_text(encoding="utf-8")
    assert games_on(blog.public / "about" / "index.html")[0]["pictures"] == "/blog/about/c.png"


@pytest.mark.parametrize("end_of_line", ["\n", "\r\n"])
def test_a_bad_board_stops_the_build_with_its_post_line_and_cause(blog, end_of_line):
    for body, cause in (
        (f"{BOARD}\n\n>..\n.?*", "line 6, column 2: unknown character “?” (line 13 of the file)"),
        (f"{BOARD}\n\n>#*", "line 5: this board cannot be won (line 12 of the file)"),
    ):
        text = f"---\ntitle: a\ndate: 2024-01-01\n---\nWords.\n\n{block(body, name='beam_board')}"
        blog.write("source/_posts/a.md", text.replace("\n", end_of_line))
        result = blog.generate(check=False)
        assert (
            result.returncode and f"_posts/a.md: {{% beam_board %}}: {cause}" in result.stdout + result.stderr
        )


def test_the_released_tags_only_warn_of_a_board_that_cannot_be_won(blog):
    blog.post("a", block(">#*") + "\n\n{% lightplay board=>.#* %}")
    result = blog.generate()
    assert (result.stdout + result.stderr).count("this board cannot be won") == 2
    assert len(games_on(blog.public / "a" / "index.html")) == 2


def test_the_inline_tag_and_the_block_tag_share_a_post(blog):
    quoted = "{% raw %}{% lightplay beam %}{% endraw %}"
    [html] = blog.render([f"{{% lightplay %}}\n\n**Between**\n\n{block(BOARD)}\n\n{quoted}"])
    assert [game.get("game") for game in games_in(html)] == [None, "beam"]
    assert "<strong>Between</strong>" in html and "{% lightplay beam %}" in html


def test_the_authors_own_games_page_stays(blog):
    blog.write("source/games/index.md", "---\ntitle: Games\n---\nMy shelf. {% lightplay %}")
    blog.generate()
    assert "My shelf." in (blog.public / "games" / "index.html").read_text(encoding="utf-8")
    assert (blog.public / "games" / "lightplay.js").exists()


def test_a_file_that_was_not_committed_is_reported(blog):
    [archive] = (blog.folder / "_lightplay").rglob("lightplay.*.data")
    archive.unlink()
    result = blog.generate(check=False)
    assert result.returncode != 0
    assert f"{archive.name} is missing" in result.stdout + result.stderr


def test_no_published_copy_of_a_named_photo_holds_its_location(blog):
    names = ("images/a.jpg", "photos/b.jpg")
    for name in names:
        blog.write(f"source/{name}", b"")
        save_as_camera(blog.folder / "source" / name, orientation=6)
    blog.post("a", "{% lightplay size=4 pictures=images/a.jpg %}\n\n{% lightplay jigsaw album=photos %}")
    blog.generate()
    for name in names:
        source, published = (Image.open(blog.folder / top / name) for top in ("source", "public"))
        assert dict(published.getexif()) == {274: 6} and published.tobytes() == source.tobytes()
        assert source.getexif().get_ifd(0x8825)
