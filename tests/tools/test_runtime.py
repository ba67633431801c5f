"""What the runtime's files depend on, and how a wheel carries them."""

import lzma
import re
import sys

import pytest

from game.tools import runtime
from game.tools.errors import ToolError
from game.tools.runtime import archives, library, licences, pins
from game.tools.site.app import stage
from game.tools.site.output import read_files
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


def test_the_page_shows_pygames_copyright_notice(site):
    page = (site / "licences" / "index.html").read_text(encoding="utf-8")
    notice = re.search(r"<pre>(.*)</pre>", page, re.DOTALL)[1]
    assert notice.startswith("pygame-ce - Python Game Library\nCopyright (C) 2000-2001 Pete Shinners\n")
    assert all(text in notice for text in ("Marcus von Appen", "Rene Dudfield", "WITHOUT ANY WARRANTY"))


@pytest.mark.parametrize(
    ("name", "holder", "terms"),
    [
        ("python-included.txt", "by Lucent Technologies", "provided that this entire notice"),  # dtoa
        ("python-included.txt", "Marek Majkowski", "Permission is hereby granted"),  # SipHash
        ("python-included.txt", "Daan Leijen", "Permission is hereby granted"),  # mimalloc
        ("python-included.txt", "HACL* Contributors", "Permission is hereby granted"),
        ("python-included.txt", "Red Hat, Inc and others", "Permission is hereby granted"),  # libffi
        ("python-included.txt", "Stefan Krah", "Redistributions in binary form"),  # libmpdec
        ("python-included.txt", "1999 by Fredrik Lundh", "Permission to use"),  # str
        ("python-included.txt", "1997-2001 by Secret Labs AB", "can be redistributed"),  # re
        ("python-included.txt", "David Gottner", "Permission to use"),  # getopt
        ("unicode.txt", "Unicode, Inc.", "Permission is hereby granted"),
    ],
)
def test_the_site_has_the_notices_of_what_cpython_includes(site, name, holder, terms):
    text = (site / "licences" / name).read_text(encoding="utf-8")
    assert terms in text[text.index(holder) :][:1000]


def test_those_notices_are_of_the_python_that_we_ship():
    assert pins.PYTHON_SOURCE.filename.startswith(f"Python-{pins.PYTHON}.")


def test_the_service_worker_stores_no_licence(site):
    worker = (site / "service-worker.js").read_text(encoding="utf-8")
    assert "assets/runtime/python." in worker and "licences" not in worker


@pytest.fixture
def source(site, tmp_path):
    archives.write_tree(tmp_path, archives.unzip((site / "licences" / licences.SOURCE_ARCHIVE).read_bytes()))
    return tmp_path


def relink(source, **options):
    readme = (source / "README.txt").read_text(encoding="utf-8")
    return run(sys.executable, *re.search(r"python (-m .*)", readme)[1].split(), cwd=source, **options)


def test_the_source_archive_holds_pygames_source_and_no_bulk(site, source):
    held, upstream = read_files(source / "pygame-ce"), archives.members(pins.PYGAME, "")
    code = {name for name in upstream if re.fullmatch(r"src_c/.*|src_py/.*\.py", name)}
    assert code | {"meson.build", "pyproject.toml", "setup.py", "docs/LGPL.txt"} <= held.keys()
    assert held.items() <= upstream.items()
    assert not any(name.startswith(("test/", "examples/", "docs/reST/")) for name in held)
    assert (site / "licences" / licences.SOURCE_ARCHIVE).stat().st_size < 1_200_000


def test_the_source_archive_alone_gives_the_sites_runtime_again(site, source):
    readme = (source / "README.txt").read_text(encoding="utf-8")
    assert all(pin.filename in readme and pin.sha256 in readme for pin in (pins.PYGAME, pins.PYODIDE))
    assert "+void lightplay_blend(" in (source / "changes.patch").read_text(encoding="utf-8")
    # The cache is keyed by every input, so it answers only if the archive holds the very same ones.
    relink(source)
    for name in ("python", "library"):
        [published] = site.glob(f"assets/runtime/{name}.*")
        assert (source / f"{name}.data").read_bytes() == published.read_bytes()


def test_the_steps_take_the_readers_pygame_and_not_the_caches(source):
    """A change that stops them before the compiler, which would take minutes."""
    (source / "pygame-ce" / "src_c" / "surface.c").write_text("/* the reader's own */\n")
    assert "no longer fits src_c/surface.c" in relink(source, check=False).stderr
