"""Calls the functions of page.js, through the `window` that pygbag puts in `platform`."""

import asyncio
import json
import platform
from pathlib import Path
from typing import Any


class Page:
    """Only ASCII JSON crosses, since pygbag's bridge reads Python's strings as Latin-1."""

    def __init__(self) -> None:
        source = Path(__file__).with_suffix(".js").read_text(encoding="ascii")
        self._call = vars(platform)["window"].eval(source)

    def call(self, name: str, *arguments: object) -> Any:
        return json.loads(self._call(json.dumps([name, *arguments])))

    async def ask(self, name: str, *arguments: object) -> Any:
        """For a function that gives a promise, which pygbag's scheduler cannot await."""
        ticket = self.call("begin", name, *arguments)
        while not (answer := self.call("answer", ticket)):
            await asyncio.sleep(0)
        return answer[0]
