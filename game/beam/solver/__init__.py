"""An exact solver: whether a board can be won, in how few taps, and along how many light paths.

It is a best-first search that decides pieces as the light meets them. At each node a relaxed
puzzle, in which an undecided piece may face both ways at once, gives a lower bound on the taps
and a likely win. Only the tracer can accept a win.
"""

from collections.abc import Collection
from heapq import heappop, heappush
from typing import NamedTuple

from game.beam.board import Board, Move, Place, Turn
from game.beam.network import Network
from game.beam.pieces import Cell, Ray, primaries
from game.beam.solver.placing import Placing
from game.beam.tracer import ahead, trace
from game.beam.work import Work

BUDGET = 5_000_000  # steps of light, counted and not timed, so that every machine answers alike
_STEPS_A_PAUSE = 2_000
_STEPS_A_NODE = 20  # a node's fixed cost, and a traced ray's, in the same measure
_STEPS_A_RAY = 8

# On a board of only these, light can run any segment backwards to the same effect. A best path then
# never pays twice for one piece, which allows a tighter bound.
_REVERSIBLE = {"wall", "mirror", "fixed", "source", "target", "portal"}


class Solution(NamedTuple):
    """None stands for "unknown": the budget ran out first."""

    solvable: bool | None
    par: int | None
    taps: list[Move]  # the shortest win found, in the order that the light meets them
    unique: bool | None  # whether there is exactly one winning light path

    @property
    def turns(self) -> list[Turn]:
        """The taps on the board's own pieces."""
        return [tap for tap in self.taps if isinstance(tap, Turn)]

    @property
    def places(self) -> list[Place]:
        return [tap for tap in self.taps if isinstance(tap, Place)]


class _Outlook(NamedTuple):
    """The relaxed puzzle, solved."""

    taps: int  # at least this many more
    paths: list[list[tuple[int, bool]]]  # to each need, dearest first: (piece, turned) from the source on


def solve(
    board: Board, count_paths: bool = False, budget: int = BUDGET, placed: Collection[Cell] = ()
) -> Work[Solution]:
    """`placed` are the cells whose pieces came from the stock. They turn and go back for nothing."""
    if board.stock or placed:
        return Solution(*(yield from Placing(board, placed, 1 + count_paths, prunes=True).run(budget)))
    network = Network(board)
    yield from network.explore()
    return (yield from Search(network, count_paths).run(budget))


