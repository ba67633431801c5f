"""Joins the loop to the window: events in, frames and cues out."""

import asyncio
import contextlib
import datetime
import math
import os
import time
from collections.abc import Callable, Coroutine, Mapping, Sequence
from pathlib import Path

import pygame

from game import events, loop
from game.cues import Cue, Download, FetchSaves, LoadAlbum, LoadPicture, Sound, Thumbnail
from game.events import Command, Event, Key, View
from game.host import Frame
from game.hosts.window import system
from game.hosts.window.input import InputReader
from game.hosts.window.panel.fonts import Fonts
from game.hosts.window.panel.pen import app_icon
from game.hosts.window.panel.view import PanelView
from game.hosts.window.pictures import Gallery, load_picture, take_photo
from game.hosts.window.screen import Screen
from game.hosts.window.speaker import Speaker
from game.hosts.window.storage import PatientStorage
from game.hosts.window.texts import translate
from game.panel import COPY, FULLSCREEN, PASTE_PROGRESS, PICK_PHOTO, PICK_PROGRESS, SHARE
from game.time_and_chance import REAL, TimeAndChance

FRAME_SECONDS = 1 / 60
_DOZE_SECONDS = 1 / 15  # between looks at the event queue, once nothing has happened for a while
_DOZE_AFTER = 2.0
_CURSORS = {
    "pointer": pygame.SYSTEM_CURSOR_HAND,
    "grab": pygame.SYSTEM_CURSOR_HAND,
    "grabbing": pygame.SYSTEM_CURSOR_SIZEALL,
}
_SDL_HINTS = {
    "SDL_WINDOWS_DPI_SCALING": "1",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
}


class _SharpView(View):
    """At the screen's full density, however large: a desktop needs no pixel budget."""

    @property
    def ratio(self) -> float:
        return self.density


