"""`lightplay serve`: pygbag's dev server, on a site that is rebuilt whenever a source changes."""

import contextlib
import glob
import json
import os
import subprocess
import sys
import tempfile
import threading
import time
import traceback
from collections.abc import Callable
from pathlib import Path

from game.system.files import data_path
from game.tools.errors import ToolError
from game.tools.site import Content, app, build_site, preview_bytecode, write_files

WATCH_SECONDS = 0.08


class Preview:
    """A folder that follows the sources. After each build it calls `announce` with the error, if any."""

    def __init__(self, folder: Path, content: Content, announce: Callable[[str], None]) -> None:
        self._folder, self._content, self._announce = folder, content, announce
        self._lock = threading.Lock()
        self._bytecode = preview_bytecode()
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
                reason = str(error) if isinstance(error, ToolError) else traceback.format_exc()
                print(f"Still serving the last good build. {reason}", file=sys.stderr)
                self._announce(reason)
            else:
                print("Rebuilt.", file=sys.stderr)

    def watch(self, stop: threading.Event) -> None:
        while not stop.wait(WATCH_SECONDS):
            self.refresh()

    def _build(self) -> None:
        write_files(self._folder, build_site(self._content, preview=self._bytecode).files)
        self._announce("")

    def _look(self) -> dict[str | Path, tuple[int, int]]:
        album, levels = self._content
        paths: list[str | Path] = [path for _, path in app.sources(window=False)]
        for top in filter(None, (app.STATIC, album or data_path("levels", "pictures"))):
            # Not an editor's swap files and backups, which change while one types.
            paths += glob.glob(os.path.join(glob.escape(str(top)), "**", "*.*[!~#]"), recursive=True)
        seen = {}
        for path in [*paths, *([levels] if levels else ())]:
            with contextlib.suppress(FileNotFoundError):  # editors save by renaming
                status = os.stat(path)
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
        lines = server.stdin

        def tell(line: str) -> None:
            lines.write(f"{line}\n")
            lines.flush()

        preview = Preview(Path(folder), content, lambda error: tell(json.dumps([time.time(), error])))
        print(f"Lightplay is at http://{_host(bind)}:{answer}/ (Ctrl+C stops it)", flush=True)
        print(f"Puzzles of an author's own: http://{_host(bind)}:{answer}/examples.html", flush=True)
        stop = threading.Event()
        threading.Thread(target=preview.watch, args=(stop,), daemon=True).start()
        try:
            for _ in server.stdout:
                preview.refresh()
                tell("")
        finally:
            stop.set()
        raise ToolError("pygbag's dev server has stopped.")


def _start(folder: str, bind: str, port: int) -> "subprocess.Popen[str]":
    script = Path(__file__).with_name("pygbag_server.py")
    return subprocess.Popen(
        [sys.executable, "-P", "-X", "utf8", script, folder, app.PACKAGE, bind, str(port)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        encoding="utf-8",
    )


def _host(bind: str) -> str:
    if bind in ("", "0.0.0.0", "::"):
        return "localhost"
    return f"[{bind}]" if ":" in bind else bind
