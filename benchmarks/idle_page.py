"""How much of a core the browser uses for a full four-board city at which nobody moves.

    uv run python -m benchmarks.idle_page

It counts all of the browser's processes. A headless browser has no background tabs, so the page is only told that it
is hidden. A real one would also slow its timers.
"""

from operator import add
from time import monotonic
from typing import NamedTuple

from playwright.sync_api import CDPSession, Page, sync_playwright

from benchmarks.page_speed import WINDOW, served_game
from tests.browser.launching import launch
from tests.browser.screens import Screen

# The city moves for 12 seconds after anything has happened.
MOVING_SECONDS = 12
RESTING_SECONDS = 48
HIDDEN_SECONDS = 20


class Use(NamedTuple):
    cpu_seconds: float
    seconds: float

    def __str__(self) -> str:
        return f"{self.cpu_seconds / self.seconds:.1%} of a core"


def cpu_seconds(browser: CDPSession) -> float:
    return float(sum(process["cpuTime"] for process in browser.send("SystemInfo.getProcessInfo")["processInfo"]))


def use_during(seconds: int, browser: CDPSession, page: Page) -> Use:
    began, used = monotonic(), cpu_seconds(browser)
    page.wait_for_timeout(1000 * seconds)
    return Use(cpu_seconds(browser) - used, monotonic() - began)


def main() -> None:
    with served_game() as game, sync_playwright() as playwright, launch(playwright) as browser:
        *earlier, seen, unseen, _ending = range(len(game.moves))
        for version in earlier:
            game.make(version)
        screen = Screen(browser, game.server, viewport=WINDOW, reduced_motion="no-preference")
        page, session = screen.page, browser.new_browser_cdp_session()
        game.sit(page)
        page.wait_for_load_state("networkidle")
        game.make(seen)
        moving, resting = (use_during(seconds, session, page) for seconds in (MOVING_SECONDS, RESTING_SECONDS))
        print(f"The minute after a move: {Use(*map(add, moving, resting))}")
        print(f"  its first {MOVING_SECONDS} seconds, in which the city moves: {moving}")
        print(f"  the rest: {resting}")
        screen.hide()
        game.make(unseen)
        print(f"{HIDDEN_SECONDS} seconds after a move in a hidden tab: {use_during(HIDDEN_SECONDS, session, page)}")


if __name__ == "__main__":
    main()
