"""Albums, and pictures on other hosts."""

import datetime
import json
import shutil
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from game.tools.site.output import read_files
from tests.support.commands import run
from tests.support.hexo import tags_in
from tests.support.photos import phone_photo, shot, tells_of_its_origin

CORS = {"Access-Control-Allow-Origin": "*"}


def album_of(blog, page="a/index.html"):
    return json.loads(blog.at(tags_in(blog.read(page))[0]["album"]).read_bytes())


def test_an_excluded_photo_is_neither_listed_nor_copied(blog):
    blog.write("source/photos/open.jpg", shot())
    blog.write("source/photos/private/home.jpg", shot(size=(500, 400)))
    blog.configure(exclude=["photos/private/**"], lightplay={"album": "photos"})
    blog.post("a", "{% lightplay jigsaw %}")
    blog.generate()
    assert album_of(blog)["originals"] == ["/photos/open.jpg"]
    published = read_files(blog.public)
    assert sum(name.startswith("games/photos/") for name in published) == 1
    assert not any(
        "private" in name or b"private/" in data for name, data in published.items() if "assets" not in name
    )


def test_a_photo_that_is_added_to_a_posts_album_later_is_published(blog):
    blog.write("source/_posts/a/album/1.jpg", shot())
    blog.post("a", "{% lightplay jigsaw album=album %}")
    blog.generate()
    blog.write("source/_posts/a/album/2.jpg", shot(size=(500, 400)))
    for _ in range(2):
        blog.generate()
        album = album_of(blog)
        assert album["originals"] == ["/a/album/1.jpg", "/a/album/2.jpg"]
        assert not any(tells_of_its_origin(blog.at(url)) for url in album["images"] + album["originals"])


def test_a_new_photo_counts_for_the_daily_from_the_next_day_even_without_the_cache(blog):
    blog.write("source/photos/1.jpg", shot())
    blog.post("a", "{% lightplay jigsaw mode=daily album=photos %}")
    blog.generate()
    shutil.rmtree(blog.folder / "node_modules" / ".cache")
    blog.write("source/photos/0.jpg", shot(size=(500, 400)))
    blog.generate()
    new, old = album_of(blog)["since"]
    today = datetime.datetime.now(datetime.UTC).date()
    assert old == "" and (datetime.date.fromisoformat(new) - today).days in (1, 2)


def test_a_list_as_people_save_it_and_one_with_a_trailing_comma(blog):
    blog.write("source/p/海边的黄昏.jpg", shot())
    blog.configure(skip_render="p/*")
    encodings = ("utf-8-sig", "utf-16", "utf-32", "gbk")
    for encoding in encodings:
        blog.write(
            f"source/p/{encoding}.txt",
            "# 我的相册\r\n海边的黄昏.jpg\r\n\r\nfile:///etc/a.jpg\r\n".encode(encoding),
        )
    blog.pages([f"{{% lightplay jigsaw album=/p/{encoding}.txt %}}" for encoding in encodings])
    assert [len(album_of(blog, f"p{number}/index.html")["images"]) for number in range(4)] == [1] * 4
    blog.write("source/p/list.json", '{"images": [\n  "海边的黄昏.jpg",\n]}')
    [message] = blog.mistakes(["{% lightplay jigsaw album=p/list.json %}"])
    assert "has a syntax error (line 2, column 14: a comma too many)" in message


def test_only_what_a_browser_could_not_use_well_is_copied_from_another_host(blog, host):
    for name, data in {
        "a.jpg": shot(),
        "heavy.jpg": phone_photo(),
        "a.heic": shot("HEIF"),
        "img.jpg": shot(),
    }.items():
        host.put(f"/{name}", data)

    def links(*names):
        tags = [f"{{% lightplay size=4 pictures={host.url('/' + name)} %}}" for name in names]
        blog.post("a", "\n\n".join([*tags, f"![]({host.url('/img.jpg')})"]))
        assert "WARN" not in blog.generate()
        urls = [game["pictures"] for game in tags_in(blog.read("a/index.html"))]
        assert not any(tells_of_its_origin(blog.at(url)) for url in urls if url.startswith("/"))
        return [url.removeprefix(host.origin) for url in urls if url.startswith(host.origin)]

    assert links("a.jpg") == []
    host.headers = CORS
    assert links("a.jpg", "heavy.jpg", "a.heic", "{seed}.jpg") == ["/a.jpg", "/{seed}.jpg"]
    assert set(host.requests) == {"/a.jpg", "/heavy.jpg", "/a.heic"}


