"""The games read no clock and no randomness but those that they are given."""

import pytest

from game.events import Command
from game.saves.store import Store
from game.system.time_and_chance import REAL
from tests.support.driver import NOON, Driver, MemoryStorage, repeatable
from tests.support.plays import make_move


def unseeded_play(game, command, earlier_visits=0):
    storage = MemoryStorage()
    storage.visits = earlier_visits
    driver = Driver(storage=storage, game=game)
    driver.command(command)
    make_move(driver)
    return driver


@pytest.mark.parametrize(("game", "command"), [("beam", "endless:hard"), ("jigsaw", "free:4")])
def test_the_same_luck_gives_the_same_play_and_the_same_saves_and_other_luck_does_not(game, command):
    first, again, other = (unseeded_play(game, command, visits) for visits in (0, 0, 1))
    assert (again.state, again.storage, again.time) == (first.state, first.storage, first.time)
    assert other.state != first.state


def test_a_long_job_is_shared_out_by_the_stopwatch():
    driver, steps = Driver(game="beam"), []
    driver.screen.job = (steps.append(step) for step in range(100))
    driver.send(Command("close"))
    assert 6 <= len(steps) <= 8  # a millisecond each, of a frame's eight
    driver.settle()
    assert len(steps) == 100


def test_a_save_is_the_newest_even_after_the_clock_was_put_back():
    storage = MemoryStorage()
    later, earlier = (Store(storage, pytest.fail, repeatable(visit)) for visit in (5, 0))
    assert later.add("note", "first").startswith(f"note#{(NOON + 300) * 1000}-")
    earlier.replace("note", "second")
    assert later.newest("note", str)[1] == "second"


def test_real_chance_is_not_seeded():
    assert REAL.random_bytes(16) != REAL.random_bytes(16)
