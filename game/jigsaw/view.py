"""Jigsaw in play: wires the workspace, the picture and the display together."""

from collections.abc import Sequence
from math import ceil
from typing import Any

from pygame import Rect, Surface

from game.events import Key, Pointer, Wheel
from game.host import Box
from game.jigsaw import levels
from game.jigsaw.catalogue import Catalogue
from game.jigsaw.choosing import choose
from game.jigsaw.drawing.display import Display
from game.jigsaw.drawing.stand_in import coloured_picture
from game.jigsaw.handling import Handling
from game.jigsaw.levels import Plan
from game.jigsaw.play import dialogs, panels
from game.jigsaw.play.commands import SHORTCUTS, TOOLS
from game.jigsaw.play.keys import press_key
from game.jigsaw.play.layout import Layout, lay_out
from game.jigsaw.play.pictures import Picture
from game.jigsaw.play.pointers import PointerControls
from game.jigsaw.play.report import Report
from game.jigsaw.play.status import Status
from game.jigsaw.play.viewport_memory import ViewportMemory
from game.jigsaw.play.workspace import Workspace
from game.jigsaw.puzzles import cut_of
from game.jigsaw.rules import Jigsaw, Move
from game.panel import Button, Dialog, Panel
from game.play.context import Context
from game.play.view import Controls, GameView


