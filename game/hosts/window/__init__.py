"""The host for an SDL window: the desktop, and pygbag's own runtime. It needs nothing but pygame."""

from collections.abc import Mapping

from game.hosts.window.browser.device import Browser
from game.hosts.window.device import IN_BROWSER
from game.hosts.window.host import WindowHost
from game.hosts.window.pictures import Gallery

__all__ = ["Gallery", "run"]


async def run(options: Mapping[str, str], gallery: Gallery | None = None) -> None:
    """Play until the window is closed. `options` are the element's attributes; a page's query adds to them.

    Without a gallery, the pictures are those in levels/pictures.
    """
    gallery = gallery or Gallery()
    if not IN_BROWSER:
        from game.hosts.window.desktop.device import Desktop  # it names parts of pygame that a page may lack

        return await WindowHost(Desktop(options, gallery), options, gallery).play()
    browser = Browser(options)
    try:
        await WindowHost(browser, browser.options, gallery).play()
    except Exception as error:
        browser.show_fault(error)
        raise
