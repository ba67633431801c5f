"""A desktop's language, folders, clipboard and file dialog."""

import asyncio
import contextlib
import itertools
import os
import sys
import time
from collections.abc import Callable, Mapping
from pathlib import Path

import pygame

from game.cues import Download
from game.events import Import, Photo
from game.hosts.window.desktop.folder import Folder
from game.hosts.window.desktop.screen import WindowScreen
from game.hosts.window.desktop.typesetter import SystemTypesetter
from game.hosts.window.device import DeviceError, T
from game.hosts.window.opening import read_progress
from game.hosts.window.panel.pen import app_icon
from game.hosts.window.pictures import Gallery, take_photo
from game.hosts.window.texts import translate

_SDL_HINTS = {
    "SDL_WINDOWS_DPI_SCALING": "1",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
}
# In a process of its own, since Tk and SDL each want the main thread.
_FILE_DIALOG = """
import os, sys, tkinter.filedialog
root = tkinter.Tk()
root.withdraw()
root.attributes("-topmost", True)
path = tkinter.filedialog.askopenfilename(title=sys.argv[1], initialdir=os.path.expanduser("~"))
sys.stdout.buffer.write(os.fsencode(path or ""))
"""


class Desktop:
    reduced_motion = has_share_sheet = False

    def __init__(self, options: Mapping[str, str], gallery: Gallery) -> None:
        for name, value in _SDL_HINTS.items():
            os.environ.setdefault(name, value)
        pygame.display.init()
        self.typesetter = SystemTypesetter()
        wants_chinese = (options.get("lang") or language()).lower().startswith("zh")
        self.lang = "zh" if wants_chinese and self.typesetter.has_chinese else "en"
        self.theme = "light" if options.get("theme") == "light" else "dark"
        self.screen = WindowScreen(translate("lightplay", self.lang), app_icon())
        self.medium = Folder(data_folder())
        self._gallery = gallery
        self._dialog = asyncio.Lock()

    def now(self) -> float:
        return time.monotonic()

    async def pause(self, seconds: float) -> None:
        await asyncio.sleep(seconds)

    async def in_background(self, job: Callable[[], T]) -> T:
        return await asyncio.to_thread(job)

    async def choose_photo(self) -> Photo | None:
        path = await self._choose_file("choose.photo")
        return await asyncio.to_thread(take_photo, self._gallery, path) if path else None

    async def choose_progress(self) -> Import | None:
        path = await self._choose_file("choose.progress")
        return await asyncio.to_thread(read_progress, path) if path else None

    async def paste(self) -> Import:
        with contextlib.suppress(pygame.error, NotImplementedError):
            return Import(pygame.scrap.get_text())
        return Import("")

    async def copy(self, text: str) -> None:
        try:
            pygame.scrap.put_text(text)
        except (pygame.error, NotImplementedError) as error:
            raise DeviceError(translate("copy.failed", self.lang)) from error

    async def share(self, text: str) -> bool:
        return False

    def download(self, cue: Download) -> str:
        folder = downloads_folder()
        try:
            return translate("exported", self.lang, path=save_new_file(folder / cue.filename, cue.text))
        except OSError:
            return translate("export.failed", self.lang, path=folder)

    async def _choose_file(self, title: str) -> Path | None:
        if self._dialog.locked():
            return None
        pipe, quiet = asyncio.subprocess.PIPE, asyncio.subprocess.DEVNULL
        command = (sys.executable, "-I", "-c", _FILE_DIALOG, translate(title, self.lang))
        async with self._dialog:
            dialog = await asyncio.create_subprocess_exec(*command, stdout=pipe, stderr=quiet)
            try:
                path, _ = await dialog.communicate()
            except asyncio.CancelledError:
                dialog.kill()
                await dialog.wait()
                raise
        if dialog.returncode:  # this Python has no Tk
            raise DeviceError(translate("drop", self.lang))
        return Path(os.fsdecode(path)) if path else None


def language() -> str:
    """The user's first choice, as a tag such as zh_CN."""
    names = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    preferred = (locale["language"] for locale in pygame.system.get_pref_locales())
    return next(filter(None, itertools.chain(names, preferred)), "en")


def data_folder() -> Path | None:
    if override := os.environ.get("LIGHTPLAY_DATA"):
        return Path(override).expanduser()
    try:
        return Path(pygame.system.get_pref_path("", "lightplay"))
    except pygame.error:  # it could not be made
        return None


def downloads_folder() -> Path:
    downloads = Path.home() / "Downloads"
    return downloads if downloads.is_dir() else Path.home()


def save_new_file(wanted: Path, text: str) -> Path:
    """Under a numbered name, if the wanted one is taken."""
    path, number = wanted, 1
    while path.exists():
        number += 1
        path = wanted.with_stem(f"{wanted.stem}-{number}")
    with path.open("x", encoding="utf-8") as file:
        file.write(text)
    return path
