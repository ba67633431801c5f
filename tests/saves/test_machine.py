"""Whatever two tabs do in several posts, each play that was moved in can be reached, as it was left."""

import errno
from collections import Counter

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from game.cues import LoadPicture
from game.events import Command, Photo, View
from game.hosts.window.storage import PatientStorage
from tests.support.driver import Driver, sample_picture
from tests.support.plays import make_move, position
from tests.support.shelf import bin_of, buttons, cards

VIEW = View(200, 280, reduced_motion=True)
POSTS = [
    {"game": "beam"},
    {"game": "beam", "level": 20},
    {"board": ">./.\\,.....,../.*"},
    {"game": "jigsaw", "level": 3, "pictures": "/a.jpg /b.jpg"},
    {"game": "jigsaw", "seed": 7},
]
EDITS = [{"timed": "false"}, {"level": 4}, {"pictures": "/c.jpg /a.jpg"}, {"pictures": "/z.jpg"}, {"seed": 8}]
DEALS = ["level:4", "level:9", "free:3", "another", "daily:2026-03-14", "next", "take-back", "home"]
TABS = st.integers(0, 1)


def picture():
    return sample_picture((30, 30))


class Disk(dict):
    """With `fails`, it takes no write. With `lasts`, the machine stops after so many more changes."""

    fails, lasts, visits = False, None, 0

    names = dict.keys

    def read(self, key):
        if key not in self:
            raise FileNotFoundError(key)
        return self[key]

    def write(self, key, text):
        if self.fails:
            raise OSError(errno.ENOSPC, "full")
        if self._runs():
            self[key] = text

    def erase(self, key):
        if self._runs():
            self.pop(key, None)

    def _runs(self):
        if self.lasts is not None:
            self.lasts -= 1
        return self.lasts is None or self.lasts >= 0


def visit(disk, date, **post):
    storage = PatientStorage(disk, lambda event: None)
    storage.visits, disk.visits = disk.visits, disk.visits + 1
    driver = Driver(VIEW, storage, picture, date, **post)
    driver.settle()
    return driver


def as_it_stands(driver):
    """With its undo history, its hints and its picture."""
    if driver.state["game"] is None:
        return "the chooser"
    play = driver.play
    return repr((position(driver.state), play.puzzle, play.history.moves, play.history.done, play.hints_used))


