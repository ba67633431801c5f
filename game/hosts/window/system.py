"""What the window asks of the system around it: its language, folders, clipboard and file dialog."""

import asyncio
import itertools
import json
import os
import platform
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import pygame

from game.hosts.window.storage import Folder, LocalStorage, Medium
from game.saves.export import FORMAT, MAX_UNNAMED, NAMED_WITHIN

IN_BROWSER = sys.platform == "emscripten"  # pygbag's runtime, which has neither threads nor processes

T = TypeVar("T")

# In a process of its own, since Tk and SDL each want the main thread.
_FILE_DIALOG = """
import os, sys, tkinter.filedialog
root = tkinter.Tk()
root.withdraw()
root.attributes("-topmost", True)
path = tkinter.filedialog.askopenfilename(title=sys.argv[1], initialdir=os.path.expanduser("~"))
sys.stdout.buffer.write(os.fsencode(path or ""))
"""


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


def medium() -> Medium:
    """pygbag's files last no longer than the page. It gives `platform` the page's `window`."""
    window = vars(platform).get("window") if IN_BROWSER else None
    return Folder(data_folder()) if window is None else LocalStorage(window.localStorage)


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


def read_progress(path: Path) -> str:
    """In any encoding that an editor may have saved. Of a large file that is not ours, only the start."""
    try:
        with path.open("rb") as file:
            data = file.read(NAMED_WITHIN)
            encoding = json.detect_encoding(data)
            if FORMAT in data.decode(encoding, errors="replace") or path.stat().st_size <= MAX_UNNAMED:
                data += file.read()
    except OSError:
        return ""
    return data.decode(encoding, errors="replace")


def pasted_text() -> str:
    try:
        return pygame.scrap.get_text()
    except (pygame.error, NotImplementedError):
        return ""


def copy_text(text: str) -> bool:
    try:
        pygame.scrap.put_text(text)
    except (pygame.error, NotImplementedError):
        return False
    return True


async def choose_file(title: str) -> str | None:
    """The path, which is empty if the user cancelled; None if this system has no dialog to show."""
    if IN_BROWSER:
        return None
    pipe, quiet = asyncio.subprocess.PIPE, asyncio.subprocess.DEVNULL
    command = (sys.executable, "-I", "-c", _FILE_DIALOG, title)
    dialog = await asyncio.create_subprocess_exec(*command, stdout=pipe, stderr=quiet)
    try:
        path, _ = await dialog.communicate()
    except asyncio.CancelledError:
        dialog.kill()
        await dialog.wait()
        raise
    return None if dialog.returncode else os.fsdecode(path)


async def in_background(job: Callable[[], T]) -> T:
    return job() if IN_BROWSER else await asyncio.to_thread(job)
