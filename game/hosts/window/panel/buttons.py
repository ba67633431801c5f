"""The shapes that a button takes: inline, stacked, an entry in a list, and a card."""

from pygame import FRect

from game.hosts.window.fonts import Face
from game.hosts.window.panel.marks import (
    ON_ACCENT,
    Control,
    Icon,
    Look,
    Mark,
    Plate,
    Poster,
    Small,
    Text,
    square,
)
from game.paint.icons import ICONS
from game.paint.theme import Colour
from game.panel import Button

LABEL, NOTE, BADGE = Face(14), Face(12), Face(11, bold=True)
ICON, GAP, STAR = 22, 7, 13


def _plate(look: Look, button: Button, box: FRect, flat: bool = False) -> Plate:
    if button.primary:
        return Plate(box, look.palette.accent)
    if button.pressed:
        return Plate(box, look.palette.surface, look.palette.mark, stroke=2)
    return Plate(box, None) if flat else Plate(box, look.palette.surface, look.palette.border)


def _ink(button: Button, usual: Colour) -> Colour:
    return ON_ACCENT if button.primary else usual


def _face(button: Button, usual: Face = LABEL) -> Face:
    return usual._replace(bold=usual.bold or button.primary or bool(button.pressed))


def _badge_width(look: Look, note: str) -> float:
    return max(17, look.fonts.width(note, BADGE) + 8)


def _badge(look: Look, note: str, left: float, middle: float) -> list[Mark]:
    box = FRect(left, middle - 8.5, _badge_width(look, note), 17)
    return [Plate(box, look.palette.accent, radius=8.5), Text(box, note, BADGE, ON_ACCENT)] if note else []


def inline_width(look: Look, button: Button) -> float:
    badge = GAP + _badge_width(look, button.note) if button.note else 0
    icon = ICON + GAP if button.icon else 0
    return 26 + icon + look.fonts.width(button.label, LABEL._replace(bold=True)) + badge


def inline(look: Look, button: Button, box: FRect, flat: bool = False) -> Control:
    """The icon, the label and a badge, side by side."""
    ink, face = _ink(button, look.palette.text), _face(button)
    before = ICON + GAP if button.icon else 0
    after = GAP + _badge_width(look, button.note) if button.note else 0
    width = min(look.fonts.width(button.label, face), box.w - 8 - before - after)
    label = FRect(box.centerx + (before - after - width) / 2, box.y, width, box.h)
    marks: list[Mark] = [
        Text(label, button.label, face, ink),
        *_badge(look, button.note, label.right + GAP, box.centery),
    ]
    if button.icon:
        marks.append(Icon(square(label.x - GAP - ICON / 2, box.centery, ICON), button.icon, ink))
    return Control(button, _plate(look, button, box, flat), marks)


def icon_only(look: Look, button: Button, box: FRect) -> Control:
    icon = Icon(square(*box.center, ICON), button.icon, look.palette.muted)
    return Control(button, _plate(look, button, box, flat=True), [icon])


def stacked(look: Look, button: Button, box: FRect) -> Control:
    """The icon over its label, for a narrow toolbar."""
    if not button.icon:
        return inline(look, button, box, flat=True)
    ink = _ink(button, look.palette.text)
    marks: list[Mark] = [
        Icon(square(box.centerx, box.y + 17, ICON), button.icon, ink),
        Text(FRect(box.x + 1, box.y + 29, box.w - 2, 16), button.label, Face(11), ink),
        *_badge(look, button.note, box.centerx + 7, box.y + 9),
    ]
    return Control(button, _plate(look, button, box, flat=True), marks)


def tile(look: Look, button: Button, box: FRect) -> Control:
    """A short label over its stars, note or icon."""
    ink, muted, under = _ink(button, look.palette.text), _ink(button, look.palette.muted), box.centery + 12
    marks: list[Mark] = []
    if button.stars is not None:
        marks += look.stars(button.stars, box.centerx - 1.5 * STAR, under, STAR)
    elif button.note:
        marks.append(Text(FRect(box.x + 2, under - 8, box.w - 4, 16), button.note, Face(11), muted))
    elif button.icon:
        marks.append(Icon(square(box.centerx, under, 15), button.icon, muted))
    marks.append(Text(box.move(0, -8 if marks else 0), button.label, Face(16, bold=True), ink))
    return Control(button, _plate(look, button, box), marks)


def day(look: Look, button: Button, box: FRect) -> Control:
    """A won day has its picture, if the game sends one, with the number on a plate."""
    plain = tile(look, button, box)
    if button.stars is None:
        return plain
    corner = FRect(box.x + 2, box.y + 2, 22, 17)
    marks: list[Mark] = [
        Small(box.inflate(-4, -4), button.command, fills=True),
        Plate(corner, plain.plate.fill, radius=8),
        Text(corner, button.label, Face(12, bold=True), _ink(button, look.palette.text)),
        Plate(FRect(box.centerx - 22, box.bottom - 18, 44, 16), look.palette.surface, radius=8),
        *look.stars(button.stars, box.centerx - 1.5 * STAR, box.bottom - 10, STAR),
    ]
    return plain._replace(marks=marks)


