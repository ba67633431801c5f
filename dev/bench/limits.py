"""The memory that the largest picture, a large import and a large export take."""

import base64
import contextlib
import json
import os
import tempfile
import threading
from collections.abc import Callable, Iterator
from pathlib import Path

import psutil
from PIL import Image

from dev.bench.lab import Lab, Phone, Row, element
from dev.bench.processes import page_processes
from dev.bench.staging import Host, export_of
from game.jigsaw import levels
from game.pictures import names
from game.saves.pictures import PHOTOS
from game.saves.plays import HEADS
from game.saves.store import name_of
from game.tools.errors import ToolError

_PICTURE = (16_320, 12_240)  # a phone's 200 megapixels
_PHOTOS, _PHOTO_BYTES = 300, 700_000


def weigh_limits(lab: Lab) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        photo, progress = Path(folder, "vast.jpg"), Path(folder, "progress.json")
        Image.effect_noise((408, 306), 60).resize(_PICTURE).convert("RGB").save(photo, quality=80)
        lab.server.files[photo.name] = photo.read_bytes()
        own = _added_memory(lab, lambda phone: _choose(phone, "host:photo", photo, "state.mode === 'free'"))
        linked = _added_memory(lab, lambda phone: _link(phone, photo.name))
        measured = f"{linked:.0f} MB, {linked / own:.2f}× the same as the reader's own photo"
        yield Row("A linked picture of 200 megapixels", measured, "1×, within 5%", linked <= 1.05 * own)

        data = (
            "data:image/jpeg;base64," + base64.b64encode(os.urandom(_PHOTO_BYTES)).decode()
            for _ in range(_PHOTOS)
        )
        entries = {
            f"image/{n}#1700000000000-0": json.dumps({"version": 3, "data": url})
            for n, url in enumerate(data)
        }
        size = progress.write_text(export_of(entries | _plays_of(entries))) / 1e6

        def take_in(phone: Phone) -> None:
            _choose(
                phone,
                "host:import",
                progress,
                "/Progress imported/.test(meters.game().shadowRoot.textContent)",
            )

        def give_out(phone: Phone) -> None:
            with phone.page.expect_download() as download:
                phone.command("export")
            if Path(download.value.path()).stat().st_size < size * 1e6:
                raise ToolError("the export lacks some of what was imported")

        for what, added in (
            ("import", _added_memory(lab, take_in)),
            ("export", _added_memory(lab, give_out, take_in)),
        ):
            measured = f"{added:.0f} MB, {added / size:.1f}× its size"
            yield Row(f"An {what} of {_PHOTOS} photos, {size:.0f} MB", measured, "2×", added <= 2 * size)


def _plays_of(photos: dict[str, str]) -> dict[str, str]:
    """A photo that no play uses would be erased."""
    game = (host := Host()).opened("jigsaw")
    for key in photos:
        game.deal(levels.free_puzzle((2, 2), False, key, names.photo(name_of(key).removeprefix(PHOTOS))))
        game.use_hint()
    return {key: text for key, text in host.entries.items() if key.startswith(HEADS)}


def pick_file(phone: Phone, command: str, file: Path) -> None:
    phone.command("gallery" if command == "host:photo" else "transfer")
    with phone.page.expect_file_chooser() as chooser:
        phone.page.locator(f'[data-command="{command}"]').tap()
    chooser.value.set_files(file)


def _choose(phone: Phone, command: str, file: Path, is_done: str) -> None:
    pick_file(phone, command, file)
    if command == "host:photo":
        phone.page.get_by_text("Your photo stays on this device").wait_for()
        phone.command("start")
    phone.until(f"state.phase === 'playing' && {is_done}")


def _link(phone: Phone, name: str) -> None:
    """With its poster, which shows until the game is asked for."""
    markup = element("jigsaw", size=4, pictures=name, load="tap")
    phone.page.evaluate("(markup) => { document.querySelector('main').innerHTML = markup; }", markup)
    phone.page.wait_for_timeout(3000)
    phone.page.locator(".start").tap()
    phone.until("state.phase === 'playing' && state.board.rows === 3")


def _added_memory(
    lab: Lab, act: Callable[[Phone], None], prepare: Callable[[Phone], None] | None = None
) -> float:
    """The most that the page's processes grow, in MB, beyond a game that is playing."""
    with lab.playing("jigsaw") as phone:
        if prepare:
            prepare(phone)
            phone.page.reload()
            phone.ready()
        phone.page.wait_for_timeout(3000)
        processes, samples, is_over = page_processes(lab.browser), [], threading.Event()

        def sample() -> None:
            while not is_over.wait(0.01):
                with contextlib.suppress(psutil.NoSuchProcess):
                    samples.append(sum(process.memory_info().rss for process in processes))

        (sampler := threading.Thread(target=sample)).start()
        try:
            act(phone)
        finally:
            is_over.set()
            sampler.join()
        return float(max(samples) - samples[0]) / 1e6
