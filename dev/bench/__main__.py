"""`./build.sh bench`: measures the built site in Chromium, and prints a Markdown table."""

import argparse
import sys
from pathlib import Path

from dev import needs
from dev.bench import report
from game.tools.errors import ToolError

PARTS = (
    "bytes",
    "start",
    "ways",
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
    "wall",
    "comments",
    "beside",
)


def _runs(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= 100):
        raise argparse.ArgumentTypeError(f"{text!r} is not a number from 1 to 100")
    return int(text)


def _site(text: str) -> Path:
    if not Path(text, "lightplay.js").is_file():
        raise argparse.ArgumentTypeError(f"{text} is not a built site: it has no lightplay.js")
    return Path(text)


def main() -> int:
    parser = argparse.ArgumentParser(prog="./build.sh bench", description=__doc__)
    parser.add_argument("--only", choices=PARTS, action="append", help="measure this part; may be repeated")
    parser.add_argument("--runs", type=_runs, default=5, metavar="N", help="runs for each median (5)")
    parser.add_argument("--beside", type=_site, metavar="DIR", help="another built site, to compare with")
    args = parser.parse_args()
    if "beside" in (args.only or ()) and not args.beside:
        parser.error("--only beside needs the site to compare with: add --beside DIR")
    needs.node()
    needs.chromium()
    try:
        print(report.measure(args.only or PARTS, args.runs, args.beside))
    except ToolError as error:
        sys.exit(f"./build.sh bench: {error}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
