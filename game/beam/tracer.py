"""The one tracer: where the light goes on a board."""

from collections import Counter
from typing import NamedTuple

from game.beam.board import Board
from game.beam.pieces import PIECES, Cell, Ray


class Trace(NamedTuple):
    """Every ray here is light that leaves its cell for the next one."""

    outcome: str  # "target", "loop", "wall" or "limit"
    onward: dict[Ray, list[Ray]]  # what each ray becomes, nearest to a source first
    lit: list[Cell]  # each cell that light enters, once, in the same order
    received: dict[Cell, int]  # for each target, all the light that it gets, mixed
    content: list[Cell]  # the targets that get what they want

    @property
    def won(self) -> bool:
        return self.outcome == "target"

    def useful_rays(self) -> frozenset[Ray]:
        """The light that goes on to reach a target. Two wins differ only if this does."""
        parents: dict[Ray, list[Ray]] = {}
        for ray, children in self.onward.items():
            for child in children:
                parents.setdefault(child, []).append(ray)
        pending = [ray for ray in self.onward if ahead(ray) in self.received]
        useful = set(pending)
        while pending:
            fresh = [parent for parent in parents.get(pending.pop(), ()) if parent not in useful]
            useful.update(fresh)
            pending += fresh
        return frozenset(useful)


def ahead(ray: Ray) -> Cell:
    (x, y), (dx, dy), _ = ray
    return x + dx, y + dy


def step(board: Board, ray: Ray) -> list[Ray]:
    """What a ray becomes in the next cell."""
    (x, y), direction, colour = ray
    x += direction[0]
    y += direction[1]
    cols, rows, symbols = board
    if 0 <= x < cols and 0 <= y < rows:
        return PIECES[symbols[y * cols + x]].route(Ray((x, y), direction, colour), board.twin)
    return []


def trace(board: Board, limit: int | None = None) -> Trace:
    """Follows all light to its end, or for at most `limit` steps from its source."""
    onward: dict[Ray, list[Ray]] = {}
    lit: dict[Cell, None] = {}
    received = dict.fromkeys(board.find("target"), 0)
    front, steps = board.first_rays(), 0
    while front and steps != limit:
        for ray in front:
            onward[ray] = step(board, ray)
            cell = ahead(ray)
            if board.holds(cell):
                lit[cell] = None
            if cell in received:
                received[cell] |= ray.colour
            for child in onward[ray]:
                lit[child.cell] = None
        front = list(dict.fromkeys(child for ray in front for child in onward[ray] if child not in onward))
        steps += 1

    content = [cell for cell, colour in received.items() if board.piece(cell).is_lit_by(colour)]
    if front:
        outcome = "limit"
    elif received and len(content) == len(received):
        outcome = "target"
    else:
        outcome = "loop" if _has_cycle(onward) else "wall"
    return Trace(outcome, onward, list(lit), received, content)


def _has_cycle(onward: dict[Ray, list[Ray]]) -> bool:
    """Peels off rays that nothing leads to. Beams that only merge peel away; a loop remains."""
    parents = Counter(child for children in onward.values() for child in children)
    peeled = [ray for ray in onward if ray not in parents]
    for ray in peeled:
        for child in onward[ray]:
            parents[child] -= 1
            if not parents[child]:
                peeled.append(child)
    return len(peeled) < len(onward)
