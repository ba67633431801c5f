"""What is built once for all workers, and which tests `--quick` leaves out."""

import os
from pathlib import Path

import pytest
from filelock import FileLock

from game.tools.runtime.archives import write_tree
from game.tools.site import Content, build_site
from tests.support.commands import REPO, lightplay, run
from tests.support.hexo import Blog
from tests.support.packages import build_packages
from tests.support.server import Server

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")

# Whatever uses one of these needs a browser, the network or a compiler.
HEAVY_FIXTURES = {"browser", "built_once", "sdl_files"}


def pytest_itemcollected(item):
    if HEAVY_FIXTURES.intersection(item.fixturenames):
        item.add_marker("heavy")


@pytest.fixture(scope="session", autouse=True)
def plain_output():
    """Tests read what programs print, and Node's programs colour it wherever CI is set."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("NO_COLOR", "1")
        yield


@pytest.fixture(scope="session")
def built_once(tmp_path_factory, worker_id):
    """`built_once(name, build)` gives a folder that `build(folder)` has filled, in this worker or another."""
    own = tmp_path_factory.getbasetemp()
    shared = own if worker_id == "master" else own.parent

    def built_once(name, build):
        folder, stamp = shared / name, shared / f"{name}.done"
        with FileLock(shared / f"{name}.lock"):
            if not stamp.exists():
                build(folder)
                stamp.touch()
        return folder

    return built_once


@pytest.fixture(scope="session")
def site(built_once):
    """The built site. LIGHTPLAY_TEST_SITE names a folder that is already built."""
    if built := os.environ.get("LIGHTPLAY_TEST_SITE"):
        return Path(built).resolve()
    return built_once("site", lambda out: lightplay("build", "--out", out))


@pytest.fixture(scope="session")
def impatient_site(built_once):
    """It gives up on a silent download after 2 s, where a reader's waits 15."""
    return built_once("impatient", lambda out: write_tree(out, build_site(Content(), stall_seconds=2).files))


@pytest.fixture(scope="session")
def packages(built_once):
    """A folder with both npm packages, each as an archive and unpacked beside its dependencies."""
    return built_once("我的 packages", build_packages)


@pytest.fixture
def blog(tmp_path, packages):
    """An empty Hexo site with the plugin."""
    return Blog(tmp_path / "blog").link(packages)


@pytest.fixture
def host():
    """Another host, such as one for images. It sends no CORS header unless it is given one."""
    with Server() as host:
        yield host


@pytest.fixture(scope="session")
def dist(built_once):
    return built_once("dist", lambda out: run(REPO / "build.sh", "dist", "--out", out))
