"""The tags, judged by what real Hexo generates."""

import json
import re
from html import unescape

import pytest

from tests.support.hexo import block, games_in, games_on, tags_in
from tests.support.photos import shot

BOARD = ">..\\...\n.......\n.../..*"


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
        block(f"{BOARD}\n\n; next\n>/\n.*"): {
            "game": "beam",
            "boards": f"{BOARD}\n\n>/\n.*",
        },
        "{% lightplay jigsaw timed=yes rotate=No %}": {"game": "jigsaw", "timed": "true", "rotate": "false"},
        "{% lightplay size=５×４ caption=“海边 黄昏” %}": {
            "game": "jigsaw",
            "size": "5x4",
            "caption": "海边 黄昏",
        },
        "{% lightplay beam\n  level = 2 %}": {"game": "beam", "level": "2"},
        '{% lightplay board=">\\\\,.*" %}': {"game": "beam", "board": ">\\,.*"},
        '{% lightplay caption="A \\"fine\\" {{day}}" %}': {"caption": 'A "fine" {{day}}'},
        block(BOARD.replace("\n", "\r\n"), "theme=light"): beam | {"theme": "light"},
        block("  ; a note\n  》 。 。 \\ . . .\n  ．．．．．．．\n  .../..＊  "): beam,
        block(f"Title: {hostile}\n{BOARD}"): beam | {"board": f"title: {hostile},{beam['board']}"},
        block(f"title: One, two\n{BOARD}"): beam | {"board": f"title: One, two\n{BOARD}"},
    }
    for (text, attributes), html in zip(cases.items(), blog.pages(list(cases)), strict=True):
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
        "{% lightplay jigsaw pictures=gone.jpg %}": 'the picture "gone.jpg" is not among the files that the site publishes',
        "{% lightplay pictures=/images/tpyo.jpg %}": '"/images/tpyo.jpg" is not among',
        '{% lightplay pictures="海边，黄 昏.jpg" %}': '"海边，黄 昏.jpg" is not among',
        '{% lightplay permalink="javascript:alert(1)" %}': "permalink must be a page's address",
        '{% lightplay permalink=" Java\tScript:alert(1)" %}': "permalink must be a page's address",
        "{% lightplay caption=“At dusk size=4 %}": "the quote that opens caption is not closed",
        "{% lightplay %} {% on_win %} Words": "{% on_win %}: it has no {% endon_win %}",
        "{% lightplay %} Words {% endon_win %}": "it has no {% on_win %} before it",
        "{% lightplay size=3 pictures=a.jpg}\n\nWords": "{% lightplay %}: the tag must end with %}",
        "{% lightplay size=3 } {% on_win %}A{% endon_win %}": "the tag must end with %}",
        "{% lightplay %}{% on_win %}A{% end_on_win %}": "there is no such tag; write {% endon_win %}",
        "{% lightplay %}{% onwin %}A{% /on_win %}": "there is no such tag; write {% on_win %}",
        "{% lightplay %}A{% endlightplay %}": "{% lightplay %} takes no end tag",
        "{% beam_board %}\n>/\n.*": "it has no {% endbeam_board %}",
        "{% on_win %}A{% endon_win %}": "{% on_win %}: there is no game before it",
        "{% lightplay %}" + 2 * "{% on_win %}A{% endon_win %}": "the game before it already has a reward",
        "{% lightplay board=>.#* %}": "this board cannot be won",
        "{% lightplay name=twice %} {% lightplay beam name=twice %}": 'the name "twice" is taken',
        '<lightplay-game class="wide" levle="3"></lightplay-game>': '<lightplay-game>: "levle" is no attribute',
        "{% lightplay jigsaw pictures=../package.json %}": "is not among",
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
    for (text, cause), message in zip(cases.items(), blog.mistakes(list(cases)), strict=True):
        assert cause in message and re.search(r"\(line [567] of the file\)$", message), (text, message)


def test_generate_fails_with_the_posts_name_until_the_tag_is_mended(blog):
    blog.post("my-puzzle", "{% lightplay jigsaw level=many %}")
    for _ in range(2):
        assert "_posts/my-puzzle.md" in blog.refusal()
    blog.post("my-puzzle", "{% lightplay jigsaw level=2 %}")
    blog.generate()
    assert games_on(blog.public / "my-puzzle" / "index.html") == [{"game": "jigsaw", "level": "2"}]


