"""The memory that the largest picture and a large import take."""

import base64
import contextlib
import json
import os
import tempfile
import threading
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, cast

import psutil
from PIL import Image

from dev.bench.lab import Lab, Phone, Row, element
from dev.bench.processes import page_processes
from game.saves.export import export

_PICTURE = (16_320, 12_240)  # a phone's 200 megapixels
_PHOTOS, _PHOTO_BYTES = 190, 750_000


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
        size = progress.write_text(export(cast(Any, entries))[0]) / 1e6
        is_done = "/Progress imported/.test(meters.game().shadowRoot.textContent)"
        added = _added_memory(lab, lambda phone: _choose(phone, "host:import", progress, is_done))
        yield Row(
            f"An import of {size:.0f} MB",
            f"{added:.0f} MB, {added / size:.1f}× its size",
            "5×",
            added <= 5 * size,
        )


def _choose(phone: Phone, command: str, file: Path, is_done: str) -> None:
    phone.command("gallery" if command == "host:photo" else "settings")
    with phone.page.expect_file_chooser() as chooser:
        phone.page.locator(f'[data-command="{command}"]').tap()
    chooser.value.set_files(file)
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


def _added_memory(lab: Lab, act: Callable[[Phone], None]) -> float:
    """The most that the page's processes grow, in MB, beyond a game that is playing."""
    with lab.playing("jigsaw") as phone:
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