class Search:
    """A node is two masks of decided pieces: those `kept` as they are, and those `turned`."""

    def __init__(self, network: Network, count_paths: bool) -> None:
        self._network = network
        self._count_paths = count_paths
        self._steps = 0
        self._tried: set[int] = set()
        self._best: list[Move] | None = None
        self.light_paths: set[frozenset[Ray]] = set()
        pieces = network.board.pieces()
        self._reversible = all(piece.kind in _REVERSIBLE for piece in pieces.values())

        # A need is a target and one primary that it wants, or 0 for any light.
        wants = {cell: piece.colour for cell, piece in pieces.items() if piece.kind == "target"}
        self._need_count = sum(len(primaries(colour)) or 1 for colour in wants.values())
        self._meets: dict[int, list[tuple[Cell, int]]] = {}
        self._spoilers: set[int] = set()
        for stop, ray in enumerate(network.rays):
            if not network.bits[stop]:
                cell = ahead(ray)
                if wants[cell] and ray.colour & ~wants[cell]:
                    self._spoilers.add(stop)
                else:
                    self._meets[stop] = [(cell, part) for part in primaries(wants[cell] & ray.colour) or [0]]

    def run(self, budget: int) -> Work[Solution]:
        queue = [] if self._too_few_beams() else [(0, 0, 0, 0)]
        pause = _STEPS_A_PAUSE
        while queue and not self._has_no_use_for(queue[0][0]) and self._steps < budget:
            _, depth, kept, turned = heappop(queue)
            bound, piece = self._examine(kept, turned)
            if piece:
                heappush(queue, (bound, depth - 1, kept | piece, turned))
                heappush(queue, (max(bound, turned.bit_count() + 1), depth - 1, kept, turned | piece))
            if self._steps >= pause:
                pause = self._steps + _STEPS_A_PAUSE
                yield

        if self._best is None:
            return Solution(None, None, [], None) if queue else Solution(False, None, [], False)
        shortest = not queue or queue[0][0] >= len(self._best)
        unique = False if len(self.light_paths) > 1 else None if queue else True
        return Solution(True, len(self._best) if shortest else None, self._best, unique)

    def _too_few_beams(self) -> bool:
        """The relaxed puzzle lets one beam light any number of targets, but each needs its own."""
        network = self._network
        forks: dict[int, tuple[set[frozenset[int]], set[frozenset[int]]]] = {}
        for bit, exits in zip(network.bits, network.exits, strict=True):
            for found, stops in zip(forks.setdefault(bit, (set(), set())), exits, strict=True):
                found.add(frozenset(stops))
        gains = (
            max(sum(len(stops) - 1 for stops in found if stops) for found in either_way)
            for either_way in forks.values()
        )
        return len(network.starts) + sum(gains) < self._need_count

    def _has_no_use_for(self, bound: int) -> bool:
        """Whether wins of `bound` taps or more would add nothing to the answer."""
        counting = self._count_paths and len(self.light_paths) < 2
        return self._best is not None and bound >= len(self._best) and not counting

    def _examine(self, kept: int, turned: int) -> tuple[int, int]:
        """A lower bound for this node, and the piece to decide next: 0 if it leads no further."""
        self._steps += _STEPS_A_NODE
        if self._spoilers and not self._spoilers.isdisjoint(self._certain_stops(kept, turned)):
            return 0, 0
        outlook = self._relax(kept, turned)
        if outlook is None:
            return 0, 0
        bound = turned.bit_count() + outlook.taps
        undecided = [use for path in outlook.paths for use in path if not use[0] & (kept | turned)]
        to_keep = sum({piece for piece, is_turned in undecided if not is_turned})
        to_turn = sum({piece for piece, is_turned in undecided if is_turned})
        # Deciding a piece that is wanted both ways is the quickest way to expose a false hope.
        clash = next((piece for piece, _ in undecided if piece & to_keep & to_turn), 0)
        if clash:
            return bound, clash
        if not self._has_no_use_for((turned | to_turn).bit_count()):
            self._try(turned | to_turn)
        return bound, undecided[0][0] if undecided else self._stray_piece(kept, turned)

    def _relax(self, kept: int, turned: int) -> _Outlook | None:
        """Spreads light in rounds, each of which may turn the pieces that the last one reached."""
        bits, exits, meets = self._network.bits, self._network.exits, self._meets
        came_from: dict[int, tuple[int, bool] | None] = dict.fromkeys(self._network.starts)
        met: dict[tuple[Cell, int], int] = {}
        front, free, taps = list(came_from), turned, 0
        while front:
            waiting = []
            for stop in front:
                bit = bits[stop]
                if not bit:
                    for need in meets.get(stop, ()):
                        met.setdefault(need, stop)
                    continue
                for is_turned in (False,) if not bit & free else (True,) if bit & turned else (False, True):
                    for following in exits[stop][is_turned]:
                        if following not in came_from:
                            came_from[following] = (stop, is_turned)
                            front.append(following)
                if not bit & (kept | free):
                    waiting.append(stop)
            self._steps += len(front)
            if len(met) == self._need_count:
                return _Outlook(taps, [self._path_to(stop, came_from) for stop in reversed(met.values())])
            front, taps = [], taps + 1
            for stop in waiting:
                if not self._reversible:
                    free |= bits[stop]
                for following in exits[stop][True]:
                    if following not in came_from:
                        came_from[following] = (stop, True)
                        front.append(following)
        return None

    def _path_to(self, stop: int, came_from: dict[int, tuple[int, bool] | None]) -> list[tuple[int, bool]]:
        path = []
        while link := came_from[stop]:
            stop, is_turned = link
            path.append((self._network.bits[stop], is_turned))
        self._steps += len(path)
        return path[::-1]

    def _certain_stops(self, kept: int, turned: int) -> list[int]:
        """Where light arrives whatever becomes of the undecided pieces."""
        network = self._network
        stops, seen = list(network.starts), set(network.starts)
        for stop in stops:
            if network.bits[stop] & (kept | turned):
                fresh = [other for other in network.open_exits(stop, kept, turned) if other not in seen]
                seen.update(fresh)
                stops += fresh
        self._steps += len(stops)
        return stops

    def _stray_piece(self, kept: int, turned: int) -> int:
        """An undecided piece whose light no target needs, but which could still send it to one."""
        network = self._network
        seen: set[int] = set()
        for origin in self._certain_stops(kept, turned):
            if network.bits[origin] & ~(kept | turned):
                pending = [origin]
                while pending:
                    stop = pending.pop()
                    self._steps += 1
                    if not network.bits[stop]:
                        return network.bits[origin]
                    if stop not in seen:
                        seen.add(stop)
                        pending += network.open_exits(stop, kept, turned)
        return 0

    def _try(self, turned: int) -> None:
        if turned in self._tried:
            return
        self._tried.add(turned)
        taps = set(self._network.cells(turned))
        light = trace(self._network.board.turn(taps))
        self._steps += _STEPS_A_RAY * len(light.onward)
        if light.won:
            self.light_paths.add(light.useful_rays())
            needed: list[Move] = [Turn(*cell) for cell in light.lit if cell in taps]
            if self._best is None or len(needed) < len(self._best):
                self._best = needed
