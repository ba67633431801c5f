"""Fixtures for tests that use the built site in a real browser."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browser import DESKTOP, PHONE, TIMEOUT_MS, Watch, launch, post
from tests.support.player import Player
from tests.support.server import Server

expect.set_options(timeout=TIMEOUT_MS)


@pytest.fixture
def server(site):
    """A server with the site under /games/."""
    with Server() as server:
        server.mount("/games/", site)
        yield server


# Not for the whole session: while Playwright runs, no other test could start an asyncio loop.
@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright.chromium)


@pytest.fixture
def watch():
    """Fails the test on a console error, an uncaught exception or a request to another origin."""
    watch = Watch()
    yield watch
    assert watch.unexpected() == []


# It asks for the server so as to close before it: a request that is cut off logs an error.
@pytest.fixture
def new_page(browser, watch, server):
    """Opens a page in a fresh profile; takes Playwright's context options, such as `**PHONE`."""
    contexts = []

    def new_page(**options):
        context = browser.new_context(**{**DESKTOP, **options})
        context.set_default_timeout(TIMEOUT_MS)
        watch.follow(context)
        contexts.append(context)
        return context.new_page()

    yield new_page
    for context in contexts:
        context.close()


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
