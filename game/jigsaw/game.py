"""Jigsaw as a scene: wires the rules, the workspace, the picture and the display together."""

from collections.abc import Sequence
from functools import partial
from math import ceil
from typing import Any

from pygame import Rect, Surface

from game.context import Context
from game.daily.game import DailyGame
from game.events import Key, PictureFailed, PictureLoaded, Pointer, Wheel
from game.game import Puzzle
from game.host import Box
from game.jigsaw import levels, rules
from game.jigsaw.cut import Cut
from game.jigsaw.drawing.display import Display
from game.jigsaw.drawing.mat import matted
from game.jigsaw.drawing.small import draw_small
from game.jigsaw.drawing.stand_in import coloured_picture
from game.jigsaw.levels import Plan
from game.jigsaw.play import acts, aim, colours, dialogs, panels, pictures
from game.jigsaw.play.catalogue import Catalogue
from game.jigsaw.play.commands import (
    SHORTCUTS,
    Action,
    Choice,
    OpenGallery,
    OpenLevel,
    PickColour,
    PickPicture,
    StartFree,
    Tool,
    read_command,
)
from game.jigsaw.play.gallery import Gallery
from game.jigsaw.play.hints import Hints
from game.jigsaw.play.keys import press_key
from game.jigsaw.play.layout import Layout, lay_out
from game.jigsaw.play.narration import Narrator
from game.jigsaw.play.outlook import Outlook
from game.jigsaw.play.pictures import Picture
from game.jigsaw.play.pointers import PointerControls
from game.jigsaw.play.report import Report
from game.jigsaw.play.standing import Standing
from game.jigsaw.play.texts import TEXTS
from game.jigsaw.play.toolbar import use_tool
from game.jigsaw.play.workspace import Filter, Lift, Workspace
from game.jigsaw.rules import Jigsaw, Move, Spot
from game.panel import Button, Dialog, Panel
from game.saves import Record


