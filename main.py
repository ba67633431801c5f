# /// script
# dependencies = ["pygame-ce"]
# ///
"""Beam and Jigsaw in a window: run this file with Python, or its folder with pygbag."""

import asyncio

import pygame  # noqa: F401  pygbag reads this file's imports to see what it must load

from game.hosts import window


def gallery() -> window.Gallery:
    """A packed app brings its pictures with it; a checkout paints them."""
    try:
        from game.tools.gallery import PaintedGallery
    except ImportError:
        return window.Gallery()
    return PaintedGallery()


async def main() -> None:
    await window.run({}, gallery())


asyncio.run(main())
