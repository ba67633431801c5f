"""`lightplay-site DIR`."""

import re

import pytest

from game.tools.site.output import read_files
from tests.support.hexo import tags_in
from tests.support.locations import locations_in
from tests.support.packages import BuiltSite
from tests.support.photos import shot

ODD = """<!DOCTYPE HTML>\r
<HTML lang=zh><HEAD><title>A &amp b</title ></HEAD>
<p class='a'   hidden>Unclosed &nbsp;海<br/>
<!-- <lightplay-game level="never"> --><script>"<lightplay-game level=never>"</script>
<textarea><lightplay-game level=never></textarea><code>&lt;lightplay-game&gt;</code>
<LIGHTPLAY-GAME class=wide size=3 pictures='a.jpg' timed="">No script<template data-lightplay-reward><i>Quince</template></LIGHTPLAY-GAME>
<div>End"""
OURS = re.compile(rb'<meta name="lightplay-loader".*?</script>|<lightplay-game class[^>]*>', re.I)


@pytest.fixture
def site(tmp_path, packages):
    site = BuiltSite(tmp_path, packages)
    site.write("public/a.jpg", shot())
    return site


def element(attributes):
    return f"<lightplay-game {attributes}></lightplay-game>"


def test_it_changes_nothing_else_and_a_second_run_changes_nothing(site):
    pages = {"index.html": ODD.encode(), "gbk.html": ODD.encode("gbk"), "google1.html": b"verification: 1"}
    for name, data in pages.items():
        site.write(f"public/{name}", data)
    site.page("games/index.html", "My own page" + element('board=">/,.*"'))
    site.finish()
    first = read_files(site.public)
    assert {name: OURS.sub(b"", first[name]) for name in pages} == {
        name: OURS.sub(b"", pages[name]) for name in pages
    }
    [game] = tags_in(site.read("index.html").partition("</textarea>")[2])
    assert game["class"] == "wide" and (site.public / game["pictures"]).is_file()
    assert "My own page" in site.read("games/index.html") and "standalone" in site.read("games/play.html")
    assert locations_in(site.public) == {}
    times = [path.stat().st_mtime_ns for path in site.public.rglob("*.html")]
    site.finish()
    assert read_files(site.public) == first
    assert [path.stat().st_mtime_ns for path in site.public.rglob("*.html")] == times


def test_a_run_with_other_settings_starts_from_what_the_author_wrote(site):
    site.page("index.html", element('game="jigsaw"') + element('game="beam" level="1"'))
    site.write("public/photos/1.jpg", shot(size=(500, 400)))
    site.write("pack.txt", "title: 第一束光\n>./\n..*".encode("gbk"))
    settings = (
        "lightplay:\n  accent: tomato\n  album: photos\n  levels: pack.txt\n  defaults:\n    theme: dark\n"
    )
    config = site.write("lightplay.yml", settings.encode("utf-16"))
    site.finish("--url", "https://a.example/b")
    html = site.read("index.html")
    assert tags_in(html)[0]["album"].startswith("/b/games/albums/") and "#ff6347" in html
    assert [game["theme"] for game in tags_in(html)] == ["dark", "dark"]
    [pack] = site.public.glob("games/assets/levels.*.txt")
    assert "第一束光" in pack.read_text(encoding="utf-8")
    config.unlink()
    site.finish("--url", "/")
    html = site.read("index.html")
    assert not {"album", "theme"} & tags_in(html)[0].keys() and "#ff6347" not in html and "/b/" not in html
    assert not any(path.is_file() for path in (pack, *site.public.glob("games/photos/*")))


@pytest.mark.parametrize(
    ("head", "picture", "root"),
    [
        ('<link rel="stylesheet" href="/my%20blog/a.css">', "/my%20blog/a.jpg", "/my%20blog/"),
        ('<link rel="canonical" href="https://a.example/b/p/">', "https://a.example/b/a.jpg", "/b/"),
        ('<script src="/games/lightplay.js"></script><link rel="icon" href="/a.jpg">', "../a.jpg", "/"),
        ("", "/b/a.jpg", "../"),
    ],
)
def test_it_tells_a_sub_path_from_the_pages(site, head, picture, root):
    site.write("public/a.css", "")
    site.page("p/index.html", element(f'size="3" pictures="{picture}"'), head)
    for _ in range(2):
        site.finish()
        html = site.read("p/index.html")
        assert tags_in(html, "script") == [{"src": f"{root}games/lightplay.js"}]
        assert site.at(tags_in(html)[0]["pictures"], root).is_file()


