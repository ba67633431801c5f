"""Lays out a dialog: a fixed head, and a body that scrolls if the window is too low for it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.hosts.window.fonts import Face
from game.hosts.window.panel import buttons
from game.hosts.window.panel.marks import Control, Icon, Look, Part, Plate, Small, Text, square
from game.paint.icons import ICONS
from game.paint.theme import Colour
from game.panel import COPY_LINK, LICENCES, Button, Dialog, Section

_GAP, _PADDING, _MARGIN = 7, 16, 10
_HEADS = {"sheet": 54, "cover": 64, "result": 33}
_CARD_WORDS = 66  # the height of a card's name and note
_UNDER_PREVIEW = 390
_UNDER_CARDS = 130  # room for a row of picks and one of buttons


class Card(NamedTuple):
    frame: Sequence[Part]
    body: Sequence[Part]  # as placed before any scrolling
    viewport: FRect
    overflow: float  # how far the body can scroll
    here: Sequence[Button] = ()  # the present level on a map, to which it opens


def lay_out(look: Look, dialog: Dialog, size: tuple[float, float], top: float, close: Button) -> Card:
    is_result = dialog.style == "result"
    has_cards = any(section.style == "cards" for section in dialog.sections)
    room = FRect(0, 0, *size) if dialog.style == "sheet" else FRect(0, top, size[0], size[1] - top)
    room.inflate_ip(-2 * _MARGIN, -_MARGIN if is_result else -2 * _MARGIN)
    head, foot = _HEADS[dialog.style], 8 if is_result else _PADDING
    width = min(room.w, 760 if has_cards else 420 if dialog.style == "cover" else 540)
    inner = FRect(room.centerx - width / 2, 0, width, room.h - head - foot).inflate(-2 * foot, 0)

    height = _Body(look, dialog, inner).height
    box = FRect(room.centerx - width / 2, 0, width, min(room.h, head + height + foot))
    box.y = room.bottom - box.h if is_result else round(room.centery - box.h / 2)
    inner.y = box.y + head
    viewport = FRect(box.x, inner.y - 3, box.w, box.h - head)  # a focus ring reaches past its button
    frame = _frame(look, dialog, box, head, close)
    here = [
        it
        for each in dialog.sections
        if each.style in ("tiles", "trail")
        for it in each.buttons
        if it.pressed
    ]
    return Card(frame, _Body(look, dialog, inner).parts, viewport, head + height + foot - box.h, here)


def _frame(look: Look, dialog: Dialog, box: FRect, head: float, close: Button) -> list[Part]:
    palette, is_modal = look.palette, dialog.style == "sheet"
    face = Face(24 if dialog.style == "cover" else 18, bold=True)
    stars = 0 if dialog.stars is None else 76
    width = min(look.fonts.width(dialog.title, face), box.w - stars - (76 if is_modal else 16))
    left = box.x + _PADDING + 2 if is_modal else box.centerx - (width + stars) / 2
    title = FRect(left, box.y + 3, width, head - 3)
    parts: list[Part] = []
    if dialog.style != "cover":
        parts.append(Plate(box, palette.background, palette.border if is_modal else None, 16))
    parts.append(Text(title, dialog.title, face, palette.text))
    if dialog.stars is not None:
        parts += look.stars(dialog.stars, title.right + 10, title.centery, 22)
    if is_modal:
        parts.append(buttons.icon_only(look, close, FRect(box.right - 50, box.y + 6, 44, 44)))
    return parts


class _Body:
    """Stacks a dialog's lines, code and sections from the top of `area`, as far down as they need."""

    def __init__(self, look: Look, dialog: Dialog, area: FRect) -> None:
        self._look, self._area, self._y = look, area, area.y
        self.parts: list[Part] = []
        is_result = dialog.style == "result"
        spacing = 4 if is_result else 12
        face, colour = (Face(13), look.palette.muted) if is_result else (Face(15), look.palette.text)
        if dialog.caption:
            self._words(dialog.caption, Face(15), look.palette.text, 0.5)
            self._y += spacing
        for line in dialog.lines:
            self._words(line, face, colour, 0 if dialog.style == "sheet" else 0.5)
            self._y += spacing
        if dialog.code:
            self._code(dialog.code)
            self._y += spacing
        for section in dialog.sections:
            self._section(section, 40 if is_result else 46)
            self._y += spacing - _GAP
        self.height = max(0, self._y - spacing - area.y)

    def _words(self, text: str, face: Face, colour: Colour, align: float, inset: float = 2) -> None:
        top = FRect(self._area.x + inset, self._y, self._area.w - 2 * inset, 0)
        lines = self._look.paragraph(text, face, colour, top, align)
        self.parts += lines
        self._y += len(lines) * face.line

    def _code(self, code: str) -> None:
        index, top = len(self.parts), self._y
        self._y += 10
        self._words(code, Face(13, mono=True), self._look.palette.text, 0, inset=12)
        self._y += 10
        box = FRect(self._area.x, top, self._area.w, self._y - top)
        self.parts.insert(index, Plate(box, self._look.palette.surface, radius=10))

    def _section(self, section: Section, height: float) -> None:
        # These lead to a built site, which a window lacks.
        shown = [button for button in section.buttons if not button.command.startswith((COPY_LINK, LICENCES))]
        if not shown:
            return
        if section.heading:
            self._words(section.heading, Face(12, bold=True), self._look.palette.muted, 0)
            self._y += 5
        if section.style == "tiles":
            self._grid(shown, buttons.tile, 62 if self._area.w < 400 else 72, 56)
        elif section.style == "trail":
            self._trail(shown)
        elif section.style in ("list", "links", "switches"):
            self._grid(shown, buttons.entry, 200, 48)
        elif section.style == "paths":
            self._grid(shown, buttons.entry, self._area.w / 2 - _GAP - 1, 48)
        elif section.style in ("legend", "keys"):
            self._legend(shown)
        elif section.style == "cards":
            self._cards(shown)
        elif section.style == "picks":
            self._grid(shown, buttons.pick, max(230, self._area.w / len(shown) - _GAP), 60)
        elif section.style == "shelf":
            self._shelf(shown)
        elif section.style == "gallery":
            self._gallery(*shown)
        elif section.style == "counts":
            self._grid(shown, buttons.tile, 44 if self._area.w < 400 else 64, 44)
        elif section.style == "preview":
            self._preview(*shown)
        elif section.style == "card":
            self._card(*shown)
        elif section.style == "calendar":
            self._calendar(shown)
        elif section.style == "pager":
            self._pager(*shown)
        elif section.style == "footer" and shown[0].note:
            self._grid(shown, buttons.entry, self._area.w - 1, 46)
        else:
            self._rows(shown, height)

    def _grid(
        self,
        shown: list[Button],
        shape: Callable[[Look, Button, FRect], Control],
        least: float,
        height: float,
    ) -> None:
        columns = max(1, int((self._area.w + _GAP) // (least + _GAP)))
        pitch = (self._area.w + _GAP) / columns
        for first in range(0, len(shown), columns):
            row = shown[first : first + columns]
            boxes = [FRect(self._area.x + n * pitch, self._y, pitch - _GAP, height) for n in range(len(row))]
            tallest = max(
                shape(self._look, button, box).box.h for button, box in zip(row, boxes, strict=True)
            )
            for button, box in zip(row, boxes, strict=True):
                self.parts.append(shape(self._look, button, FRect(box.topleft, (box.w, tallest))))
            self._y += tallest + _GAP

    def _rows(self, shown: list[Button], height: float) -> None:
        """As many side by side as fit, stretched to fill each row."""
        rows: list[list[tuple[Button, float]]] = []
        for button in shown:
            width = buttons.inline_width(self._look, button) - 12 + _GAP
            if not rows or sum(taken for _, taken in rows[-1]) + width > self._area.w + _GAP:
                rows.append([])
            rows[-1].append((button, width))
        for row in rows:
            left, extra = self._area.x, (self._area.w + _GAP - sum(width for _, width in row)) / len(row)
            for button, width in row:
                self.parts.append(
                    buttons.inline(self._look, button, FRect(left, self._y, width + extra - _GAP, height))
                )
                left += width + extra
            self._y += height + _GAP

    def _cards(self, shown: list[Button]) -> None:
        area, gap = self._area, 20
        side = min((area.w + gap) / len(shown) - gap, area.h - _CARD_WORDS - _UNDER_CARDS)
        if side < 210:
            self._grid(
                shown,
                buttons.card,
                area.w,
                min(area.w * 0.46, (area.h - _UNDER_CARDS + _GAP) / len(shown) - _GAP),
            )
            return
        left = area.centerx - (len(shown) * (side + gap) - gap) / 2
        for index, button in enumerate(shown):
            box = FRect(left + index * (side + gap), self._y, side, side + _CARD_WORDS)
            self.parts.append(buttons.card(self._look, button, box))
        self._y += side + _CARD_WORDS + _GAP

    def _legend(self, entries: list[Button]) -> None:
        """An entry without a picture is a key, and its note stands beside it."""
        look, area, bold = self._look, self._area, Face(14, bold=True)
        for entry in entries:
            side = 56 if entry.icon not in ("", *ICONS) else 0
            beside = FRect(
                area.x + (68 if entry.icon else 110), self._y, area.w - (68 if entry.icon else 110), 0
            )
            name = Text(
                FRect(beside.topleft if entry.icon else (area.x, self._y), (beside.w, bold.line)),
                entry.label,
                bold,
                look.palette.text,
                0,
            )
            below = beside.move(0, bold.line if entry.icon else 0)
            lines = [name, *look.paragraph(entry.note, Face(13), look.palette.muted, below, 0)]
            words = lines[-1].box.bottom - self._y
            self.parts += (line._replace(box=line.box.move(0, max(0, side - words) / 2)) for line in lines)
            if side:
                self.parts.append(Small(FRect(area.x, self._y, side, side), entry.icon))
            elif entry.icon:
                self.parts.append(
                    Icon(square(area.x + 28, self._y + words / 2, 26), entry.icon, look.palette.mark)
                )
            self._y += max(side, words) + _GAP

    def _preview(self, picture: Button) -> None:
        second_row = 56 if self._area.w < 410 else 0  # of switches
        spare = self._area.h - _UNDER_PREVIEW - second_row
        box = FRect(self._area.x, self._y, self._area.w, min(max(spare, 90), 260))
        remark = FRect(box.bottomleft, (box.w, 18))
        self.parts += (
            Small(box, picture.icon),
            Text(remark, picture.label, Face(12), self._look.palette.muted),
        )
        self._y = remark.bottom

    def _card(self, card: Button) -> None:
        box = FRect(self._area.x, self._y, self._area.w, min(max(self._area.h - 170, 90), 320))
        self.parts.append(Small(box, card.icon))
        self._y = box.bottom + _GAP
        self._words(card.label, Face(14, bold=True), self._look.palette.text, 0.5)
        self._y += _GAP

    def _gallery(self, back: Button, *others: Button) -> None:
        whole, height = self._area, 54
        arrows = (FRect(x, self._y, 44, 2 * height + _GAP) for x in (whole.x - 10, whole.right - 34))
        self.parts += map(partial(buttons.icon_only, self._look), (back, others[-1]), arrows)
        self._area, bottom = whole.inflate(-72, 0), self._y + 2 * (height + _GAP)
        self._grid(list(others[:-1]), buttons.picture, (self._area.w + _GAP) / 4 - _GAP - 1, height)
        self._area, self._y = whole, bottom

    def _shelf(self, shown: list[Button]) -> None:
        look, area = self._look, self._area
        columns = max(1, int((area.w + _GAP) // (128 + _GAP)))
        width, top = (area.w + _GAP) / columns - _GAP, self._y
        for index, (play, corner) in enumerate(zip(shown[::2], shown[1::2], strict=True)):
            row, column = divmod(index, columns)
            box = FRect(
                area.x + column * (width + _GAP), top + row * (width + 110 + _GAP), width, width + 110
            )
            self.parts.append(buttons.shelved(look, play, box))
            self.parts.append(buttons.icon_only(look, corner, FRect(box.right - 44, box.bottom - 44, 44, 44)))
            self._y = box.bottom + _GAP

    def _trail(self, shown: list[Button]) -> None:
        """It winds down the card, and is lit after each board that is won."""
        look, area, gap = self._look, self._area, 14
        columns = 4 if area.w < 440 else 6
        side, boxes = (area.w + gap) / columns - gap, []
        for row, step in (divmod(index, columns) for index in range(len(shown))):
            left = area.x + (columns - 1 - step if row % 2 else step) * (side + gap)
            boxes.append(FRect(left, self._y + row * (side + 20 + gap), side, side + 20))
        for button, box, following in zip(shown, boxes, boxes[1:], strict=False):
            link = FRect(0, 0, *((gap, 4) if box.y == following.y else (4, gap)))
            link.center = box.union(following).center
            is_won = button.stars is not None or button.icon == "check"
            self.parts.append(Plate(link, look.palette.accent if is_won else look.palette.border, radius=0))
        self.parts += (buttons.stop(look, button, box) for button, box in zip(shown, boxes, strict=True))
        self._y = boxes[-1].bottom + _GAP

    def _calendar(self, shown: list[Button]) -> None:
        look, pitch = self._look, (self._area.w + 3) / 7
        for first in range(0, len(shown), 7):
            height = 46 if first else 18
            for column, button in enumerate(shown[first : first + 7]):
                box = FRect(self._area.x + column * pitch, self._y, pitch - 3, height)
                if button.command:
                    self.parts.append(buttons.day(look, button, box))
                elif button.label:
                    self.parts.append(Text(box, button.label, Face(12), look.palette.muted))
            self._y += height + 3
        self._y += _GAP - 3

    def _pager(self, back: Button, caption: Button, onward: Button) -> None:
        look, row = self._look, FRect(self._area.x, self._y, self._area.w, 44)
        self.parts.append(buttons.icon_only(look, back, FRect(row.topleft, (44, 44))))
        self.parts.append(Text(row, caption.label, Face(15, bold=True), look.palette.text))
        self.parts.append(buttons.icon_only(look, onward, FRect(row.right - 44, row.y, 44, 44)))
        self._y += row.h + _GAP
