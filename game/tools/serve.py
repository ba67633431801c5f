"""`lightplay serve`: pygbag's dev server, on a site that is rebuilt whenever a source changes."""

import contextlib
import subprocess
import sys
import tempfile
import threading
import traceback
from pathlib import Path

from game.tools.errors import ToolError
from game.tools.site import Content, app, build_site, write_files
from game.tools.site.minify import PAGE_SOURCES

WATCH_SECONDS = 0.5


class Preview:
    """A folder that follows the sources."""

    def __init__(self, folder: Path, content: Content) -> None:
        self._folder = folder
        self._content = content
        self._lock = threading.Lock()
        self._seen = self._look()
        self._build()

    def refresh(self) -> None:
        with self._lock:
            sources = self._look()
            if sources == self._seen:
                return
            self._seen = sources
            try:
                self._build()
            except Exception as error:  # a half-made edit must not end the preview
                reason = (
                    error
                    if isinstance(error, ToolError)
                    else "".join(traceback.format_exception_only(error)).strip()
                )
                print(f"Still serving the last good build. {reason}", file=sys.stderr)
            else:
                print("Rebuilt. Reload the page.", file=sys.stderr)

    def watch(self, stop: threading.Event) -> None:
        while not stop.wait(WATCH_SECONDS):
            self.refresh()

    def _build(self) -> None:
        write_files(self._folder, build_site(self._content, dev=True).files)

    def _look(self) -> dict[Path, tuple[int, int]]:
        album, levels = self._content
        paths = [path for _, path in app.sources(window=False)]
        paths += [
            *PAGE_SOURCES.rglob("*.*"),
            *(album.rglob("*") if album else ()),
            *([levels] if levels else ()),
        ]
        seen = {}
        for path in paths:
            with contextlib.suppress(FileNotFoundError):  # editors save by renaming
                status = path.stat()
                seen[path] = (status.st_mtime_ns, status.st_size)
        return seen


def serve(content: Content, bind: str, port: int) -> None:
    """Serves until interrupted. The port is taken before the build, so a busy one is refused at once."""
    with (
        tempfile.TemporaryDirectory(prefix="lightplay-serve-") as folder,
        _start(folder, bind, port) as server,
    ):
        assert server.stdin and server.stdout
        answer = server.stdout.readline().strip()
        if not answer.isdigit():
            raise ToolError(
                f"Cannot listen on {bind}, port {port}: {answer or 'the server did not start'}. "
                "Choose another port with --port, or another address with --bind."
            )
        preview = Preview(Path(folder), content)
        print(f"Lightplay is at http://{_host(bind)}:{answer}/ (Ctrl+C stops it)", flush=True)
        print(f"Puzzles of an author's own: http://{_host(bind)}:{answer}/examples.html", flush=True)
        stop = threading.Event()
        threading.Thread(target=preview.watch, args=(stop,), daemon=True).start()
        try:
            for _ in server.stdout:
                preview.refresh()
                print(file=server.stdin, flush=True)
        finally:
            stop.set()
        raise ToolError("pygbag's dev server has stopped.")


def _start(folder: str, bind: str, port: int) -> "subprocess.Popen[str]":
    script = Path(__file__).with_name("pygbag_server.py")
    return subprocess.Popen(
        [sys.executable, "-P", "-X", "utf8", script, folder, bind, str(port)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        encoding="utf-8",
    )


def _host(bind: str) -> str:
    if bind in ("", "0.0.0.0", "::"):
        return "localhost"
    return f"[{bind}]" if ":" in bind else bind