def test_a_list_on_another_host_stays_live_unless_its_photos_need_copies(blog, host):
    for number in (1, 2):
        host.put(f"/p/{number}.jpg", shot(size=(500 + number, 400)))
    address = host.put("/p/list.json", '{"total": 3, "images": ["1.jpg", "/p/2.jpg", "gone.jpg"]}')
    blog.post("a", f"{{% lightplay jigsaw album={address} %}}")
    assert f'"{host.url("/p/gone.jpg")}" was not fetched: the host does not have it (404)' in blog.generate()
    album = album_of(blog)
    assert album["originals"] == [host.url(f"/p/{name}.jpg") for name in (1, 2, "gone")]
    assert all(blog.at(url).is_file() for url in album["images"][:2])
    host.headers = CORS
    blog.generate()
    assert tags_in(blog.read("a/index.html"))[0]["album"] == address


def test_without_the_host_the_last_copy_or_the_link_is_used(blog, host):
    known, new = host.put("/a.jpg", shot()), host.url("/b.jpg")
    blog.post("a", f"{{% lightplay size=4 pictures={known} %}}")
    blog.generate()
    [first] = tags_in(blog.read("a/index.html"))
    host.__exit__()
    blog.hexo("clean")
    blog.post("b", f"{{% lightplay size=4 pictures={new} %}}")
    printed = blog.generate()
    assert tags_in(blog.read("a/index.html")) == [first] and blog.at(first["pictures"]).is_file()
    assert tags_in(blog.read("b/index.html"))[0]["pictures"] == new
    assert "the copy from an earlier build is used" in printed
    assert "_posts/b.md" in printed and "it stays a link (line 5 of the file)" in printed


def test_a_host_that_refuses_or_sends_too_much(blog, host):
    host.fault("/refused", status=403)
    blog.post("a", f'{{% lightplay jigsaw pictures="{host.url("/refused.jpg")}" %}}')
    printed = blog.generate()
    assert "the host refused it (403)" in printed
    host.fault("/endless", body=bytes(60_000_001), length=False)
    [message] = blog.mistakes([f"{{% lightplay jigsaw pictures={host.url('/endless.jpg')} %}}"])
    assert "is over the limit of 60 MB" in message


@pytest.fixture
def guarded():
    """A host that redirects, wants the blog's referrer and knows an ETag. It lists the statuses that it sent."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            status = 304 if self.headers["If-None-Match"] == '"1"' else 200
            status = (
                302
                if self.path == "/old"
                else status
                if self.headers["Referer"] == "http://localhost/"
                else 403
            )
            server.statuses.append(status)
            self.send_response_only(status)
            for header in (CORS | {"ETag": '"1"', "Location": "/new"}).items():
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(shot() if status == 200 else b"")

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.statuses = []
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


def test_a_photo_behind_hotlink_protection_is_fetched_once(blog, guarded):
    blog.post("a", f"{{% lightplay size=4 pictures=http://127.0.0.1:{guarded.server_port}/old %}}")
    for _ in range(2):
        blog.generate()
        assert blog.at(tags_in(blog.read("a/index.html"))[0]["pictures"]).is_file()
    assert [status for status in guarded.statuses if status not in (302, 403)] == [200, 304]


@pytest.mark.heavy
def test_a_public_host_cannot_lead_the_build_into_a_private_network():
    """Only the rule is asked, about literal addresses: nothing is sent."""
    public, other = "https://203.0.113.1/", "https://203.0.113.2/"
    cases = {(public, other): True, ("http://127.0.0.1:1/", "http://127.0.0.1:2/"): True}
    cases |= {
        (public, to): False for to in ("http://127.0.0.1/", "http://[::1]/", "http://10.0.0.1/", "file:///a")
    }
    script = f"""const {{ mayLeadTo }} = await import("./plugin/photos/downloads.js");
      console.log(JSON.stringify(await Promise.all({json.dumps(list(cases))}.map((pair) => mayLeadTo(...pair)))));"""
    assert json.loads(run("node", "--input-type=module", "-e", script).stdout) == list(cases.values())
