"""`./build.sh test`: sets up what the tests need, and hands its other arguments to pytest."""

import argparse
import subprocess
import sys

from dev import needs


def main() -> int:
    parser = argparse.ArgumentParser(prog="./build.sh test", description=__doc__, allow_abbrev=False)
    parser.add_argument(
        "--quick", action="store_true", help="only those that need no browser, network or compiler"
    )
    args, for_pytest = parser.parse_known_args()
    needs.virtual_desktop()
    needs.npm_packages()
    if args.quick:
        for_pytest = ["-m", "not heavy", *for_pytest]
    else:
        needs.browsers()
        needs.hugo()
        needs.exiftool()
    return subprocess.call([sys.executable, "-m", "pytest", *for_pytest])


if __name__ == "__main__":
    sys.exit(main())
