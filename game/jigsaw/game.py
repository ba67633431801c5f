"""Jigsaw as a scene: wires the rules, the desk, the picture and the display together."""

from collections.abc import Sequence
from math import ceil
from typing import Any

from pygame import Rect, Surface

from game.context import Context
from game.events import Key, PictureFailed, PictureLoaded, Pointer, Wheel
from game.game import Game, Puzzle
from game.host import Box
from game.jigsaw import commands, levels, panels, rules
from game.jigsaw.bookmarks import Bookmarks
from game.jigsaw.catalogue import Catalogue
from game.jigsaw.colours import coloured_picture
from game.jigsaw.controls import PointerControls, press_key
from game.jigsaw.cut import Cut
from game.jigsaw.desk import Desk
from game.jigsaw.display import Display
from game.jigsaw.layout import Layout, lay_out
from game.jigsaw.narration import Narrator
from game.jigsaw.pictures import Picture
from game.jigsaw.report import Report
from game.jigsaw.rules import Jigsaw, Move, Spot
from game.jigsaw.texts import TEXTS
from game.panel import Button, Panel
from game.saves import Record

_HINT_COOLDOWN = 3.0  # seconds
_WHEEL_PAUSE = 0.2  # seconds between steps of zoom; a touchpad sends dozens of events for one stroke


