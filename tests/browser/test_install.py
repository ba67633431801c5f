"""Lightplay installed far from the checkout: from the wheel of `./build.sh dist`, and from a git URL."""

import os
import sys
import zipfile
from typing import NamedTuple

import pytest

from dev.dist import copy_project
from game.tools.cache import cache_dir
from game.tools.site.output import RECORD, read_files
from tests.support.commands import run, serving
from tests.support.desktop import assert_opens_a_window
from tests.support.hexo import Blog
from tests.support.player import Player


class Installed(NamedTuple):
    command: str
    env: dict


@pytest.fixture(scope="module", params=["wheel", "git"])
def installed(request, tmp_path_factory, site):
    folder = tmp_path_factory.mktemp(request.param)
    env = dict(os.environ)
    if request.param == "wheel":
        [source] = request.getfixturevalue("dist").glob("*.whl")
        # A cache with no runtime in it. The pictures are lent, since converting them takes long.
        (folder / "cache").mkdir()
        (folder / "cache" / "pictures").symlink_to(cache_dir() / "pictures")
        env["LIGHTPLAY_CACHE"] = str(folder / "cache")
    else:
        source = f"git+{committed(copy_project(folder / 'repository')).as_uri()}"
    run(sys.executable, "-m", "venv", "--without-pip", folder / "venv")
    run(
        sys.executable,
        "-m",
        "pip",
        "--python",
        folder / "venv",
        "install",
        "--no-compile",
        source,
        cwd=folder,
    )
    yield Installed(folder / "venv" / "bin" / "lightplay", env)
    assert not (folder / "cache" / "toolchain").exists(), "the wheel needed a compiler"


def committed(folder):
    author = ["-c", "user.name=test", "-c", "user.email=test@localhost", "-c", "commit.gpgsign=false"]
    for step in (["init"], ["add", "."], [*author, "commit", "-m", "A copy"]):
        run("git", *step, cwd=folder)
    return folder


def test_build(installed, tmp_path, server, page):
    run(installed.command, "build", cwd=tmp_path, env=installed.env)
    page.goto(server.mount("/own/", tmp_path / "build" / "web") + "?game=beam&level=1")
    assert Player(page).ready().win()["phase"] == "won"


from_the_wheel = pytest.mark.parametrize("installed", ["wheel"], indirect=True)


@from_the_wheel
def test_serve(installed, tmp_path, page):
    command = (installed.command, "serve", "--port", 0)
    with serving(*command, cwd=tmp_path, env=installed.env) as address, page:
        page.goto(f"{address}?game=jigsaw&level=1&seed=7")
        assert Player(page).ready().win()["phase"] == "won"


@from_the_wheel
def test_hexo(installed, tmp_path, server, page):
    blog = Blog(tmp_path, url="http://localhost/blog")
    blog.post("puzzle", "{% lightplay jigsaw level=1 %}")
    run(installed.command, "hexo", ".", cwd=tmp_path, env=installed.env)
    blog.link_hexo().generate()
    page.goto(server.mount("/blog/", blog.public) + "puzzle/")
    assert Player(page).ready().win()["phase"] == "won"


def test_play(installed, tmp_path):
    assert_opens_a_window(installed.command, "play", "jigsaw", cwd=tmp_path, env=installed.env)


def test_the_site_zip_is_the_built_site(dist, site):
    [path] = dist.glob("*-site.zip")
    with zipfile.ZipFile(path) as archive:
        zipped = {name: archive.read(name) for name in archive.namelist()}
    assert zipped == {f"games/{name}": data for name, data in read_files(site).items() if name != RECORD}
