"""`./build.sh test`: sets up all that the tests need, and hands its arguments to pytest."""

import subprocess
import sys

from dev import needs

if __name__ == "__main__":
    needs.npm_packages()
    needs.browsers()
    sys.exit(subprocess.call([sys.executable, "-m", "pytest", *sys.argv[1:]]))
