import os

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.launching import NO_BROWSER, launch
from tests.browser.screens import PATIENCE, Screen
from tests.servers import Party

expect.set_options(timeout=PATIENCE)


# Not for the whole session: while Playwright runs, no other test can start an event loop.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        browser = launch(playwright)
        if browser is None:
            (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(NO_BROWSER)
        yield browser
        browser.close()


@pytest.fixture
def screen(browser, server):
    """Makes a browser of its own. Each must keep its console clean, and load nothing from another host."""
    screens = []

    def make(on=server, **options):
        screens.append(Screen(browser, on, **options))
        return screens[-1]

    yield make
    complaints = [complaint for each in screens for complaint in each.complaints]
    for each in screens:
        each.context.close()
    assert complaints == []


@pytest.fixture
def party(server):
    party = Party(server)
    party.until(lambda public: public.phase == "turn")
    return party
