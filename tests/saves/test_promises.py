"""A state machine that tries to break the six promises of docs/saves.md.

Nothing here happens at the same moment: test_machine.py has two tabs that race, and storage that fails.
"""

import pytest

from game.events import Import, Photo
from game.rng import Rng
from game.system import dates
from tests.support.plays import make_move, win
from tests.support.reader import Reader
from tests.support.shelf import bin_of, buttons, cards, english, entries, exported

PLAIN_POSTS = [
    {"post": "/beam/", "game": "beam"},
    {"post": "/more-beam/", "game": "beam"},
    {"post": "/level/", "game": "beam", "level": 9},
    {"post": "/jigsaw/", "game": "jigsaw", "timed": "false"},
    {"post": "/daily/", "game": "jigsaw", "mode": "daily", "size": 2},
    {"post": "/games/"},
]
STEPS = {
    "open_a_post": 5,
    "turn_away_or_back": 4,
    "move": 8,
    "finish": 5,
    "choose": 4,
    "restart": 2,
    "reload": 3,
    "pick_a_card": 4,
    "follow_a_link": 2,
    "only_look": 2,
    "let_time_pass": 2,
    "play_past_midnight": 1,
    "edit_the_site": 3,
    "delete_a_photo_for_good": 1,
    "back_up_or_restore": 2,
}


def kept(number, holds, detail=""):
    assert holds, f"promise {number} is broken: {detail}"


def play_id(element):
    return element.session.controller.bookmark.play if element.state["game"] else None


def day_on_show(element):
    return element.session.controller.day if element.state["game"] else ""