def test_all_mistakes_are_named_and_nothing_is_written(site):
    site.page("index.html", element('size="3" pictures="a.jpg"') + "\n" + element('pictures="tpyo.jpg"'))
    site.page("b/c.html", element('boards="\n>/\n.*\n\n>#*"'))
    before = read_files(site.public)
    printed = site.finish(status=1)
    assert (
        'index.html: <lightplay-game>: the picture "tpyo.jpg" is not among' in printed
        and "(line 3 of" in printed
    )
    assert "b/c.html: <lightplay-game>: line 4: this board cannot be won (line 6 of the file)" in printed
    assert read_files(site.public) == before


def test_a_bad_command_line_is_refused_with_its_cause(site):
    assert "no HTML page" in site.finish(status=1)
    site.page("index.html", "")
    assert "no folder gone" in site.finish(folder="gone", status=1)
    assert "Usage:" in site.finish("--fast", status=1) and "Usage:" in site.finish("--help")
    assert "--url takes an address" in site.finish("--url", "a.example", status=1)
    assert "no file gone.yml" in site.finish("--config", "gone.yml", status=1)
    site.write("lightplay.yml", "colour: red")
    assert "lightplay.yml: lightplay.colour: no such key" in site.finish(status=1)
    site.write("lightplay.yml", "accent: [")
    assert "at line 1" in site.finish(status=1)


def test_it_does_not_reach_the_authors_sources(site):
    source = site.write("photos/b.jpg", shot())
    (site.public / "b.jpg").symlink_to(source)
    (site.public / "c.jpg").hardlink_to(source)
    site.page("index.html", element('pictures="b.jpg c.jpg"'))
    site.finish()
    assert locations_in(site.public) == {}
    (site.public / "linked").symlink_to(source.parent)
    site.page("index.html", element('pictures="linked/b.jpg"'))
    assert "links out of the site" in site.finish(status=1)
    assert "it is the site's source" in site.finish(folder=".", status=1)
    assert source.read_bytes() == shot()


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("<!doctype html><meta charset=utf-8><title>A</title>\n", "<p>Words"),
        ("\ufeff<!-- note --><html lang=en><style>p{}</style>", "<body><p>Words"),
        ("<!DOCTYPE html><html><head><title>A</title>", "Words"),
        ("<!doctype html><title>A</title>", ""),
        ("<!doctype html><title>A</title>", "<p>Cut <b class='sh"),
    ],
)
def test_a_page_that_leaves_out_the_tags_of_its_head_gets_the_loader(site, before, after):
    site.write("public/index.html", before + after)
    for _ in range(2):
        site.finish()
        assert OURS.split(site.read("index.html").encode()) == [before.encode(), after.encode()]


@pytest.mark.parametrize("mark", ["amp", "⚡"])
def test_an_amp_page_is_left_alone(site, mark):
    html = f"<!doctype html><html {mark}><head></head><body><main><img src=a.jpg>{element('level=1')}"
    site.write("public/index.html", html)
    site.write("lightplay.yml", "photos: true")
    site.finish()
    assert site.read("index.html") == html


def test_settings_as_they_are_pasted_or_typed_in_chinese(site):
    site.page("index.html", element('game="beam"'))
    site.write("lightplay.yml", "lightplay:\n\u00a0\u00a0accent:\u00a0“#ff7a59”\n\u00a0 path：play\n")
    site.finish("--url", "/")
    assert "#ff7a59" in site.read("index.html") and "/play/lightplay.js" in site.read("index.html")


def test_input_that_would_take_for_ever_is_refused_with_its_cause(site):
    def refusal():
        printed = site.finish(status=1)
        assert "    at " not in printed and len(printed) < 500
        return printed

    site.page("index.html", element('album="list.txt"'))
    site.write("public/list.txt", "a.jpg\na" + " " * 100_000 + "b.jpg")
    assert "line 2 is over 4000 characters" in refusal()
    aliases = "".join(f"k{n}: &k{n} [{', '.join([f'*k{n - 1}'] * 9)}]\n" for n in range(1, 12))
    site.write("lightplay.yml", f"k0: &k0 a\n{aliases}")
    assert "lightplay.yml: Excessive alias count" in refusal()
    site.write("lightplay.yml", "photos: true")
    site.page("index.html", "<div>" * 20_000 + "<img src=a.jpg>")
    assert "index.html: its tags are nested more than 5000 deep" in refusal()
    site.page("index.html", "<div>" * 4900 + "<img src=a.jpg>")
    site.finish()
    assert "data-lightplay=" in site.read("index.html")
