"""What the runtime's files depend on, and how a wheel carries them."""

import lzma
import re
import sys

import pytest

from game.tools import runtime
from game.tools.errors import ToolError
from game.tools.runtime import archives, library, licences, pins
from game.tools.site.app import stage
from tests.support.commands import run


@pytest.fixture
def app(tmp_path):
    return stage(tmp_path / "staged")


def contents(files):
    return {name: path.read_bytes() for name, path in files.items()}


@pytest.mark.heavy
def test_an_edit_to_the_app_leaves_the_runtime_as_it_was(app):
    before = runtime.prepare(app)
    (app / "game" / "new.py").write_text("import bisect, types\nfrom collections import deque\n")
    assert runtime.prepare(app) == before


def test_imports_are_found_wherever_they_stand(app):
    before = library.app_imports(app)
    (app / "game" / "new.py").write_text(
        "from . import rng\n"
        "if TYPE_CHECKING:\n    import pathlib\n"
        "def rarely():\n    try:\n        pass\n    except Exception:\n        import encodings.gbk, shlex\n"
    )
    assert library.app_imports(app) - before == {"encodings.gbk", "shlex"}


@pytest.mark.heavy
def test_the_library_gains_a_new_import_with_all_that_it_imports(app):
    def modules():
        return set(archives.unzip(lzma.decompress(library.build(app).pack.read_bytes())))

    before = modules()
    (app / "game" / "new.py").write_text("import fractions\n")
    assert {"lib/fractions.pyc", "lib/numbers.pyc"} <= modules() - before
    assert "lib/asyncio/__init__.pyc" not in before


def test_a_package_that_no_page_has_is_refused_with_its_importer(app):
    (app / "game" / "new.py").write_text("def later():\n    import numpy\n")
    with pytest.raises(ToolError, match=r"game/new\.py imports numpy"):
        runtime.prepare(app)


@pytest.mark.heavy
def test_an_exported_runtime_gives_the_same_files_with_no_cache(app, tmp_path, monkeypatch):
    built = runtime.prepare(app)
    runtime.export(app, tmp_path / "bundled")
    other = stage(tmp_path / "elsewhere")
    runtime.precompile(other)
    bytecode = (other / runtime.BYTECODE).read_bytes()
    (other / runtime.BYTECODE).unlink()

    (tmp_path / "no cache").touch()  # a file, so that any use of the cache fails
    monkeypatch.setenv("LIGHTPLAY_CACHE", str(tmp_path / "no cache"))
    monkeypatch.setattr(runtime, "BUNDLED", tmp_path / "bundled")
    carried = runtime.prepare(other)
    runtime.precompile(other)
    assert contents(carried.files) == contents(built.files)
    assert contents(carried.licences) == contents(built.licences)
    assert (other / runtime.BYTECODE).read_bytes() == bytecode


@pytest.mark.heavy
def test_the_page_links_every_licence(app):
    texts = contents(runtime.prepare(app).licences)
    page = texts.pop("index.html").decode()
    assert all(f'href="{name}"' in page and len(text) > 100 for name, text in texts.items())
    assert {part.text for part in licences.PARTS} == {name for name in texts if name.endswith(".txt")}
    assert b"Mozilla Public License" in texts["pyodide.txt"]
    assert b"LESSER GENERAL PUBLIC LICENSE" in texts["pygame-ce.txt"]


def test_the_source_archive_alone_gives_the_sites_program_again(site, tmp_path):
    archives.write_tree(tmp_path, archives.unzip((site / "licences" / licences.SOURCE_ARCHIVE).read_bytes()))
    readme = (tmp_path / "README.txt").read_text(encoding="utf-8")
    assert all(pin.filename in readme and pin.sha256 in readme for pin in (pins.PYGAME, pins.PYODIDE))
    assert "+void lightplay_blend(" in (tmp_path / "changes.patch").read_text(encoding="utf-8")
    # The cache is keyed by every input, so it answers only if the archive holds the very same ones.
    run(sys.executable, *re.search(r"python (-m .*)", readme)[1].split(), cwd=tmp_path)
    [published] = site.glob("assets/runtime/python.*")
    assert (tmp_path / "python.data").read_bytes() == published.read_bytes()