def originals_of(game):
    """The addresses of what its author named."""
    originals = {each["url"]: each["original"] for each in json.loads(game.get("data-pictures", "[]"))}
    return " ".join(originals.get(url, url) for url in game["pictures"].split())


@pytest.mark.parametrize(("permalink", "folder"), [(":title/", "trip"), ("p/:title.html", "p/trip")])
def test_pictures_are_found_from_the_root_of_a_sub_path_site(blog, permalink, folder):
    blog.configure(url="http://localhost/blog", permalink=permalink, relative_link=True)
    names = ["_posts/trip/a.jpg", "_posts/trip/海 边#1.JPG", "images/b.png", "about/c.png", "b,c.jpg"]
    names += ["海，边.jpg", "海", "边.jpg", "Shot 9.41\u202fAM.png"]
    for number, name in enumerate(names):
        blog.write(f"source/{name}", shot(size=(90 + number, 60)))
    cases = {
        "a.jpg": f"/blog/{folder}/a.jpg",
        "./trip/a.jpg images/b.png": f"/blog/{folder}/a.jpg /blog/images/b.png",
        "/images/b.png, /b,c.jpg": "/blog/images/b.png /blog/b,c.jpg",
        "images\\B.PNG，a.jpg": f"/blog/images/b.png /blog/{folder}/a.jpg",
        "http://localhost/blog/images/b.png": "http://localhost/blog/images/b.png",
        "海 边#1.JPG": f"/blog/{folder}/%E6%B5%B7%20%E8%BE%B9%231.JPG",
        "海，边.jpg": "/blog/%E6%B5%B7%EF%BC%8C%E8%BE%B9.jpg",
        "Shot 9.41\u202fAM.png": "/blog/Shot%209.41%E2%80%AFAM.png",
        "Shot 9.41 AM.png a.jpg": f"/blog/Shot%209.41%E2%80%AFAM.png /blog/{folder}/a.jpg",
        "{seed}.jpg": f"/blog/{folder}/{{seed}}.jpg",
        "https://example.com/{seed}/{width}?a=1&b=2": "https://example.com/{seed}/{width}?a=1&b=2",
    }
    blog.post("trip", "\n\n".join(f'{{% lightplay pictures="{names}" %}}' for names in cases))
    blog.write("source/about/index.md", "---\ntitle: About\n---\n{% lightplay jigsaw pictures=c.png %}")
    blog.generate()

    for page in ("index.html", f"{folder}.html" if ".html" in permalink else f"{folder}/index.html"):
        games = tags_in(blog.read(page))
        assert [originals_of(game) for game in games] == list(cases.values())
        assert {game["game"] for game in games} == {"jigsaw"}
        assert all(
            blog.at(url, "/blog/").is_file() for game in games[:-2] for url in game["pictures"].split()
        )
        assert '<script src="/blog/games/lightplay.js">' in blog.read(page)
    assert originals_of(tags_in(blog.read("about/index.html"))[0]) == "/blog/about/c.png"


def test_a_new_permalink_and_a_deleted_photo_need_no_clean(blog):
    photo = blog.write("source/_posts/trip/a.jpg", shot())
    blog.post("trip", "{% lightplay size=3 pictures=a.jpg %}\n\n" + block(BOARD))
    blog.generate()
    blog.configure(permalink="posts/:title/", lightplay={"path": "play"})
    blog.generate()
    games = tags_in(html := blog.read("posts/trip/index.html"))
    assert [game["permalink"] for game in games] == ["/posts/trip/"] * 2
    assert originals_of(games[0]) == "/posts/trip/a.jpg"
    addresses = [
        games[0]["pictures"],
        games[1]["data-preview"],
        *(img["src"] for img in tags_in(html, "img")),
    ]
    assert all(blog.at(url).is_file() and url.startswith("/play/") for url in addresses)
    photo.unlink()
    assert '_posts/trip.md: {% lightplay %}: the picture "a.jpg" is not among' in blog.refusal()


