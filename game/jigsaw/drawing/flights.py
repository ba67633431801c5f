"""What is in the air: the pieces in hand, and those that glide to where a move has put them."""

from collections.abc import Iterable

from pygame import Rect

from game.jigsaw.drawing.bundle import Bundle
from game.jigsaw.drawing.motion import Glide
from game.jigsaw.drawing.sprite_cache import SpriteCache
from game.jigsaw.rules import Jigsaw
from game.jigsaw.table.workspace import Pose, Rest, Workspace
from game.paint.compositor import Stamp

_MOST_GLIDES = 40
_LARGEST_GLIDE = 30  # pieces; a larger group lands at once


class Flights:
    """Each is known by one piece of what flies."""

    def __init__(self, workspace: Workspace, cache: SpriteCache, animated: bool) -> None:
        self._workspace, self._cache, self._animated = workspace, cache, animated
        self.glides: dict[int, Glide] = {}
        self._drawn: dict[int, Pose] = {}
        self._bundles: dict[int, Bundle] = {}
        self._carried: dict[int, complex] = {}
        self._held: tuple[int, complex | None] | None = None

    @property
    def turning(self) -> bool:
        return any(glide.turns for glide in self.glides.values())

    @property
    def aloft(self) -> set[int]:
        group = self._workspace.jigsaw.group
        return {member for piece in self.glides for member in group(piece)}.union(self._workspace.carried)

    def follow(self, was: dict[int, Rest | None], before: Jigsaw, now: float) -> None:
        """`was` has each piece that has changed, as it lay."""
        workspace, lift = self._workspace, self._workspace.lift
        jigsaw, held = workspace.jigsaw, lift and (lift.piece, lift.place)
        if held != self._held and lift:
            was = was | {lift.piece: was.get(lift.piece, workspace.rest(lift.piece))}
        if was:
            self._bundles.clear()
        seen: set[int] = set()
        for piece in sorted(was, key=lambda piece: piece not in self._drawn and piece != workspace.selected):
            if piece in seen:
                continue
            group = jigsaw.group(piece)
            seen.update(group)
            is_passenger = piece in workspace.carried and lift is not None and piece != lift.piece
            is_passenger |= piece in self._carried and piece not in self._drawn
            if is_passenger or len(group) > _LARGEST_GLIDE or group != before.group(piece):
                self._end(group)  # a join clicks into place
            elif len(self.glides) < _MOST_GLIDES:
                self._aim(piece, was[piece], now)
        self._held, self._carried = held, workspace.carried

    def pop_in(self, piece: int, start: float) -> None:
        if self._animated:
            self.glides[piece] = Glide(0j, 1 / 20, 0, start)

    def advance(self, now: float) -> None:
        self.glides = {piece: glide for piece, glide in self.glides.items() if not glide.is_over(now)}

    def stamps(self, canvas: Rect, now: float) -> list[Stamp]:
        workspace, lift, ratio = self._workspace, self._workspace.lift, self._workspace.layout.ratio
        flying = {*self.glides, *([lift.piece] if lift else [])}
        self._drawn, stamps = {}, []
        self._bundles = {piece: bundle for piece, bundle in self._bundles.items() if piece in flying}
        for piece in sorted(flying, key=lambda piece: (piece == workspace.selected, piece)):
            target, glide = workspace.pose(piece), self.glides.get(piece)
            pose = glide.pose(target, now) if glide else target
            if lift and lift.piece == piece and lift.place is None:
                pose = lift.pose(pose.size, pose.turns)
            self._drawn[piece], bundle = pose, self._bundle(piece, round(target.size * ratio))
            scale, turns = pose.size / target.size, pose.turns - target.turns
            stamps += bundle.stamps(pose.centre * ratio, scale, turns, canvas, len(flying) <= 4)
        return stamps

    def _aim(self, piece: int, was: Rest | None, now: float) -> None:
        workspace, rest = self._workspace, self._workspace.rest(piece)
        is_held = piece in workspace.carried
        if not (is_held or workspace.is_in_view(rest)):
            self._end((piece,))
        elif piece not in self._drawn and not is_held and was != rest and not workspace.is_in_view(was):
            if rest and not rest.is_on_table:
                self.pop_in(piece, now)
        elif piece in self._drawn or (was and (is_held or was != rest)):
            target = workspace.pose(piece)
            source = self._drawn.get(piece) or (workspace.seen(was) if was else target)
            if self._animated and source != target and (is_held or was != rest or piece not in self.glides):
                self._end(workspace.jigsaw.group(piece))
                self.glides[piece] = Glide.between(source, target, now)

    def _end(self, pieces: Iterable[int]) -> None:
        for piece in self.glides.keys() & pieces:
            del self.glides[piece]

    def _bundle(self, piece: int, side: int) -> Bundle:
        if (bundle := self._bundles.get(piece)) and bundle.side == side:
            return bundle
        workspace, at = self._workspace, self._workspace.table.at
        is_lifted = piece in workspace.carried
        group = workspace.jigsaw.group(piece)
        places = (
            workspace.carried if is_lifted else {each: at.get(each, 0) - at.get(piece, 0j) for each in group}
        )
        looks = self._cache.looks(workspace.table.stacked(places), side, is_lifted)
        self._bundles[piece] = Bundle(self._cache, looks, places)
        return self._bundles[piece]
