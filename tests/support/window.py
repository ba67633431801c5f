"""Runs the real loop on the real window host, and plays it by posting pygame events."""

import asyncio
import itertools
import time

import pygame

from game.hosts.window import Gallery
from game.hosts.window.desktop.device import Desktop
from game.hosts.window.host import WindowHost
from game.hosts.window.panel.taps import DoubleTaps
from tests.support.driver import repeatable


class Hurried(Desktop):
    """Its clock can be moved on, and it does not wait for the display."""

    skipped = 0.0

    def now(self):
        return super().now() + self.skipped

    async def pause(self, seconds):
        await super().pause(min(seconds, 0.001))


class Window:
    """Offers what `tests.support.plays` needs. Positions are the board's, unless a name says otherwise."""

    def __init__(self, gallery=None, touch=False, visit=0, **options):
        self.touch = touch
        self._runner = asyncio.Runner()
        options, gallery = {"lang": "en", **options}, gallery or Gallery()
        self._device = Hurried(options, gallery)
        self.host = WindowHost(self._device, options, gallery, repeatable(visit))
        # A test's clicks come faster than a person's, and are not meant as double.
        self.host.panel.taps = DoubleTaps(itertools.count().__next__)
        self._task = self._runner.get_loop().create_task(self.host.play())
        self.until(lambda: self.frame and self.state["phase"] != "loading")

    @property
    def frame(self):
        return self.host.panel.frame

    @property
    def state(self):
        return self.frame.state

    @property
    def panel(self):
        return self.frame.panel

    @property
    def controls(self):
        return self.host.panel.controls

    @property
    def focus(self):
        return self.controls.focused and self.controls.focused.button.command

    def until(self, condition):
        async def watch():
            deadline = time.monotonic() + 60
            while not condition():
                assert not self._task.done(), self._task.result()
                assert time.monotonic() < deadline, "the condition was never met"
                await asyncio.sleep(0.001)

        self._runner.run(watch())

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, fields))
        self.until(lambda: not pygame.event.peek(kind, pump=False))
        if self.state["busy"]:
            self.skip(0.3)
        self.until(lambda: not self.state["busy"])

    def skip(self, seconds):
        self._device.skipped += seconds

    def close(self):
        if not self._task.done():
            pygame.event.post(pygame.Event(pygame.QUIT))
            self.until(self._task.done)
            self._runner.close()
        self._task.result()

    def centre(self, col, row):
        board = self.state["board"]
        return board["x"] + (col + 0.5) * board["cell"], board["y"] + (row + 0.5) * board["cellHeight"]

    def tap(self, x, y, button=1):
        self.stroke_window(self.in_window(x, y), button=button)

    def drag(self, start, end):
        self.stroke_window(*(self.in_window(*at) for at in (start, (start[0] + 20, start[1] + 20), end)))

    def in_window(self, x, y):
        return x, y + self.host.panel.stage.y

    def stroke_window(self, *path, button=1):
        self.point_window("down", path[0], button)
        for position in path[1:]:
            self.point_window("move", position)
        self.point_window("up", path[-1], button)

    def point_window(self, action, position, button=1):
        """A touch also comes as a mouse event, as it does from SDL."""
        finger, mouse = {
            "down": (pygame.FINGERDOWN, pygame.MOUSEBUTTONDOWN),
            "move": (pygame.FINGERMOTION, pygame.MOUSEMOTION),
            "up": (pygame.FINGERUP, pygame.MOUSEBUTTONUP),
        }[action]
        if self.touch:
            width, height = self.host.screen.size
            pygame.event.post(
                pygame.Event(finger, finger_id=0, x=position[0] / width, y=position[1] / height)
            )
        self.post(mouse, pos=position, button=button, touch=self.touch)

    def control(self, command):
        return next((c for c in self.controls.all if c.button.command.startswith(command)), None)

    def click(self, *commands):
        """Each by the start of its command, scrolled into view first."""
        for command in commands:
            self.until(lambda command=command: self.control(command))
            while self.controls.box_of(self.control(command)).h < 10:
                before = self.controls.scroll
                self.post(pygame.MOUSEWHEEL, y=-1)
                assert self.controls.scroll > before, f"{command} is not further down"
            self.stroke_window(self.controls.box_of(self.control(command)).center)

    def key(self, *keys, mod=0):
        for key in keys:
            self.post(pygame.KEYDOWN, key=key, mod=mod, unicode="")

    def drop(self, path):
        self.post(pygame.DROPFILE, file=str(path))

    def resize(self, size):
        self.host.screen.window.size = size
        self.until(lambda: self.frame.surface.width == size[0])

    def pixels(self):
        return pygame.image.tobytes(self.host.screen.surface, "RGB")