def test_a_game_has_the_same_keys_on_every_page_and_its_name_outlasts_a_move_and_an_edit(blog):
    def names(post, size, title):
        photo = blog.write(f"source/_posts/{post}/{post}.jpg", shot())
        tag = f"{{% lightplay size={size} pictures={post}.jpg %}}"
        blog.post(
            post, "\n\n".join([tag, tag, block(f"title: {title}\n{BOARD}"), "{% lightplay name=mine %}"])
        )
        blog.generate()
        found = [
            [
                (game["name"], game.get("data-numbered"), game.get("data-keys"))
                for game in tags_in(blog.read(page))
            ]
            for page in (f"{post}/index.html", "index.html")
        ]
        for path in (photo, photo.parent.with_suffix(".md")):
            path.unlink()
        assert found[0] == found[1]
        return [game[:2] for game in found[0]]

    first = names("trip", 3, "Frist")
    assert len(set(first)) == 4 and first[3] == ("mine", None)
    assert names("journey", 20, "First") == first


@pytest.mark.parametrize("end_of_line", ["\n", "\r\n"])
def test_a_bad_board_stops_the_build_with_its_post_line_and_cause(blog, end_of_line):
    for body, cause in (
        (f"{BOARD}\n\n>..\n.?*", "line 6, column 2: unknown character “?” (line 13 of the file)"),
        (f"{BOARD}\n\n>#*", "line 5: this board cannot be won (line 12 of the file)"),
    ):
        text = f"---\ntitle: a\ndate: 2024-01-01\n---\nWords.\n\n{block(body)}"
        blog.write("source/_posts/a.md", text.replace("\n", end_of_line))
        assert f"_posts/a.md: {{% beam_board %}}: {cause}" in blog.refusal()


def test_a_tag_that_is_only_quoted_stays_as_it_was_written(blog):
    quoted = [
        "{% raw %}{% lightplay one %}{% endraw %}",
        "`{% lightplay two %}`, `{% on_win %}` and `{% beam_board %}`",
        "```\n{% lightplay three %}\n{% on_win %}\n```",
        "    {% lightplay four=<4> %}",
        "<!-- {% lightplay five %} -->",
    ]
    [html] = blog.pages(["\n\n".join(["{% lightplay %}", "**Between**", *quoted, block(BOARD)])])
    assert [game.get("game") for game in games_in(html)] == [None, "beam"]
    text = unescape(html)
    assert "<strong>Between</strong>" in html and text.count("{% on_win %}") == 2
    assert all(f"{{% lightplay {word} %}}" in text for word in ("one", "two", "three", "four=<4>", "five"))


def test_a_reward_is_rendered_as_the_rest_of_the_post_is(blog):
    words = "`{{x}}` and **bold**\n\n```js\nlet a = {{b: 1}};\n```\n\n{% blockquote %}Said{% endblockquote %}"
    inner = "{% lightplay beam level=2 %}{% on_win %}Deeper{% endon_win %}"
    outside, inside, indented, nested = blog.pages(
        [
            words,
            *(f"{{% lightplay %}}\n\n{block(body, name='on_win')}" for body in (words, "    **A**", inner)),
        ]
    )
    between = re.compile(
        r"<main>(?:.*?<template data-lightplay-reward>)?(.*?)(?:</template>.*)?</main>", re.S
    )
    assert between.search(inside)[1].split() == between.search(outside)[1].split() and "{{x}}" in unescape(
        inside
    )
    assert between.search(indented)[1] == "<p><strong>A</strong></p>"
    assert re.search(
        r'reward><lightplay-game [^>]*level="2".*<p>Deeper</p></template></lightplay-game>\s*</template>',
        nested,
        re.S,
    )


def test_the_tag_that_let_any_board_pass_is_gone(blog):
    blog.post("a", block(BOARD, name="lightplay_board"))
    assert "unknown block tag: lightplay_board" in blog.refusal()


def test_the_authors_own_games_page_stays(blog):
    blog.write("source/games/index.md", "---\ntitle: Games\n---\nMy shelf. {% lightplay %}")
    blog.generate()
    assert "My shelf." in (blog.public / "games" / "index.html").read_text(encoding="utf-8")
    assert (blog.public / "games" / "lightplay.js").exists()
