"""Runs the `lightplay` command as a user does."""

import contextlib
import re
import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path

REPO = Path(__file__).parents[2]
LIGHTPLAY = [sys.executable, "-m", "game.tools"]
# Optimising Python's wasm costs more than it saves in a small site's build.
NODE = [shutil.which("node"), "--liftoff-only"]


def run(*command, check=True, cwd=REPO, **options):
    result = subprocess.run(
        list(map(str, command)), cwd=cwd, capture_output=True, encoding="utf-8", **options
    )
    assert not check or result.returncode == 0, f"{command} failed:\n{result.stdout}\n{result.stderr}"
    return result


def lightplay(*args, **options):
    return run(*LIGHTPLAY, *args, **options)


@contextlib.contextmanager
def running(*command, cwd=REPO, **options):
    process = subprocess.Popen(list(map(str, command)), cwd=cwd, stdout=subprocess.PIPE, text=True, **options)
    with process:
        try:
            yield process
        finally:
            process.terminate()


@contextlib.contextmanager
def serving(*command, **options):
    """Runs a server, and gives the address that it prints.

    Close a page first, as in `with serving(...) as address, page`: a request that is cut off logs an error.
    """
    with running(*command, **options) as process:
        addresses = (re.search(r"http://\S+/", line) for line in process.stdout)
        address = next(filter(None, addresses), None)
        assert address, f"{command} ended without an address"
        yield address[0]


@contextlib.contextmanager
def virtual_screen():
    """Gives a value for DISPLAY."""
    # By default it resets whenever its last client leaves, and refuses those that come meanwhile.
    options = ("-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp", "-noreset")
    with running("Xvfb", *options) as process:
        yield f":{int(process.stdout.readline())}"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


def eventually(condition, seconds=60):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "the condition was never met"
        time.sleep(0.05)
    return value
