"""The pruned CPython and pygame in wasm do what the whole ones do natively."""

import ast
import base64
import contextlib
import re
from pathlib import Path

import numpy
import pytest
from playwright.sync_api import Error

from dev.bench.probe import Probe
from game.tools.site import app
from game.tools.site.output import read_files
from tests.support.browser import launch
from tests.support.commands import lightplay
from tests.support.server import Server

DRIVER = (Path(__file__).parents[1] / "support" / "driver.py").read_text(encoding="utf-8")
FRAMES = """
import binascii
result = []
def snap(game):
    pixels = pygame.image.tobytes(game.frame.surface, "RGBA")
    result.append(binascii.b2a_base64(pixels).decode())
"""
SCENES = {
    "beam": """
game = Driver(View(358, 460, 1.5, theme), game="beam", level=60)
game.settle()
snap(game)
y, row = next((y, row) for y, row in enumerate(game.state["grid"]) if "/" in row)
game.send(*(Pointer(action, *game.centre(row.index("/"), y)) for action in ("down", "up")))
game.run(0.15)
snap(game)
""",
    "jigsaw": """
game = Driver(View(358, 460, 1.5, theme), game="jigsaw", level=5, seed=7)
game.settle()
snap(game)
piece = game.state["pieces"][0]
game.send(Pointer("down", piece["x"], piece["y"]), Pointer("move", *game.centre(1.3, 1.2)))
game.run(0.3)
snap(game)
""",
}
# Each reaches tables or code that the pruning could have taken.
EXPRESSIONS = [
    "[f(chr(c)) for c in [*range(0x530), 0x4E2D] for f in (str.isalpha, str.casefold, repr)]",
    "[f'{f(0.37):.12g}' for f in (acos, asin, atan, cos, cosh, erf, exp, expm1, gamma, lgamma)]",
    "[f'{f(0.37):.12g}' for f in (log, log10, log1p, log2, sin, sinh, sqrt, tan, tanh, cbrt, exp2)]",
    "[repr(1.7e-300 * 3), f'{1234567.891:,.2f}', round(2.675, 2), str((1 + 2j) / 3j), f'{2**0.3:.12g}']",
    "(10**900 // 3**400) % 10**30",
    "['中é'.encode().hex(), binascii.crc32(b'x'), binascii.b2a_base64(b'xyz').hex()]",
    r"[re.sub(r'(?i)(?P<w>\w+)ß', r'<\g<w>>', 'Straße 中文ß'), json.loads(json.dumps({'中': [1e3, None]}))]",
    "[heapq.nsmallest(2, [3, 1, 2]), collections.Counter('aab')['a']]",
    "[time.strftime('%Y-%m-%d %a', time.gmtime(2e9)), os.path.normpath('/a/../b')]",
]
COMPUTE = """import binascii, collections, heapq, json, os, re, time
from math import *
result = """
# Calls, rightly and wrongly, all that the common types and modules offer. A dropped function would trap,
# and erased data would change an answer or a message.
EVERY_METHOD = """
import _operator, binascii, collections, itertools, math, re, pygame
def subjects():
    return [
        "Straße 中 {} %s", b"ab %d", bytearray(b"ab"), [2, 1], (2, 1), {1: 2}, {1, 2}, frozenset([1]), range(5), 7,
        2.5, 1j, memoryview(b"ab"), collections.deque([1]), re.compile("a(.)"),
        pygame.Rect(1, 2, 3, 4), pygame.Color(1, 2, 3), pygame.Vector2(1, 2),
        _operator, binascii, itertools, math,
    ]
result = {}
for index, subject in enumerate(subjects()):
    for name in sorted(set(dir(subject)) - {"__hash__", "__dir__", "__init_subclass__", "__sizeof__"}):
        for arguments in [(), (2,), (0.5,), ("ab",), (b"ab",), ([1, 2],), (1, 2)]:
            try:
                answer = repr(getattr(subjects()[index], name)(*arguments))
            except Exception as error:
                answer = repr(error)
            result[f"{index}.{name}{arguments}"] = re.sub("0x[0-9a-f]+", "", answer)
"""


@pytest.fixture(scope="module")
def browser(browser):
    """Here the wasm also runs as the optimising compiler leaves it."""
    with launch(browser.browser_type) as optimising:
        yield optimising


@contextlib.contextmanager
def probing(browser, site):
    with Server() as server, browser.new_context() as context:
        context.add_init_script(server.pinning_script())  # so that sets have the same order in each
        yield Probe(context.new_page(), read_files(site), lambda name, data: server.put(f"/{name}", data))


@pytest.fixture(scope="module")
def wasm(browser, site):
    with probing(browser, site) as probe:
        yield probe


@pytest.fixture(scope="module")
def unpruned(browser, built_once):
    site = built_once("unpruned", lambda out: lightplay("build", "--unpruned", "--out", out))
    with probing(browser, site) as probe:
        yield probe


@pytest.fixture(scope="module")
def sources():
    files = app.sources(window=False)
    return {name: path.read_text("utf-8") for name, path in files if re.fullmatch(r"game/.*\.py", name)}


def natively(source):
    names = {}
    exec(source, names)
    return names["result"]


def pixels(frame):
    return numpy.frombuffer(base64.b64decode(frame), numpy.uint8).astype(int)


