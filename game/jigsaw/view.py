"""Jigsaw in play: wires the workspace, the picture and the display together."""

from collections.abc import Sequence
from math import ceil
from typing import Any

from pygame import Rect, Surface

from game.events import Key, Pointer, Wheel
from game.host import Box
from game.jigsaw.drawing.display import Display
from game.jigsaw.drawing.stand_in import coloured_picture
from game.jigsaw.input import tools
from game.jigsaw.input.hand import Hand
from game.jigsaw.input.keys import press_key
from game.jigsaw.input.pointers import PointerControls
from game.jigsaw.input.tools import SHORTCUTS, TOOLS, Tool
from game.jigsaw.levels import JigsawPuzzle
from game.jigsaw.rules import TABLE, Jigsaw, Move
from game.jigsaw.rules.catalogue import READERS_SEED, Catalogue
from game.jigsaw.table.layout import Layout
from game.jigsaw.table.workspace import Filter, Workspace
from game.jigsaw.ui import colours, dialogs, legend, panels, settings
from game.jigsaw.ui.arrangement import layout_for, suited
from game.jigsaw.ui.choosing import choose
from game.jigsaw.ui.hints import Hints
from game.jigsaw.ui.narration import Narrator
from game.jigsaw.ui.picture_request import PictureRequest
from game.jigsaw.ui.report import Report
from game.jigsaw.ui.setup import Setup
from game.jigsaw.ui.status import Status
from game.jigsaw.ui.toolbar import offer_tools
from game.jigsaw.ui.viewport_memory import ViewportMemory
from game.panel import NEXT_PHOTO, Button, Dialog, Panel, Section
from game.pictures.names import without_seed
from game.play.context import Context
from game.play.screen import LegendEntry
from game.play.view import Controls, GameView


