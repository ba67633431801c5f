"""The index of a site's photos: what is in it, and what never is."""

import json
from urllib.parse import urljoin
from urllib.request import urlopen

from PIL import Image

from tests.support.collection import index_of, photo
from tests.support.hexo import Blog, block, previewing, tags_in
from tests.support.locations import locations_in
from tests.support.packages import BuiltSite
from tests.support.photos import shot

ON = {"photos": True, "collection": True}


def test_each_photo_is_one_record_with_its_caption_its_post_and_its_date(blog, host):
    host.headers = {"Access-Control-Allow-Origin": "*"}
    for name, number in {"a": 1, "copy-of-a": 1, "b": 2, "icon": 3, "listed": 4, "2019/07/bare": 5}.items():
        blog.write(f"source/img/{name}.jpg", photo(number, (64, 64) if name == "icon" else (600, 400)))
    far = host.put("/far.jpg", photo(6))
    listed = {
        "url": "img/listed.jpg",
        "caption": "Listed <b>",
        "post": "/blog/x/",
        "title": "X",
        "date": "2021/3/4",
    }
    blog.write("source/list.json", json.dumps([listed, "img/b.jpg", "img/2019/07/bare.jpg"]))
    figure = '<figure><img src="/blog/img/b.jpg" alt="b.jpg"><figcaption>海边 &amp;\n山</figcaption></figure>'
    blog.write("source/_posts/old.md", "---\ntitle: 旧文\ndate: 2020-05-06\n---\n![First](/img/a.jpg)")
    blog.post("new", f"![Again](/img/copy-of-a.jpg) ![](/img/icon.jpg)\n\n{figure}\n\n![Far]({far})")
    blog.configure(url="http://localhost/blog", lightplay={"photos": True, "album": "list.json"})
    blog.generate()
    assert not (blog.public / "games" / "collection").exists()

    blog.configure(url="http://localhost/blog", lightplay=ON | {"album": "list.json"})
    blog.generate()
    records = index_of(blog)
    assert [[each.get(field) for field in ("caption", "title", "post", "date")] for each in records] == [
        ["海边 & 山", "new", "/blog/new/", "2024-01-01"],
        ["Far", "new", "/blog/new/", "2024-01-01"],
        ["Listed <b>", "X", "/blog/x/", "2021-03-04"],
        ["First", "旧文", "/blog/old/", "2020-05-06"],
        [None, None, None, "2019-07"],
    ]
    assert records[1]["url"] == far
    assert records[3]["id"] == tags_in(blog.read("new/index.html"), "img")[0]["data-lightplay-id"]
    for record in records:
        with Image.open(blog.public / "games" / "collection" / record["thumbnail"]) as small:
            assert small.size == (224, 224)
    [album] = blog.public.glob("games/albums/*.json")
    assert [each.get("caption") for each in json.loads(album.read_bytes())["pictures"]] == [
        "Listed <b>",
        "海边 & 山",
        None,
    ]


def test_it_reveals_nothing_though_the_album_holds_every_file(tmp_path, packages):
    blog = Blog(tmp_path, plugins=["hexo-blog-encrypt"]).link(packages)
    names = ["open", "reward", "linked", "puzzle", "locked", "unlisted", "ignored", "also-open"]
    for number, name in enumerate(names):
        blog.write(f"source/img/{name}.jpg", photo(number))
    blog.write("source/copy.jpg", photo(names.index("reward")))
    reward = block("![SECRET](/copy.jpg) [SECRET](/img/linked.jpg)", name="on_win")
    blog.post("game", f"{{% lightplay size=2 pictures=img/puzzle.jpg caption=SECRET %}}\n\n{reward}")
    blog.post("SECRET-locked", "![SECRET](/img/locked.jpg) ![SECRET](/img/also-open.jpg)", "\npassword: p")
    blog.post("ignoring", '<p data-lightplay-ignore><img alt="SECRET" src="/img/ignored.jpg"></p>')
    blog.post("SECRET-unlisted", "![SECRET](/img/unlisted.jpg)", "\nrobots: NOINDEX, follow")
    blog.post("open", "![Open](/img/open.jpg) ![Also](/img/also-open.jpg)")
    layout = blog.folder / "themes/plain/layout/index.njk"
    layout.write_text(
        layout.read_text().replace("</head>", '<meta name="robots" content="{{ page.robots }}"></head>')
    )
    blog.configure(lightplay=ON | {"album": "img"})
    blog.generate()
    assert [each["caption"] for each in index_of(blog)] == ["Open", "Also"]
    assert not [path for path in blog.public.glob("games/*/*.json") if b"SECRET" in path.read_bytes()]
    assert "data-lightplay" not in tags_in(blog.read("ignoring/index.html"), "img")[0]


