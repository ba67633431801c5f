"""The command line and the builds. Never sent to a browser."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # standard output may be JSON
