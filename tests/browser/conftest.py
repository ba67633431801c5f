"""Fixtures for tests that use the built site in a real browser."""

import contextlib

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browser import (
    DESKTOP,
    EVERY_FILE_KEPT,
    FILES_KEPT,
    FORGET_PICTURE,
    PHONE,
    TIMEOUT_MS,
    Watch,
    launch,
    post,
)
from tests.support.commands import free_port
from tests.support.player import NOTE_BUTTON_CLICKS, Player
from tests.support.server import Server

expect.set_options(timeout=TIMEOUT_MS)


@pytest.fixture(scope="session")
def port():
    """One origin for all of a worker's tests, since a profile keeps its cache by origin."""
    return free_port()


@pytest.fixture
def server(request, site, port):
    """A server with the site under /games/."""
    if request.node.get_closest_marker("impatient"):
        site = request.getfixturevalue("impatient_site")
    with Server(port) as server:
        server.mount("/games/", site)
        yield server


# Not for the whole session: while Playwright runs, no other test could start an asyncio loop.
@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright.chromium, optimises=False)


@pytest.fixture
def watch():
    """Fails the test on a console error, an uncaught exception or a request to another origin."""
    watch = Watch()
    yield watch
    assert watch.unexpected() == []


@pytest.fixture(scope="package")
def warm_profiles():
    """For each device, a blank page that stays open in its profile."""
    return {}


# It asks for the server so as to close before it: a request that is cut off logs an error.
@pytest.fixture
def new_page(request, browser, warm_profiles, watch, server):
    """Opens a page with no saves; takes Playwright's context options, such as `**PHONE`.

    A test's first page is in a profile that already has the runtime, as a reader's has after their first game.
    A later page, one with other options than its size, and any in a `cold` test get a new profile.
    """
    is_cold, opened = any(map(request.node.get_closest_marker, ("cold", "impatient"))), []

    def new_context(options):
        context = browser.new_context(**options)
        context.set_default_timeout(TIMEOUT_MS)
        context.add_init_script(NOTE_BUTTON_CLICKS)
        return context

    def new_page(**given):
        options = {**DESKTOP, **given}
        device = DESKTOP | PHONE if options.get("is_mobile") else DESKTOP
        if is_cold or opened or options | {"viewport": device["viewport"]} != device:
            context = cleanup.enter_context(new_context(options))
        else:
            if (blank := warm_profiles.get(name := str(device))) is None:
                blank = warm_profiles[name] = warmed(new_context(device), server)
            context = blank.context
            cleanup.callback(forget_saves, blank)
        cleanup.enter_context(watch.following(context))
        opened.append(context)
        page = context.new_page()
        if page.viewport_size != options["viewport"]:
            page.set_viewport_size(options["viewport"])
        return page

    with contextlib.ExitStack() as cleanup:
        yield new_page


def warmed(context, server):
    page = context.new_page()
    page.goto(server.url("/games/?load=eager"))
    Player(page).ready().wait(lambda _: len(page.evaluate(FILES_KEPT)) == EVERY_FILE_KEPT)
    blank = context.new_page()
    blank.goto(server.put("/blank.html", '<!doctype html><link rel="icon" href="data:,">'))
    forget_saves(blank)
    server.requests.clear()
    return blank


def forget_saves(blank):
    for page in blank.context.pages:
        if page is not blank:
            page.close()
    blank.evaluate("new Promise((done) => (indexedDB.deleteDatabase('lightplay-saves').onsuccess = done))")
    blank.evaluate(FORGET_PICTURE)
    blank.evaluate("localStorage.clear()")


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def phone(new_page):
    return new_page(**PHONE)


@pytest.fixture
def visit(server):
    """Opens a post with the loader and this markup on a page, and gives the player of its first game."""

    def visit(page, markup, **options):
        page.goto(server.put("/post/", post(markup, **options)))
        return Player(page)

    return visit
