"""What a reader waits for within a game: a result's card, and progress going out and coming in."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

from dev.bench import limits, saving
from dev.bench.lab import LOADER, Lab, Phone, element
from dev.bench.loading import FOUR_G
from dev.bench.staging import Host, export_of, visit

_NOW = "performance.now()"
# As a function of the game's shadow root.
_UNTIL = """async (condition) => {
  while (!eval(condition)(meters.game().shadowRoot)) await new Promise((done) => setTimeout(done, 5));
  return performance.now();
}"""


def share(lab: Lab, game: str) -> float:
    """From the press on Share to the card, on 4G."""
    attributes = {"board": ">./.,....,..*."} if game == "beam" else {"size": 2, "rotate": "false"}
    with lab.playing(game, **attributes) as phone:
        _win(phone)
        phone.page.wait_for_timeout(3000)
        with lab.server.slowed(FOUR_G):
            start = phone.page.evaluate(f"meters.game().command('result'), {_NOW}")
            return float(phone.page.evaluate(_UNTIL, "(root) => root.querySelector('.picture img')") - start)


def _win(phone: Phone) -> None:
    if phone.state["game"] == "beam":
        phone.tap(phone.cell(2, 0))
    for at in range(len(phone.state.get("pieces", ()))):
        phone.until("!state.busy")
        piece = phone.state["pieces"][at]
        phone.drag((piece["x"], piece["y"]), phone.cell(piece["col"], piece["row"]), 0.2)
    phone.until("state.phase === 'won'")


def time_transfers(lab: Lab) -> Iterator[tuple[str, float]]:
    (host := Host()).opened("beam").use_hint()
    for size, entries in (("one play", host.entries), ("200 plays and 30 photos", saving.full_shelf())):
        with lab.phone("") as phone:
            visit(lab, phone, entries, LOADER + element("beam", load="eager", level=3))
            start = phone.page.evaluate(_NOW)
            with phone.page.expect_download():
                phone.page.evaluate("meters.game().command('export')")
            yield f"Export, {size}", phone.page.evaluate(_NOW) - start
        with tempfile.TemporaryDirectory() as scratch, lab.playing("beam", level=3) as phone:
            (file := Path(scratch, "progress.json")).write_text(export_of(entries), encoding="utf-8")
            limits.pick_file(phone, "host:import", file)
            start = phone.page.evaluate(_NOW)
            yield (
                f"Import, {size}",
                phone.page.evaluate(_UNTIL, "(root) => /imported/.test(root.textContent)") - start,
            )