class JigsawGame(Game[Jigsaw, Move]):
    name = "jigsaw"
    texts = TEXTS
    shows_clock = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.catalogue = Catalogue(context)
        self.bookmarks = Bookmarks(context.saves.store, self._play_saves.scope, context.options.level)
        self.narrator = Narrator(self)
        self.picture = Picture(context)
        self._deals = 0
        self._wheel_rests = 0.0

    # The rules

    def requested_puzzle(self) -> Puzzle:
        number = self.requested_level(len(levels.campaign()))
        return (self.bookmarks.detour or self.catalogue.level(number))._asdict()

    def next_puzzle(self) -> Puzzle:
        return self.catalogue.after(self.plan)._asdict()

    def key(self, puzzle: Puzzle) -> str:
        return levels.parse_plan(puzzle).key

    def deal(self, puzzle: Puzzle) -> Jigsaw:
        plan = levels.parse_plan(puzzle)
        return rules.deal(plan.cols, plan.rows, plan.turning, plan.deal_seed)

    def parse_move(self, data: Any) -> Move:
        return rules.parse_move(data)

    def apply(self, state: Jigsaw, move: Move) -> Jigsaw:
        return rules.apply(state, move)

    def is_solved(self, state: Jigsaw) -> bool:
        return state.solved

    def record(self) -> Record:
        return Record(self.plan.stars(self.elapsed, self.hints_used), round(self.elapsed, 3))

    def time_limit(self) -> float | None:
        level = self.puzzle["level"]
        return levels.campaign()[level - 1].seconds if level and self.context.options.timed else None

    def stands_for(self, saved: Puzzle, wanted: Puzzle) -> bool:
        """Several free games of one size may be waiting."""
        return wanted["mode"] != "free" or levels.parse_plan(saved) == levels.parse_plan(wanted)

    def restart(self) -> None:
        self.begin(self.catalogue.again(self.plan)._asdict())

    # What the game is told

    def on_begin(self) -> None:
        self.plan = levels.parse_plan(self.puzzle)
        self.desk = Desk(self.history.state, self.new_cut(), self._layout())
        self.display = Display(self.context, self.desk)
        self._pointers = PointerControls(self.desk, self)
        self._report = Report(self.desk)
        self._hint_at, self._hint_piece = self.context.now - 2 * _HINT_COOLDOWN, 0
        self._fit_desk()
        self.bookmarks.note(self.plan, self.started, ended=False)
        self.picture.change_to(self.plan.picture)
        if not self.loading:
            self._show_picture(dealing=True)

    def on_view(self) -> None:
        self._fit_desk()
        self.display.refresh()

    def on_picture(self, answer: PictureLoaded | PictureFailed) -> None:
        first = self.loading
        if not self.picture.take(answer):
            return
        plan = self.plan
        cols, rows = levels.grid_for(max(plan.cols, plan.rows), self.picture.aspect)
        if (
            first
            and plan.mode == "free"
            and not self.started
            and self.picture.surface
            and (cols, rows) != (plan.cols, plan.rows)
        ):
            self.begin(plan._replace(cols=cols, rows=rows)._asdict())
        elif first or self.picture.surface:
            self._show_picture(dealing=first)
        if self.picture.failure:
            self.context.announce(self.text(f"failure.{self.picture.failure}"))

    def on_photo(self, source: str) -> None:
        self.begin(self.catalogue.free_with(source, self.plan)._asdict())

    def on_change(self, before: Jigsaw, cause: str) -> None:
        desk, history = self.desk, self.history
        move = history.moves[history.done if cause == "undo" else history.done - 1]
        piece = move.changes[0][0]
        desk.peeking = False
        desk.show(history.state)
        if cause != "move" and move.kind != "tidy" and piece in desk.offered:
            desk.lift = None
            desk.reveal(piece)
            desk.selected = piece
        if move.kind != "tidy" and not history.state.is_free(piece) and self.display.renderer:
            self.display.renderer.celebrate_lock(piece, self.context.now)
        self.narrator.moved(move, cause)
        self.bookmarks.note(self.plan, started=True, ended=history.state.solved)

    def on_end(self) -> None:
        self.desk.selected = self.desk.lift = None
        if self.ending == "won":
            self.display.celebrate()
        self.narrator.ended()

    def on_pointer(self, pointer: Pointer) -> None:
        self._pointers.handle(pointer)

    def on_wheel(self, wheel: Wheel) -> None:
        if wheel.notches and self.context.now >= self._wheel_rests:
            self._wheel_rests = self.context.now + _WHEEL_PAUSE
            self.desk.zoom(1 if wheel.notches > 0 else -1, complex(wheel.x, wheel.y))

    def on_key(self, key: Key) -> None:
        press_key(key, self.desk, self)

    def shortcut(self, key: Key) -> str | None:
        return commands.SHORTCUTS.get(key._replace(shift=False)) or super().shortcut(key)

    def on_command(self, name: str, argument: str) -> None:
        commands.carry_out(self, name, argument)
        super().on_command(name, argument)

    def spend(self, seconds: float) -> None:
        before = self.seconds_left
        super().spend(seconds)
        if before and before > panels.URGENT_SECONDS >= (self.seconds_left or 0) > 0:
            self.context.announce(self.text("hurry"))

    # What the player does

    def select(self, piece: int, by_touch: bool = False) -> None:
        self.start_clock()
        if self.context.keyboard:
            self.desk.reveal(piece)
        if piece != self.desk.selected:
            self.narrator.selected(piece)
        self.desk.selected = piece
        if by_touch:
            self.context.vibrate(10)

    def hold_over(self, piece: int, slot: int) -> None:
        self.desk.hold_over(piece, slot)
        self.narrator.held_over(slot)

    def drop(self, piece: int, spot: Spot) -> None:
        self.desk.lift = None
        self.move(self.desk.arrangement.drop(piece, spot))

    def turn(self) -> None:
        if self.plan.turning and self.desk.selected is not None:
            self.move(self.desk.arrangement.turn(self.desk.selected))

    def hint(self) -> None:
        desk = self.desk
        if self.can_hint and self.display.renderer:
            desk.lift, desk.peeking = None, False
            piece = desk.arrangement.hint(desk.shown)
            desk.bring_into_view(desk.layout.point(desk.jigsaw.centre(piece)))
            self._hint_at, self._hint_piece = self.context.now, piece
            self.display.renderer.show_hint(piece, self.context.now)
            self.use_hint()
            self.narrator.hinted(piece)

    # What the game shows

    @property
    def loading(self) -> bool:
        return self.picture.waiting and not self.picture.failure

    @property
    def hints_left(self) -> int:
        return max(0, self.plan.hints - self.hints_used)

    @property
    def can_hint(self) -> bool:
        return (
            self.phase == "playing"
            and self.hints_left > 0
            and self.context.now >= self._hint_at + _HINT_COOLDOWN
        )

    @property
    def hinted(self) -> int | None:
        """The piece of a hint that was just given."""
        recent = self.context.now < self._hint_at + _HINT_COOLDOWN
        return self._hint_piece if recent and self.desk.jigsaw.is_free(self._hint_piece) else None

    @property
    def square_cut(self) -> bool:
        return self.context.saves.setting("jigsaw.square", False)

    def new_cut(self) -> Cut:
        return Cut(self.plan.cols, self.plan.rows, self.plan.deal_seed, self.square_cut)

    def update(self) -> float | None:
        if overdue := self.picture.overdue():
            self.on_picture(overdue)
        if self.desk.layout.zoom > 1:
            self.narrator.learn("zoom")
        cooling = self._hint_at + _HINT_COOLDOWN - self.context.now
        sleeps = (
            super().update() if self.time_limit() else None,
            self.display.update(),
            self.picture.patience_left,
            cooling if cooling > 0 else None,
        )
        return min((sleep for sleep in sleeps if sleep is not None), default=None)

    def draw(self, surface: Surface, everything: bool) -> list[Rect]:
        return self.display.draw(surface, everything, hidden=self.paused)

    def panel(self) -> Panel:
        return panels.panel(self)

    def menu(self) -> tuple[Button, ...]:
        return panels.menu(self)

    def help(self) -> tuple[str, ...]:
        return tuple(self.text(f"help.{topic}") for topic in ("place", "turn", "stars", "keys"))

    def grabs(self) -> Sequence[Box]:
        return self.desk.grabs()

    def cursor(self) -> str:
        return self._pointers.cursor if self.takes_input else "default"

    def state(self) -> dict[str, Any]:
        left, renderer = self.seconds_left, self.display.renderer
        return super().state() | {
            "mode": self.plan.mode,
            "level": self.plan.level,
            "moves": self.desk.jigsaw.moves,
            "busy": bool(renderer and renderer.turning),
            "board": self._report.board(),
            "hints": self.hints_left,
            "secondsLeft": None if left is None else ceil(left),
            "selected": self.desk.selected,
            "pieces": self._report.pieces(),
        }

    def _layout(self) -> Layout:
        view, plan = self.context.view, self.plan
        return lay_out(view.width, view.height, view.ratio, plan.cols, plan.rows, plan.mode == "free")

    def _fit_desk(self) -> None:
        self.desk.resize(self._layout(), may_zoom=self.context.view.fullscreen and self.plan.mode == "free")

    def _show_picture(self, dealing: bool) -> None:
        plan = self.plan
        self.display.show(self.picture.surface or coloured_picture(plan.cols, plan.rows, plan.seed))
        if dealing and self._deals and not self.started and self.display.renderer:
            self.display.renderer.deal(self.context.now)
        self._deals += 1