class JigsawView(GameView[Plan, Jigsaw, Move]):
    def __init__(self, context: Context, controls: Controls[Plan, Jigsaw, Move]) -> None:
        super().__init__(context, controls)
        self.picture = Picture(context, self._on_picture)
        self._deals = 0

    def on_begin(self) -> None:
        plan, context = self.play.puzzle, self.context
        self.workspace = Workspace(self.play.state, cut_of(plan, context), self._layout(), plan.is_campaign)
        self.display = Display(context, self.workspace)
        self.handling = Handling(self, self.controls, self.workspace, self.display)
        self._pointers = PointerControls(context, self.workspace, self.handling)
        self._memory = ViewportMemory(context.saves, plan, self.workspace)
        self._report = Report(self.workspace)
        self._was_urgent = self._is_urgent
        self.picture.change_to(plan.picture, max(plan.cols, plan.rows))
        if not self.is_loading:
            self._deal_picture()

    def on_change(self, before: Jigsaw, cause: str) -> None:
        workspace, history, jigsaw = self.workspace, self.play.history, self.play.state
        move = history.last_undone if cause == "undo" else history.last_done
        piece = move.changes[0][0]
        workspace.peeking = False
        workspace.show(jigsaw)
        if cause != "move" and move.kind != "tidy" and jigsaw.is_free(piece) and workspace.rest(piece):
            workspace.lift = None
            workspace.reveal(piece)
            workspace.choose((), piece)
        group, was, is_lock = jigsaw.group(piece), before.group(piece), not jigsaw.is_free(piece)
        if self.display.renderer and cause != "undo" and (is_lock or len(group) > len(was)):
            self.display.renderer.celebrate(group if is_lock else was, piece, is_lock, self.context.now)
        self.handling.narrator.moved(move, cause, before)

    def on_end(self) -> None:
        self.workspace.selected = self.workspace.lift = None
        if self.play.ending == "won":
            self.workspace.viewport.fit(())
            self.context.saves.pictures.mark_solved(self.play.puzzle.picture)
            self.display.celebrate()

    def save(self) -> None:
        self._memory.save()

    # The picture

    @property
    def is_loading(self) -> bool:
        return self.picture.waiting and not self.picture.failure

    def _on_picture(self, is_first: bool) -> None:
        if is_first:
            self._deal_picture()
        elif self.picture.surface:
            self._show_picture()
        if self.picture.failure:
            self.context.announce(self.text(f"failure.{self.picture.failure}"))

    def _deal_picture(self) -> None:
        play, plan = self.play, self.play.puzzle
        cols, rows = levels.grid_for(max(plan.cols, plan.rows), self.picture.aspect)
        may_fit = plan.follows_picture and self.picture.surface and not play.is_touched
        if may_fit and (cols, rows) != (plan.cols, plan.rows):
            self.controls.adjust(plan._replace(cols=cols, rows=rows))
            return
        self._show_picture()
        if (play.history.moves or not self._deals) and not plan.is_campaign:
            self._memory.restore(self.handling.colours)
            self.display.refresh()
        if self._deals and not play.started and self.display.renderer:
            self.display.renderer.deal(self.context.now)
        self._deals += 1

    def _show_picture(self) -> None:
        plan, picture = self.play.puzzle, self.picture
        if picture.surface:
            picture.surface = self.display.show(picture.surface, bool(plan.size))
        else:
            self.display.show(coloured_picture(plan.cols, plan.rows, plan.seed), bool(plan.size))
        if plan.is_roomy and picture.is_too_small(plan.cols, plan.rows) and not self.play.history.moves:
            self.remark(self.text("too-small", count=plan.cols * plan.rows))

    # Input

    def on_pointer(self, pointer: Pointer) -> None:
        self._pointers.handle(pointer)

    def on_wheel(self, wheel: Wheel) -> None:
        self._pointers.turn_wheel(wheel)

    def on_key(self, key: Key) -> None:
        press_key(key, self.workspace, self.handling)

    def on_photo(self, name: str) -> None:
        self.controls.deal(Catalogue(self.context).free_with(name, self.play.puzzle))

    def shortcut(self, key: Key) -> str | None:
        tool = SHORTCUTS.get(key._replace(shift=False))
        return tool.value if tool else None

    def on_command(self, name: str, argument: str) -> bool:
        saves, playing = self.context.saves, self.controls.phase == "playing"
        match name:
            case _ if name in TOOLS:
                self._pointers.stop()
                return playing and self.handling.use(TOOLS[name])
            case "colour":
                return playing and self.handling.filter_by(argument)
            case "reload" if self.picture.failure:
                self.picture.request()
            case "square":
                saves.change_setting("jigsaw.square", not saves.setting("jigsaw.square", False))
                self.workspace.cut = cut_of(self.play.puzzle, self.context)
                self.display.refresh()
            case "guide" if self._may_guide:
                saves.change_setting("jigsaw.guide", self.workspace.layout.lid is not None)
                self.on_view()
            case _:
                return choose(self, self.controls, self.picture, name, argument)
        return True

    # Output

    @property
    def is_celebrating(self) -> bool:
        return self.display.celebrating

    def on_view(self) -> None:
        self.workspace.resize(self._layout())
        self.display.refresh()

    def update(self) -> float | None:
        patience = self.picture.update()
        if self._is_urgent and not self._was_urgent:
            self._was_urgent = True
            self.context.announce(self.text("hurry"))
        handling, now = self.handling, self.context.now
        sleeps = patience, self._pointers.update(), self.display.update(), self._memory.update(now)
        return min((sleep for sleep in (*sleeps, handling.hints.cooling) if sleep is not None), default=None)

    def draw(self, surface: Surface, everything: bool) -> list[Rect]:
        return self.display.draw(surface, everything, hidden=self.play.paused)

    def panel(self) -> Panel:
        return panels.panel(self, self._status(), self.workspace, self.handling.narrator)

    def result(self, share: Button) -> Dialog:
        return dialogs.result(
            self, self.play, share, not self.play.puzzle.size or len(self.context.pictures) > 1
        )

    def menu(self) -> tuple[Button, ...]:
        is_square = self.context.saves.setting("jigsaw.square", False)
        return panels.menu(self, self._status(), self.workspace, is_square, self._may_guide)

    def help(self) -> tuple[str, ...]:
        topics = ("place", "turn", "table", "stars", "keys", "table_keys")
        has_table = not self.play.puzzle.is_campaign
        return tuple(self.text(f"help.{each}") for each in topics if has_table or "table" not in each)

    def grabs(self) -> Sequence[Box]:
        return self._report.grabs(self.context.view)

    def gestures(self) -> tuple[str, ...]:
        return (
            () if self.workspace.is_fixed else ("pinch", "wheel") if self.workspace.tray.way else ("pinch",)
        )

    def cursor(self) -> str:
        return self._pointers.cursor

    def state(self) -> dict[str, Any]:
        left, renderer = self.play.seconds_left, self.display.renderer
        return {
            "mode": self.play.puzzle.mode,
            "level": self.play.puzzle.level,
            "moves": self.workspace.jigsaw.moves,
            "busy": bool(renderer and renderer.turning) or self._pointers.is_coasting,
            "hints": self.handling.hints.left,
            "secondsLeft": None if left is None else ceil(left),
            **self._report.state(self.context.view.in_page),
        }

    @property
    def _is_urgent(self) -> bool:
        return 0 < (self.play.seconds_left or 0) <= panels.URGENT_SECONDS

    @property
    def _may_guide(self) -> bool:
        return self.context.options.attribute("guide") != "false"

    def _status(self) -> Status:
        context, history_buttons = self.context, self.history_buttons()
        phase, hints = self.controls.phase, self.handling.hints
        return Status(self.play, phase, context.view, context.keyboard, hints, self.picture, history_buttons)

    def _layout(self) -> Layout:
        view, plan = self.context.view, self.play.puzzle
        has_guide = self._may_guide and self.context.saves.setting("jigsaw.guide", True)
        return lay_out(
            view.width, view.height, view.ratio, plan.cols, plan.rows, plan.is_roomy, not has_guide
        )
