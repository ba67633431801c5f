"""A browser's storage, downloads, file picker and clipboard. It has neither threads nor processes."""

import asyncio
import errno
import traceback
from collections.abc import Callable, Mapping
from typing import Any

import pygame

from game.cues import Download
from game.errors import InputError
from game.events import Import, Photo
from game.hosts.window.browser.canvas import CanvasScreen
from game.hosts.window.browser.page import Page
from game.hosts.window.browser.typesetter import PageTypesetter
from game.hosts.window.device import DeviceError, T
from game.hosts.window.pictures import PHOTO_SIDE
from game.hosts.window.texts import translate
from game.system.limits import MAX_IMPORT_BYTES, MAX_PICTURE_PIXELS

_PREFIX = "lightplay/"


class Browser:
    def __init__(self, options: Mapping[str, str]) -> None:
        self._page = page = Page()
        query, language, is_dark, self.reduced_motion, self.has_share_sheet = page.call("preferences")
        self.options: dict[str, str] = {**options, **query}
        self.lang = "zh" if self.options.get("lang", language).lower().startswith("zh") else "en"
        theme = self.options.get("theme")
        self.theme = theme if theme in ("light", "dark") else "dark" if is_dark else "light"
        page.call("takeOver", self.lang)
        pygame.display.init()
        pygame.display.set_caption(translate("lightplay", self.lang))
        self.screen, self.typesetter, self.medium = (
            CanvasScreen(page),
            PageTypesetter(page),
            LocalStorage(page),
        )

    def now(self) -> float:
        return float(self._page.call("secondsShown"))

    async def pause(self, seconds: float) -> None:
        """pygbag's sleep(0) waits for the display's next frame, and any longer sleep is added to that."""
        await asyncio.sleep(0)
        self.screen.follow()

    async def in_background(self, job: Callable[[], T]) -> T:
        return job()

    async def choose_photo(self) -> Photo | None:
        fields = await self._page.ask("choosePhoto", PHOTO_SIDE, MAX_PICTURE_PIXELS)
        return Photo(*fields) if fields else None

    async def choose_progress(self) -> Import | None:
        fields = await self._page.ask("chooseProgress", MAX_IMPORT_BYTES)
        return Import(*fields) if fields else None

    async def paste(self) -> Import | None:
        text = await self._page.ask("paste", translate("paste.prompt", self.lang))
        return None if text is None else Import(text)

    async def copy(self, text: str) -> None:
        if not await self._page.ask("copy", text):
            raise DeviceError(translate("copy.failed", self.lang))

    async def share(self, text: str) -> bool:
        return bool(await self._page.ask("share", text))

    def download(self, cue: Download) -> str:
        self._page.call("download", cue.filename, cue.text)
        return ""  # the browser shows it

    def show_fault(self, error: Exception) -> None:
        """pygbag's terminal is hidden, and the last frame would stay as if it were alive."""
        is_mistake = isinstance(error, InputError)
        self._page.call("showText", str(error) if is_mistake else "".join(traceback.format_exception(error)))


class LocalStorage:
    """pygbag's files last no longer than the page."""

    def __init__(self, page: Page) -> None:
        self._page = page

    def names(self) -> set[str]:
        return {key.removeprefix(_PREFIX) for key in self._use("keys") if key.startswith(_PREFIX)}

    def read(self, key: str) -> str:
        if (text := self._use("getItem", _PREFIX + key)) is None:
            raise FileNotFoundError(key)
        return str(text)

    def write(self, key: str, text: str) -> None:
        self._use("setItem", _PREFIX + key, text)

    def erase(self, key: str) -> None:
        self._use("removeItem", _PREFIX + key)

    def _use(self, method: str, *arguments: str) -> Any:
        result, error = self._page.call("storage", method, *arguments)
        if error:
            raise OSError(errno.ENOSPC if error == "QuotaExceededError" else errno.EACCES, error)
        return result
