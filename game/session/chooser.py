"""The screen that offers the games."""

from typing import Any

import pygame

from game.context import Context
from game.panel import Button, Dialog, Panel, Section
from game.registry import GAMES
from game.scene import Scene


def open_game(name: str, context: Context) -> Scene:
    game = GAMES[name].new_game(context)
    game.open()
    return game


class Chooser(Scene):
    def on_command(self, name: str, argument: str) -> None:
        if name == "play" and argument in GAMES:
            self.successor = open_game(argument, self.context)

    def draw(self, surface: pygame.Surface, everything: bool) -> list[pygame.Rect]:
        return [surface.fill(self.context.theme.background)] if everything else []

    def panel(self) -> Panel:
        cards = tuple(
            Button(f"play:{name}", self.text(name), name, note=self.text(f"{name}.pitch")) for name in GAMES
        )
        sections = (Section(cards, style="cards"), Section((self.button("shelf"),)))
        return Panel(self.text("lightplay"), dialog=Dialog(self.text("choose"), (), sections, style="cover"))

    def state(self) -> dict[str, Any]:
        return {"game": None, "level": None, "moves": 0, "phase": "playing", "busy": False, "board": None}
