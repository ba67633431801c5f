"""The window's content: the board's pixels with the panel around and over them."""

import time
from collections.abc import Sequence

from pygame import SRCALPHA, FRect, Rect, Surface

from game.cues import Thumbnail
from game.events import Command, Event, Input, Key, Pointer, Wheel
from game.host import Frame
from game.hosts.window.device import Screen
from game.hosts.window.fonts import Fonts
from game.hosts.window.panel import bars, dialogs
from game.hosts.window.panel.controls import SCROLL_STEP, Controls
from game.hosts.window.panel.marks import Control, Look, Part, Plate
from game.hosts.window.panel.pen import Pen
from game.hosts.window.panel.taps import DoubleTaps
from game.hosts.window.pictures import Gallery
from game.hosts.window.texts import translate
from game.paint.theme import NIGHT, PALETTES
from game.paint.tween import mix
from game.panel import Button, Panel

_READ_SECONDS = 8  # for a message that has the title's place


class PanelView:
    def __init__(self, screen: Screen, fonts: Fonts, gallery: Gallery, theme: str, lang: str) -> None:
        self.controls = Controls()
        self.frame: Frame | None = None
        self.toast = ""
        self._toast_ends = self._message_ends = 0.0
        self._screen = screen
        self._look = Look(fonts, PALETTES[theme])
        self._pen = Pen(self._look, gallery)
        self._close = Button("close", translate("close", lang), "close")
        self._panel = Panel("")
        self._bars: list[Part] = []
        self._card: dialogs.Card | None = None
        self._dirty: list[Rect] = []
        self._on_board: set[int] = set()  # pointers that went down there
        self._is_hovering = False
        self.taps = DoubleTaps()
        # What the layout, and what the window's pixels, were last made from.
        self._laid_out: object = None
        self._painted: object = None

    @property
    def stage(self) -> FRect:
        """A result takes its room from the board."""
        stage = self._rows.stage(self._screen.size)
        if self._card and self._style == "result":
            stage.h = max(1, min(stage.h, round(self._card.frame[0].box.top - stage.top)))
        return stage

    @property
    def _rows(self) -> bars.Rows:
        return bars.Rows.of(self._screen.size, self._screen.fullscreen)

    @property
    def has_modal(self) -> bool:
        return self._style == "sheet"

    @property
    def cursor(self) -> str:
        if self.controls.hovered:
            return "pointer"
        return self.frame.cursor if self.frame and self._is_hovering and not self._card else "default"

    @property
    def _style(self) -> str:
        return self._panel.dialog.style if self._panel.dialog else ""

    def take(self, frame: Frame) -> None:
        old, new = self._panel.dialog, frame.panel.dialog
        if frame.panel.message != self._panel.message:
            self._message_ends = time.monotonic() + _READ_SECONDS
        self.frame, self._panel = frame, frame.panel._replace(description="")
        self._dirty += frame.dirty
        is_new_dialog = (old and old.title) != (new and new.title)
        buttons = [button for section in new.sections for button in section.buttons] if new else []
        named = {name for button in buttons for name in (button.icon, button.command)}
        for name in self._pen.thumbnails.keys() - (set() if is_new_dialog else named):
            del self._pen.thumbnails[name]
        self._lay_out(is_new_dialog)

    def show_thumbnail(self, thumbnail: Thumbnail) -> None:
        self._pen.thumbnails[thumbnail.name] = thumbnail.surface
        self.invalidate()

    def tell(self, text: str) -> None:
        """Show a line in the place of the message, or in the dialog, for as long as it takes to read."""
        self.toast, self._toast_ends = text, time.monotonic() + 1.5 + len(text) / 12

    def invalidate(self) -> None:
        self._painted = None

    def let_go(self) -> None:
        self._on_board.clear()
        self.controls.let_go()

    def route(self, given: Input) -> Sequence[Event]:
        """Work the panel, or pass the input on to the board in its own coordinates."""
        if isinstance(given, Key):
            return self.controls.key(given)
        on_board = given._replace(y=given.y - self._rows.top)
        if isinstance(given, Wheel):
            self.controls.scroll_by(-given.notches * SCROLL_STEP)
            return [on_board] if not self._card else []
        return self._route_pointer(given, given._replace(y=on_board.y))

    def _route_pointer(self, pointer: Pointer, on_board: Pointer) -> Sequence[Event]:
        if pointer.action == "down":
            under = self.controls.at(pointer)
            if self.taps.is_second(pointer, under.button.command if under else ""):
                return []
        is_over = (
            not self._card and self.stage.collidepoint(pointer.x, pointer.y) and pointer.action != "leave"
        )
        is_over &= not self.controls.at(pointer)
        if pointer.action == "down" and is_over:
            self._on_board.add(pointer.id)
            self.controls.focused, self.controls.shows_focus = None, False
        if pointer.id in self._on_board:
            if pointer.action == "up":
                self._on_board.remove(pointer.id)
            return [on_board]
        if pointer.action == "down" and self._is_outside_modal(pointer):
            return [Command("close")]
        results = self.controls.point(pointer)
        for result in results:
            if isinstance(result, Command):
                self.taps.note(pointer, None if self._style == "result" else result.text)
        if pointer.action in ("hover", "leave"):
            if is_over or self._is_hovering:
                results.append(on_board._replace(action="hover" if is_over else "leave"))
            self._is_hovering = is_over
        return results

    def _is_outside_modal(self, pointer: Pointer) -> bool:
        return bool(
            self._card and self.has_modal and not self._card.frame[0].box.collidepoint(pointer.x, pointer.y)
        )

    def _lay_out(self, is_new_dialog: bool = False) -> None:
        look, panel, size = self._look, self._panel, self._screen.size
        rows, is_read = self._rows, time.monotonic() > self._message_ends and not panel.is_warning
        panel = panel._replace(message="") if is_read and not rows.line else panel
        if panel.dialog and (notice := self.toast or panel.notice):
            panel = panel._replace(dialog=panel.dialog._replace(lines=(notice, *panel.dialog.lines)))
        elif self.toast:
            panel = panel._replace(message=self.toast, action=None)
        wanted = (panel, size, rows, self._screen.density)
        if wanted == self._laid_out:
            return
        self._laid_out, look.fonts.density = wanted, self._screen.density
        panel = panel if self._style in ("", "sheet") else panel._replace(message="", action=None, tools=())
        line = FRect(0, size[1] - rows.tools - rows.line, size[0], rows.line)
        self._bars = (
            (bars.message_line(look, panel, line) if line else [])
            + bars.toolbar(look, panel.tools, size, rows)
            + bars.top_bar(look, panel, size[0], rows)
        )
        self._card = (
            dialogs.lay_out(look, panel.dialog, size, rows.top, self._close) if panel.dialog else None
        )
        self.controls.replace([] if self.has_modal else self._bars, self._card, is_new_dialog)

    def paint(self) -> None:
        """Bring the window up to date, which is no work if nothing has changed."""
        if time.monotonic() > self._toast_ends:
            self.toast = ""
        self._lay_out()
        controls, surface = self.controls, self._screen.surface
        states = (
            controls.hovered,
            controls.pressed,
            controls.shows_focus and controls.focused,
            controls.scroll,
        )
        wanted = (self._laid_out, states)
        if wanted != self._painted or (self._dirty and self._card):
            self._paint_all(surface)
        elif self._dirty:
            self._paint_board(surface, self._dirty)
        else:
            return
        self._painted, self._dirty = wanted, []
        self._screen.flip()

    def _paint_all(self, surface: Surface) -> None:
        surface.fill(self._look.palette.background)
        if self.frame and self._style != "cover":
            self._paint_board(surface, [self.frame.surface.get_rect()])
        self._paint_parts(surface, self._bars)
        if self.has_modal:
            shade = Surface(surface.size, SRCALPHA)
            shade.fill((*NIGHT.background, 170))
            surface.blit(shade)
        if self._card:
            self._paint_card(surface, self._card)

    def _paint_board(self, surface: Surface, dirty: Sequence[Rect]) -> None:
        assert self.frame
        board, area = self.frame.surface, self._pen.pixels(self.stage)
        for rect in dirty:
            if visible := rect.clip(board.get_rect()):
                part = board.subsurface(visible)
                part.set_alpha(None)  # a plain copy is quicker than blending
                surface.blit(part, visible.move(area.topleft))

    def _paint_card(self, surface: Surface, card: dialogs.Card) -> None:
        viewport, scroll = card.viewport, self.controls.scroll
        self._paint_parts(surface, card.frame)
        surface.set_clip(self._pen.pixels(viewport))
        self._paint_parts(surface, card.body, scroll)
        surface.set_clip(None)
        if card.overflow > 1:
            scale = (viewport.h - 12) / (viewport.h + card.overflow)
            thumb = FRect(viewport.right - 10, viewport.y + 3 + scroll * scale, 5, viewport.h * scale)
            self._pen.draw(surface, [Plate(thumb, self._look.palette.muted, radius=2.5)], opacity=0.6)

    def _paint_parts(self, surface: Surface, parts: Sequence[Part], scroll: float = 0) -> None:
        for part in parts:
            if isinstance(part, Control):
                self._paint_control(surface, part, scroll)
            else:
                self._pen.draw(surface, [part], scroll)

    def _paint_control(self, surface: Surface, control: Control, scroll: float) -> None:
        look, controls, plate = self._look, self.controls, control.plate
        if control.button.is_hidden and not (control is controls.focused and controls.shows_focus):
            return
        if control is controls.hovered and control.button.enabled:
            plate = plate._replace(
                fill=mix(look.palette.accent, (255, 255, 255), 0.3)
                if control.button.primary
                else look.palette.border
            )
        opacity = 0.38 if not control.button.enabled else 0.7 if control is controls.pressed else 1
        self._pen.draw(surface, [plate, *control.marks], scroll, opacity)
        if control is controls.focused and controls.shows_focus:
            ring = Plate(plate.box.inflate(6, 6), None, look.palette.text, plate.radius + 3, stroke=2)
            self._pen.draw(surface, [ring], scroll)
