"""Runs in Pyodide. It stands in for the C modules of pygbag's CPython, then starts pygbag's own Python."""

import asyncio
import os
import sys
from pathlib import Path
from types import ModuleType, SimpleNamespace

import js
from pyodide.ffi import JsProxy, jsnull


class Bridge:
    """A JavaScript object as pygbag gives it: what is missing is None, and a string goes in as Latin-1."""

    def __init__(self, target):
        vars(self)["target"] = target

    def __getattr__(self, name):
        return to_python(getattr(self.target, name, None))

    def __setattr__(self, name, value):
        setattr(self.target, name, to_javascript(value))

    def __call__(self, *arguments):
        return to_python(self.target(*map(to_javascript, arguments)))

    def __next__(self):
        return next(self.target)


def to_python(value):
    return Bridge(value) if isinstance(value, JsProxy) else None if value is jsnull else value


def to_javascript(value):
    if isinstance(value, str):
        return value.encode().decode("latin-1")
    return value.target if isinstance(value, Bridge) else value


def add_module(name, **contents):
    sys.modules[name] = module = ModuleType(name)
    vars(module).update(contents)
    return module


def nothing(*_, **__):
    return ""


async def no_packages(*_):
    return []


window = Bridge(js.globalThis)
add_module("embed_browser", window=window).__getattr__ = lambda name: getattr(window, name)
add_module("embed_emscripten")
silent = ("log", "warn", "flush", "run", "prompt", "readline", "set_ps1", "set_ps2")
add_module("embed", counter=lambda: 1, **dict.fromkeys(silent, nothing))


class EventLoop(asyncio.BaseEventLoop):
    """The standard one, which runs only when pygbag steps it. Pyodide's own runs by itself."""

    _selector = SimpleNamespace(select=nothing)
    _process_events = _write_to_self = nothing


asyncio.sleep = asyncio.tasks.sleep
asyncio.events._set_running_loop(EventLoop())

sys.path += [os.getcwd(), os.path.abspath("cross")]
import aio  # noqa: E402

# It would install pygame from the CDN.
repositories = SimpleNamespace(mapping={}, pkg_repolist=[], dev_mode=False)
aio.pep0723 = add_module(
    "aio.pep0723", Config=repositories, HISTORY=[], hint_failed=[], check_list=no_packages
)

PyConfig = {
    "argv": ["org.python"],
    "orig_argv": [""],
    "executable": "python",
    "dev_mode": 0,
    "interactive": 0,
}
exec(Path("cpythonrc.py").read_text())
aio.run(import_site("/page.py"))  # noqa: F821 (pygbag has just defined it)
aio.step  # noqa: B018 (the result)
