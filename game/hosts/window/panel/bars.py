"""Lays out what surrounds the board. Each bar has a fixed height, so no text ever resizes the board."""

from pygame import FRect

from game.hosts.window.fonts import Face
from game.hosts.window.panel import buttons
from game.hosts.window.panel.marks import Look, Part, Plate, Text
from game.panel import Button, Panel

TOP, LINE, TOOLS = 58, 46, 60
_TARGET = 44
_ROOMY = 560  # from this width on, type is larger


def stage_box(size: tuple[float, float]) -> FRect:
    return FRect(0, TOP, max(1, size[0]), max(1, size[1] - TOP - LINE - TOOLS))


def top_bar(look: Look, panel: Panel, width: float) -> list[Part]:
    theme, is_roomy = look.theme, width >= _ROOMY
    large, small = Face(18 if is_roomy else 15, bold=True), Face(12 if is_roomy else 11)
    margin = 20 if is_roomy else 10
    right = width - margin / 2 - _TARGET * len(panel.corner)
    parts: list[Part] = [
        buttons.icon_only(look, button, FRect(right + index * _TARGET, 7, _TARGET, _TARGET))
        for index, button in enumerate(panel.corner)
    ]
    for stat in reversed(panel.stats):
        # Measured with zeros, so that a running clock does not shift its neighbours.
        steady = "".join("0" if letter.isdigit() else letter for letter in stat.value)
        room = max(look.fonts.width(steady, large), look.fonts.width(stat.label, small)) + margin
        right -= room
        parts.append(
            Text(FRect(right, 8, room, 24), stat.value, large, theme.danger if stat.urgent else theme.text)
        )
        parts.append(Text(FRect(right, 32, room, 17), stat.label, small, theme.muted))
        if stat.urgent:  # not by colour alone
            parts.append(Plate(FRect(right + margin / 2, 30, room - margin, 2), theme.danger, radius=1))
    title = FRect(margin, 8 if panel.subtitle else 17, right - margin, 24)
    parts.append(Text(title, panel.title, large, theme.text, 0))
    parts.append(Text(FRect(margin, 32, title.w, 17), panel.subtitle, small, theme.muted, 0))
    return parts


def message_line(look: Look, panel: Panel, size: tuple[float, float]) -> list[Part]:
    face, middle = Face(14 if size[0] >= _ROOMY else 12), size[1] - TOOLS - LINE / 2
    action_width = buttons.inline_width(look, panel.action) + 10 if panel.action else 0
    lines = look.fonts.wrap(panel.message, face, size[0] - 24 - action_width)
    lines[1:] = [" ".join(lines[1:])] if lines[1:] else []  # the pen shortens what two lines cannot hold
    width = min(max((look.fonts.width(line, face) for line in lines), default=0), size[0] - 24 - action_width)
    left, top = (size[0] - width - action_width) / 2, middle - len(lines) * face.line / 2
    parts: list[Part] = [
        Text(FRect(left, top + index * face.line, width, face.line), line, face, look.theme.muted)
        for index, line in enumerate(lines)
    ]
    if panel.action:
        parts.append(
            buttons.inline(look, panel.action, FRect(left + width + 10, middle - 18, action_width - 10, 36))
        )
    return parts


def toolbar(look: Look, tools: tuple[Button, ...], size: tuple[float, float]) -> list[Part]:
    widths = [buttons.inline_width(look, tool) for tool in tools]
    is_inline = sum(widths) + 4 * len(tools) <= size[0] - 8
    if not is_inline:
        widths = [min(76, (size[0] - 8) / len(tools) - 4)] * len(tools)
    left = (size[0] - sum(widths) - 4 * (len(tools) - 1)) / 2
    parts: list[Part] = []
    for tool, width in zip(tools, widths, strict=True):
        box = FRect(left, size[1] - TOOLS + 2, width, 48)
        parts.append(
            buttons.inline(look, tool, box, flat=True) if is_inline else buttons.stacked(look, tool, box)
        )
        left += width + 4
    return parts
