"""`lightplay levels`: trace, solve, check and generate Beam level files."""

import argparse
import json
import re
import secrets
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import chardet
from tqdm import tqdm

from game.beam.board import MAX_SIDE, Board
from game.beam.difficulty import measure
from game.beam.generator import (
    DIFFICULTIES,
    EFFORT,
    EXTRAS,
    MIN_SIDE,
    TooCrowdedError,
    generate,
    recipe_for,
    sparse,
)
from game.beam.level_file import MAX_BYTES, Level, LevelError, read_levels, write_levels
from game.beam.network import Network
from game.beam.rules import moves
from game.beam.solver import BUDGET, Solution, solve
from game.beam.tracer import trace
from game.beam.work import finish
from game.rng import Rng
from game.tools.errors import ToolError

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "gb18030", "cp1252")
_UNKNOWN = "unknown: the search budget ran out"


def add_commands(subparsers: Any) -> None:
    parser = subparsers.add_parser("levels", help="trace, solve, check or generate Beam levels")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, run: Callable[[argparse.Namespace], int], summary: str) -> Any:
        added = commands.add_parser(name, help=summary, description=summary.capitalize() + ".")
        added.set_defaults(run=run)
        return added

    tracing = command("trace", _trace, "show where the light goes on each board")
    solving = command("solve", _solve, "find each board's fewest moves")
    checking = command("check", _check, "validate a pack: every board can be won, and none is won already")
    for reading in (tracing, solving, checking):
        reading.add_argument("file", type=Path, metavar="FILE", help="a level file")
    for listing in (tracing, solving):
        listing.add_argument("--json", action="store_true", help="print a JSON list, one item a board")
    tracing.add_argument("--limit", type=_count, metavar="STEPS", help="stop the light after so many cells")
    for searching in (solving, checking):
        searching.add_argument(
            "--budget", type=_count, default=BUDGET, metavar="STEPS", help="for each board (%(default)s)"
        )

    option = command("generate", _generate, "write a new pack").add_argument
    option("file", type=Path, nargs="?", metavar="FILE", help="a new file (default: standard output)")
    option("--count", type=_count, default=10, metavar="N", help="how many levels (%(default)s)")
    option("--difficulty", choices=list(DIFFICULTIES), default="medium", help="(%(default)s)")
    option("--size", type=_size, metavar="COLSxROWS", help="default: 6x6 to 9x9, by difficulty")
    option("--pieces", type=_extras, metavar="LIST", help=f"mirror, or any of {','.join(EXTRAS)}")
    option(
        "--stock",
        type=_stock,
        metavar="N",
        help=f"sparse boards, with 1 to {sparse.MOST_PIECES} pieces to place",
    )
    option("--seed", help="any text; the same seed gives the same pack")
    option("--effort", type=_count, default=EFFORT, metavar="N", help="decoys to try a level (%(default)s)")


def load_checked(path: Path) -> str:
    """An author's pack as clean text. Raises ToolError unless every board is a puzzle."""
    levels = _read(path)
    _solve_all(path, levels, BUDGET, count_paths=False)
    return write_levels(levels)


def decode(data: bytes) -> str:
    """Raises UnicodeDecodeError."""
    return data.decode(
        chardet.detect(data, include_encodings=_ENCODINGS, no_match_encoding="utf-8")["encoding"] or "utf-8"
    )


