"""Runs any Python in the built site's runtime, beside the app's own modules."""

import json
import lzma
from collections.abc import Callable, Mapping
from typing import Any

from playwright.sync_api import Page

from game.tools.runtime.archives import unzip, zipped
from game.tools.site.minify import FROM_NPM, PAGE_SOURCES, minified

_ENTRY = "assets/game/hosts/embed.py"
_EVALUATOR = b"""
import json

def call(source):
    names = {}
    exec(source, names)
    return json.dumps(names["result"])
"""
_BOOT = """async (urls) => {
  const { assemble, start } = await import("./boot.js");
  const load = async (url) => new Uint8Array(await (await fetch(url)).arrayBuffer());
  const files = Object.entries(urls).map(([name, url]) => [name, load(url)]);
  window.python = await start(await assemble(Object.fromEntries(files)));
}"""


class Probe:
    """`publish(name, content)` serves a file from the page's origin, and gives its URL."""

    def __init__(self, page: Page, site: Mapping[str, bytes], publish: Callable[[str, bytes], str]) -> None:
        def named(prefix: str) -> bytes:
            return lzma.decompress(next(content for name, content in site.items() if name.startswith(prefix)))

        app = unzip(named("assets/lightplay."))
        for part in json.loads(app.pop("assets/parts.json", "{}")):
            app |= unzip(named(f"assets/lightplay-{part}."))
        app[_ENTRY] = _EVALUATOR  # a source beats its bytecode
        files = {name: named(f"assets/runtime/{name}.") for name in ("python", "library")}
        urls = {name: publish(name, content) for name, content in (files | {"app": zipped(app)}).items()}
        for module in PAGE_SOURCES.glob("worker/*.js"):  # the site has them only within its bundle
            publish(module.name, module.read_bytes())
        for name in FROM_NPM:
            publish(name.removeprefix("worker/"), (minified() / name).read_bytes())
        page.goto(publish("probe.html", b'<!doctype html><link rel="icon" href="data:,">'))
        page.evaluate(_BOOT, urls)
        self._page = page

    def run(self, source: str) -> Any:
        """What the source leaves in `result`, by way of JSON."""
        return json.loads(self._page.evaluate("(source) => python.call(source)", source))
