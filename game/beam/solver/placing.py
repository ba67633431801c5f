"""The exact solver for boards with a stock.

In any win, a tree of light runs from the sources to the targets with one leaf for each need. The search grows
such trees, a beam at a time, and lets all other light go: each beam that it keeps is *promised* a need. A
piece is decided when promised light meets it, and a cell that such light crosses stays open that way. Once
every need is met, the tracer judges, and stray light that spoils a target is dealt with. It tries one move
more each round, so the first win is a shortest.
"""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from game.beam.board import Board, Move, Place, TakeBack, Turn, TurnPlaced
from game.beam.pieces import EMPTY, PIECES, Cell, Ray
from game.beam.solver.segments import Gap, Lanes, Segments, spoils
from game.beam.tracer import Trace, ahead, trace
from game.beam.work import Work

_STEPS_A_PAUSE = 2_000
_STEPS_A_NODE, _STEPS_A_RAY = 16, 8  # as in `game.beam.solver`

Verdict = tuple[bool | None, int | None, list[Move], bool | None]


class _Choices(NamedTuple):
    """Of the pieces so far."""

    symbols: dict[int, str]  # by the cell's bit: what was placed, and the board's own as they are to lie
    placed: int
    mirrors: int  # left in the stock
    splitters: int
    prisms: int
    moves: int

    def placeable(self, gap: Gap, crossed: int) -> str:
        """The symbols that would change this light, and none that has `crossed` the cell already."""
        options = "/\\" if self.mirrors and not crossed & gap.either else ""
        if self.splitters and not crossed & gap.along:
            options += "|" if gap.along == gap.bit else "-"
        return options + "pq" if self.prisms and gap.not_green & ~crossed else options


# The promised beams, of which the first is followed next; the choices; the crossings of the tree so far,
# its segments, and the needs still unmet; and how many more beams could be let go.
_Tree = tuple[tuple[int, ...], _Choices, int, int, int, int]