def _read(path: Path) -> list[Level]:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise ToolError(f"{path}: the file is over 1 MB, the limit for a level file")
        return read_levels(decode(data))
    except OSError as error:
        raise ToolError(f"{path}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise ToolError(f"{path}: this cannot be read as text: save it as UTF-8") from error
    except LevelError as error:
        raise ToolError(f"{path}: {error}") from error


def _name(number: int, level: Level) -> str:
    return f"level {number}" + (f" “{level.title}”" if level.title else "")


def _solve_all(path: Path, levels: list[Level], budget: int, count_paths: bool) -> list[Solution]:
    solutions, faults = [], []
    for number, level in enumerate(_progress(levels), start=1):
        solutions.append(solution := finish(solve(level.board, count_paths, budget)))
        where = f"{path}: line {level.line}: {_name(number, level)}"
        if solution.solvable is False:
            faults.append(f"{where} is unsolvable: no moves light every target")
        elif solution.par == 0:
            faults.append(f"{where} is already solved: turn a mirror out of place")
        elif solution.solvable is None:
            print(f"Warning: {where}: whether it can be won is {_UNKNOWN}", file=sys.stderr)
    if faults:
        raise ToolError("\n".join(faults))
    return solutions


def _progress(items: Any) -> Any:
    return tqdm(items, unit="level", delay=1, leave=False, disable=None)


def _trace(args: argparse.Namespace) -> int:
    levels = _read(args.file)
    traces = [trace(level.board, args.limit) for level in levels]
    if args.json:
        print(json.dumps([{"outcome": light.outcome, "lit": light.lit} for light in traces]))
        return 0
    for number, (level, light) in enumerate(zip(levels, traces, strict=True), start=1):
        pieces = level.board.pieces()
        shown = level.board.put({cell: "+" for cell in light.lit if cell not in pieces})
        print(f"{_name(number, level)}: {light.outcome}", *shown.grid, sep="\n  ")
    return 0


def _solve(args: argparse.Namespace) -> int:
    levels = _read(args.file)
    solutions = [finish(solve(level.board, not args.json, args.budget)) for level in _progress(levels)]
    if args.json:
        print(json.dumps([_as_json(solution) for solution in solutions]))
        return 0
    for number, (level, solution) in enumerate(zip(levels, solutions, strict=True), start=1):
        steps = {
            "place": " ".join(f"{symbol} at ({x},{y})" for x, y, symbol in solution.places),
            "tap": " ".join(f"({x},{y})" for x, y in solution.turns),
        }
        told = (f"{verb} {cells}" for verb, cells in steps.items() if cells)
        print(f"{_name(number, level)}: {_verdict(solution)}", *told, sep="; ")
    return 0


def _as_json(solution: Solution) -> dict[str, object]:
    if solution.solvable and solution.par is None:
        solution = Solution(None, None, [], None)
    places = {"places": solution.places} if solution.places else {}
    return {"solvable": solution.solvable, "par": solution.par, "taps": solution.turns, **places}


def _verdict(solution: Solution) -> str:
    if not solution.solvable:
        return _UNKNOWN if solution.solvable is None else "unsolvable"
    par = f"par unknown, at most {len(solution.taps)}" if solution.par is None else f"par {solution.par}"
    paths = {True: "one light path", False: "several light paths", None: "light paths not counted"}
    return f"{par}, {paths[solution.unique]}"


def _score(board: Board, solution: Solution) -> int:
    won = moves.played(board, solution.taps)
    return sparse.score(board, won) if board.stock else finish(measure(Network(won))).score


def _check(args: argparse.Namespace) -> int:
    levels = _read(args.file)
    solutions = _solve_all(args.file, levels, args.budget, count_paths=True)
    for number, (level, solution) in enumerate(zip(levels, solutions, strict=True), start=1):
        score = f", difficulty {_score(level.board, solution)}" if solution.solvable else ""
        print(f"{_name(number, level)}: {_verdict(solution)}{score}")
    print(f"{args.file}: {len(levels)} level{'s' if len(levels) > 1 else ''}, no faults")
    return 0


def _generate(args: argparse.Namespace) -> int:
    if args.file and args.file.exists():
        raise ToolError(f"{args.file} exists already; name a new file")
    seed = secrets.token_hex(4) if args.seed is None else args.seed
    boards = []
    for number in _progress(range(args.count)):
        rng = Rng("pack", seed, number)
        try:
            if args.stock:
                kit = sparse.kit_for(args.stock, args.pieces or set(), rng)
                boards.append(finish(sparse.generate(kit, args.size or (7, 7), rng)))
            else:
                recipe = recipe_for(args.difficulty, rng, args.size, args.pieces)
                boards.append(finish(generate(recipe, rng, args.effort)))
        except TooCrowdedError as error:
            raise ToolError(f"{error}; choose a larger --size or fewer --pieces") from error
    boards.sort(key=lambda board: _score(board, finish(solve(board))))
    text = f"; Generated from seed {json.dumps(seed)}\n\n" + write_levels(Level(board) for board in boards)
    if args.file:
        try:
            args.file.write_text(text, encoding="utf-8")
        except OSError as error:
            raise ToolError(f"{args.file}: {error.strerror}") from error
    else:
        print(text, end="")
    return 0


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"expected a whole number from 1, not {text!r}")
    return int(text)


def _stock(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= sparse.MOST_PIECES):
        raise argparse.ArgumentTypeError(f"expected 1 to {sparse.MOST_PIECES} pieces, not {text!r}")
    return int(text)


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d+)(?:[x×](\d+))?", text.lower())
    cols, rows = (int(match[1]), int(match[2] or match[1])) if match else (0, 0)
    if min(cols, rows) < MIN_SIDE or max(cols, rows) > MAX_SIDE:
        raise argparse.ArgumentTypeError(f"expected sides of {MIN_SIDE} to {MAX_SIDE}, as in 9x7: {text!r}")
    return cols, rows


def _extras(text: str) -> set[str]:
    kinds = {kind.strip() for kind in text.split(",")} - {"mirror"}
    if unknown := kinds.difference(EXTRAS):
        raise argparse.ArgumentTypeError(f"no such piece as {min(unknown)!r}; use {', '.join(EXTRAS)}")
    return kinds
