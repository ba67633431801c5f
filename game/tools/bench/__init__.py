"""`lightplay bench`: measures the built site in Chromium, and prints a Markdown table."""

import argparse
import importlib.util
from typing import Any

from game.tools.errors import ToolError

PARTS = ("bytes", "start", "frames", "memory", "saves", "solver")


def add_commands(subparsers: Any) -> None:
    parser = subparsers.add_parser("bench", help="measure weight, start-up and smoothness in Chromium")
    parser.add_argument("--only", choices=PARTS, action="append", help="measure this part; may be repeated")
    parser.add_argument("--runs", type=_runs, default=5, metavar="N", help="runs for each median (5)")
    parser.set_defaults(run=_bench)


def _runs(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= 100):
        raise argparse.ArgumentTypeError(f"{text!r} is not a number from 1 to 100")
    return int(text)


def _bench(args: argparse.Namespace) -> int:
    if not importlib.util.find_spec("playwright"):
        raise ToolError("The benchmark drives Chromium with Playwright: pip install playwright")
    from game.tools.bench import report

    print(report.measure(args.only or PARTS, args.runs))
    return 0
