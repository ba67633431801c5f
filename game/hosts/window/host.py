"""Joins the loop to the window: events in, frames and cues out."""

import asyncio
import contextlib
import datetime
import math
from collections.abc import Awaitable, Callable, Coroutine, Mapping, Sequence
from pathlib import Path

import pygame

from game import events, loop
from game.cues import Cue, Download, FetchSaves, LoadAlbum, LoadPicture, ShareCard, Sound, Thumbnail
from game.events import Command, Event, Key, View
from game.host import Frame
from game.hosts.window.device import Device, DeviceError
from game.hosts.window.fonts import Fonts
from game.hosts.window.input import InputReader
from game.hosts.window.opening import dropped
from game.hosts.window.panel.view import PanelView
from game.hosts.window.pictures import Gallery, load_picture
from game.hosts.window.speaker import Speaker
from game.hosts.window.storage import PatientStorage
from game.hosts.window.texts import translate
from game.panel import COPY, FULLSCREEN, PASTE_PROGRESS, PICK_PHOTO, PICK_PROGRESS, SEND
from game.system.time_and_chance import REAL, TimeAndChance

FRAME_SECONDS = 1 / 60
_DOZE_SECONDS = 1 / 15  # between looks at the event queue, once nothing has happened for a while
_DOZE_AFTER = 2.0
_CURSORS = {
    "pointer": pygame.SYSTEM_CURSOR_HAND,
    "grab": pygame.SYSTEM_CURSOR_HAND,
    "grabbing": pygame.SYSTEM_CURSOR_SIZEALL,
}


class _SharpView(View):
    """At the screen's full density, however large, since the board is copied onto the screen unscaled."""

    @property
    def ratio(self) -> float:
        return self.density


class WindowHost:
    def __init__(
        self,
        device: Device,
        options: Mapping[str, str],
        gallery: Gallery,
        time_and_chance: TimeAndChance = REAL,
    ) -> None:
        self._device, self.screen = device, device.screen
        self._options, self._gallery, self._time_and_chance = options, gallery, time_and_chance
        self._events: list[Event] = []
        self._jobs: set[asyncio.Task[None]] = set()
        self._download: list[str] = []  # its parts so far
        self._next_look = 0.0
        self._last_input = self.now()
        self._visible = True
        self._cursor = "default"
        self._speaker = Speaker()
        self.storage = PatientStorage(device.medium, lambda event: self._events.append(event))
        self.pictures = gallery.names()
        self.panel = PanelView(self.screen, Fonts(device.typesetter), gallery, device.theme, device.lang)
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
        return self._device.now()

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
            await self._device.pause(max(0, self._next_look - self.now()))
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
        stage, screen, device = self.panel.stage, self.screen, self._device
        looks = device.theme, device.lang, device.reduced_motion
        view = _SharpView(stage.w, stage.h, screen.density, *looks, fullscreen=screen.fullscreen)
        return view._replace(has_share_sheet=device.has_share_sheet)

    def _show(self) -> None:
        self.panel.paint()
        if self.panel.cursor != self._cursor:
            self._cursor = self.panel.cursor
            with contextlib.suppress(pygame.error):  # not every video driver has cursors
                pygame.mouse.set_cursor(_CURSORS.get(self._cursor, pygame.SYSTEM_CURSOR_ARROW))

    def _look(self) -> None:
        for job in [job for job in self._jobs if job.done()]:
            self._jobs.remove(job)
            try:
                job.result()  # a fault in a job must not pass in silence
            except DeviceError as error:
                self.panel.tell(str(error))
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
        elif event.type in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWENTER):
            self._events.append(events.SavesChanged())  # the player may come from another of our windows
        elif event.type == pygame.WINDOWFOCUSLOST:
            self.panel.let_go()
            self._events.append(events.Focus(False))
        elif event.type == pygame.DROPFILE:
            self._start(self._send(lambda: dropped(self._gallery, Path(event.file))))

    def _set_visible(self, visible: bool) -> None:
        if visible != self._visible:
            self._visible = visible
            self._events.append(events.Visibility(visible))

    def _command(self, text: str) -> None:
        if text == FULLSCREEN:
            self.screen.toggle_fullscreen()
        elif text == PICK_PHOTO:
            self._start(self._ask(self._device.choose_photo))
        elif text == PICK_PROGRESS:
            self._start(self._ask(self._device.choose_progress))
        elif text == PASTE_PROGRESS:
            self._start(self._ask(self._device.paste))
        elif text.startswith((COPY, SEND)):
            self._start(self._copy(text.split(":", 2)[2], share=text.startswith(SEND)))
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
        elif isinstance(cue, ShareCard):
            self.panel.show_thumbnail(Thumbnail("card", cue.surface))
        elif isinstance(cue, FetchSaves):
            self._events.append(events.SavesFetched(cue.ticket))
        elif isinstance(cue, Download):
            self._download.append(cue.text)
            if cue.is_last:
                whole, self._download = cue._replace(text="".join(self._download)), []
                self.panel.tell(self._device.download(whole))

    def _start(self, job: Coroutine[None, None, None]) -> None:
        self._jobs.add(asyncio.create_task(job))

    async def _send(self, slow: Callable[[], Event]) -> None:
        event = await self._device.in_background(slow)
        self._events.append(event)

    async def _ask(self, ask: Callable[[], Awaitable[Event | None]]) -> None:
        if answer := await ask():
            self._events.append(answer)

    async def _copy(self, text: str, share: bool) -> None:
        if not (share and await self._device.share(text)):
            await self._device.copy(text)
            self.panel.tell(translate("copied", self._device.lang))
