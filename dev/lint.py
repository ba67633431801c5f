"""`./build.sh lint`: style, types and layers. Every check runs, even after one has failed."""

import subprocess
import sys
from pathlib import Path

from dev import needs

PYTHON_CHECKS = ["ruff check .", "ruff format --check .", "mypy", "lint-imports --no-cache --no-logo"]
JAVASCRIPT_CHECKS = ["eslint .", "tsc -p .", "tsc -p static/src/worker", "tsc -p plugin"]
JAVASCRIPT_CHECKS += [
    "stylelint static/src/**/*.css",
    "prettier --check static game plugin tests/js !plugin/hugo eslint.config.js",
]


def _in_this_environment(program: str, *arguments: str) -> list[str]:
    return [str(Path(sys.executable).with_name(program)), *arguments]


def main() -> int:
    needs.npm_packages()
    needs.actionlint()
    commands = {check: _in_this_environment(*check.split()) for check in PYTHON_CHECKS}
    commands |= {
        check: [needs.program("npm"), "exec", "--no", "--", *check.split()] for check in JAVASCRIPT_CHECKS
    }
    commands["actionlint"] = [needs.program("actionlint"), *map(str, Path(".github", "workflows").iterdir())]
    failed = [check for check, command in commands.items() if subprocess.call(command)]
    for check in failed:
        print(f"Failed: {check}", file=sys.stderr)
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
