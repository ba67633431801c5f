import itertools

import pytest

from game.tools.cache import cache_dir
from tests.support.window import Window


@pytest.fixture
def open_window(tmp_path, monkeypatch):
    """Opens a window for a user of its own, after closing the one before: SDL has one event queue."""
    monkeypatch.setenv("LIGHTPLAY_CACHE", str(cache_dir()))
    monkeypatch.setenv("LIGHTPLAY_DATA", str(tmp_path / "data"))
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    opened, visits = [], itertools.count()

    def open_one(**options):
        if opened:
            opened.pop().close()
        opened.append(Window(visit=next(visits), **options))
        return opened[0]

    yield open_one
    if opened:
        opened.pop().close()
