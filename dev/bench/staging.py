"""Makes saves with the games' own code, and opens a post that finds them."""

import json
from typing import Any, cast

from playwright.sync_api import Page

from dev.bench.lab import Lab, Phone
from game.events import View
from game.hosts.embed import MirroredStorage
from game.options import parse_options
from game.saves.export import ExportWriter
from game.session import Session

DATABASE = "lightplay-saves"
_FILL = """([database, json]) => new Promise((resolve) => {
  const request = indexedDB.open(database, 1), entries = JSON.parse(json);
  request.onupgradeneeded = () => request.result.createObjectStore("entries");
  request.onsuccess = () => {
    const transaction = request.result.transaction("entries", "readwrite");
    for (const [key, text] of Object.entries(entries)) transaction.objectStore("entries").put(text, key);
    transaction.oncomplete = () => resolve(request.result.close());
  };
})"""


class Host:
    """It keeps the saves of a game that is played without a screen."""

    pictures = ("koi-pond",)

    def __init__(self) -> None:
        self.storage = MirroredStorage()

    def now(self) -> float:
        return 0.0

    def today(self) -> str:
        return "2026-03-14"

    @property
    def entries(self) -> dict[str, str]:
        return {key: text for key, text in self.storage.changes.items() if text}

    def opened(self, name: str, **attributes: str) -> Any:
        """Gives the game's controller, in the element that `lab.element` writes."""
        options = parse_options({"game": name, "seed": "bench"} | attributes)
        return Session(cast(Any, self), options, View(374, 500)).controller


def store(page: Page, entries: dict[str, str], database: str = DATABASE) -> None:
    page.evaluate(_FILL, [database, json.dumps(entries)])


def visit(lab: Lab, phone: Phone, entries: dict[str, str], markup: str, database: str = DATABASE) -> float:
    """Gives the milliseconds until the game is playable."""
    phone.page.wait_for_load_state()
    store(phone.page, entries, database)
    lab.publish(markup)
    phone.page.reload(wait_until="commit")
    return phone.ready()


def export_of(entries: dict[str, str]) -> str:
    writer = ExportWriter()
    return writer.start + "".join(writer.entry(*each) for each in entries.items()) + writer.end()
