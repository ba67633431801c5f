"""A reader with several elements open on one storage, each told of the others' changes as a page tells it."""

import json
import subprocess

from game.cues import ShowReward
from game.events import SavesChanged, View, Visibility
from game.jigsaw.ui.planes import project
from game.system import dates
from game.system.hashing import digest
from tests.support.commands import NODE, REPO
from tests.support.driver import Driver, MemoryStorage, sample_picture
from tests.support.plays import position

VIEW = View(420, 300, reduced_motion=True, in_page=True)
MONDAY = "2026-03-16"  # whose Beam is quick to make

_ANSWER_KEYS = f"""
import {{ createInterface }} from "node:readline";
import {{ keysAmong }} from {json.dumps((REPO / "plugin" / "core" / "identities.js").as_uri())};
for await (const line of createInterface({{ input: process.stdin }})) {{
  const games = JSON.parse(line);
  console.log(JSON.stringify(games.map(keysAmong(games))));
}}"""


class Element(Driver):
    """`post` is the address of its page."""

    def __init__(self, reader, post, attributes):
        self.reader, self.post, self.attributes = reader, post, attributes
        self.is_seen, self._known = True, None
        given = {**attributes, "data-spot": post}
        super().__init__(VIEW, reader.storage, lambda: sample_picture((30, 30)), **given)
        self._known = set(self.storage)
        self.settle()

    def today(self):
        return self.reader.date

    def day_left(self):
        return dates.DAY_SECONDS - self.reader.seconds

    def present(self, frame):
        super().present(frame)
        if planes := self.state.get("planes"):
            self.state = self.state | {"pieces": [project(each, planes) for each in self.state["pieces"]]}

    def send(self, *events):
        has_news = self._known not in (None, set(self.storage))
        self._known = None
        super().send(*([SavesChanged()] if has_news else []), *events)
        self._known = set(self.storage)

    def set_seen(self, is_seen):
        self.is_seen = is_seen
        self.send(Visibility(is_seen))
        self.settle()
        return self

    @property
    def shows(self):
        if self.state["game"] is None:
            return "the chooser"
        play = self.play
        return position(self.state), play.puzzle, play.history.moves, play.hints_used, play.rival

    @property
    def is_rewarded(self):
        return any(isinstance(cue, ShowReward) for cue in self.cues)


class Reader:
    def __init__(self):
        self.storage, self.date, self.seconds = MemoryStorage(), MONDAY, 12 * 3600

    def open(self, post="/a/", **attributes):
        return Element(self, post, attributes)

    def reload(self, element):
        """As Back does too."""
        return self.open(element.post, **element.attributes | {"data-link-opened": ""})

    def copy(self):
        """To try something on, with no effect on this one."""
        other = Reader()
        other.storage.update(self.storage)
        other.storage.visits, other.date, other.seconds = self.storage.visits, self.date, self.seconds
        return other

    def wait_until(self, clock):
        """The next time that the clock says so."""
        hours, minutes = map(int, clock.split(":"))
        if (seconds := 3600 * hours + 60 * minutes) <= self.seconds:
            self.date = dates.date_of(dates.day_number(self.date) + 1)
        self.seconds = seconds


class Build:
    """Gives a site's photo puzzles the names that the plugin does, as the page passes them on."""

    def __init__(self):
        command, pipe = [*NODE, "--input-type=module", "--eval", _ANSWER_KEYS], subprocess.PIPE
        self.process = subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True)

    def __call__(self, games):
        """Each game is `{post, pictures, size, words}`."""
        facts = [
            {**game, "name": digest(game["pictures"]), "puzzle": f"{game['pictures']} {game['size']}"}
            for game in games
        ]
        print(json.dumps(facts), file=self.process.stdin, flush=True)
        return [
            {name: game[name] for name in ("post", "pictures", "size", "name")}
            | {"caption": game["words"], "data-reward": " ".join(keys), "data-numbered": game["name"]}
            for game, keys in zip(facts, json.loads(self.process.stdout.readline()), strict=True)
        ]
