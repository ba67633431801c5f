"""What `lightplay build` writes."""

import gzip
import io
import json
import re

import pytest
from PIL import Image

from dev.dist import copy_project
from game.tools.site.output import RECORD, read_files
from tests.support.commands import lightplay
from tests.support.sites import app_files, make_album, manifest_of, player_of

PACK = "title: 我的\n>..\\...\n.......\n.../..*\n"


def posters(files):
    """The URLs that the page's code names, by game and kind."""
    player = player_of(files.get)
    return {name: url for url, name in re.findall(r'"(assets/(\w+-\w+)\.\w+\.webp)"', player) if url in files}


def test_all_names_but_the_entry_points_carry_a_hash(site):
    unhashed = {name for name in read_files(site) if not re.search(r"\.[0-9a-f]{8,}\.\w+$", name)}
    licences = {name for name in unhashed if name.startswith("licences/")}
    of_the_app = {"app.webmanifest", "app.zh.webmanifest", "preview.jpg", "service-worker.js"}
    assert unhashed - licences - of_the_app == {
        "index.html",
        "play.html",
        "lightplay.js",
        "lightplay.png",
        RECORD,
    }
    assert "licences/lightplay.txt" in licences
    assert any("pygame" in name.lower() for name in licences)


def test_the_loader_is_small_and_its_manifest_is_true(site):
    files = read_files(site)
    manifest = manifest_of(files.get)
    assert len(gzip.compress(files["lightplay.js"])) <= 3000
    assert all(len(files[file["url"]]) == file["size"] for file in manifest["files"].values())
    assert {manifest[name] for name in ("live", "worker")} <= files.keys()
    assert posters(files).keys() == {
        "beam-small",
        "beam-large",
        "jigsaw-small",
        "jigsaw-large",
    }


def test_no_file_has_an_ending_that_download_managers_take(site):
    endings = {name.rpartition(".")[2] for name in read_files(site).keys() - {RECORD}}
    assert endings <= {
        "html",
        "js",
        "json",
        "css",
        "wasm",
        "data",
        "webp",
        "png",
        "jpg",
        "txt",
        "zip",
        "webmanifest",
    }


def test_the_app_holds_the_game_and_no_tools(site):
    app = app_files(read_files(site).get)
    assert {"main.pyc", "game/hosts/embed.pyc", "levels/jigsaw.json"} <= app.keys()
    assert not [
        name for name in app if name.startswith(("game/tools", "game/hosts/window", "levels/pictures"))
    ]
    assert all((site / picture["url"]).exists() for picture in json.loads(app["pictures.json"]))


def test_a_build_is_reproducible_and_new_python_changes_only_the_app(site, tmp_path):
    project = copy_project(tmp_path / "a copy")
    lightplay("build", cwd=project)
    before = read_files(project / "build" / "web")
    assert before == read_files(site)

    with (project / "game" / "rng.py").open("a") as source:
        source.write("\nEDITED = True\n")
    lightplay("build", cwd=project)
    after = read_files(project / "build" / "web")
    assert {name.split(".")[0] for name in before.keys() ^ after.keys()} == {
        "assets/lightplay",
        "assets/loader",
        "assets/page",
        "assets/page/player",
    }
    assert {name for name in before.keys() & after.keys() if before[name] != after[name]} == {
        "index.html",
        "lightplay.js",
        "play.html",
        "service-worker.js",
        RECORD,
    }


@pytest.mark.heavy
def test_an_authors_album_and_levels_replace_ours(tmp_path):
    (tmp_path / "pack.txt").write_bytes(PACK.replace("\n", "\r\n").encode("gbk"))
    album = make_album(tmp_path / "album")
    lightplay("build", "--out", tmp_path / "web", "--pictures", album, "--levels", tmp_path / "pack.txt")

    files = read_files(tmp_path / "web")
    app = app_files(files.get)
    assert [data.decode() for name, data in app.items() if name.startswith("levels/beam/")] == [PACK]
    [picture] = json.loads(app["pictures.json"])
    assert [name for name in files if name.startswith("pictures/")] == [picture["url"], picture["small"]]
    for game in ("beam", "jigsaw"):
        small, large = (files[posters(files)[f"{game}-{size}"]] for size in ("small", "large"))
        assert len(small) <= 13_800 and Image.open(io.BytesIO(large)).size == (1280, 1280)