class JigsawView(GameView[JigsawPuzzle, Jigsaw, Move]):
    def __init__(self, context: Context, controls: Controls[JigsawPuzzle, Jigsaw, Move]) -> None:
        super().__init__(context, controls)
        self.picture = PictureRequest(context, self._on_picture)
        self._deals = 0
        if not (context.options.seed or context.saves.setting(READERS_SEED, "")):
            context.saves.change_setting(READERS_SEED, context.fresh_seed())

    def on_begin(self) -> None:
        puzzle, context = self.play.puzzle, self.context
        cut = puzzle.cut(settings.is_on(context, "square"))
        self.workspace = Workspace(self.play.state, cut, self._layout(), puzzle.is_campaign)
        self.display = Display(context, self.workspace)
        self.hints = Hints(context, self.play, puzzle.hints)
        self._narrator = Narrator(context, self, self.workspace)
        self.hand = Hand(self, self.workspace, self._narrator, puzzle.turning)
        self._pointers = PointerControls(context, self.workspace, self.hand)
        self._memory = ViewportMemory(context.saves, puzzle, self.workspace)
        self._report = Report(self.workspace)
        self._was_urgent = self._is_urgent
        self.picture.change_to(puzzle.picture, max(puzzle.cols, puzzle.rows))
        if not self.is_loading:
            self._deal_picture()

    def on_bookmark(self) -> None:
        puzzle, context = self.play.puzzle, self.context
        # A post's one photo may also be in a list, whose daily it must not become.
        if puzzle.mode == "daily" and (context.options.is_daily or len(context.pictures.names) > 1):
            context.saves.pictures.mark_opened(puzzle.seed, puzzle.album, puzzle.picture)

    def on_change(self, before: Jigsaw, cause: str) -> None:
        workspace, history, jigsaw = self.workspace, self.play.history, self.play.state
        move = history.last_undone if cause == "undo" else history.last_done
        piece = move.changes[0][0]
        workspace.show(jigsaw)
        if self._has_spread(move) or not (workspace.layout.has_tray or workspace.is_tray_empty):
            self._rearrange()
        if cause != "move" and move.kind != "tidy" and jigsaw.is_free(piece) and workspace.rest(piece):
            workspace.let_go()
            workspace.reveal(piece)
            workspace.choose((), piece)
        group, was, is_lock = jigsaw.group(piece), before.group(piece), not jigsaw.is_free(piece)
        if self.display.renderer and cause != "undo" and (is_lock or len(group) > len(was)):
            self.display.renderer.celebrate(group if is_lock else was, piece, is_lock, self.context.now)
        self._narrator.moved(move, cause, before)

    def _has_spread(self, move: Move) -> bool:
        """By Spread, or by the undoing of Tidy. A few pieces that come back in view leave the view alone."""
        workspace, pieces = self.workspace, [piece for piece, _ in move.changes]
        if (
            move.kind != "tidy"
            or workspace.is_fixed
            or workspace.jigsaw.pieces[pieces[0]].spot.compartment != TABLE
        ):
            return False
        return workspace.is_tray_empty or not all(
            workspace.is_in_view(workspace.rest(each)) for each in pieces
        )

    def _refresh(self) -> None:
        self.display.refresh(settings.table(self.context), settings.is_on(self.context, "guide"))

    def _rearrange(self) -> None:
        """Only Spread takes the tray away: if the last piece to leave it did, the board would jump."""
        self.workspace.resize(self._layout())
        self.workspace.fit_view()
        self._refresh()
        self.display.deal()

    def on_end(self) -> None:
        self.workspace.let_go()
        self.workspace.select(None)
        if self.play.ending == "won":
            self.workspace.viewport.fit(())
            play = self.play
            self.context.saves.pictures.mark_solved(play.puzzle.picture, len(play.state.pieces), play.elapsed)
            self.display.celebrate()

    def save(self) -> None:
        self._memory.save()

    # The picture

    @property
    def is_loading(self) -> bool:
        return self.picture.waiting and not self.picture.failure

    def _on_picture(self, is_first: bool) -> None:
        if is_first or (self.picture.surface and not self.play.is_touched):
            self._deal_picture()
        elif self.picture.surface:
            self._show_picture()
            self._refresh()
        if self.picture.failure:
            self.context.announce(self.text(f"failure.{self.picture.failure}"))

    def _deal_picture(self) -> None:
        if self._adjust():
            return
        play = self.play
        self._show_picture()
        self.workspace.fit_view()
        if (play.history.moves or not self._deals) and not play.puzzle.is_campaign:
            self._memory.restore(self._colours)
        self._refresh()
        if self._deals and not play.started:
            self.display.deal()
        self._deals += 1
        if play.puzzle.mode != "daily" and self.picture.surface and self._has_next:
            self.context.picture_loader.fetch_ahead(Catalogue(self.context).picture_after(play.puzzle))

    @property
    def _has_next(self) -> bool:
        puzzle = self.play.puzzle
        return puzzle.mode != "free" or self.context.pictures.names != [without_seed(puzzle.picture)]

    def _adjust(self) -> bool:
        """Until the reader touches it, a deal follows its picture and the canvas. Whether it changed."""
        puzzle = suited(self.play.puzzle, self.picture, self.context.view, keeps_cut=bool(self.play.rival))
        if has_changed := puzzle != self.play.puzzle and not self.play.is_touched:
            self.controls.adjust(puzzle)
        return has_changed

    def _show_picture(self) -> None:
        puzzle, picture = self.play.puzzle, self.picture
        shown = picture.surface or coloured_picture(puzzle.cols, puzzle.rows, puzzle.seed, puzzle.shape)
        self.display.show(shown, puzzle.is_padded)
        if puzzle.is_roomy and picture.is_too_small(puzzle.cols, puzzle.rows) and not self.play.history.moves:
            self.remark(self.text("too-small", count=puzzle.cols * puzzle.rows))

    # Input

    def on_pointer(self, pointer: Pointer) -> None:
        self.act(self._pointers.handle(pointer))

    def on_wheel(self, wheel: Wheel) -> None:
        self._pointers.turn_wheel(wheel)

    def on_chord(self) -> None:
        self.act(self.hand.turn())

    def on_key(self, key: Key) -> None:
        self.act(press_key(key, self.workspace, self.hand))

    def act(self, move: Move | None) -> None:
        """Makes the move that some input gave. The clock starts with the first piece that is picked."""
        if move:
            self.controls.move(move)
        elif self.workspace.selected is not None:
            self.controls.start_clock()

    def on_photo(self, name: str) -> None:
        if isinstance(self.context.modal, Setup):
            return self.context.modal.add_photo(name)
        self.context.modal = None
        return self.controls.deal(Catalogue(self.context).free_with(name, self.play.puzzle))

    def shortcut(self, key: Key) -> str | None:
        return SHORTCUTS.get(key._replace(shift=False))

    def on_command(self, name: str, argument: str) -> bool:
        playing = self.controls.phase == "playing"
        match name:
            case _ if name in TOOLS and playing and tools.applies(TOOLS[name], self.workspace, self.hand):
                self._use(TOOLS[name])
            case "hint" if playing and self.hints.is_ready:
                self._hint()
            case "filter" if playing:
                families = self._colours()
                self.context.open_dialog(
                    lambda: dialogs.filters(self, self.workspace, families, self._narrator)
                )
            case "colour" if playing and (family := self._colours().get(argument)):
                self._filter_by(argument, family.pieces)
            case "reload" if self.picture.failure:
                self.picture.request()
            case "table":
                settings.choose_table(self.context, argument)
                self._refresh()
            case _ if name in settings.SWITCHES and settings.is_offered(self.context, name):
                settings.toggle(self.context, name)
                self.workspace.recut(self.play.puzzle.cut(settings.is_on(self.context, "square")))
                self.on_view()
            case _:
                return choose(self, self.controls, self.picture, name, argument)
        return True

    def _use(self, tool: Tool) -> None:
        self._pointers.stop()
        tray, scroll = self.workspace.tray, self.workspace.tray.scroll
        if move := tools.use(tool, self.workspace, self.hand, self._narrator):
            self.controls.move(move)
        if tool in (Tool.PAGE_BACK, Tool.PAGE_ON) and self.display.renderer:
            self.display.renderer.slide_tray(tray.scroll - scroll, self.context.now)

    def _hint(self) -> None:
        self._pointers.stop()
        piece = self.hints.give(self.workspace)
        if self.display.renderer:
            self.display.renderer.show_hint(piece, self.context.now)
        self.controls.use_hint()
        self._narrator.hinted(piece)

    def _filter_by(self, colour: str, pieces: frozenset[int]) -> None:
        """A second time, it shows all colours again."""
        self._pointers.stop()
        by = self.workspace.filter
        self.workspace.sift(Filter(by.edges) if by.colour == colour else Filter(by.edges, colour, pieces))
        self._narrator.filtered()

    def _colours(self) -> dict[str, colours.Family]:
        artwork, jigsaw = self.display.artwork, self.workspace.jigsaw
        return colours.families(colours.averages(artwork, jigsaw.cols, jigsaw.rows)) if artwork else {}

    # Output

    @property
    def is_celebrating(self) -> bool:
        return self.display.celebrating

    def on_view(self) -> None:
        if self.is_loading or not self._adjust():
            self.workspace.resize(self._layout())
            self._refresh()

    def update(self) -> float | None:
        patience = self.picture.update()
        if self._is_urgent and not self._was_urgent:
            self._was_urgent = True
            self.context.announce(self.text("hurry"))
        play, now = self.play, self.context.now
        is_running = self.controls.phase == "playing" and play.started and not self.context.modal
        sleeps = (
            patience,
            self._pointers.update(),
            self.workspace.viewport.advance(now, self.context.view.reduced_motion),
            self.display.update(),
            self._memory.update(now),
            self.hints.cooling,
            1 - play.elapsed % 1 if is_running and settings.is_on(self.context, "clock") else None,
        )
        return min((sleep for sleep in sleeps if sleep is not None), default=None)

    def draw(self, surface: Surface, everything: bool) -> list[Rect]:
        return self.display.draw(surface, everything, hidden=self.play.paused)

    def panel(self) -> Panel:
        return panels.panel(self, self.titles(), self._status(), self.workspace, self._narrator)

    def result(self, share: Button) -> Dialog:
        return dialogs.result(self, self.play, share, self.picture.aspect, self._onward())

    def _onward(self) -> Button | None:
        puzzle = self.play.puzzle
        if self.context.element.has_next_photo:
            return Button(NEXT_PHOTO, self.text("next.photo"), "next")
        if puzzle.mode == "daily":
            return self.button("calendar")
        label = ("free" if puzzle.is_last_level else "next") if puzzle.is_campaign else "next.picture"
        return Button("next", self.text(label), "next") if self._has_next else None

    def menu(self) -> tuple[Button, ...]:
        return panels.menu(self, self._status(), self.workspace)

    def more_tools(self) -> tuple[Button, ...]:
        return offer_tools(self, self._status(), self.workspace).more

    def settings(self) -> tuple[Button, ...]:
        return settings.offer(self)

    def choices(self) -> tuple[Section, ...]:
        return (settings.tables(self),)

    def legend(self) -> Sequence[LegendEntry]:
        return legend.legend(self, self.play.puzzle, self.display)

    def key_help(self) -> Sequence[tuple[str, str]]:
        return legend.keys(self, self.play.puzzle)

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
            "busy": bool(renderer and renderer.turning) or self._pointers.is_moving,
            "hints": self.hints.left,
            "secondsLeft": None if left is None else ceil(left),
            **self._report.state(self.context.view.in_page),
        }

    @property
    def _is_urgent(self) -> bool:
        return 0 < (self.play.seconds_left or 0) <= panels.URGENT_SECONDS

    def _status(self) -> Status:
        phase, hints = self.controls.phase, self.hints
        return Status(self.play, phase, self.context, hints, self.picture, self.history_buttons())

    def _layout(self) -> Layout:
        return layout_for(self.context, self.play.puzzle, self.play.state)