class WindowHost:
    def __init__(
        self, options: Mapping[str, str], gallery: Gallery, time_and_chance: TimeAndChance = REAL
    ) -> None:
        for name, value in _SDL_HINTS.items():
            os.environ.setdefault(name, value)
        pygame.display.init()
        fonts = Fonts()
        wants_chinese = (options.get("lang") or system.language()).lower().startswith("zh")
        self._lang = "zh" if wants_chinese and fonts.has_chinese else "en"
        self._theme = "light" if options.get("theme") == "light" else "dark"
        self._options, self._gallery, self._time_and_chance = options, gallery, time_and_chance
        self._events: list[Event] = []
        self._jobs: set[asyncio.Task[None]] = set()
        self._next_look = 0.0
        self._last_input = self.now()
        self._visible = True
        self._is_choosing = False
        self._cursor = "default"
        self._speaker = Speaker()
        self.storage = PatientStorage(system.medium(), lambda event: self._events.append(event))
        self.pictures = gallery.names()
        self.screen = Screen(self._text("lightplay"), app_icon())
        self.panel = PanelView(self.screen, fonts, gallery, self._theme, self._lang)
        self._reader = InputReader(self.screen)
        self._view = self._current_view()
        pygame.key.set_repeat(350, 60)
        pygame.key.stop_text_input()  # an input method would swallow the shortcuts

    async def play(self) -> None:
        try:
            await loop.run(self, self._options, self._view, self._time_and_chance)
        finally:
            self.storage.retry()
            for job in self._jobs:
                job.cancel()
            await asyncio.gather(*self._jobs, return_exceptions=True)
            self.screen.close()
            pygame.quit()

    def now(self) -> float:
        return time.monotonic()

    def today(self) -> str:
        return datetime.date.fromtimestamp(self._time_and_chance.wall_clock()).isoformat()

    def day_left(self) -> float:
        now = datetime.datetime.fromtimestamp(self._time_and_chance.wall_clock())
        midnight = datetime.datetime.combine(now.date() + datetime.timedelta(days=1), datetime.time())
        return midnight.timestamp() - now.timestamp()

    async def wait(self, seconds: float | None) -> Sequence[Event]:
        """SDL's queue cannot be awaited, so look at it once a display frame, without waking the loop."""
        deadline = math.inf if seconds is None else self.now() + seconds
        while True:
            # pygbag's sleep(0) waits for the display's next frame, and any longer sleep is added to that.
            await asyncio.sleep(0 if system.IN_BROWSER else max(0, self._next_look - self.now()))
            self._next_look = self.now() + FRAME_SECONDS
            self._look()
            if self._events or self.now() >= deadline:
                happened, self._events = self._events, []
                return happened
            self._show()
            if self.now() > self._last_input + _DOZE_AFTER:
                self._next_look = max(self._next_look, min(deadline, self.now() + _DOZE_SECONDS))

    def present(self, frame: Frame) -> None:
        self.panel.take(frame)
        self._show()
        for cue in frame.cues:
            self._perform(cue)

    def _current_view(self) -> View:
        stage, screen = self.panel.stage, self.screen
        return _SharpView(
            stage.w, stage.h, screen.density, self._theme, self._lang, fullscreen=screen.fullscreen
        )

    def _text(self, key: str, **values: object) -> str:
        return translate(key, self._lang, **values)

    def _show(self) -> None:
        self.panel.paint()
        if self.panel.cursor != self._cursor:
            self._cursor = self.panel.cursor
            with contextlib.suppress(pygame.error):  # not every video driver has cursors
                pygame.mouse.set_cursor(_CURSORS.get(self._cursor, pygame.SYSTEM_CURSOR_ARROW))

    def _look(self) -> None:
        for job in [job for job in self._jobs if job.done()]:
            self._jobs.remove(job)
            job.result()  # a fault in a job must not pass in silence
        for event in pygame.event.get():
            self._last_input = self.now()
            self._handle(event)
        if (view := self._current_view()) != self._view:
            self._view = view
            self._events.append(view)

    def _handle(self, event: pygame.Event) -> None:
        given = self._reader.read(event)
        if given == Key("F11") or (
            given == Key("Escape") and self.screen.fullscreen and not self.panel.has_modal
        ):
            self._command(FULLSCREEN)
        elif given is not None:
            for result in self.panel.route(given):
                if isinstance(result, Command):
                    self._command(result.text)
                else:
                    self._events.append(result)
        elif event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self._events.append(events.Close())
        elif event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN):
            self._set_visible(False)
        elif event.type in (pygame.WINDOWRESTORED, pygame.WINDOWSHOWN, pygame.WINDOWEXPOSED):
            self._set_visible(True)
            self.panel.invalidate()
        elif event.type == pygame.WINDOWFOCUSLOST:
            self.panel.let_go()
            self._events.append(events.Focus(False))
        elif event.type == pygame.DROPFILE:
            path = Path(event.file)
            self._start(self._open(path, is_photo=path.suffix.lower() != ".json"))

    def _set_visible(self, visible: bool) -> None:
        if visible != self._visible:
            self._visible = visible
            self._events.append(events.Visibility(visible))

    def _command(self, text: str) -> None:
        if text == FULLSCREEN:
            self.screen.toggle_fullscreen()
        elif text in (PICK_PHOTO, PICK_PROGRESS):
            if not self._is_choosing:
                self._is_choosing = True
                self._start(self._choose(is_photo=text == PICK_PHOTO))
        elif text == PASTE_PROGRESS:
            self._events.append(events.Import(system.pasted_text()))
        elif text.startswith((COPY, SHARE)):
            copied = system.copy_text(text.split(":", 2)[2])
            self.panel.tell(self._text("copied" if copied else "copy.failed"))
        else:
            self._events.append(Command(text))

    def _perform(self, cue: Cue) -> None:
        """A window can neither vibrate nor speak to a screen reader."""
        if isinstance(cue, Sound):
            self._speaker.play(cue)
        elif isinstance(cue, LoadPicture):
            self._start(self._send(lambda: load_picture(self._gallery, cue)))
        elif isinstance(cue, LoadAlbum):
            self._events.append(events.AlbumLoaded(failure="missing"))
        elif isinstance(cue, Thumbnail):
            self.panel.show_thumbnail(cue)
        elif isinstance(cue, FetchSaves):
            self._events.append(events.SavesFetched(cue.ticket))
        elif isinstance(cue, Download):
            folder = system.downloads_folder()
            try:
                self.panel.tell(
                    self._text("exported", path=system.save_new_file(folder / cue.filename, cue.text))
                )
            except OSError:
                self.panel.tell(self._text("export.failed", path=folder))

    def _start(self, job: Coroutine[None, None, None]) -> None:
        self._jobs.add(asyncio.create_task(job))

    async def _send(self, slow: Callable[[], Event]) -> None:
        event = await system.in_background(slow)
        self._events.append(event)

    async def _choose(self, is_photo: bool) -> None:
        path = await system.choose_file(self._text("choose.photo" if is_photo else "choose.progress"))
        self._is_choosing = False
        if path is None:
            self.panel.tell(self._text("drop"))
        elif path:
            await self._open(Path(path), is_photo)

    async def _open(self, path: Path, is_photo: bool) -> None:
        await self._send(
            lambda: take_photo(self._gallery, path) if is_photo else events.Import(system.read_progress(path))
        )