def test_with_no_album_jigsaw_plays_the_collection_and_a_new_photo_changes_no_day_that_has_come(blog):
    blog.post("game", "{% lightplay size=2 %}\n\n" + block("Quince", name="on_win"))
    blog.generate()
    [before] = tags_in(blog.read("game/index.html"))
    blog.configure(lightplay=ON)
    for number in range(2):
        blog.write(f"source/{number}.jpg", shot(size=(600 + number, 400)))
        blog.post(f"p{number}", f"![Photo {number}](/{number}.jpg)")
        blog.generate()
    [after] = tags_in(blog.read("game/index.html"))
    pictures = json.loads(blog.at(after["album"]).read_bytes())["pictures"]
    assert [(each["caption"], each["post"], "since" in each) for each in pictures] == [
        ("Photo 0", "/p0/", False),
        ("Photo 1", "/p1/", True),
    ]
    assert all(before[name] == after[name] for name in ("name", "data-keys", "data-unnamed-reward"))
    assert locations_in(blog.public) == {}
    blog.configure(lightplay={"collection": "photos"})
    assert 'lightplay.collection: it takes true or false, not "photos"' in blog.refusal()


def test_a_preview_makes_the_index_when_it_is_asked_for(blog):
    blog.write("source/a.jpg", shot())
    blog.post("a", "![Dusk](/a.jpg)\n\n{% lightplay_collection %}")
    blog.configure(lightplay=ON)
    with previewing(blog.folder) as address:
        folder = f"{address.rstrip('/')}/games/collection/"
        [part] = json.load(urlopen(folder + "index.json"))["parts"]
        [record] = json.load(urlopen(folder + part))["pictures"]
        assert (
            record["caption"] == "Dusk" and urlopen(urljoin(folder, record["thumbnail"])).read(4) == b"RIFF"
        )
        assert b"<lightplay-collection>" in urlopen(f"{address.rstrip('/')}/a/").read()


def test_any_generators_pages_tell_their_titles_and_dates_and_a_second_run_changes_nothing(
    tmp_path, packages
):
    site = BuiltSite(tmp_path, packages)
    site.write("lightplay.yml", "photos: true\ncollection: yes")
    for number in range(4):
        site.write(f"public/{number}.jpg", photo(number))
    dated = '<meta property="og:title" content="Meta"><meta property="article:published_time" content="2022-03-04T05:06:07Z">'
    site.page("index.html", "<main><img src=0.jpg alt=Teaser></main>", head="<title>海边</title>")
    site.page("a/index.html", "<main><img src=../0.jpg alt=Zero></main>", head=dated)
    site.page("2021/09/b.html", "<article><h1>Path</h1><img src=../../1.jpg title=One></article>")
    site.page("c.html", '<main><h1>Time</h1><time datetime="2020-01-02"></time><img src=2.jpg></main>')
    site.write(
        "public/gbk.html",
        "<meta charset=gbk><title>一篇很久以前的文章</title><img src=3.jpg alt=黄昏时候的港口和远处的灯塔>".encode(
            "gbk"
        ),
    )
    site.finish()
    assert [
        [each.get(field) for field in ("caption", "title", "post", "date")] for each in index_of(site)
    ] == [
        ["Zero", "Meta", "../../a/", "2022-03-04"],
        ["One", "Path", "../../2021/09/b.html", "2021-09"],
        [None, "Time", "../../c.html", "2020-01-02"],
        ["黄昏时候的港口和远处的灯塔", "一篇很久以前的文章", "../../gbk.html", None],
    ]
    assert json.loads(site.read("games/app.webmanifest"))["short_name"] == "海边"
    first = {path: path.read_bytes() for path in site.public.rglob("*.*")}
    site.finish()
    assert {path: path.read_bytes() for path in site.public.rglob("*.*")} == first
