"""Plays the real loop without a screen, on a clock that the test moves."""

import itertools

import pygame

from game import loop
from game.cues import Announce, FetchSaves, LoadPicture
from game.events import Close, Command, Key, PictureLoaded, Pointer, SavesFetched, View
from game.options import parse_options
from game.paint.surfaces import layer
from game.rng import Rng
from game.session import Session
from game.system.time_and_chance import TimeAndChance

FRAME = 1 / 60
SLOW_FRAME = 1 / 4  # animations go by the time that has passed, so a test that only waits draws few frames
NOON = 1_773_489_600  # of 2026-03-14, in UTC


def repeatable(visit=0):
    """Time and chance that are the same in every run. Each look at a clock moves it on a millisecond."""
    rng = Rng("visit", visit)
    return TimeAndChance(
        wall_clock=itertools.count(NOON + 60 * visit, 0.001).__next__,
        stopwatch=itertools.count(0, 0.001).__next__,
        random_bytes=lambda count: bytes(rng.below(256) for _ in range(count)),
    )


class MemoryStorage(dict):
    visits = 0  # each driver on one storage comes later than the last, and has other luck

    def put(self, key, text):
        self[key] = text

    def delete(self, key):
        self.pop(key, None)


def sample_picture(size=(480, 480)):
    corners = layer((2, 2))
    for at, colour in zip([(0, 0), (1, 0), (0, 1), (1, 1)], ["red", "gold", "navy", "cyan"], strict=True):
        corners.set_at(at, colour)
    return pygame.transform.smoothscale(corners, size)


class _Sleep:
    def __await__(self):
        return (yield)


class Driver:
    """`Driver(game="beam", level=3)`. Pass one `storage` to a second driver to come back to a save.

    Requests for pictures are answered with `picture`; if that is None, the test sends the answers.
    """

    pictures = ("first", "second", "third")

    def __init__(self, view=None, storage=None, picture=sample_picture, date="2026-03-14", **attributes):
        self.view = view or View(358, 500)
        self.storage = MemoryStorage() if storage is None else storage
        self.picture = picture
        self.date = date
        self.time = 0.0
        self.cues = []
        self.storage.visits += 1
        attributes = {name: str(value) for name, value in attributes.items()}
        self.session = Session(self, parse_options(attributes), self.view, repeatable(self.storage.visits))
        self._loop = loop.drive(self, self.session)
        self._loop.send(None)
        self._answer_pictures()

    # The host

    def now(self):
        return self.time

    def today(self):
        return self.date

    def day_left(self):
        return (12 * 3600 - self.time) % (24 * 3600)

    async def wait(self, seconds):
        self.sleep, self._slept_at = seconds, self.time
        return await _Sleep()

    def present(self, frame):
        self.frame, self.state, self.panel = frame, frame.state, frame.panel
        self.cues += frame.cues

    # The player

    @property
    def play(self):
        return self.session.controller.play

    @property
    def screen(self):
        return self.session.screen

    @property
    def announced(self):
        return [cue.text for cue in self.cues if isinstance(cue, Announce)]

    def send(self, *events):
        self._loop.send(events)
        self._answer_pictures()

    def _answer_pictures(self):
        asked = [cue for cue in self.frame.cues if isinstance(cue, LoadPicture)]
        answers = [PictureLoaded(cue.ticket, self.picture()) for cue in asked if self.picture]
        answers += [SavesFetched(cue.ticket) for cue in self.frame.cues if isinstance(cue, FetchSaves)]
        if answers:
            self.send(*answers)

    def run(self, seconds):
        """Let time pass, waking the loop whenever it asked to be woken."""
        end, frame = self.time + seconds, SLOW_FRAME if seconds >= 1 else FRAME
        while self.sleep is not None and (due := self._slept_at + max(self.sleep, frame)) <= end:
            self.time = max(self.time, due)
            self.send()
        self.time = end

    def settle(self):
        """Run until no animation or job wants the next frame."""
        for _ in range(20_000):
            if self.sleep != 0:
                return
            self.time += FRAME if self.screen.job or self.session.context.modal else SLOW_FRAME
            self.send()
        raise AssertionError("the loop never went to sleep")

    def tap(self, x, y, **fields):
        self.send(Pointer("down", x, y, **fields))
        self.send(Pointer("up", x, y, **fields))
        self.settle()

    def drag(self, start, end, **fields):
        self.send(Pointer("down", *start, **fields))
        for x, y in [(start[0] + 20, start[1] + 20), end]:
            self.send(Pointer("move", x, y, **fields))
        self.send(Pointer("up", *end, **fields))
        self.settle()

    def centre(self, col, row):
        board = self.state["board"]
        return board["x"] + (col + 0.5) * board["cell"], board["y"] + (row + 0.5) * board["cellHeight"]

    def key(self, name, **modifiers):
        self.send(Key(name, **modifiers))
        self.settle()

    def command(self, text):
        self.send(Command(text))
        self.settle()

    def change_view(self, **fields):
        self.view = self.view._replace(**fields)
        self.send(self.view)

    def close(self):
        try:
            self._loop.send([Close()])
        except StopIteration:
            return
        raise AssertionError("the loop went on after Close")

    def screenshot(self, path):
        pygame.image.save(self.frame.surface, str(path))
