"""Takes the README's screenshot from a real game: `uv run python -m scripts.screenshot`."""

from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from app.rules.events import Built
from app.rules.moves import Build
from app.rules.state import Phase, Public
from app.rules.turn import foresee
from tests.browser.launching import launch
from tests.browser.screens import Screen
from tests.servers import Party, Server

PICTURE = Path(__file__).parents[1] / "docs" / "table.png"


def main() -> None:
    with TemporaryDirectory() as folder, Server(Path(folder) / "data") as server, sync_playwright() as playwright:
        party = Party(server, ("Seat 1", "Seat 2", "Seat 3", "Seat 4"), scenario="4")

        def earns_a_reward(public: Public) -> bool:
            is_late = public.milestone == 4 and public.treasury >= 3
            move = party.good_move() if public.phase is Phase.TURN and is_late else None
            events = foresee(public, move)[1] if isinstance(move, Build) else ()
            return any(isinstance(event, Built) and event.rewarded for event in events)

        party.until(earns_a_reward)
        browser = launch(playwright)
        size = {"width": 1440, "height": 900}
        screens = [Screen(browser, server, viewport=size).sit(device) for device in party.devices]
        screen = screens[party.public.active_seat]
        screen.press(screen.button("No more tips"))
        screen.position(party.public, party.good_move())
        screen.page.wait_for_load_state("networkidle")
        screen.page.evaluate("() => document.activeElement.blur()")
        screen.page.screenshot(path=PICTURE)


if __name__ == "__main__":
    main()
