"""The list of games, and the screen that offers them."""

from typing import Any

import pygame

from game.context import Context
from game.game import Game
from game.options import GAMES
from game.panel import Button, Dialog, Panel, Section
from game.scene import Scene


def open_game(name: str, context: Context) -> Scene:
    # Imported late, so that a reader waits only for the game that they play.
    game: Game[Any, Any]
    if name == "beam":
        from game.beam.game import BeamGame

        game = BeamGame(context)
    else:
        from game.jigsaw.game import JigsawGame

        game = JigsawGame(context)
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
        dialog = Dialog(self.text("choose"), sections=(Section(cards, style="cards"),), style="cover")
        return Panel(self.text("lightplay"), dialog=dialog)

    def state(self) -> dict[str, Any]:
        return {"game": None, "level": None, "moves": 0, "phase": "playing", "busy": False, "board": None}
