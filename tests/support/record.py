"""`python -m tests.support.record`: plays Beam and a picture of the wall in Chromium, and saves that as the README's animation."""

import base64
import io
import itertools
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from dev.needs import REPO
from tests.support.browser import launch
from tests.support.commands import lightplay
from tests.support.player import Player
from tests.support.pointers import Mouse
from tests.support.server import Server

SIZE = {"width": 800, "height": 590}
FRAME_SECONDS = 1 / 15
PAGE = """<!doctype html><html lang="en"><script src="/games/lightplay.js"></script>
<style>body > * { margin: 0 } dialog { left: 408px !important; top: 15px !important; width: 377px !important;
  height: 560px !important; border-radius: 16px } dialog > div { --lightplay-height: 560px !important }
  ::backdrop { background: none }</style>
<body style="margin: 0; padding: 15px; display: flex; gap: 15px; background: #10101f; --lightplay-height: 560px">
<lightplay-game id="beam" game="beam" level="80" pictures="/lighthouse.jpg" theme="dark"></lightplay-game>
<lightplay-collection theme="dark"></lightplay-collection>"""


class Unhurried(Mouse):
    """Slow enough to be followed by eye."""

    def __init__(self, page, pause_ms):
        super().__init__(page)
        self._pause = lambda: page.wait_for_timeout(pause_ms)

    def down(self, x, y):
        self._pause()
        super().down(x, y)

    def drag(self, start, end, steps=14):
        super().drag(start, end, steps)


def join_four(jigsaw):
    """Off their slots, and then carries them home as one."""
    for moves, (row, col) in enumerate(itertools.product(range(2), repeat=2), 1):
        piece = jigsaw.find(row, col)
        jigsaw.drag((piece["x"], piece["y"]), jigsaw.cell(col + 0.6, row + 0.55))
        jigsaw.wait(moves=moves, busy=False)
    jigsaw.drag(jigsaw.cell(0.6, 0.55), jigsaw.cell(0, 0))
    jigsaw.wait(moves=5, busy=False)


def play(page):
    """Screenshots by the time at which each was shown."""
    beam = Player(page, "#beam", Unhurried(page, 350)).ready()
    jigsaw = Player(page, "dialog lightplay-game", Unhurried(page, 0))

    def solve(name, side):
        page.get_by_role("button", name=name).click()
        jigsaw.ready().command(f"free:{side}")
        jigsaw.ready()
        if side > 2:
            join_four(jigsaw)
        jigsaw.win()
        page.wait_for_timeout(2500)
        page.go_back()

    for name in ("Rose window", "Lantern street", "Moon bridge"):
        solve(name, 2)
    page.evaluate(
        "document.querySelector('lightplay-collection').shadowRoot.querySelector('.scroller').scrollTo(0, 0)"
    )
    session, shots = page.context.new_cdp_session(page), {}

    def keep(frame):
        shots[frame["metadata"]["timestamp"]] = base64.b64decode(frame["data"])
        session.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})

    session.on("Page.screencastFrame", keep)
    session.send("Page.startScreencast", {"format": "png"})
    beam.win()
    page.wait_for_timeout(1200)
    solve("Balloons", 3)
    page.wait_for_timeout(2500)
    return shots


def save(shots, path):
    by_frame = {int(time / FRAME_SECONDS): shot for time, shot in sorted(shots.items())}
    durations = [round((end - start) * FRAME_SECONDS * 1000) for start, end in itertools.pairwise(by_frame)]
    first, *rest = (Image.open(io.BytesIO(shot)).convert("RGB") for shot in by_frame.values())
    first.save(
        path, save_all=True, append_images=rest, duration=[*durations, 2000], quality=72, kmin=40, kmax=50
    )


def main():
    with tempfile.TemporaryDirectory() as site, Server() as server, sync_playwright() as playwright:
        lightplay("build", "--out", site)
        server.mount("/games/", Path(site))
        server.put("/lighthouse.jpg", (REPO / "levels" / "pictures" / "06.lighthouse.jpg").read_bytes())
        page = launch(playwright.chromium).new_page(viewport=SIZE)
        page.goto(server.put("/", PAGE))
        save(play(page), REPO / "docs" / "play.webp")


if __name__ == "__main__":
    main()
