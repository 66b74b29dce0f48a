"""How long a browser takes to show a picked card, with a pack at the stated limits."""

from playwright.sync_api import sync_playwright

from app.tables.tokens import digest
from app.web.dependencies import COOKIE
from benchmarks.large_games import LAYOUTS, large_game
from benchmarks.neighbours import DEVICE, store_all, zone_in
from benchmarks.serving import data_dir
from tests.browser.launching import launch
from tests.servers import Server

# Measures the time from the click until the answer arrives, and until the card has been painted.
STOPWATCH = """(card) => new Promise((resolve) => {
  const began = performance.now();
  new MutationObserver(() => requestAnimationFrame(() => setTimeout(() => {
    const answer = performance.getEntriesByType("resource").findLast(({ name }) => name.includes("/placements"));
    resolve([answer.responseEnd - began, performance.now() - began]);
  }))).observe(document.querySelector("#shapes"), { childList: true });
  document.querySelector(`#card-${card}`).click();
})"""


def main() -> None:
    tables = {layout: large_game(layout, digest(DEVICE)) for layout in LAYOUTS}
    with data_dir() as folder, sync_playwright() as playwright:
        paths = store_all(folder, list(tables.values()))
        with Server(folder) as server, launch(playwright) as browser:
            page = browser.new_page(viewport={"width": 1280, "height": 800})
            page.context.add_cookies([{"name": COOKIE, "value": DEVICE, "url": server.url}])
            for (layout, table), path in zip(tables.items(), paths, strict=True):
                page.goto(server.url + path, wait_until="networkidle")
                answered, shown = page.evaluate(STOPWATCH, zone_in(table))
                print(f"Picking a card, {layout} districts: answered after {answered:.0f} ms, shown after {shown:.0f}")


if __name__ == "__main__":
    main()
