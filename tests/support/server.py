"""A static server on loopback, which can also misbehave as real hosts do."""

import gzip
import itertools
import mimetypes
import re
import sys
import threading
import time
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

from tests.support.driver import NOON

CHUNK = 32 * 1024

# Playwright's own scripts do not reach a worker, so this goes before the worker's code.
_REPEATABLE = """{
  const Real = Date, now = () => Real.now() + %d;
  globalThis.Date = class extends Real {
    constructor(...given) { super(...(given.length ? given : [now()])); }
    static now = now;
  };
  let state = %d;
  crypto.getRandomValues = (bytes) =>
    bytes.forEach((_, at) => (bytes[at] = (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) >>> 24));
}"""


@dataclass
class Fault:
    """What happens to requests whose path matches `pattern`, until `end()`."""

    pattern: str
    status: int | None = None  # answer with this error instead
    body: bytes | None = None  # answer with these bytes instead
    content_type: str | None = None
    length: bool = True  # whether Content-Length is sent
    cut: bool = False  # close the connection halfway
    stall: bool = False  # stop halfway, and go on when the fault ends
    hold: bool = False  # send nothing until the fault ends
    once: bool = False  # it ends for all requests after the first
    delay: float = 0  # seconds before each chunk
    hit: threading.Event = field(default_factory=threading.Event)
    ended: threading.Event = field(default_factory=threading.Event)

    @property
    def is_active(self):
        return not (self.ended.is_set() or (self.once and self.hit.is_set()))

    def end(self):
        self.ended.set()


class Server(ThreadingHTTPServer):
    """Sends no cache headers and compresses nothing unless it `gzips`. `requests` lists every path asked for.

    The games that it serves run from the headless driver's noon, with seeded chance.
    """

    request_queue_size = 128

    def __init__(self, port=0):
        super().__init__(("127.0.0.1", port), _Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.requests = []
        self.agents = set()
        self.headers = {}
        self.gzips = False
        self.faults = []
        self._shift_ms, self._visits = 1000 * (NOON - time.time()), itertools.count(1)
        self._folders = {}
        self._pages = {"/favicon.ico": b""}
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def __exit__(self, *_):
        for fault in self.faults:
            fault.end()
        self.shutdown()
        self.server_close()

    def url(self, path="/"):
        return self.origin + path

    def mount(self, prefix, folder):
        """Serves a folder under a prefix such as "/blog/games/", and gives its URL."""
        self._folders[prefix] = Path(folder)
        return self.url(prefix)

    def put(self, path, content):
        """Serves text or bytes at a path, and gives its URL."""
        self._pages[path] = content.encode() if isinstance(content, str) else content
        return self.url(path)

    def fault(self, pattern, **how):
        self.faults.append(Fault(pattern, **how))
        return self.faults[-1]

    def requested(self, pattern):
        return [path for path in self.requests if re.search(pattern, path)]

    def find(self, path):
        if path in self._pages:
            return self._pages[path]
        for prefix, folder in self._folders.items():
            file = folder / path.removeprefix(prefix)
            if path.startswith(prefix) and ".." not in file.parts:
                file = file / "index.html" if path.endswith("/") else file
                if file.is_file():
                    return file.read_bytes()
        return None

    def pinning_script(self):
        return _REPEATABLE % (self._shift_ms, next(self._visits))

    def handle_error(self, *request):
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(*request)


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        path = unquote(urlsplit(self.path).path)
        self.server.requests.append(path)
        self.server.agents.add(self.headers["User-Agent"])
        active = (f for f in self.server.faults if f.is_active and re.search(f.pattern, path))
        fault = next(active, Fault(""))
        fault.hit.set()
        if fault.hold:
            fault.ended.wait()
        body = self.server.find(path) if fault.body is None else fault.body
        if fault.status or body is None:
            self.send_error(fault.status or 404)
            return
        # Not for a service worker, which would find that the file has the wrong hash.
        if "/assets/worker/main." in path and self.headers["Sec-Fetch-Dest"] != "empty":
            body = self.server.pinning_script().encode() + body
        self.send_response(200)
        self.send_header("Content-Type", fault.content_type or _content_type(path))
        if self.server.gzips:
            body = gzip.compress(body, 1)
            self.send_header("Content-Encoding", "gzip")
        if fault.length:
            self.send_header("Content-Length", str(len(body)))
        for name, value in self.server.headers.items():
            self.send_header(name, value)
        self.end_headers()
        self._send(body[: len(body) // 2], fault)
        if fault.stall:
            fault.ended.wait()
        if not fault.cut:
            self._send(body[len(body) // 2 :], fault)

    def _send(self, data, fault):
        for start in range(0, len(data), CHUNK):
            fault.ended.wait(fault.delay)
            self.wfile.write(data[start : start + CHUNK])

    def log_message(self, *_):
        """Requests are in `Server.requests`."""


def _content_type(path):
    if path.endswith(("/", ".html")):
        return "text/html; charset=utf-8"
    kind, encoding = mimetypes.guess_type(path)
    return kind if kind and not encoding else "application/octet-stream"
