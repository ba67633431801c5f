"""The plainest of hosts, on loopback: no compression and no cache headers. It counts what it sends."""

import contextlib
import mimetypes
import sys
import threading
import time
from collections.abc import Iterator, Mapping
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, NamedTuple
from urllib.parse import urlsplit

_CHUNK = 16384


class Link(NamedTuple):
    """A slow network. All responses share its speed, and each waits one round trip."""

    bytes_per_second: float
    round_trip: float


class Server(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, files: Mapping[str, bytes]) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.files = dict(files)
        self.sent: list[str] = []
        self.link: Link | None = None
        self.wire = threading.Lock()
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()

    def url(self, name: str) -> str:
        return f"http://127.0.0.1:{self.server_port}/{name}"

    @contextlib.contextmanager
    def slowed(self, link: Link) -> Iterator[None]:
        self.link = link
        try:
            yield
        finally:
            self.link = None

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    server: Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        name = urlsplit(self.path).path.removeprefix("/")
        body, link = self.server.files.get(name), self.server.link
        if body is None:
            self.send_error(404)
            return
        self.server.sent.append(name)
        time.sleep(link.round_trip if link else 0)
        self.send_response(200)
        self.send_header("Content-Type", mimetypes.guess_type(name)[0] or "application/octet-stream")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        if not link:
            self.wfile.write(body)
            return
        for start in range(0, len(body), _CHUNK):
            chunk = body[start : start + _CHUNK]
            with self.server.wire:
                time.sleep(len(chunk) / link.bytes_per_second)
            self.wfile.write(chunk)

    def log_message(self, format: str, *args: Any) -> None:
        """What was sent is in `Server.sent`."""
