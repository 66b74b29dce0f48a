"""What a first visit to the table transfers, and how long a push takes to draw, on a full four-board city.

    uv run python -m benchmarks.page_speed

It uses the tests' server and browser.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.sync_api import Page, ViewportSize, sync_playwright

from app.bots import BOTS
from app.packs.reading import read_pack, standard_text
from app.rules.game_options import GameOptions
from app.rules.moves import Move
from app.rules.setup import Setup
from app.simulate.playing import play
from app.store.database import open_database
from app.store.games import Store
from app.store.moves_json import write_move
from app.tables.setup.create import begin, new_table
from app.tables.tokens import digest, new_key
from tests.browser.launching import launch
from tests.servers import FRIENDLY_HOST, Server

FOUR_BOARDS = """
[[scenario]]
id = "four"
name = "Four boards"
money = 12
layout = [
    { board = "A", x = 0, y = 0 }, { board = "D", x = 1, y = 0 },
    { board = "C", x = 0, y = 1 }, { board = "E", x = 1, y = 1 },
]
"""
WINDOW = ViewportSize(width=1440, height=900)
FULL_CITY = 48
PUSHES = 30
BUDGET = 50

# Measures the time from a push reaching the page until its change has been painted.
STOPWATCH = """
window.drawn = [];
let began;
document.addEventListener("htmx:ws:before:message:incoming", () => { began = performance.now(); });
document.addEventListener("redrawn", ({ detail }) => {
  const from = began;
  if (detail.moved) requestAnimationFrame(() => setTimeout(() => drawn.push(performance.now() - from)));
});
"""


def full_game(text: str) -> tuple[str, tuple[Move, ...]]:
    for number in count():
        record = play(read_pack(text), BOTS["greedy"], Setup(GameOptions("four"), 4, f"full-{number}"))
        if record.result.rating and len(record.played) >= FULL_CITY:
            return f"full-{number}", record.moves
    raise AssertionError


def stored_table(data_dir: Path, text: str, deal: str, device: str) -> str:
    names = ["Ann", "Bob", "Cy", "Di"]
    table = begin(
        new_table(names, "Benchmark", GameOptions("four"), player_id=digest(device), deal=deal, pack_text=text)
    )
    with open_database(data_dir) as engine:
        Store(engine).save(None, table.stored)
    return table.details.id


class FullGame(NamedTuple):
    """A table at a server, and the moves that fill its city."""

    server: Server
    path: str
    device: str
    moves: tuple[Move, ...]

    def make(self, version: int) -> None:
        form = {"version": version, "move": write_move(self.moves[version])}
        cookie = {"Cookie": f"skyline_device={self.device}"}
        self.server.http.post(f"{self.path}/moves", data=form, headers=cookie).raise_for_status()

    def sit(self, page: Page) -> None:
        origin = f"http://{FRIENDLY_HOST}:{self.server.port}"
        page.context.add_cookies([{"name": "skyline_device", "value": self.device, "url": origin}])
        page.goto(origin + self.path)


@contextmanager
def served_game() -> Iterator[FullGame]:
    text, device = standard_text() + FOUR_BOARDS, new_key()
    deal, moves = full_game(text)
    with TemporaryDirectory() as folder:
        data_dir = Path(folder) / "data"
        game_id = stored_table(data_dir, text, deal, device)
        with Server(data_dir) as server:
            yield FullGame(server, f"/g/{game_id}", device, moves)


def measure(game: FullGame) -> None:
    timed = range(len(game.moves) - 1 - PUSHES, len(game.moves) - 1)
    for version in range(timed.start):
        game.make(version)
    with sync_playwright() as playwright:
        page = launch(playwright).new_page(viewport=WINDOW)
        page.add_init_script(STOPWATCH)
        over_http: list[float] = []
        over_socket: list[int] = []
        network = page.context.new_cdp_session(page)
        network.send("Network.enable")
        network.on("Network.loadingFinished", lambda load: over_http.append(load["encodedDataLength"]))
        network.on(
            "Network.webSocketFrameReceived",
            lambda frame: over_socket.append(len(frame["response"]["payloadData"].encode())),
        )
        game.sit(page)
        page.wait_for_timeout(2000)
        print(f"First visit: {sum(over_http) / 1000:.0f} kB by HTTP, {sum(over_socket) / 1000:.0f} kB by socket")
        over_socket.clear()
        for version in timed:
            game.make(version)
            page.wait_for_timeout(1000)
        tiles = page.locator(".tile").count()
        times = sorted(page.evaluate("() => drawn"))
        print(f"{len(times)} pushes of {sum(over_socket) / PUSHES / 1000:.0f} kB, up to {tiles} tiles:")
        print(f"  drawn in {median(times):.0f} ms at the median, and {times[-1]:.0f} ms at most")
        print(f"  {sum(time <= BUDGET for time in times)} of them within {BUDGET} ms")


def main() -> None:
    with served_game() as game:
        measure(game)


if __name__ == "__main__":
    main()