class JigsawGame(DailyGame[Jigsaw, Move]):
    name = "jigsaw"
    texts = TEXTS
    shows_clock = True
    shares_results = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.catalogue = Catalogue(context)
        self.picture = Picture(context)
        self._deals = 0
        self._gallery: Gallery | None = None

    # The rules

    @property
    def names_own_puzzle(self) -> bool:
        return self._keeper.is_ours and bool(self.catalogue.size) and not self.names_daily

    def opens(self) -> str:
        return self.catalogue.door if self.names_own_puzzle else super().opens()

    def is_named(self, puzzle: Puzzle) -> bool:
        if not self.names_own_puzzle:
            return super().is_named(puzzle)
        return puzzle["mode"] == "free" and self.catalogue.is_authors(levels.parse_plan(puzzle))

    def is_same(self, saved: Puzzle, wanted: Puzzle) -> bool:
        """An author's puzzle is dealt anew each time, and takes its grid once the picture has come."""
        if wanted["mode"] == "free" and wanted.get("size"):
            return self.is_named(saved)
        return super().is_same(saved, wanted)

    def requested_puzzle(self) -> Puzzle:
        if self.names_daily:
            return self.catalogue.daily(self.context.today())._asdict()
        if self.names_own_puzzle:
            return self.catalogue.authors()._asdict()
        number = self.requested_level(len(levels.campaign()))
        return self.catalogue.level(number)._asdict()

    def next_puzzle(self) -> Puzzle:
        return self.catalogue.after(self.plan)._asdict()

    def go_next(self) -> None:
        self._start(self.catalogue.after(self.plan), resume=not self.plan.size)

    def key(self, puzzle: Puzzle) -> str:
        return levels.parse_plan(puzzle).key

    def deal(self, puzzle: Puzzle) -> Jigsaw:
        plan = levels.parse_plan(puzzle)
        return rules.deal(plan.cols, plan.rows, plan.turning, plan.deal_seed)

    def parse_move(self, data: Any) -> Move:
        return rules.parse_move(data)

    def apply(self, state: Jigsaw, move: Move) -> Jigsaw:
        return rules.apply(state, move)

    def apply_all(self, state: Jigsaw, moves: list[Move]) -> Jigsaw:
        return rules.apply_all(state, moves)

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
        self.restart_with(self.catalogue.again(self.plan)._asdict())

    def return_to(self, puzzle: Puzzle, is_won: bool) -> None:
        """Nothing was played with a picture that has left the site, so another will do."""
        plan = levels.parse_plan(puzzle)
        if not pictures.source(self.context, plan.picture):
            plan = plan._replace(picture=pictures.choose(self.context, plan.picture))
        super().return_to(plan._asdict(), is_won)

    def picture_of(self, puzzle: Puzzle) -> str:
        return str(puzzle["picture"])

    def date_of(self, puzzle: Puzzle) -> str | None:
        return puzzle["seed"] if puzzle["mode"] == "daily" else None

    def deal_daily(self, date: str) -> None:
        self._start(self.catalogue.daily(date), resume=True)

    def score_text(self, record: Record) -> str:
        return panels.clock(record.score or 0)

    def result_line(self) -> str:
        return self.word_result(panels.titles(self, self.plan), self.record())

    def _start(self, plan: Plan, resume: bool = False) -> None:
        self.begin(self._suited(plan)._asdict(), resume)

    def _suited(self, plan: Plan) -> Plan:
        """With the grid of its picture, if that is at hand."""
        if not (plan.follows_picture and plan.picture == self.picture.name and self.picture.surface):
            return plan
        cols, rows = levels.grid_for(max(plan.cols, plan.rows), self.picture.aspect)
        return plan._replace(cols=cols, rows=rows)

    # For the shelf

    def summary(self) -> tuple[str, str]:
        plan = levels.parse_plan(self.puzzle)
        placed = self.text("shelf.placed", **panels.progress(self.history.state))
        return " · ".join(panels.titles(self, plan)), placed

    def picture_source(self) -> str:
        return pictures.source(self.context, self.picture_of(self.puzzle))

    def draw_small(self, side: int, picture: Surface | None) -> Surface:
        self.plan = plan = levels.parse_plan(self.puzzle)
        picture = picture or coloured_picture(plan.cols, plan.rows, plan.seed)
        picture = matted(picture, plan.cols, plan.rows) if plan.size else picture
        return draw_small(side, self.context.theme, self.history.state, self.new_cut(), picture)

    # What the game is told

    def on_begin(self) -> None:
        self.plan = levels.parse_plan(self.puzzle)
        self.workspace = Workspace(self.history.state, self.new_cut(), self._layout(), self.plan.is_campaign)
        self.display = Display(self.context, self.workspace)
        self._pointers = PointerControls(self.context, self.workspace, self)
        self._outlook = Outlook(self.context.saves, self.plan, self.workspace)
        self._report = Report(self.workspace)
        self._hints = Hints(self.context, self.current_play, self.plan.hints)
        self.narrator = Narrator(self.context, self, self.workspace)
        self.picture.change_to(self.plan.picture, max(self.plan.cols, self.plan.rows))
        if not self.loading:
            self._show_picture(dealing=True)

    def on_view(self) -> None:
        self.workspace.resize(self._layout())
        self.display.refresh()

    def on_picture(self, answer: PictureLoaded | PictureFailed) -> None:
        first = self.loading
        if self._gallery and self.context.modal == self._gallery.dialog:
            self._gallery.on_picture(answer)
        if not self.picture.take(answer):
            return
        if first and not self.current_play.is_touched and self._suited(self.plan) != self.plan:
            self._start(self.plan)
        elif first or self.picture.surface:
            self._show_picture(dealing=first)
        if self.picture.failure:
            self.context.announce(self.text(f"failure.{self.picture.failure}"))

    def on_photo(self, source: str) -> None:
        self._start(self.catalogue.free_with(source, self.plan))

    def on_change(self, before: Jigsaw, cause: str) -> None:
        workspace, history = self.workspace, self.history
        move = history.last_undone if cause == "undo" else history.last_done
        piece = move.changes[0][0]
        workspace.peeking = False
        workspace.show(history.state)
        if cause != "move" and move.kind != "tidy" and history.state.is_free(piece) and workspace.rest(piece):
            workspace.lift = None
            workspace.reveal(piece)
            workspace.choose((), piece)
        group, was = history.state.group(piece), before.group(piece)
        is_lock = not history.state.is_free(piece)
        if self.display.renderer and cause != "undo" and (is_lock or len(group) > len(was)):
            self.display.renderer.celebrate(group if is_lock else was, piece, is_lock, self.context.now)
        self.narrator.moved(move, cause, before)

    def on_end(self) -> None:
        self.workspace.selected = self.workspace.lift = None
        if self.ending == "won":
            self.workspace.lookout.fit(())
            self.context.saves.pictures.mark_solved(self.plan.picture)
            self.display.celebrate()
        self.narrator.ended(self._result())

    def save(self) -> None:
        super().save()
        self._outlook.save()

    def on_pointer(self, pointer: Pointer) -> None:
        self._pointers.handle(pointer)

    def on_wheel(self, wheel: Wheel) -> None:
        self._pointers.turn_wheel(wheel)

    def on_key(self, key: Key) -> None:
        press_key(key, self.workspace, self)

    def shortcut(self, key: Key) -> str | None:
        tool = SHORTCUTS.get(key._replace(shift=False))
        return tool.value if tool else super().shortcut(key)

    def on_command(self, name: str, argument: str) -> None:
        command = read_command(name, argument)
        if command is None:
            super().on_command(name, argument)
        elif not isinstance(command, Tool):
            self._choose(command)
        elif self.takes_input:
            self._use(command)

    def spend(self, seconds: float) -> None:
        before = self.seconds_left
        super().spend(seconds)
        if before and before > panels.URGENT_SECONDS >= (self.seconds_left or 0) > 0:
            self.context.announce(self.text("hurry"))

    # What the player does

    def select(self, piece: int, by_touch: bool = False) -> None:
        self.start_clock()
        if self.context.keyboard:
            self.workspace.reveal(piece)
        if piece != self.workspace.selected:
            self.narrator.selected(piece)
        self.workspace.selected = piece
        if by_touch:
            self.context.vibrate(10)

    def gather(self, pieces: set[int]) -> None:
        self.workspace.choose(pieces, self.workspace.selected if self.workspace.selected in pieces else None)
        self.narrator.gathered()

    def hold_over(self, piece: int, slot: int) -> None:
        self.carry(piece, self.workspace.jigsaw.home(slot))

    def carry(self, piece: int, place: complex) -> None:
        self.workspace.lookout.bring_into_view(place)
        self.workspace.lift = Lift(piece, 0j, place=place)
        self.narrator.held_over(piece, place)

    def drop(self, piece: int, spot: Spot) -> None:
        self.workspace.lift = None
        if move := acts.drop(self.workspace, piece, spot):
            self.move(move)

    def turn(self) -> None:
        if self.plan.turning and self.workspace.selected is not None:
            self.move(acts.turn(self.workspace, self.workspace.selected))

    def hint(self) -> None:
        workspace = self.workspace
        if self.can_hint and self.display.renderer:
            workspace.lift, workspace.peeking = None, False
            workspace.reveal(piece := aim.easiest(workspace))
            slot = workspace.jigsaw.home(piece)
            workspace.lookout.bring_into_view(workspace.table.at.get(piece, slot), slot)
            self._hints.note(piece)
            self.display.renderer.show_hint(piece, self.context.now)
            self.use_hint()
            self.narrator.hinted(piece)

    def _use(self, tool: Tool) -> None:
        workspace, scroll = self.workspace, self.workspace.tray.scroll
        self._pointers.stop()
        if tool is Tool.HINT:
            self.hint()
        elif tool is Tool.TURN:
            self.turn()
        elif tool is Tool.FILTER:
            self.context.modal = partial(dialogs.filters, self, workspace, self._colours(), self.narrator)
        elif move := use_tool(tool, workspace, self.narrator):
            self.move(move)
        if tool in (Tool.PAGE_BACK, Tool.PAGE_ON) and self.display.renderer:
            self.display.renderer.slide_tray(workspace.tray.scroll - scroll, self.context.now)

    def _choose(self, choice: Choice) -> None:
        context, catalogue, plan = self.context, self.catalogue, self.plan
        match choice:
            case Action.LEVELS:
                records = context.saves.records(self.name)
                context.modal = lambda: dialogs.level_map(self, records, plan.level)
            case OpenLevel(number):
                self._start(catalogue.level(number, plan), resume=True)
            case StartFree(side):
                self._start(catalogue.free(side, plan.picture, self.picture.aspect))
            case Action.FREE_PLAY:
                self._offer_free_play()
            case Action.TURNING:
                catalogue.toggle_turning()
                if plan.mode == "free" and not self.current_play.is_touched:
                    self._start(plan._replace(turning=catalogue.turning))
                self._offer_free_play()
            case Action.ANOTHER:
                self._start(catalogue.another(plan))
            case Action.RELOAD if self.picture.failure:
                self.picture.request()
            case Action.SQUARE:
                context.saves.change_setting("jigsaw.square", not self.square_cut)
                self.workspace.cut = self.new_cut()
                self.display.refresh()
            case Action.GUIDE if self._may_guide:
                context.saves.change_setting("jigsaw.guide", self.workspace.layout.lid is not None)
                self.on_view()
            case PickColour(name) if self.takes_input and (family := self._colours().get(name)):
                by, is_on = self.workspace.filter, self.workspace.filter.colour == name
                self.workspace.sift(Filter(by.edges) if is_on else Filter(by.edges, name, family.pieces))
                self.narrator.filtered()
            case Action.FORGET_PHOTOS:
                context.saves.pictures.forget_solved_photos()
                self._choose(OpenGallery(0))
            case OpenGallery(page):
                self._gallery = Gallery(context, self, plan.picture)
                self._gallery.turn_to(page)
                context.modal = self._gallery.dialog
            case PickPicture(number) if (
                name := (self._gallery or Gallery(context, self, "")).name(number) or ""
            ):
                self._start(catalogue.with_picture(name, plan))

    def _offer_free_play(self) -> None:
        self.context.modal = lambda: dialogs.free_play(self, self.plan, self.picture, self.catalogue.turning)

    # What the game shows

    @property
    def desk(self) -> Workspace:
        """A released name for `workspace`."""
        return self.workspace

    @property
    def loading(self) -> bool:
        return self.picture.waiting and not self.picture.failure

    @property
    def hints_left(self) -> int:
        return self._hints.left

    @property
    def can_hint(self) -> bool:
        return self.takes_input and self._hints.left > 0 and not self._hints.cooling

    @property
    def hinted(self) -> int | None:
        return self._hints.recent

    @property
    def square_cut(self) -> bool:
        return self.context.saves.setting("jigsaw.square", False)

    def new_cut(self) -> Cut:
        return Cut(
            self.plan.cols, self.plan.rows, self.plan.deal_seed, self.square_cut, not self.plan.is_campaign
        )

    def update(self) -> float | None:
        if overdue := self.picture.overdue():
            self.on_picture(overdue)
        sleeps = (
            None if self.seconds_left is None else super().update(),
            self.minute_ends(),
            self._pointers.update(),
            self.display.update(),
            self._outlook.update(self.context.now),
            self.picture.patience_left,
            self._hints.cooling,
        )
        return min((sleep for sleep in sleeps if sleep is not None), default=None)

    def draw(self, surface: Surface, everything: bool) -> list[Rect]:
        return self.display.draw(surface, everything, hidden=self.paused)

    def panel(self) -> Panel:
        panel = panels.panel(self, self._standing(), self.workspace, self.narrator)
        if self.phase == "paused":
            return panel._replace(dialog=self.pause_dialog())
        return (
            panel._replace(dialog=self._result()) if self.ending and not self.display.celebrating else panel
        )

    def menu(self) -> tuple[Button, ...]:
        return panels.menu(self, self._standing(), self.workspace, self.square_cut, self._may_guide)

    def help(self) -> tuple[str, ...]:
        topics = ("place", "turn", "table", "stars", "keys", "table_keys")
        return tuple(
            self.text(f"help.{each}") for each in topics if "table" not in each or not self.plan.is_campaign
        )

    def grabs(self) -> Sequence[Box]:
        return self._report.grabs(self.context.view)

    def gestures(self) -> tuple[str, ...]:
        return () if self.plan.is_campaign else ("pinch", "wheel") if self.workspace.tray.way else ("pinch",)

    def cursor(self) -> str:
        return self._pointers.cursor if self.takes_input else "default"

    def state(self) -> dict[str, Any]:
        left, renderer = self.seconds_left, self.display.renderer
        return super().state() | {
            "mode": self.plan.mode,
            "level": self.plan.level,
            "moves": self.workspace.jigsaw.moves,
            "busy": bool(renderer and renderer.turning) or self._pointers.is_coasting,
            "hints": self.hints_left,
            "secondsLeft": None if left is None else ceil(left),
            **self._report.state(self.context.view.in_page),
        }

    def _standing(self) -> Standing:
        left = self.seconds_left
        return Standing(
            self.plan,
            self.context.view,
            self.context.keyboard,
            self.phase,
            seconds_left=left,
            clock_waits=left is not None and not self.started,
            hints_left=self.hints_left,
            can_hint=self.can_hint,
            hinted=self.hinted,
            can_take_back=self.can_take_back,
            todays_offer=self.todays_offer(),
            history_buttons=self.history_buttons(),
            awaits_picture=self.picture.waiting,
            picture_failure=self.picture.failure,
        )

    def _result(self) -> Dialog:
        has_more = not self.plan.size or len(self.context.links or self.context.pictures) > 1
        share = self.share_button()
        result = dialogs.result(self, self.plan, self.current_play, self.previous_best, share, has_more)
        result = self.with_caption(result)
        return (
            result._replace(lines=(*result.lines, self.daily_result()))
            if self.date_of(self.puzzle)
            else result
        )

    @property
    def _may_guide(self) -> bool:
        return self.context.options.attribute("guide") != "false"

    def _layout(self) -> Layout:
        view, plan = self.context.view, self.plan
        has_guide = self._may_guide and self.context.saves.setting("jigsaw.guide", True)
        return lay_out(
            view.width, view.height, view.ratio, plan.cols, plan.rows, plan.is_roomy, not has_guide
        )

    def _colours(self) -> dict[str, colours.Family]:
        return colours.families(self.display.artwork.averages()) if self.display.artwork else {}

    def _show_picture(self, dealing: bool) -> None:
        plan = self.plan
        if self.picture.surface:
            self.picture.surface = self.display.show(self.picture.surface, bool(plan.size))
        else:
            self.display.show(coloured_picture(plan.cols, plan.rows, plan.seed), bool(plan.size))
        if dealing and (self.history.moves or not self._deals) and not plan.is_campaign:
            self._outlook.restore(self._colours)
            self.display.refresh()
        if plan.is_roomy and self.picture.is_too_small(plan.cols, plan.rows) and not self.history.moves:
            self.remark(self.text("too-small", count=plan.cols * plan.rows))
        if dealing and self._deals and not self.started and self.display.renderer:
            self.display.renderer.deal(self.context.now)
        self._deals += 1