class Placing:
    def __init__(
        self, board: Board, placed: Collection[Cell] = (), paths: int = 1, prunes: bool = False
    ) -> None:
        """It looks for as many light `paths` as asked. If it `prunes`, it skips trees that cannot win.

        The generator prunes only with prisms: its other boards depend on where its budget ran out.
        """
        self._position, self._paths = board, paths
        self._board = bare = board.put(dict.fromkeys(placed, EMPTY)).stocked("")
        self._segments = segments = Segments(bare)
        self._lying = {segments.bit(cell): board.piece(cell).kind for cell in placed}  # these cost no move
        self._lying_mask = sum(self._lying)
        kinds = [*(PIECES[symbol].kind for symbol in board.stock), *self._lying.values()]
        self._first = _Choices({}, 0, kinds.count("mirror"), kinds.count("splitter"), kinds.count("prism"), 0)
        # A splitter makes one beam more for each colour that reaches it, and a prism two of a white one.
        has_prisms = bool(self._first.prisms or bare.find("prism"))
        colours = 4 if has_prisms else 1 + len({bare.symbol(cell) for cell in bare.find("filter")})
        splitters = self._first.splitters + len(bare.find("splitter"))
        dispersed = 2 * (len(segments.starts) + splitters) if has_prisms else 0
        self._spare = len(segments.starts) + colours * splitters + dispersed - segments.all_needs.bit_count()
        self._lanes = Lanes(segments.lanes(has_prisms)) if prunes else None
        self._steps = self._limit = 0
        self._was_cut = False
        self._best: _Choices | None = None
        self.light_paths: list[frozenset[Ray]] = []

    def run(self, budget: int) -> Work[Verdict]:
        for limit in range(len(self._board.symbols) + 1):
            self._limit, self._was_cut = limit, False
            if not (yield from self._round(budget)):
                return None, None, [], None
            if self._best or not self._was_cut:
                break
        if self._best is None:
            return False, None, [], False
        best, unique = self._best, None
        if self._paths > 1:
            self._limit = len(self._board.symbols)
            is_complete = yield from self._round(budget, to_count=True)
            unique = False if len(self.light_paths) > 1 else True if is_complete else None
        return True, best.moves, self._moves_to(self._laid(best)), unique

    def _round(self, budget: int, to_count: bool = False) -> Work[bool]:
        """Whether it ended within the budget."""
        trees, pause = self._roots(), self._steps + _STEPS_A_PAUSE
        while trees:
            self._steps += _STEPS_A_NODE
            tree = trees.pop()
            if tree[0]:
                self._grow(tree, trees)
            elif not tree[4]:
                self._judge(tree, trees, to_count)
                if len(self.light_paths) >= (self._paths if to_count else 1):
                    return True
            if self._steps >= budget:
                return not trees
            if self._steps >= pause:
                pause = self._steps + _STEPS_A_PAUSE
                yield
        return True

    def _roots(self) -> list[_Tree]:
        needs = self._segments.all_needs
        return [
            (beams, self._first, 0, 0, needs, spare)
            for beams, spare in _kept(self._segments.starts, self._spare, needs.bit_count())
        ]

    def _grow(self, tree: _Tree, trees: list[_Tree]) -> None:
        """Follows the first beam, and adds a tree for each thing that could become of it."""
        beams, choices, crossed, seen, unmet, spare = tree
        if seen >> beams[0] & 1:
            return
        segments, (symbols, placed, mirrors, splitters, prisms, moves) = self._segments, choices
        in_stock = mirrors + splitters + prisms
        seen, others, (gaps, _, needs, end) = seen | 1 << beams[0], beams[1:], segments[beams[0]]
        room = unmet.bit_count() - len(others)  # for beams that this one becomes
        taken = placed | self._lying_mask
        if self._lanes is not None:
            if not all(segments.could_meet(beam) & unmet for beam in beams):
                return
            short = self._lanes.pieces_short(taken)
            if short > min(in_stock, self._limit - moves):
                self._was_cut |= short <= in_stock
                return
        wanting, lines = self._wanting(others, taken, unmet)
        pieces_left, moves_left = in_stock - wanting, self._limit - moves - wanting

        def go_on(
            ray: Ray, symbol: str, after: _Choices | None, pieces: int, spend: int, bit: int = 0
        ) -> None:
            """With no piece or no move to spare, only beams that want none are worth keeping."""
            kept = exits = segments.exits(ray, symbol)
            if pieces <= 0 or spend <= 0:
                kept = [each for each in exits if not self._wants_piece(each, taken | lines | bit, unmet)]
                self._was_cut |= pieces > 0 and len(kept) < len(exits)
            for new, still_spare in _kept(kept, spare - len(exits) + len(kept), room):
                after = after or self._with(choices, bit, symbol)
                trees.append((new + others, after, crossed, seen, unmet, still_spare))

        if pieces_left < 0:
            return
        for gap in gaps:
            bit, along, _, not_green, ray = gap
            if bit & placed:
                go_on(ray, symbols[bit], choices, pieces_left, moves_left)
                return
            if pieces_left + (helps := bool(bit & lines)) > 0:
                for symbol in choices.placeable(gap, crossed):
                    cost = self._lying.get(bit) != PIECES[symbol].kind
                    if moves_left + helps < cost:
                        self._was_cut = True
                    else:
                        go_on(ray, symbol, None, pieces_left - 1 + helps, moves_left - cost + helps, bit)
            crossed |= along | not_green
        if needs & unmet:
            trees.append((others, choices, crossed, seen, unmet & ~needs, spare))
        elif end:
            bit, symbol = segments.bit(end.cell), self._board.symbol(end.cell)
            for way in (symbols[bit],) if bit in symbols else (PIECES[symbol].turned, symbol):
                cost = bit not in symbols and way != symbol
                if moves_left < cost:
                    self._was_cut = True
                else:
                    after = _Choices(symbols | {bit: way}, placed, mirrors, splitters, prisms, moves + cost)
                    go_on(end, way, after, pieces_left, moves_left - cost)

    def _wants_piece(self, beam: int, taken: int, unmet: int) -> bool:
        _, mask, needs, end = self._segments[beam]
        return not (mask & taken or needs & unmet or end)

    def _wanting(self, beams: tuple[int, ...], taken: int, unmet: int) -> tuple[int, int]:
        """How many of these want a piece that none of the rest can share, and the cells on their ways."""
        count = lines = 0
        for beam in beams:
            if self._wants_piece(beam, taken | lines, unmet):
                count, lines = count + 1, lines | self._segments[beam].mask
        return count, lines

    def _with(self, choices: _Choices, bit: int, symbol: str) -> _Choices:
        symbols, placed, mirrors, splitters, prisms, moves = choices
        kind = PIECES[symbol].kind
        if kind == "mirror":
            mirrors -= 1
        elif kind == "splitter":
            splitters -= 1
        else:
            prisms -= 1
        moves += self._lying.get(bit) != kind
        return _Choices(symbols | {bit: symbol}, placed | bit, mirrors, splitters, prisms, moves)

    def _laid(self, choices: _Choices) -> Board:
        return self._board.put({self._segments.cell(bit): each for bit, each in choices.symbols.items()})

    def _judge(self, tree: _Tree, trees: list[_Tree], to_count: bool) -> None:
        """Every need is met. What is left to decide is what stray light meets."""
        _, choices, crossed, *_ = tree
        light = trace(board := self._laid(choices))
        self._steps += _STEPS_A_RAY * len(light.onward)
        if light.won:
            self.light_paths += {light.useful_rays()}.difference(self.light_paths)
            self._best = self._best or choices
        segments = self._segments
        for ray in (light.onward if to_count else ()) if light.won else _spoiling(board, light):
            cell = ahead(ray)
            if not board.holds(cell) or (bit := segments.bit(cell)) in choices.symbols:
                continue
            gap = segments.gap(ray._replace(cell=cell))
            for after in self._changes(choices, gap, crossed):
                if after.moves <= self._limit:
                    trees.append(((), after, crossed, 0, 0, 0))
                else:
                    self._was_cut = True
            # Those that follow leave this cell as it is.
            if board.piece(cell).turned:
                choices = choices._replace(symbols=choices.symbols | {bit: board.symbol(cell)})
            crossed |= gap.along | gap.not_green

    def _changes(self, choices: _Choices, gap: Gap, crossed: int) -> Iterator[_Choices]:
        """Each way to send elsewhere a ray that enters an undecided cell."""
        piece = self._board.piece(gap.ray.cell)
        if piece.turned:
            yield choices._replace(symbols=choices.symbols | {gap.bit: piece.turned}, moves=choices.moves + 1)
        elif piece.kind == "empty":
            yield from (self._with(choices, gap.bit, symbol) for symbol in choices.placeable(gap, crossed))

    def _moves_to(self, win: Board) -> list[Move]:
        """From the position: what is to go back, and then the rest as the light meets it."""
        position = self._position
        lying = map(self._segments.cell, self._lying)
        gone = [cell for cell in lying if position.piece(cell).kind != win.piece(cell).kind]
        moves: list[Move] = [TakeBack(*cell) for cell in gone]
        differing = [cell for cell in win.turnable() if win.symbol(cell) != position.symbol(cell)]
        order = {cell: index for index, cell in enumerate(trace(win).lit)}
        for cell in sorted(differing, key=lambda cell: order.get(cell, len(order))):
            if cell in gone or position.symbol(cell) == EMPTY:
                moves.append(Place(*cell, win.symbol(cell)))
            else:
                moves.append(Turn(*cell) if self._board.piece(cell).turned else TurnPlaced(*cell))
        return moves


def _kept(beams: list[int], spare: int, most: int) -> list[tuple[tuple[int, ...], int]]:
    """Each choice of one to `most` beams that lets no more than `spare` go, and what is then spare."""
    if spare < 0 or not beams:
        return []
    if len(beams) == 1:
        return [((beams[0],), spare)]
    first, *rest = beams
    alone = [((first,), spare - len(rest))] if spare >= len(rest) else []
    together = [((first, *others), left) for others, left in _kept(rest, spare, most - 1)] if most > 1 else []
    return _kept(rest, spare - 1, most) + alone + together


def _spoiling(board: Board, light: Trace) -> list[Ray]:
    """The way from a source to a target of some light that it must not get."""
    parents = {child: ray for ray, children in reversed(light.onward.items()) for child in children}
    starts = set(board.first_rays())
    way = [
        next(
            ray
            for ray in light.onward
            if ahead(ray) in light.received and spoils(board, ahead(ray), ray.colour)
        )
    ]
    while way[-1] not in starts:
        way.append(parents[way[-1]])
    return way[::-1]
