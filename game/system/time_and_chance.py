"""The one place that reads the machine's clocks and its randomness. A test passes in its own."""

import os
import time
from collections.abc import Callable
from typing import NamedTuple


class TimeAndChance(NamedTuple):
    """The time that a player sees comes from the host, frame by frame. These are the rest."""

    wall_clock: Callable[[], float]  # seconds since 1970, which put saves in order
    stopwatch: Callable[[], float]  # seconds that go on within a frame, and so end its share of a long job
    random_bytes: Callable[[int], bytes]


REAL = TimeAndChance(time.time, time.perf_counter, os.urandom)