class Machine:
    def __init__(self, seed, build):
        self.rng, self.build, self.reader = Rng("promises", seed), build, Reader()
        twins = ({"post": f"/{word}/", "pictures": "/a.jpg", "size": 2, "words": word} for word in "xy")
        self.games = dict(enumerate(twins))  # the author's own, by a number that only this test knows
        self.publish()
        self.elements, self.edits = [], 0
        self.began_in = {}  # by a play's id, the author's game in which it was first moved
        self.won_games, self.won_plays, self.links, self.backup = set(), set(), [], None
        self.begun_dailies = set()  # on their own day
        self.last_wins = {}  # by a post, the day of the daily that was won there, until the reader plays on
        self.open_a_post()

    def run(self, steps):
        names = [name for name, weight in STEPS.items() for _ in range(weight)]
        for _ in range(steps):
            self.step = self.rng.choice(names)
            getattr(self, self.step)()
            self.check_what_is_in_sight()

    # The author

    def publish(self):
        self.built = dict(zip(self.games, self.build(list(self.games.values())), strict=True))

    def game_in(self, element):
        attributes = {"post": element.post, **element.attributes}
        return next(
            (number for number, built in self.built.items() if built.items() <= attributes.items()), None
        )

    def edit_the_site(self):
        """The reader sees each game between two edits."""
        self.check_rewards()
        number, self.edits = self.rng.choice(list(self.games)), self.edits + 1
        game, new = self.games[number], f"new{self.edits}"
        match self.rng.below(7):
            case 0:
                game["post"] = f"/{new}/"
            case 1:
                game["size"] = 5 - game["size"]
            case 2:
                game["words"] = new
            case 3:
                game["pictures"] += f" /{new}.jpg"
            case 4:  # with the same photo, in this post or another, and first on the site
                twin = game | {"post": self.rng.choice([game["post"], f"/{new}/"]), "words": new}
                self.games = {new: twin, **self.games}
            case 5:
                self.games[new] = game | {"pictures": f"/{new}.jpg"}
            case 6 if len(self.games) > 1:
                del self.games[number]
        for element in [each for each in self.elements if self.game_in(each) is not None]:
            element.close()
            self.elements.remove(element)
        self.publish()
        self.check_rewards()

    def check_rewards(self):
        shown = {number for number, built in self.built.items() if self.reader.open(**built).is_rewarded}
        kept(5, shown == self.won_games & set(self.built), f"{shown} show, {self.won_games} were won")

    # The reader

    @property
    def posts(self):
        return [*PLAIN_POSTS, *self.built.values()]

    def open_a_post(self, **post):
        element = self.reader.open(**post or self.rng.choice(self.posts))
        if not post:
            self.check_the_day(element)
        if len(self.elements) == 3:
            self.elements.pop(0).close()
        self.elements.append(element)
        return element.set_seen(bool(post) or self.rng.below(3) > 0)

    def in_hand(self):
        element = self.rng.choice(self.elements) if self.elements else self.open_a_post()
        element.set_seen(True).command("close")
        self.last_wins.pop(element.post, None)
        return element

    def playing(self):
        element = self.in_hand()
        if element.state["game"] is None:
            element.command(self.rng.choice(["play:beam", "play:jigsaw"]))
        element.command("resume")
        if element.state["phase"] != "playing":
            element.command("next")
        if len(element.state.get("pieces", ())) > 12 or element.state.get("stock"):
            element.command("level:1")  # a quicker one
        for command in ("close", "resume"):
            element.command(command)
        return element

    def turn_away_or_back(self):
        for element in self.elements:
            element.set_seen(self.rng.below(2) > 0)

    def move(self, act=make_move, element=None):
        element = element or self.playing()
        before, day, controller = play_id(element), day_on_show(element), element.session.controller
        here = self.game_in(element) if controller.earns_reward else None
        origin = self.began_in.get(before, here)
        if day == self.reader.date:
            self.begun_dailies.add(element.play.puzzle)
        act(element)
        if element.state["phase"] != "won":
            kept(1, before in (None, play_id(element)), "a play has split in two")
            if origin is not None:
                self.began_in[play_id(element)] = origin
            return
        element.run(10)
        self.won_games |= {here, origin} - {None}
        self.won_plays.add(before)
        _, mark, link = element.state["share"].partition("#lightplay")
        if link and self.game_in(element) is None:
            self.links.append({"post": element.post, **element.attributes, "data-link": mark + link})
        if origin is not None:
            kept(5, element.panel.dialog.caption, "the play has lost its caption")
        if day:
            self.check_a_daily_win(element, day)

    def finish(self):
        self.move(win)

    def choose(self):
        yesterday = dates.date_of(dates.day_number(self.reader.date) - 1)
        element = self.playing()
        dailies = ["daily", f"daily:{yesterday}"] if element.attributes.get("mode") else []
        element.command(self.rng.choice(["level:1", "level:2", "home", "games", "next", *dailies]))

    def restart(self):
        element = self.playing()
        if self.began_in.get(play_id(element)) in (None, self.game_in(element)):
            element.command("restart")

    def reload(self):
        element = self.in_hand()
        element.close()
        self.elements[self.elements.index(element)] = self.reader.reload(element)

    def pick_a_card(self):
        """Another element may move while the shelf is open."""
        element = self.in_hand()
        cards(element)
        other = self.playing()
        if other is not element:
            self.move(element=other)
        element.send()
        element.settle()
        listed = cards(element) if other is element else buttons(element).values()
        if live := [card for card in listed if card.command.startswith("shelf:resume") and card.enabled]:
            card = self.rng.choice(live)
            element.command(card.command)
            progress = element.session.controller.rules.progress(element.screen, element.play)
            kept(2, card.note.split("\n")[-2] == progress, f"{card.note} gave {progress}")
        element.command("close")

    def follow_a_link(self):
        if self.links:
            post = {
                name: value for name, value in self.rng.choice(self.links).items() if "opened" not in name
            }
            kept(2, self.open_a_post(**post).state["rival"], "a link gave no rival")

    def only_look(self):
        def opened():
            return [self.reader.copy().open(**post).shows for post in self.posts]

        self.reader.open(game="jigsaw")  # a reader's first deal draws the seed of all
        before = opened()
        for post in self.posts:
            self.reader.open(**post).set_seen(False).set_seen(True).close()
        kept(3, opened() == before)

    def let_time_pass(self):
        for element in self.elements:
            element.set_seen(False)
        self.reader.wait_until(self.rng.choice(["23:58", "00:01", "09:00"]))

    def play_past_midnight(self):
        for other in self.elements:
            other.set_seen(False)
        self.reader.wait_until("23:58")
        element = self.open_a_post(**PLAIN_POSTS[4])
        for command in ("close", "play:jigsaw", "home", "close", "daily"):
            element.command(command)
        self.move(element=element)
        day = day_on_show(element)
        for step in self.rng.shuffled(["midnight", "restart", "tab"]):
            if step == "midnight":
                self.reader.wait_until("00:01")
                element.send()
            elif step == "restart":
                element.command("restart")
            else:
                element.set_seen(False).set_seen(True)
        if element.state["phase"] == "playing":
            kept(4, day_on_show(element) == day, "midnight took the board away")
            self.move(win, element)

    def check_a_daily_win(self, element, day):
        reader, dialog = self.reader, element.panel.dialog
        if "data-link" not in element.attributes:
            self.last_wins[element.post] = day
            self.check_the_day(reader.copy().reload(element))
        days_late = dates.day_number(reader.date) - dates.day_number(day)
        was_begun = element.play.puzzle in self.begun_dailies
        if was_begun and (days_late == 0 or (days_late == 1 and reader.seconds < 4 * 3600)):
            kept(4, english("daily.late") not in dialog.lines, "it did not count")
        if not any(reader.date in key for key in entries(reader.storage, "record/")):
            kept(
                4, "daily" in buttons(element) and "next in" not in dialog.lines[-1], "today's is not offered"
            )

    def check_the_day(self, element):
        day = day_on_show(element)
        is_past = "" < day < self.reader.date
        kept(4, not (is_past and self.last_wins.get(element.post) == day), f"{day} opened by itself")

    def delete_a_photo_for_good(self):
        photo = f"data:image/jpeg;base64,{self.rng.below(10**9)}"
        element = self.open_a_post(**PLAIN_POSTS[3])
        element.command("play:jigsaw")
        if element.state["game"] != "jigsaw":
            element.command("home")
        element.send(Photo(photo))
        element.command("free:2")
        if self.rng.below(2):
            self.move(win, element)
            element.command("forget-photos")
        else:
            self.move(element=element)
            for command in (bin_of(cards(element)[0]), "shelf:empty", "shelf:erase", "close"):
                element.command(command)
        for other in self.elements:
            other.set_seen(True).set_seen(False)
        kept(6, photo not in str(self.reader.storage) + exported(element), "the photo is still there")

    def back_up_or_restore(self):
        element = self.in_hand()
        if self.backup:
            element.send(Import(self.backup))
            kept(6, element.panel.message == english("imported"), element.panel.message)
            heads = {key.split("/")[2].partition("#")[0] for key in entries(self.reader.storage, "play/")}
            kept(1, heads.isdisjoint(self.won_plays), "a game that was won is unfinished again")
        self.backup = None if self.backup else exported(element)

    def check_what_is_in_sight(self):
        for element in self.elements:
            if element.is_seen:
                element.send()
                element.settle()
            if element.is_seen and element.state["phase"] not in ("won", "lost"):
                reloaded = self.reader.copy().reload(element)
                detail = (
                    f"after {self.step}, {element.post} shows {element.shows}, and a reload {reloaded.shows}"
                )
                kept("1 or 2", reloaded.shows == element.shows, detail)


@pytest.mark.parametrize("seed", range(8))
def test_no_steps_break_a_promise(seed, build):
    machine = Machine(seed, build)
    machine.run(40)
    machine.check_rewards()