def test_every_import_in_the_app_works_even_on_a_path_that_no_test_takes(wasm, sources):
    statements = {
        ast.unparse(node)
        for text in sources.values()
        for node in ast.walk(ast.parse(re.sub(r"(?m)^if TYPE_CHECKING:\n(    .*\n|\n)+", "", text)))
        if isinstance(node, ast.Import | ast.ImportFrom)
    }
    modules = [name.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for name in sources]
    attributes = {name for text in sources.values() for name in re.findall(r"\bpygame(?:\.\w+)+", text)}
    assert "pygame.transform.smoothscale" in attributes
    lines = [*statements, *(f"import {module}" for module in modules), *attributes]
    assert wasm.run(f"names = {{}}\nfor line in {lines!r}: exec(line, names)\nresult = 'done'") == "done"


def test_the_app_runs_from_its_bytecode(wasm):
    assert wasm.run("import game.loop\nresult = game.loop.__doc__") is None  # only the source has docstrings


@pytest.mark.parametrize("expression", EXPRESSIONS)
def test_python_computes_what_it_does_natively(wasm, expression):
    assert wasm.run(COMPUTE + expression) == natively(COMPUTE + expression)


def test_the_unpruned_build_has_what_pruning_strikes_off(wasm, unpruned):
    source = "import sys\nresult = sys.builtin_module_names"
    assert set(wasm.run(source)) | {"_json", "unicodedata"} < set(unpruned.run(source))
    assert "unicodedata" not in wasm.run(source)


@pytest.mark.parametrize(
    "source",
    [
        COMPUTE + f"[{', '.join(EXPRESSIONS)}]",
        EVERY_METHOD,
        *(f"{DRIVER}{FRAMES}theme = 'dark'{s}" for s in SCENES.values()),
    ],
    ids=["expressions", "every method", *SCENES],
)
def test_pruned_and_unpruned_answer_alike_to_the_byte(wasm, unpruned, source):
    answer = wasm.run(source)
    assert len(answer) > 1 and answer == unpruned.run(source)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("import pygame\npygame.Rect(0, 0, 1, 1).heigt", "AttributeError.*'heigt'"),
        ("raise ValueError('坏了') from KeyError(1)", "(?s)KeyError: 1.*ValueError: 坏了"),
        ("def (:", "SyntaxError"),
        ("def deeper(): deeper()\ndeeper()", "RecursionError"),
        ("import json\njson.loads('[' * 100_000)", "RecursionError"),
        ("bytearray(1_500_000_000)", "MemoryError"),
        ("open('/assets/absent')", "FileNotFoundError"),
        ("open('/assets/main.py', 'w')", "Read-only file system"),
        ("import asyncio", "ModuleNotFoundError"),
    ],
)
def test_an_error_gives_its_traceback_and_python_goes_on(wasm, source, message):
    with pytest.raises(Error, match=message) as error:
        wasm.run(source)
    assert 'File "/assets/game/hosts/embed.py"' in str(error.value)
    assert wasm.run("result = '中文'") == "中文"


def test_a_traceback_names_the_apps_file_line_and_function(wasm):
    source = """
import game.options
game.options.parse_options({"game": "chess"})
"""
    with pytest.raises(Error, match=r'options\.py", line \d+, in parse_options\n'):
        wasm.run(source)


def test_pygame_scales_with_simd(wasm):
    assert wasm.run("import pygame\nresult = pygame.transform.get_smoothscale_backend()") == "SSE2"


@pytest.mark.parametrize("theme", ["dark", "light"])
@pytest.mark.parametrize("game", SCENES)
def test_wasm_draws_what_native_pygame_draws_within_rounding(wasm, game, theme):
    source = f"{DRIVER}{FRAMES}theme = {theme!r}{SCENES[game]}"
    native, frames = natively(source), wasm.run(source)
    assert native[0] != native[1]
    for ours, theirs in zip(frames, native, strict=True):
        assert numpy.abs(pixels(ours) - pixels(theirs)).max() <= 3


def test_beams_generator_gives_the_same_boards_in_wasm(wasm):
    source = """
from game.beam.generator import DIFFICULTIES, generate_at
from game.beam.work import finish
result = [finish(generate_at(level, seed)).text for level in DIFFICULTIES for seed in ("2026-03-14", "种子")]
"""
    boards = natively(source)
    assert len(set(boards)) == 8
    assert wasm.run(source) == boards


def test_our_alpha_blit_and_fill_give_pygames_own_bytes(wasm):
    source = """
import pygame
from game.rng import Rng
rng, result = Rng("blit"), []
def noise(width, alphas):
    data = bytes(rng.choice(alphas) if at % 4 == 3 else rng.below(256) for at in range(width * 3 * 4))
    return pygame.image.frombytes(data, (width, 3), "RGBA")
kinds = [[0], [255], [0, 255], range(256)]
for width in range(1, 11):
    for over, under, opacity in [(a, b, c) for a in kinds for b in kinds for c in (255, 100)]:
        sprite, target = noise(width, over), noise(12, under)
        sprite.set_alpha(opacity)
        target.blit(sprite, (1, 0))
        target.fill((1, 2, 3, 4), (1, 2, width, 1))
        result.append(pygame.image.tobytes(target, "RGBA").hex())
"""
    assert wasm.run(source) == natively(source)
