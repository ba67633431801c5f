"""The lamps, side by side across the middle of the canvas."""

from functools import lru_cache
from typing import Any

from pygame import Rect, Surface

from game.events import Key, Pointer
from game.paint.compositor import Compositor, Stamp, centred
from game.paint.shapes import Pen
from game.paint.surfaces import layer
from game.paint.theme import Colour, Theme
from game.panel import Panel, Stat
from game.play.view import GameView

from .rules import Lamps, Level, Tap


@lru_cache(maxsize=8)
def _lamp(side: int, colour: Colour, shape: str, lit: bool) -> Surface:
    pen = Pen.square(side, edge=colour)
    if shape == "star":
        pen.star(colour, 0.45 if lit else 0.25, 0.15 if lit else 0.08)
    else:
        pen.disc(colour, 0.4 if lit else 0.2)
    return pen.finish()


def _stamps(surface: Surface, lamps: Lamps, theme: Theme, shape: str) -> list[Stamp]:
    side = surface.width / len(lamps)
    sprites = (_lamp(int(side), theme.gold if lit else theme.grid, shape, lit) for lit in lamps)
    return [
        centred(sprite, complex((at + 0.5) * side, surface.height / 2)) for at, sprite in enumerate(sprites)
    ]


def draw_poster(size: tuple[int, int], theme: Theme, _picture: object) -> Surface:
    poster = layer(size)
    Compositor().paint(
        poster, True, theme.background, None, _stamps(poster, (True, False, True), theme, "star")
    )
    return poster


class LampsView(GameView[Level, Lamps, Tap]):
    def on_begin(self) -> None:
        self._compositor = Compositor()

    def on_pointer(self, pointer: Pointer) -> None:
        if pointer.action == "up":
            self._tap(int(pointer.x // self._cell))

    def on_key(self, key: Key) -> None:
        if key.name.isdecimal():
            self._tap(int(key.name) - 1)

    def _tap(self, lamp: int) -> None:
        if 0 <= lamp < len(self.play.state):
            self.controls.move((lamp,))
            self.context.sound("turn")

    @property
    def _cell(self) -> float:
        return self.context.view.width / len(self.play.state)

    def draw(self, surface: Surface, everything: bool) -> list[Rect]:
        theme, shape = self.context.theme, self.context.options.attribute("shape") or "disc"
        stamps = _stamps(surface, self.play.state, theme, shape)
        return self._compositor.paint(surface, everything, theme.background, None, stamps)

    def panel(self) -> Panel:
        moves = Stat(self.text("moves"), str(self.play.history.done))
        return Panel(
            *self.titles(), (moves,), (*self.history_buttons(), self.button("restart")), self.text("goal")
        )

    def state(self) -> dict[str, Any]:
        lamps, top = self.play.state, (self.context.view.height - self._cell) / 2
        board = {
            "x": 0,
            "y": top,
            "cell": self._cell,
            "cellHeight": self._cell,
            "cols": len(lamps),
            "rows": 1,
        }
        return {"level": self.play.puzzle.number, "board": board, "lamps": list(lamps)}
