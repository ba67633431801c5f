"""Lamps in play. A move is the number of the lamp that was tapped."""

from typing import Any

from pygame import Rect, Surface

from game.checks import expect
from game.events import Key, Pointer
from game.game import Game, Puzzle
from game.paint.compositor import Compositor
from game.panel import Dialog, Panel, Section, Stat
from game.saves import Record

from . import drawing, rules
from .rules import Lamps

TEXTS = {
    "goal": ("Light every lamp. Tap one, or press its number.", "点亮所有的灯。点一下灯，或按它的序号。"),
    "won": ("All lit!", "全亮了！"),
}


class LampsGame(Game[Lamps, tuple[int]]):
    name = "lamps"
    texts = TEXTS

    # The rules

    def requested_puzzle(self) -> Puzzle:
        return {"level": self.requested_level(len(rules.LEVELS))}

    def next_puzzle(self) -> Puzzle:
        return {"level": self._level % len(rules.LEVELS) + 1}

    def key(self, puzzle: Puzzle) -> str:
        return f"level-{puzzle['level']}"

    def deal(self, puzzle: Puzzle) -> Lamps:
        return rules.deal(expect(puzzle["level"], int))

    def parse_move(self, data: Any) -> tuple[int]:
        return (expect(data[0], int),)

    def apply(self, state: Lamps, move: tuple[int]) -> Lamps:
        return rules.switch(state, *move)

    def is_solved(self, state: Lamps) -> bool:
        return all(state)

    def record(self) -> Record:
        return Record(3, self.history.done)

    # What the game is told

    def on_begin(self) -> None:
        self._level: int = self.puzzle["level"]
        self._compositor = Compositor()

    def on_change(self, before: Lamps, cause: str) -> None:
        self.context.sound("turn")

    def on_pointer(self, pointer: Pointer) -> None:
        if pointer.action == "up":
            self._tap(int(pointer.x // self._cell))

    def on_key(self, key: Key) -> None:
        if key.name.isdecimal():
            self._tap(int(key.name) - 1)

    def _tap(self, lamp: int) -> None:
        if 0 <= lamp < len(self.history.state):
            self.move((lamp,))

    # What the game shows

    @property
    def _cell(self) -> float:
        return self.context.view.width / len(self.history.state)

    def draw(self, surface: Surface, everything: bool) -> list[Rect]:
        shape = self.context.options.attribute("shape") or "disc"
        return drawing.draw(
            self._compositor, surface, everything, self.history.state, self.context.theme, shape
        )

    def panel(self) -> Panel:
        result = Dialog(self.text("won"), sections=(Section((self.button("next"),)),), style="result")
        return Panel(
            self.text("level", number=self._level),
            stats=(Stat(self.text("moves"), str(self.history.done)),),
            tools=(*self.history_buttons(), self.button("restart")),
            message=self.text("goal"),
            dialog=self.pause_dialog() if self.paused else result if self.ending else None,
        )

    def state(self) -> dict[str, Any]:
        lamps, top = self.history.state, (self.context.view.height - self._cell) / 2
        board = {"x": 0, "y": top, "cell": self._cell, "cols": len(lamps), "rows": 1}
        return super().state() | {"level": self._level, "busy": False, "board": board, "lamps": list(lamps)}
