"""The browser as the system sees it: the memory that it holds, and the cores that it may use."""

import contextlib
import os
from collections.abc import Iterator

import psutil
from playwright.sync_api import Browser


def page_processes(browser: Browser) -> list[psutil.Process]:
    """Those that run and composite pages."""
    listed = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    ids = [process["id"] for process in listed if process["type"].lower() in ("renderer", "gpu")]
    return [psutil.Process(each) for each in ids if psutil.pid_exists(each)]


def page_memory(browser: Browser) -> int:
    """In resident bytes."""
    return sum(process.memory_info().rss for process in page_processes(browser))


@contextlib.contextmanager
def one_core() -> Iterator[None]:
    """For the browser, its driver and the server alike. Only Linux can do this."""
    cores = os.sched_getaffinity(0)
    _pin({min(cores)})
    try:
        yield
    finally:
        _pin(cores)


def _pin(cores: set[int]) -> None:
    ours = psutil.Process()
    for process in (ours, *ours.children(recursive=True)):
        with contextlib.suppress(psutil.NoSuchProcess):
            for thread in process.threads():
                with contextlib.suppress(ProcessLookupError):
                    os.sched_setaffinity(thread.id, cores)
