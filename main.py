# /// script
# dependencies = ["pygame-ce"]
# ///
"""Beam and Jigsaw in a window: run this file with Python, or its folder with pygbag."""

import asyncio

import pygame  # noqa: F401  pygbag reads this file's imports to see what it must load

from game.hosts import window


async def main() -> None:
    await window.run({})


asyncio.run(main())
