"""Lays out what surrounds the board. Each bar has a fixed height, so no text ever resizes the board."""

from typing import NamedTuple

from pygame import FRect

from game.hosts.window.fonts import Face
from game.hosts.window.panel import buttons
from game.hosts.window.panel.marks import Look, Part, Plate, Text
from game.panel import Button, Panel

_TARGET = 44
_ROOMY = 560  # from this width on, type is larger
_LOW = 440


class Rows(NamedTuple):
    """Heights. Without a row of their own, the message and the tools are in the top bar."""

    top: float = 58
    line: float = 46
    tools: float = 60

    @staticmethod
    def of(size: tuple[float, float], is_fullscreen: bool) -> "Rows":
        """In full screen and on a phone's side, the board has at least 85%."""
        if not (is_fullscreen or size[1] < _LOW):
            return Rows()
        if size[1] >= 840:
            return Rows(46, 32, 48)
        return Rows(46, 0, 0) if size[1] < 660 and size[0] >= _ROOMY else Rows(46, 0, 52)

    def stage(self, size: tuple[float, float]) -> FRect:
        return FRect(0, self.top, max(1, size[0]), max(1, size[1] - sum(self)))


def top_bar(look: Look, panel: Panel, width: float, rows: Rows) -> list[Part]:
    palette, is_roomy = look.palette, width >= _ROOMY
    large, small = Face(18 if is_roomy else 15, bold=True), Face(12 if is_roomy else 11)
    margin = 20 if is_roomy else 10
    icons, y = (*(() if rows.tools else panel.tools), *panel.corner), rows.top / 2 - 21
    right = width - margin / 2 - _TARGET * len(icons)
    parts: list[Part] = [
        buttons.icon_only(look, button, FRect(right + index * _TARGET, y - 1, _TARGET, _TARGET))
        for index, button in enumerate(icons)
    ]
    for stat in reversed(panel.stats):
        # Measured with zeros, so that a running clock does not shift its neighbours.
        steady = "".join("0" if letter.isdigit() else letter for letter in stat.value)
        room = max(look.fonts.width(steady, large), look.fonts.width(stat.label, small)) + margin
        right -= room
        parts.append(
            Text(
                FRect(right, y, room, 24), stat.value, large, palette.danger if stat.urgent else palette.text
            )
        )
        parts.append(Text(FRect(right, y + 24, room, 17), stat.label, small, palette.muted))
        if stat.urgent:  # not by colour alone
            parts.append(Plate(FRect(right + margin / 2, y + 22, room - margin, 2), palette.danger, radius=1))
    if not rows.line and (panel.message or panel.action):
        return parts + message_line(look, panel, FRect(0, 0, right, rows.top))
    title = FRect(margin, y if panel.subtitle else y + 9, max(0, right - margin), 24)
    parts.append(Text(title, panel.title, large, palette.text, 0))
    parts.append(Text(FRect(margin, y + 24, title.w, 17), panel.subtitle, small, palette.muted, 0))
    return parts


def message_line(look: Look, panel: Panel, room: FRect) -> list[Part]:
    face = Face(14 if room.w >= _ROOMY else 12)
    action_width = min(buttons.inline_width(look, panel.action) + 10, room.w - 8) if panel.action else 0
    widest = max(0, room.w - 24 - action_width)
    lines = look.fonts.wrap(panel.message, face, widest) if widest > _TARGET else []
    if len(lines) > 2:
        lines = look.fonts.wrap(panel.message, face := Face(11), widest)[:3]
    width = min(max((look.fonts.width(line, face) for line in lines), default=0), widest)
    left, top = room.centerx - (width + action_width) / 2, room.centery - len(lines) * face.line / 2
    parts: list[Part] = [
        Text(FRect(left, top + index * face.line, width, face.line), line, face, look.palette.muted)
        for index, line in enumerate(lines)
    ]
    if panel.action:
        box = FRect(left + width + 10, room.centery - 18, action_width - 10, 36).clip(room)
        parts.append(buttons.inline(look, panel.action, box))
    return parts


def toolbar(look: Look, tools: tuple[Button, ...], size: tuple[float, float], rows: Rows) -> list[Part]:
    if not rows.tools:
        return []
    widths = [buttons.inline_width(look, tool) for tool in tools]
    is_inline = sum(widths) + 4 * len(tools) <= size[0] - 8
    if not is_inline:
        widths = [min(76, (size[0] - 8) / len(tools) - 4)] * len(tools)
    left = (size[0] - sum(widths) - 4 * (len(tools) - 1)) / 2
    parts: list[Part] = []
    for tool, width in zip(tools, widths, strict=True):
        box = FRect(left, size[1] - rows.tools + min(2, rows.tools - 48), width, 48)
        parts.append(
            buttons.inline(look, tool, box, flat=True) if is_inline else buttons.stacked(look, tool, box)
        )
        left += width + 4
    return parts
