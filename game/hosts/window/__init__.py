"""The host for an SDL window: the desktop, and pygbag's own runtime. It needs nothing but pygame."""

from collections.abc import Mapping

from game.hosts.window.host import WindowHost
from game.hosts.window.pictures import Gallery

__all__ = ["Gallery", "run"]


async def run(options: Mapping[str, str], gallery: Gallery | None = None) -> None:
    """Play until the window is closed. `options` are the element's attributes.

    Without a gallery, the pictures are those in levels/pictures.
    """
    await WindowHost(options, gallery or Gallery()).play()
