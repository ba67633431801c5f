"""The screen that waits for an element's album, since the first deal needs its list."""

from collections.abc import Callable
from typing import Any

import pygame

from game.context import Context
from game.cues import LoadAlbum
from game.events import AlbumLoaded
from game.panel import Panel
from game.scene import Scene


class AwaitingAlbum(Scene):
    def __init__(self, context: Context, url: str, open_scene: Callable[[], Scene]) -> None:
        super().__init__(context)
        self._open_scene = open_scene
        context.cues.append(LoadAlbum(context.copies.get(url, url)))

    def on_album(self, album: AlbumLoaded) -> None:
        self.context.album = tuple(album.urls)
        self.context.copies.update(zip(album.urls, album.copies, strict=False))
        self.successor = self._open_scene()
        if album.failure:
            cause = self.text(f"album.{album.failure}", detail=album.detail)
            self.context.notify(self.text("album.instead", cause=cause))

    def draw(self, surface: pygame.Surface, everything: bool) -> list[pygame.Rect]:
        return [surface.fill(self.context.theme.background)] if everything else []

    def panel(self) -> Panel:
        return Panel(self.text(self.context.options.game or "lightplay"), message=self.text("album.loading"))

    def state(self) -> dict[str, Any]:
        game, level = self.context.options[:2]
        return {"game": game, "level": level, "moves": 0, "phase": "loading", "busy": False, "board": None}
