"""`build --stock`: pygbag's standard bundle."""

import os
import sys
import tarfile
import zipfile

import pygame

from tests.support.commands import lightplay
from tests.support.desktop import assert_opens_a_window
from tests.support.sites import make_album


def test_the_stock_bundle_compiles_nothing_and_its_main_runs_natively(tmp_path):
    cache, out = tmp_path / "cache", tmp_path / "web"
    env = {**os.environ, "LIGHTPLAY_CACHE": str(cache)}
    lightplay("build", "--stock", "--out", out, "--pictures", make_album(tmp_path / "album"), env=env)
    assert not {"toolchain", "runtime"} & {path.name for path in cache.iterdir()}

    with zipfile.ZipFile(out / "lightplay.apk") as apk, tarfile.open(out / "lightplay.tar.gz") as tar:
        assert set(apk.namelist()) == set(tar.getnames())
        apk.extractall(tmp_path)
    app = tmp_path / "assets"
    assert not (app / "game" / "tools").exists()
    [picture] = (app / "levels" / "pictures").iterdir()
    assert picture.name.startswith("0000.photo-") and pygame.image.load(picture).width
    assert_opens_a_window(sys.executable, "main.py", cwd=app)
