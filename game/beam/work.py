"""Long computations are generators that pause about every millisecond, to run between frames."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")
Work = Generator[None, None, T]


def finish(work: Work[T]) -> T:
    try:
        while True:
            next(work)
    except StopIteration as stop:
        result: T = stop.value
        return result
