"""`pygbag .` at the project's root, as any pygbag developer runs it. Offline, it needs a template and an icon."""

import io
import os
import shutil
import subprocess
import sys
import zipfile

import pytest

from game.tools.site import app
from game.tools.site.output import read_files
from tests.support.commands import REPO, free_port, lightplay, run, running
from tests.support.desktop import assert_opens_a_window
from tests.support.sites import fetch, make_album

# Files of a used checkout. pygbag would fail on the first, and write a changed copy beside the second.
LITTER = {".venv/lib/sound.wav": b"", "node_modules/a/b.py": b'open("c.bmp")', ".pytest_cache/v/d": b""}
OFFLINE = ["--template", "../page.html", "--icon", "static/lightplay.png", "--cdn", "none://none/"]


@pytest.fixture
def checkout(tmp_path):
    folder = tmp_path / "lightplay"
    unneeded = shutil.ignore_patterns(
        ".git", ".venv", "node_modules", "build", "dist", ".*_cache", "__pycache__"
    )
    shutil.copytree(REPO, folder, ignore=unneeded)
    for name, data in LITTER.items():
        (folder / name).parent.mkdir(parents=True)
        (folder / name).write_bytes(data)
    (tmp_path / "page.html").write_text("pythons.js for {{cookiecutter.archive}}")
    return folder


def pygbag(checkout):
    run(sys.executable, "-m", "pygbag", "--build", *OFFLINE, ".", cwd=checkout)
    return checkout / "build" / "web"


def test_it_packs_the_games_alone_and_leaves_the_sources_as_they_were(checkout, tmp_path):
    before = read_files(checkout)
    with zipfile.ZipFile(pygbag(checkout) / "lightplay.apk") as apk:
        apk.extractall(tmp_path)
    assert {
        name: data for name, data in read_files(checkout).items() if not name.startswith("build/")
    } == before

    packed = tmp_path / "assets"
    sources = {name for name, _ in app.sources(window=True)}
    pictures = {f"levels/pictures/{name}" for name in read_files(REPO / "levels" / "pictures")}
    assert len(pictures) >= 14 and read_files(packed).keys() == sources | pictures | {"LICENSE"}
    assert_opens_a_window(sys.executable, "main.py", cwd=packed)


def test_its_dev_server_serves_the_page_and_an_edit(checkout):
    port = free_port()
    command = [sys.executable, "-u", "-m", "pygbag", *OFFLINE, "--bind", "127.0.0.1", "--port", port, "."]
    with running(*command, cwd=checkout, stderr=subprocess.DEVNULL) as server:
        assert any("Serving HTTP" in line for line in server.stdout)
        assert fetch(f"http://127.0.0.1:{port}/") == b"pythons.js for lightplay"
        (checkout / "game" / "rng.py").write_text("EDITED = True")
        with zipfile.ZipFile(io.BytesIO(fetch(f"http://127.0.0.1:{port}/lightplay.apk"))) as apk:
            assert apk.read("assets/game/rng.py") == b"EDITED = True"


def test_it_and_a_build_share_a_folder_and_neither_loses_a_file(checkout, site):
    out = pygbag(checkout)
    (out / "CNAME").write_text("mine")
    theirs, ours = read_files(out), read_files(site)
    their_page = theirs.pop("index.html")

    lightplay("build", cwd=checkout)
    assert read_files(out) == theirs | ours | {"pygbag.html": their_page}

    pygbag(checkout)
    assert ours["play.html"] == ours["index.html"]
    assert read_files(out).items() >= (ours | {"index.html": their_page}).items()


def test_a_stock_build_may_replace_its_archives(checkout, tmp_path):
    out = pygbag(checkout)
    env = {**os.environ, "LIGHTPLAY_CACHE": str(tmp_path / "cache")}
    lightplay("build", "--stock", "--pictures", make_album(tmp_path / "album"), cwd=checkout, env=env)
    assert "<title>Lightplay</title>" in (out / "index.html").read_text(encoding="utf-8")