def entry(look: Look, button: Button, box: FRect) -> Control:
    """The icon, then the label over its note. The box grows if their lines need it."""
    left = box.x + 14 + (ICON + 10 if button.icon or button.swatch else 0)
    right = box.right - 10 - (0 if button.stars is None else 3 * STAR)
    column = FRect(left, box.y, right - left, 0)
    lines = look.paragraph(button.label, _face(button), _ink(button, look.palette.text), column, 0)
    column.y = lines[-1].box.bottom if lines else box.y
    lines += look.paragraph(button.note, NOTE, _ink(button, look.palette.muted), column, 0)
    height = sum(line.box.h for line in lines)
    box = FRect(box.topleft, (box.w, max(box.h, height + 14)))
    marks: list[Mark] = [line._replace(box=line.box.move(0, (box.h - height) / 2)) for line in lines]
    if button.icon:
        marks.append(
            Icon(
                square(box.x + 14 + ICON / 2, box.centery, ICON), button.icon, _ink(button, look.palette.mark)
            )
        )
    if button.swatch:
        red, green, blue = bytes.fromhex(button.swatch[1:])
        dot = square(box.x + 14 + ICON / 2, box.centery, ICON)
        marks.append(Plate(dot, (red, green, blue), look.palette.muted, ICON / 2))
    if button.stars is not None:
        marks += look.stars(button.stars, right, box.centery, STAR)
    return Control(button, _plate(look, button, box), marks)


def card(look: Look, button: Button, box: FRect) -> Control:
    """A game's poster, with its name below it if the box is tall, and else beside it."""
    side = min(box.size) - 16
    poster = FRect(box.x + 8, box.y + 8, side, side)
    if box.h > box.w:
        words, align = FRect(poster.x, poster.bottom + 8, side, 28), 0.5
    else:
        words, align = FRect(poster.right + 14, box.centery - 32, box.right - poster.right - 22, 28), 0
    marks: list[Mark] = [
        Poster(poster, button.icon),
        Text(words, button.label, Face(20, bold=True), look.palette.text, align),
    ]
    marks += look.paragraph(button.note, Face(13), look.palette.muted, words.move(0, 29), align)
    return Control(button, _plate(look, button, box)._replace(radius=16), marks)


def pick(look: Look, button: Button, box: FRect) -> Control:
    """A small picture, beside the label over its note."""
    small = FRect(box.x + 4, box.y + 4, box.h - 8, box.h - 8)
    words = FRect(small.right + 10, box.centery - 20, box.right - small.right - 16, 20)
    marks: list[Mark] = [
        Small(small, button.icon),
        Text(words, button.label, Face(14, bold=True), look.palette.text, 0),
        Text(words.move(0, 20), button.note, NOTE, look.palette.muted, 0),
    ]
    return Control(button, _plate(look, button, box), marks)


def picture(look: Look, button: Button, box: FRect) -> Control:
    if button.icon in ICONS:
        return stacked(look, button, box)
    left = box.right - 8 - _badge_width(look, button.note)
    marks = [
        Small(box.inflate(-6, -6), button.icon, fills=True),
        *_badge(look, button.note, left, box.bottom - 17),
    ]
    return Control(button, _plate(look, button, box), marks)


def stop(look: Look, button: Button, box: FRect) -> Control:
    """A board on the trail, over its number and its stars."""
    line = FRect(box.x + 7, box.bottom - 22, box.w - 14, 20)
    marks: list[Mark] = [
        Small(FRect(box.x + 3, box.y + 3, box.w - 6, box.w - 6), button.command),
        Text(line, button.label, Face(13, bold=True), look.palette.text, 0),
    ]
    if button.stars is not None:
        marks += look.stars(button.stars, line.right - 33, line.centery, 11)
    elif button.icon:
        marks.append(Icon(square(line.right - 7, line.centery, 14), button.icon, look.palette.muted))
    return Control(button, _plate(look, button, box), marks)


def shelved(look: Look, button: Button, box: FRect) -> Control:
    """A play's picture, over its name and its note."""
    picture = FRect(box.x + 5, box.y + 5, box.w - 10, box.w - 10)
    column = FRect(box.x + 9, picture.bottom + 5, box.w - 18, 0)
    lines = look.paragraph(button.label, Face(13, bold=True), look.palette.text, column, 0)[:3]
    for row, line in enumerate(reversed(button.note.split("\n"))):
        note = FRect(column.x, box.bottom - 23 - 16 * row, column.w - (26 if row < 2 else 0), 16)
        lines.append(Text(note, line, NOTE, look.palette.muted, 0))
    return Control(button, _plate(look, button, box), [Small(picture, button.icon), *lines])
