"""Lays a winning light path on an empty board: the generator's first step."""

from typing import NamedTuple

from game.beam.board import Board
from game.beam.pieces import DIRECTIONS, PIECES, WHITE, Cell, Direction, Ray, primaries, symbols
from game.beam.tracer import ahead
from game.rng import Rng

_SOURCE = {PIECES[symbol].shines: symbol for symbol in symbols("source")}
_FILTER = {PIECES[symbol].colour: symbol for symbol in symbols("filter")}
_TARGET = {PIECES[symbol].colour: symbol for symbol in symbols("target")}


class Recipe(NamedTuple):
    """What goes on a board. All but the decoys lie on the winning light."""

    cols: int
    rows: int
    mirrors: int
    decoys: int
    fixed: int = 0
    splitters: int = 0
    portals: int = 0  # pairs
    prisms: int = 0  # each has a target for every primary
    beams: int = 1  # sources that have targets of their own
    coloured: bool = False  # each of those targets wants a primary
    mixes: int = 0  # targets that want two primaries, from two more sources


class NoRoomError(Exception):
    """The path ran into a corner."""


def lay_path(recipe: Recipe, rng: Rng) -> Board:
    """A board in its winning position, with nothing but the path. Raises NoRoomError."""
    return _Layout(recipe, rng).build()


class _Layout:
    """A path is made of legs, each between two of: a source, a splitter, a prism, a target."""

    def __init__(self, recipe: Recipe, rng: Rng) -> None:
        self._recipe, self._rng = recipe, rng
        self._blank = Board.empty(recipe.cols, recipe.rows)
        self._placed: dict[Cell, str] = {}
        self._lit: set[Cell] = set()
        self._colours = rng.shuffled(_FILTER) * (recipe.beams + recipe.splitters)
        self._prisms = recipe.prisms
        count = recipe.beams + 2 * recipe.splitters + 2 * recipe.mixes + 3 * recipe.prisms
        stock = "/" * recipe.mirrors + "Z" * recipe.fixed + "".join(symbols("portal")[: recipe.portals])
        self._legs = rng.shuffled(stock[index::count] for index in range(count))

    def build(self) -> Board:
        rng = self._rng
        for _ in range(self._recipe.mixes):
            self._mix(rng.choice([colour for colour in _TARGET if len(primaries(colour)) == 2]))
        for index in range(self._recipe.beams):
            cell = self._free_cell(on_rim=True)
            direction = self._roomy(cell, list(DIRECTIONS))
            self._placed[cell] = _SOURCE[direction]
            self._branch(cell, direction, 0 if index else self._recipe.splitters)
        return self._blank.put(self._placed)

    def _branch(self, cell: Cell, direction: Direction, splitters: int) -> None:
        if self._prisms and not splitters:
            self._prisms -= 1
            self._disperse(*self._leg(cell, direction, 0))
            return
        colour = self._colours.pop() if self._recipe.coloured and not splitters else 0
        cell, (dx, dy) = self._leg(cell, direction, colour)
        self._placed[cell] = _TARGET[colour] if not splitters else "|" if dx else "-"
        if splitters:
            share = self._rng.below(splitters)
            self._branch(cell, (dy, dx), share)
            self._branch(cell, (-dy, -dx), splitters - 1 - share)

    def _disperse(self, cell: Cell, direction: Direction) -> None:
        self._placed[cell] = prism = self._rng.choice(symbols("prism"))
        for ray in PIECES[prism].route(Ray(cell, direction, WHITE), self._blank.twin):
            end, _ = self._leg(cell, ray.direction, 0)
            self._placed[end] = _TARGET[ray.colour]

    def _mix(self, colour: int) -> None:
        """Laid backwards, from the target to its sources, so that the beams are sure to meet."""
        target = self._free_cell()
        self._placed[target] = _TARGET[colour]
        for primary, direction in zip(primaries(colour), self._rng.shuffled(DIRECTIONS), strict=False):
            cell, (dx, dy) = self._leg(target, direction, primary)
            self._placed[cell] = _SOURCE[-dx, -dy]

    def _leg(self, cell: Cell, direction: Direction, colour: int) -> tuple[Cell, Direction]:
        for symbol in self._rng.shuffled(self._legs.pop() + _FILTER.get(colour, "")):
            piece = PIECES[symbol]
            cell = self._advance(cell, direction, short=piece.kind == "filter")
            self._placed[cell] = symbol
            if piece.kind == "portal":
                cell = self._free_cell(away_from=cell)
                self._placed[cell] = symbol
            elif piece.kind != "filter":
                dx, dy = direction
                direction = self._roomy(cell, [(dy, dx), (-dy, -dx)])
                rising, falling = symbols(piece.kind)
                self._placed[cell] = falling if direction == (dy, dx) else rising
        return self._advance(cell, direction), direction

    def _line(self, cell: Cell, direction: Direction) -> list[Cell]:
        line = []
        while self._blank.holds(cell := ahead(Ray(cell, direction, WHITE))) and cell not in self._placed:
            line.append(cell)
        return line

    def _roomy(self, cell: Cell, directions: list[Direction]) -> Direction:
        """A direction, the likelier the more room it has."""
        return self._pick([direction for direction in directions for _ in self._line(cell, direction)])

    def _advance(self, cell: Cell, direction: Direction, short: bool = False) -> Cell:
        line = self._line(cell, direction)
        stops = [stop for stop in line if stop not in self._lit]
        # Pieces that touch look cramped, and leave no room between them for a false trail to cross.
        stop = self._pick(stops[:2] if short else stops + [stop for stop in stops if stop != line[0]] * 2)
        self._lit.update(line[: line.index(stop)])
        return stop

    def _free_cell(self, on_rim: bool = False, away_from: Cell = (-9, -9)) -> Cell:
        cols, rows = self._blank.cols, self._blank.rows
        x, y = cell = self._rng.below(cols), self._rng.below(rows)
        if on_rim:
            x, y = cell = self._rng.choice([(0, y), (cols - 1, y), (x, 0), (x, rows - 1)])
        if cell in self._placed or cell in self._lit or abs(x - away_from[0]) + abs(y - away_from[1]) < 3:
            raise NoRoomError
        return cell

    def _pick(self, choices: list[Cell]) -> Cell:
        if not choices:
            raise NoRoomError
        return self._rng.choice(choices)
