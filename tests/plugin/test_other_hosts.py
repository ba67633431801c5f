"""Pictures and lists on other hosts."""

import contextlib
import json
import os
import shutil
import socket
import struct
import threading
import time
from email.utils import formatdate
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from game.options import parse_options
from game.tools.site.output import read_files
from tests.support.commands import run
from tests.support.hexo import Blog, album_of, tags_in
from tests.support.locations import locations_in, plain, tagged
from tests.support.photos import phone_photo, quartered, saved, shot

CORS = {"Access-Control-Allow-Origin": "*"}


def test_only_what_a_browser_could_not_use_well_is_copied_from_another_host(blog, host):
    for name, data in {
        "a.jpg": plain(),
        "heavy.jpg": tagged(phone_photo(), "-GPS:all="),
        "a.heic": plain("HEIF"),
        "img.jpg": shot(),
    }.items():
        host.put(f"/{name}", data)

    def links(*names):
        tags = [f"{{% lightplay size=4 pictures={host.url('/' + name)} %}}" for name in names]
        blog.post("a", "\n\n".join([*tags, f"![]({host.url('/img.jpg')})"]))
        assert "WARN" not in blog.generate()
        urls = [game["pictures"] for game in tags_in(blog.read("a/index.html"))]
        assert all(blog.at(url).is_file() for url in urls if url.startswith("/"))
        return [url.removeprefix(host.origin) for url in urls if url.startswith(host.origin)]

    assert links("a.jpg") == []
    host.headers = CORS
    assert links("a.jpg", "heavy.jpg", "a.heic", "{seed}.jpg") == ["/a.jpg", "/{seed}.jpg"]
    assert set(host.requests) == {"/a.jpg", "/heavy.jpg", "/a.heic"}


def test_a_list_on_another_host_stays_live_unless_its_photos_need_copies(blog, host):
    host.put("/p/1.jpg", plain())
    host.put("/p/2.jpg", shot(size=(500, 400)))
    address = host.put("/p/list.json", '{"total": 3, "images": ["1.jpg", "/p/2.jpg", "gone.jpg"]}')
    blog.post("a", f"{{% lightplay jigsaw album={address} %}}")
    assert f'"{host.url("/p/gone.jpg")}" was not fetched: the host does not have it (404)' in blog.generate()
    album = album_of(blog)
    assert album["original"][::2] == [host.url(f"/p/{name}.jpg") for name in (1, "gone")]
    assert "2.jpg" not in json.dumps(album) and locations_in(blog.public) == {}
    assert all(blog.at(url).is_file() for url in album["url"][:2])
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
    script = f"""const {{ mayLeadTo }} = await import("./plugin/photos/network.js");
      console.log(JSON.stringify(await Promise.all({json.dumps(list(cases))}.map((pair) => mayLeadTo(...pair)))));"""
    assert json.loads(run("node", "--input-type=module", "-e", script).stdout) == list(cases.values())


