"""`lightplay bench`: measures the built site in Chromium, and prints a Markdown table."""

import argparse
import importlib.util
from pathlib import Path
from typing import Any

from game.tools.errors import ToolError

PARTS = (
    "bytes",
    "start",
    "post",
    "edit",
    "frames",
    "memory",
    "crowd",
    "saves",
    "limits",
    "thousand",
    "solver",
    "photos",
    "beside",
)


def add_commands(subparsers: Any) -> None:
    parser = subparsers.add_parser("bench", help="measure weight, start-up and smoothness in Chromium")
    parser.add_argument("--only", choices=PARTS, action="append", help="measure this part; may be repeated")
    parser.add_argument("--runs", type=_runs, default=5, metavar="N", help="runs for each median (5)")
    parser.add_argument("--beside", type=_site, metavar="DIR", help="another built site, to compare with")
    parser.set_defaults(run=_bench)


def _runs(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= 100):
        raise argparse.ArgumentTypeError(f"{text!r} is not a number from 1 to 100")
    return int(text)


def _site(text: str) -> Path:
    if not Path(text, "lightplay.js").is_file():
        raise argparse.ArgumentTypeError(f"{text} is not a built site: it has no lightplay.js")
    return Path(text)


def _bench(args: argparse.Namespace) -> int:
    if "beside" in (args.only or ()) and not args.beside:
        raise ToolError("--only beside needs the site to compare with: add --beside DIR")
    if not all(map(importlib.util.find_spec, ("playwright", "psutil"))):
        raise ToolError("The benchmark drives Chromium with Playwright: pip install playwright psutil")
    from game.tools.bench import report

    print(report.measure(args.only or PARTS, args.runs, args.beside))
    return 0