class Readers(RuleBasedStateMachine):
    """The model knows a play only by how it stands. A move leaves the play as it then stands, and gives up
    the one that it was made in, unless the other tab has already moved on from there."""

    @initialize(first=st.sampled_from(POSTS), second=st.sampled_from(POSTS))
    def open(self, first, second):
        self.disk, self.date, self.posts = Disk(), "2026-03-14", [first, second]
        self.tabs = [visit(self.disk, self.date, **post) for post in self.posts]
        self.owed = Counter()
        self.checked = None

    def act(self, tab, action):
        driver = self.tabs[tab]
        driver.command("resume")
        if driver.state["game"] is None:
            driver.command("play:beam")
        driver.command("edit.leave")
        if driver.state["phase"] != "playing":
            return None
        before = as_it_stands(driver)
        action(driver)
        after = as_it_stands(driver)
        if after != before:
            self.owed -= Counter([before])
            if driver.state["phase"] == "playing":
                self.owed[after] += 1
        return before, after

    @rule(tab=TABS, times=st.integers(1, 3))
    def move(self, tab, times):
        for _ in range(times):
            self.act(tab, make_move)

    @rule(tab=TABS, name=st.sampled_from(["undo", "redo", "hint"]))
    def take_another_action(self, tab, name):
        self.act(tab, lambda driver: driver.command(name))

    @rule(tab=TABS)
    def restart(self, tab):
        self.tabs[tab].command("restart")

    @rule(tab=TABS, choice=st.sampled_from(DEALS))
    def deal(self, tab, choice):
        if choice != "next" or self.tabs[tab].state["phase"] == "won":
            self.tabs[tab].command(choice)

    @rule(tab=TABS, letter=st.sampled_from("ABC"))
    def choose_a_photo(self, tab, letter):
        self.tabs[tab].send(Photo(f"data:image/jpeg;base64,{letter}"))
        self.tabs[tab].settle()

    @rule(tab=TABS, post=st.none() | st.sampled_from(POSTS))
    def reload(self, tab, post):
        self.tabs[tab].close()
        self.kill(tab, post)

    @rule(tab=TABS, post=st.none() | st.sampled_from(POSTS))
    def kill(self, tab, post):
        self.posts[tab] = post or self.posts[tab]
        self.tabs[tab] = visit(self.disk, self.date, **self.posts[tab])

    @rule(tab=TABS, command=st.sampled_from([*DEALS, "restart", "edit", "games", "move"]))
    def a_reload_shows_what_the_element_last_showed(self, tab, command):
        """A step that writes nothing may leave the last word with the other tab, which can share the bookmark."""
        driver, before = self.tabs[tab], dict(self.disk)
        self.act(tab, make_move) if command == "move" else driver.command(command)
        if self.disk != before and driver.state["phase"] in ("playing", "paused"):
            shown = as_it_stands(driver)
            assert as_it_stands(visit(self.disk, self.date, **self.posts[tab])) == shown

    @rule(tab=TABS, changes=st.integers(0, 3))
    def kill_in_mid_write(self, tab, changes):
        """The one move may be lost, and no more."""
        owed, self.disk.lasts = Counter(self.owed), changes
        self.act(tab, lambda driver: driver.command("undo"))
        self.disk.lasts = None
        if self.owed - self.reachable():
            self.owed = owed
        self.kill(tab, None)

    @rule(tab=TABS)
    def fail_a_write(self, tab):
        self.disk.fails = True
        self.act(tab, make_move)
        self.disk.fails = False
        self.tabs[tab].storage.retry()

    @rule(date=st.sampled_from(["2026-03-15", "2026-05-01"]), days=st.sampled_from([-400, 1, 60]))
    def change_the_date(self, date, days):
        self.date = date
        self.disk.visits += days * 24 * 60
        for driver in self.tabs:
            driver.date = date

    @rule(tab=TABS, edit=st.sampled_from(EDITS))
    def edit_the_tag(self, tab, edit):
        self.reload(tab, self.posts[tab] | edit)

    @rule(tab=TABS, place=st.integers(0, 3), delete=st.booleans())
    def use_the_shelf(self, tab, place, delete):
        driver = self.tabs[tab]
        if live := [card for card in cards(driver) if card.enabled]:
            card = live[place % len(live)]
            driver.command(card.command)
            if delete:
                self.owed -= Counter([as_it_stands(driver)])
                for command in ("shelf", bin_of(card), "shelf:empty", "shelf:erase"):
                    driver.command(command)
                assert card.command not in buttons(driver)
        driver.send(Command("close"))

    def reachable(self):
        """By a newcomer to a copy of the disk, through the shelf of the plain site."""
        disk = Disk(self.disk)
        disk.visits = self.disk.visits
        reader, found = visit(disk, self.date), Counter()
        for card in cards(reader):
            reader.cues.clear()
            reader.command(card.command)
            found[as_it_stands(reader)] += 1
            if reader.state["game"] == "jigsaw":
                source = next(cue.source for cue in reversed(reader.cues) if isinstance(cue, LoadPicture))
                assert not source.endswith("base64,")
        return found

    @invariant()
    def nothing_is_lost(self):
        if (now := (dict(self.disk), Counter(self.owed))) != self.checked:
            assert self.owed - self.reachable() == Counter()
            self.checked = now


TestReaders = Readers.TestCase
TestReaders.settings = settings(
    max_examples=15,
    stateful_step_count=25,
    derandomize=True,
    deadline=None,
    database=None,
    phases=[Phase.generate],  # shrinking a failure takes many minutes
    suppress_health_check=list(HealthCheck),
)