@contextlib.contextmanager
def answering(answer):
    """A server that calls `answer(request, tries)` for each request. Its `asked` has the times of those for each path."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.asked.setdefault(self.path, []).append(time.monotonic())
            answer(self, len(server.asked[self.path]))

        do_CONNECT = do_GET

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.asked, server.origin = {}, f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield server
        server.shutdown()


def send(request, status=200, body=b"", **headers):
    request.send_response_only(status)
    for name, value in ({"Content-Length": len(body)} | headers).items():
        request.send_header(name.replace("_", "-"), value)
    request.end_headers()
    request.wfile.write(body)


def reset(request):
    request.connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    os.close(request.connection.detach())


def with_album(site, urls):
    site.write("public/list.txt", "\n".join(urls))
    site.page("a/index.html", '<lightplay-game size="2" album="/list.txt"></lightplay-game>')


def copies_in(site):
    return [url for url in album_of(site)["url"] if url.startswith("/games/photos/")]


FAULTS = {
    "reset": reset,
    "cut short": lambda request: send(request, body=plain()[:999], **{"Content-Length": 5000}),
    "busy": lambda request: send(request, 429),
    "down": lambda request: send(request, 503),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_passing_fault_loses_no_photo(site, fault):
    def answer(request, tries):
        number = int(request.path[1:-4])
        if number % 5 == 0 and tries <= 2:
            return FAULTS[fault](request)
        return send(request, body=saved(quartered((60 + number, 40)), "PNG"))

    with answering(answer) as host:
        with_album(site, [f"{host.origin}/{number}.png" for number in range(40)])
        assert "Warning" not in site.finish("--url", "/")
    assert len(set(copies_in(site))) == 40


@pytest.mark.parametrize("after", [lambda: "2", lambda: formatdate(time.time() + 3, usegmt=True)])
def test_the_build_waits_as_long_as_a_host_asks(site, after):
    def answer(request, tries):
        send(request, 429, Retry_After=after()) if tries == 1 else send(request, body=plain())

    with answering(answer) as host:
        with_album(site, [f"{host.origin}/a.jpg"])
        site.finish("--url", "/")
    first, second = host.asked["/a.jpg"]
    assert second - first >= 1.9 and len(copies_in(site)) == 1


def test_a_host_that_stays_broken_or_asks_for_an_hour_is_given_up(site):
    def answer(request, _):
        send(request, 429, Retry_After=3600) if "hour" in request.path else send(request, 500)

    with answering(answer) as host:
        with_album(site, [f"{host.origin}/{name}.jpg" for name in ("hour", *range(40))])
        assert "the host failed (500); it stays a link" in site.finish("--url", "/")
    assert [len(host.asked[path]) for path in ("/hour.jpg", "/0.jpg", "/39.jpg")] == [1, 6, 1]


def test_the_proxy_variables_are_honoured(site, host, monkeypatch):
    """The proxy answers for the other addresses itself, and nothing listens at them."""

    def answer(request, _):
        send(request, 403) if request.command == "CONNECT" else send(request, body=plain())

    with answering(answer) as proxy:
        for name, value in {
            "HTTP_PROXY": proxy.origin,
            "https_proxy": proxy.origin.removeprefix("http://"),
        }.items():
            monkeypatch.setenv(name, value)
        monkeypatch.setenv("NO_PROXY", host.origin.removeprefix("http://"))
        with_album(
            site, ["http://localhost:8/a.jpg", "https://localhost:8/b.jpg", host.put("/c.png", plain("PNG"))]
        )
        site.finish("--url", "/")
    assert proxy.asked.keys() == {"http://localhost:8/a.jpg", "localhost:8"}
    assert host.requests == ["/c.png"] and len(copies_in(site)) == 2


def test_a_damaged_download_is_fetched_again(site, host):
    host.headers = {"Cache-Control": "max-age=600"}
    with_album(site, [host.put("/a.jpg", plain())])
    site.finish("--url", "/")
    first = read_files(site.public)
    for path in site.folder.glob("node_modules/.cache/lightplay/content*/*/*/*/*"):
        if not path.read_bytes().startswith(b"["):
            path.write_bytes(path.read_bytes()[:100])
    shutil.rmtree(site.public / "games")
    site.finish("--url", "/")
    assert read_files(site.public) == first and host.requests == ["/a.jpg"] * 2


def picture_ids(game):
    return [picture.id for picture in parse_options(game).pictures]


@pytest.mark.parametrize("headers", [{}, CORS])
def test_the_address_of_a_photo_with_a_location_is_nowhere_in_the_site(tmp_path, packages, host, headers):
    blog = Blog(tmp_path, plugins=["hexo-generator-feed", "hexo-generator-search"]).link(packages)
    blog.configure(search={"path": "search.json"})
    host.headers = headers
    url = host.put("/home.jpg", shot())
    blog.post("a", f"{{% lightplay size=2 pictures={url} poster={url} %}}")
    printed = blog.generate()
    assert f"the host of each still has the original, with its location: {url}" in printed
    assert {"atom.xml", "search.json"} <= read_files(blog.public).keys()
    assert not [name for name, data in read_files(blog.public).items() if b"home.jpg" in data]
    [located] = tags_in(blog.read("a/index.html"))
    # Saves and rewards know the game as they would without the location.
    host.put("/home.jpg", tagged(shot(), "-GPS:all="))
    assert "WARN" not in blog.generate()
    [game] = tags_in(blog.read("a/index.html"))
    assert (game["name"], picture_ids(game)) == (located["name"], picture_ids(located))
    assert (game["pictures"] == url) == bool(headers)


def test_nor_in_a_site_that_is_finished_twice(site, host):
    url = host.put("/home.jpg", shot())
    site.page("index.html", f'<lightplay-game size="2" pictures="{url}"></lightplay-game>')
    site.finish()
    first = read_files(site.public)
    shutil.rmtree(site.folder / "node_modules")
    site.finish()
    assert read_files(site.public) == first and not any(b"home.jpg" in data for data in first.values())
    shutil.rmtree(site.folder / ".lightplay-originals")
    assert "generate the site again" in site.finish(status=1)
