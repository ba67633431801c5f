"""How a hint looks: the piece and its slot outlined, dots between them, and the turns needed."""

from collections.abc import Iterable, Iterator
from math import cos, pi, sin

from pygame import Surface

from game.jigsaw.drawing.backdrop import in_pixels
from game.jigsaw.drawing.effects import INK, Effect, badge
from game.jigsaw.drawing.sprites import Look, Sprite, draw_socket
from game.jigsaw.table.workspace import Pose, Workspace
from game.paint.compositor import Stamp, centred, stamp
from game.paint.numerals import numeral
from game.paint.surfaces import glow
from game.paint.theme import Colour, Theme

_SECONDS = 2.0
_OUTLINE_REACH = 170  # CSS px
_GOLD = (255, 215, 0)  # in both themes, since dark ink goes on it


def outlined(workspace: Workspace, pieces: Iterable[int], middle: int, pose: Pose, colour: Colour) -> Sprite:
    """Joined pieces with `middle` posed so; of a large group, only those near it."""
    home, ratio, turns = workspace.jigsaw.home, workspace.layout.ratio, int(pose.turns)
    places = {piece: (home(piece) - home(middle)) * 1j**turns for piece in pieces}
    reach = min(5, _OUTLINE_REACH / pose.size)
    looks = {
        Look(piece, round(pose.size * ratio), turns): at for piece, at in places.items() if abs(at) <= reach
    }
    return draw_socket(looks, workspace.cut, colour, ratio)


def highlight(start: float, workspace: Workspace, piece: int, theme: Theme, animated: bool) -> Effect:
    layout, ratio, pose = workspace.layout, workspace.layout.ratio, workspace.pose(piece)
    camera = workspace.viewport.camera
    centre, slot = pose.centre * ratio, camera.point(workspace.jigsaw.home(piece)) * ratio
    group = workspace.jigsaw.group(piece)
    on_piece = outlined(workspace, group, piece, pose, theme.gold)
    on_slot = outlined(workspace, group, piece, Pose(slot, camera.cell, 0), theme.gold)
    table = in_pixels(camera.window, ratio)
    was_in_view = workspace.is_in_view(workspace.rest(piece))
    dot = glow(5 * ratio, theme.gold, 3)
    arrow = turn_badge(4 - int(pose.turns), ratio) if pose.turns else None
    arrow_at = layout.canvas.inset(17).clamp(pose.centre + (pose.size / 2 + 10) * (1 - 1j)) * ratio

    def stamps(progress: float) -> list[Stamp]:
        if not workspace.jigsaw.is_free(piece):
            return []
        progress = progress if animated else 0.5
        opacity = _pulse(progress)
        socket = stamp(on_slot.surface, slot - on_slot.anchor, opacity)
        shown = [socket.within(table)] if table.colliderect(socket.rect) else []
        if was_in_view and workspace.pose(piece) == pose:  # once it is picked up, only the slot matters
            shown.append(stamp(on_piece.surface, centre - on_piece.anchor, opacity))
            shown += _trail(centre, slot, dot, 16 * ratio, progress * 5)
            shown += [centred(arrow, arrow_at, opacity * 2)] if arrow else []
        return shown

    return Effect(start, _SECONDS, stamps)


def turn_badge(turns: int, ratio: float) -> Surface:
    """A clockwise arrow around the number of turns needed."""
    arc = [0.68 * 1j ** (step / 8 - 0.1) for step in range(28)]
    tip, way = arc[-1] * 1j**0.1, arc[-1] / 0.68 * 1j**0.9
    head = [tip - way * (0.2 + 0.18j), tip, tip - way * (0.2 - 0.18j)]
    return badge(_GOLD, INK, 16 * ratio, [arc, head, *numeral(turns, 0.62)], weight=0.12)


def _trail(start: complex, end: complex, dot: Surface, gap: float, phase: float) -> Iterator[Stamp]:
    """Dots that run from `start` to `end` as `phase` grows."""
    count = int(abs(end - start) / gap)
    for number in range(count):
        share = (number + phase % 1) / count
        yield centred(dot, start + (end - start) * share, 2.5 * sin(share * pi))


def _pulse(progress: float) -> float:
    """Opacity that fades in, breathes twice and fades out."""
    return min(1, progress * 12, (1 - progress) * 8) * (0.8 - 0.2 * cos(progress * 6 * pi))
