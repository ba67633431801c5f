"""pygbag's dev server, as a script of its own, because importing pygbag shadows other modules.

Arguments: the folder to serve, the package of sources, the address and the port. It talks to `serve` in
lines: it writes the port once it listens, then an empty line whenever a page load must wait for fresh files,
and reads one when they are there. Any other line is the news of a build, for preview.js in every open page.
It ends with its standard input, so it never outlives `serve`.
"""

import os
import signal
import socket
import sys
import threading
from argparse import Namespace
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, NoReturn
from urllib.parse import urlsplit

_to_serve = sys.stdout
_asking = threading.Lock()
_fresh = threading.Semaphore(0)
_built = threading.Condition()
_news: list[str] = []
sys.stdout = open(os.devnull, "w", encoding="utf-8")  # noqa: SIM115 (pygbag chatters for as long as it runs)
# Windows may list scripts as plain text, and pygbag warns where wasm is not listed.
SimpleHTTPRequestHandler.extensions_map |= {".js": "text/javascript", ".wasm": "application/wasm"}

from pygbag import testserver  # noqa: E402


class Handler(testserver.CodeHandler):  # type: ignore[misc]
    package = ""

    def do_GET(self) -> None:
        if self.path == "/preview/builds":
            self._stream_news()
        else:
            super().do_GET()

    def _stream_news(self) -> NoReturn:
        """The last news and all that follow, as server-sent events. A closed page ends it by an error."""
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.end_headers()
        told = 0
        while True:
            with _built:
                while told == len(_news):
                    _built.wait()
                told = len(_news)
            self.wfile.write(f"retry: 500\ndata: {_news[told - 1]}\n".encode())

    def translate_path(self, path: str) -> str:
        """/preview/game/… is a Python source as it is now, for the lines around an error."""
        file = Path(super().translate_path(path))
        sources = Path(self.directory, "preview", "game")
        is_source = file.is_relative_to(sources) and file.suffix == ".py"
        return str(self.package / file.relative_to(sources) if is_source else file)

    def send_head(self) -> Any:
        del self.headers["If-Modified-Since"]  # whole seconds are too coarse for edits
        if urlsplit(self.path).path.endswith(("/", ".html", "/lightplay.js", "/lightplay.data")):
            with _asking:
                print(file=_to_serve, flush=True)
                _fresh.acquire()
        return super().send_head()

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_request(self, *_: object) -> None:
        """Errors are still logged."""


class Server(ThreadingHTTPServer):
    request_queue_size = 64  # a page asks for all its modules at once
    allow_reuse_address = os.name != "nt"  # on Windows it would share a port that is in use

    def server_bind(self) -> None:
        try:
            super().server_bind()
        except OSError as error:
            print(error.strerror, file=_to_serve, flush=True)
            sys.exit(1)

    def server_activate(self) -> None:
        super().server_activate()
        print(self.server_address[1], file=_to_serve, flush=True)

    def handle_error(self, *request: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a reload in mid-download is no fault
            super().handle_error(*request)


def _follow_serve() -> None:
    for line in sys.stdin:
        if line.isspace():
            _fresh.release()
        else:
            with _built:
                _news.append(line)
                _built.notify_all()
    os._exit(0)


def main(folder: str, package: str, bind: str, port: str) -> None:
    Handler.package = package
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for `serve`
    threading.Thread(target=_follow_serve, daemon=True).start()
    if ":" in bind:
        Server.address_family = socket.AF_INET6
    testserver.AUTO_REBUILD = False  # it would repack a fixed list of files, and so miss a new one
    testserver.CodeHandler = Handler
    start = testserver.code_server
    testserver.code_server = lambda **options: start(ServerClass=Server, **options)
    # pygbag asks its CDN for every missing file; this address makes that a plain 404.
    args = Namespace(directory=folder, cache=folder, cdn="none://none/", ssl=False, bind=bind, port=int(port))
    testserver.run_code_server(args, {"proxy": "/"})


if __name__ == "__main__":
    main(*sys.argv[1:])
