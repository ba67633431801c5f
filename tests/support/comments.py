"""The real clients of four comment systems. Waline has its own server; the others get stand-ins for their APIs."""

import contextlib
import html
import json
import re
from urllib.parse import parse_qs, urlsplit
from urllib.request import Request, urlopen

from tests.support.commands import NODE, REPO, free_port, serving
from tests.support.packages import NODE_MODULES

PAGE_SIZE = 10


@contextlib.contextmanager
def waline_server():
    with serving(*NODE, REPO / "tests/support/waline.cjs", free_port()) as address:
        yield address.rstrip("/")


class System:
    """`markup` goes in a page, and `window.showComments()` then draws the comments of `self.path`."""

    def __init__(self, server, path):
        self.server, self.path, self.sent = server, path, []

    def _files(self, script, styles):
        urls = [
            self.server.put(f"/vendor/{name}", (NODE_MODULES / name).read_bytes())
            for name in (script, styles)
        ]
        return f'<script src="{urls[0]}"></script><link rel="stylesheet" href="{urls[1]}"><div id="comments"></div>'

    def follow(self, page):
        page.on(
            "request", lambda request: self._is_a_comment(request) and self.sent.append(request.post_data)
        )


class Waline(System):
    more, send = ".wl-operation button", ".wl-btn.primary"

    def __init__(self, server, path, address, version):
        super().__init__(server, path)
        self._address = address
        folder, script = ("waline2", "waline.js") if version == 2 else ("@waline/client", "waline.umd.js")
        options = {
            "el": "#comments",
            "serverURL": address,
            "path": path,
            "emoji": False,
            "pageSize": PAGE_SIZE,
        }
        self.markup = self._files(f"{folder}/dist/{script}", f"{folder}/dist/waline.css")
        self.markup += f"<script>showComments = () => void Waline.init({json.dumps(options)})</script>"

    def add(self, name, text):
        body = json.dumps({"nick": name, "comment": text, "url": self.path, "ua": ""}).encode()
        request = Request(f"{self._address}/api/comment", body, {"Content-Type": "application/json"})
        assert json.load(urlopen(request))["errno"] == 0

    def _is_a_comment(self, request):
        return request.method == "POST" and "/comment" in request.url


class _StandIn(System):
    def __init__(self, server, path):
        super().__init__(server, path)
        self._comments = []

    def add(self, name, text):
        """As Markdown would have it."""
        marked = re.sub(r"http\S+", lambda url: f'<a href="{url[0]}">{url[0]}</a>', html.escape(text))
        marked = re.sub(r"```\n(.*)```", r"<pre><code>\1</code></pre>", marked, flags=re.S)
        marked = re.sub(r"^&gt; (.*)", r"<blockquote>\1</blockquote>", marked)
        self._comments.insert(0, (len(self._comments) + 1, name, f"<div>{marked}</div>"))

    def follow(self, page):
        super().follow(page)
        page.route("**/api/**", lambda route: route.fulfill(json=self._answer(route.request)))


class Twikoo(_StandIn):
    more = ".tk-expand-wrap .tk-expand"

    @property
    def markup(self):
        options = {"el": "#comments", "envId": self.server.url("/api/twikoo"), "path": self.path}
        files = self._files("twikoo/dist/twikoo.min.js", "twikoo/dist/twikoo.css")
        return f"{files}<script>showComments = () => void twikoo.init({json.dumps(options)})</script>"

    def _answer(self, request):
        asked = request.post_data_json
        if asked["event"] != "COMMENT_GET":
            return {"code": 0, "version": "1.7.9", "config": {"SHOW_EMOTION": "false", "HIGHLIGHT": "false"}}
        older = [each for each in self._comments if each[0] < asked.get("before", 10**9)]
        data = [
            {"id": str(at), "nick": name, "comment": text, "created": at, "avatar": "data:,", "replies": []}
            for at, name, text in older[:PAGE_SIZE]
        ]
        return {"data": data, "more": len(older) > PAGE_SIZE, "count": len(self._comments)}

    def _is_a_comment(self, request):
        return "COMMENT_SUBMIT" in (request.post_data or "")


class Artalk(_StandIn):
    more = ".atk-list-read-more"

    @property
    def markup(self):
        options = {"el": "#comments", "server": self.server.origin, "pageKey": self.path, "emoticons": False}
        options |= {"pagination": {"pageSize": PAGE_SIZE, "readMore": True, "autoLoad": False}}
        options |= {"versionCheck": False, "pvAdd": False, "flatMode": True}
        files = self._files("artalk/dist/Artalk.iife.js", "artalk/dist/Artalk.css")
        return f"{files}<script>showComments = () => void Artalk.init({json.dumps(options)})</script>"

    def _answer(self, request):
        url = urlsplit(request.url)
        if not url.path.endswith("/comments"):
            return {"frontend_conf": {}, "version": {"app": "artalk", "version": "2.9.1"}, "data": {}}
        start, count = int(parse_qs(url.query)["offset"][0]), len(self._comments)
        comments = [
            {"id": at, "nick": name, "content": text, "content_marked": text, "rid": 0, "visible": True}
            | {"date": "2026-03-14 12:00:00", "ua": "", "link": "", "email_encrypted": ""}
            for at, name, text in self._comments[start : start + PAGE_SIZE]
        ]
        return {
            "comments": comments,
            "count": count,
            "roots_count": count,
            "page": {"id": 1, "key": self.path},
        }

    def _is_a_comment(self, request):
        return request.method == "POST" and request.url.endswith("/comments")
