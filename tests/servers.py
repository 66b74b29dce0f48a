"""A real server in a process of its own, and ways to play on it without a browser."""

import html
import json
import os
import re
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from functools import cache
from http.cookiejar import CookieJar, DefaultCookiePolicy
from pathlib import Path

import httpx
from websockets.sync.client import connect

from app.bots import BOTS
from app.bots.search.greedy import greedy_move
from app.packs.reading import standard_pack
from app.rules.game_options import GameOptions
from app.rules.setup import Setup, new_game
from app.rules.turn import apply
from app.simulate.playing import play
from app.store.files import FILE_NAME
from app.store.moves_json import write_move
from app.tables.tokens import KEY_LENGTH

SKYLINE = [sys.executable, "-c", "from app.cli import main; main()"]
# The same, sharing compiled templates with the other servers of this run: each would take seconds to compile its own.
QUICK_SKYLINE = """
import gc; gc.set_threshold(50_000)
import os, jinja2, app.cli, app.web.templating
app.web.templating.environment.bytecode_cache = jinja2.FileSystemBytecodeCache(os.environ["COMPILED_TEMPLATES"])
app.cli.main()
"""
# A name that is not the loopback's, so that the server gives invites. The tests' browser resolves it to this machine.
FRIENDLY_HOST = "skyline.test"
KEY = f"[a-z2-7]{{{KEY_LENGTH}}}"


def clean_environment(**settings):
    return {name: value for name, value in os.environ.items() if not name.startswith("SKYLINE_")} | settings


class Server:
    def __init__(self, data_dir, command=None, cwd=None, **settings):
        # Only pytest sets it, so the benchmarks measure the command as it is.
        usual = [sys.executable, "-c", QUICK_SKYLINE] if "COMPILED_TEMPLATES" in os.environ else SKYLINE
        self.data_dir, self._command, self._cwd = data_dir, command or usual, cwd
        self._environment = clean_environment(**{"SKYLINE_BOT_PACE": "0", "SKYLINE_RATE_LIMIT": "off"} | settings)
        self._log = data_dir.parent / f"{data_dir.name}.log"
        self.port = 0

    def start(self):
        arguments = [*self._command, "serve", "--port", str(self.port), "--data-dir", str(self.data_dir)]
        with self._log.open("a") as log:
            self._process = subprocess.Popen(
                arguments, stdout=subprocess.PIPE, stderr=log, text=True, env=self._environment, cwd=self._cwd
            )
        self.pid = self._process.pid
        self.greeting = "".join(self._process.stdout.readline() for _ in range(3))
        assert self.greeting, self.log
        self.port = int(re.search(r"127\.0\.0\.1:(\d+)", self.greeting)[1])
        self.url = f"http://127.0.0.1:{self.port}"
        # Many tests share this client, so it keeps no cookie that one of them could leave for the next.
        self.http = self.client(cookies=CookieJar(DefaultCookiePolicy(allowed_domains=[])))
        self.http.get("/healthz").raise_for_status()

    def kill(self):
        self.http.close()
        self._process.kill()
        self._process.communicate()

    def stop(self):
        """As Docker does it. Gives the exit code."""
        self.http.close()
        self._process.terminate()
        self._process.communicate(timeout=30)
        return self._process.returncode

    def workers(self):
        """The ids of the processes that the server has started. Only Linux lists them like this."""
        threads = Path(f"/proc/{self._process.pid}/task").glob("*/children")
        return [int(child) for thread in threads for child in thread.read_text().split()]

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()
        assert "Traceback" not in self.log, self.log

    @property
    def log(self):
        return self._log.read_text()

    def client(self, **options):
        """Each has its own cookies, and so is a device."""
        return httpx.Client(base_url=self.url, trust_env=False, timeout=30, verify=False, **options)

    def socket(self, game_id, **headers):
        return connect(
            f"ws://127.0.0.1:{self.port}/g/{game_id}/live", additional_headers=headers, proxy=None, max_queue=None
        )

    def sql(self, statement, *values):
        with closing(sqlite3.connect(self.data_dir / FILE_NAME)) as connection, connection:
            return connection.execute(statement, values).fetchall()


def with_constant(name, value):
    """The command for a server in which a constant, given by its full dotted name, has another value."""
    module = name.rpartition(".")[0]
    return [sys.executable, "-c", f"import {module}; {name} = {value!r}\n{QUICK_SKYLINE}"]


def eventually(reached):
    """For what the server does in its own time."""
    for _ in range(1500):
        if found := reached():
            return found
        time.sleep(0.02)
    raise AssertionError("it never happened")


def first_deal(suits):
    """The search is limited, so that a change to the bots fails a test and does not hang it."""
    deal = next(filter(suits, (f"won-{number}" for number in range(200))), None)
    assert deal, "none of 200 deals suits the test"
    return deal


@cache
def deal_that_greedy_wins(seats, scenario="intro", modules=()):
    def is_won(deal):
        return play(
            standard_pack(), BOTS["greedy"], Setup(GameOptions(scenario, modules=modules), seats, deal)
        ).result.won

    return first_deal(is_won)


def short_deal_that_greedy_wins(seats):
    """For a game in the browser, where each move takes its time."""
    games = {deal: play(standard_pack(), BOTS["greedy"], Setup(GameOptions(), seats, deal)) for deal in "abcdefgh"}
    return min((deal for deal, game in games.items() if game.result.won), key=lambda deal: len(games[deal].moves))


class Shadow:
    """The same game as on the server, played alongside, so that a test can know a good move."""

    def __init__(self, seats, deal, scenario="intro", **options):
        self.states = [new_game(standard_pack(), Setup(GameOptions(scenario, **options), seats, deal))]

    @property
    def public(self):
        return self.states[-1].public

    @property
    def version(self):
        return len(self.states) - 1

    def good_move(self):
        return greedy_move(self.public)

    def follow(self, move):
        self.states.append(apply(self.states[-1], move)[0])

    def play_until(self, reached, make):
        while not self.public.result and not reached(self.public):
            make(self.good_move())


def deal_that_reaches(is_reached, seats, scenario, **options):
    """For a position that a test needs, whatever moves the bot makes today. `is_reached` is given a `Shadow`."""

    def reaches(deal):
        game = Shadow(seats, deal, scenario, **options)
        game.play_until(lambda _: is_reached(game), game.follow)
        return not game.public.result

    return first_deal(reaches)


class ApiGame(Shadow):
    def __init__(self, server, players=("Ann", "Bob"), deal=None, scenario="intro"):
        deal = deal or deal_that_greedy_wins(len(players), scenario)
        super().__init__(len(players), deal, scenario)
        self.server = server
        made = (
            server.http.post("/api/games", json={"players": players, "deal": deal, "scenario": scenario})
            .raise_for_status()
            .json()
        )
        self.id, self.token, self.seat_tokens = made["id"], made["token"], made["seat_tokens"]
        self.path = f"/api/games/{self.id}"

    def view(self):
        return self.server.http.get(self.path).raise_for_status().json()

    def send(self, move, version=None, token=None):
        body = {
            "version": self.version if version is None else version,
            "move": move if isinstance(move, dict) else json.loads(write_move(move)),
        }
        return self.server.http.post(
            f"{self.path}/moves", json=body, headers={"Authorization": f"Bearer {token or self.token}"}
        )

    def hint(self, token=None):
        return self.server.http.get(f"{self.path}/hint", headers={"Authorization": f"Bearer {token or self.token}"})

    def make(self, move):
        self.send(move).raise_for_status()
        self.follow(move)

    def until(self, reached=lambda _: False):
        self.play_until(reached, self.make)


def text_of(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", markup)).split())


def run_together(markup):
    """Where one sentence follows another with no space, as happens when a template's line ends in a tag."""
    return re.findall(r"\w+[.?](?:</b>)?[A-Z][a-z]+ ", re.sub(r"<(?!/b>)[^>]*>", " ", markup))


class Device:
    """A browser without its scripts: a cookie, and the forms that the pages post."""

    def __init__(self, server, path=None):
        self.server, self.path = server, path
        self.http = server.client(headers={"Host": FRIENDLY_HOST})

    def page(self, path=""):
        return self.http.get(self.path + path).raise_for_status().text

    def post(self, path, **values):
        return self.http.post(self.path + path, data=values, headers={"HX-Request": "true"})

    def do(self, path, **values):
        reply = self.post(path, **values)
        assert reply.status_code < 400, reply.text
        return reply

    def vote_id(self):
        return re.search(f'id="vote-({KEY})"', self.page())[1]

    def invite(self):
        return re.search(f"/join/{KEY}", self.page())[0]

    def follow_link(self, link, name):
        self.http.get(link)
        reply = self.http.post(link, data={"name": name})
        self.path = reply.headers.get("location", self.path)
        return reply

    def link_to(self, seat_id, **options):
        return re.search(f"/seat/{KEY}", self.do(f"/seats/{seat_id}/link", **options).text)[0]

    def socket(self):
        return self.server.socket(
            self.path.removeprefix("/g/"), Cookie=f"skyline_device={self.http.cookies['skyline_device']}"
        )


class Party(Shadow):
    """A table made on the pages, with a device for each seat."""

    def __init__(
        self, server, names=("Ann", "Bob"), start=True, deal=None, scenario="intro", modules=(), commission=None
    ):
        deal = deal_that_greedy_wins(len(names), scenario, modules) if deal is None else deal
        super().__init__(len(names), deal, scenario, modules=modules, commission=commission)
        self.server, self.host = server, Device(server)
        self.host.path = self.host.http.post(
            "/", data={"player": names[0], "deal": deal, "start": "lobby", "scenario": scenario}
        ).headers["location"]
        self.id = self.host.path.removeprefix("/g/")
        self.devices = [self.host, *(Device(server) for _ in names[1:])]
        for device, name in zip(self.devices[1:], names[1:], strict=True):
            device.follow_link(self.host.invite(), name)
        for module in modules:
            self.host.do("/modules", name=module, on=True)
        if commission:
            self.host.do("/options", name="commission", value=commission)
        if start:
            self.host.do("/start")

    def seat_ids(self):
        return [id for (id,) in self.server.sql("select id from seat where game_id = ? order by position", self.id)]

    def view(self):
        return self.server.http.get(f"/api/games/{self.id}").raise_for_status().json()

    def carry(self, path, **values):
        """The host asks to rewind or abandon, and all others agree."""
        self.host.do(path, **values)
        for device in self.devices[1:]:
            device.do("/vote", vote=device.vote_id(), agree=True)

    def abandon(self):
        self.carry("/abandon", version=self.view()["version"])

    def stranger(self):
        device = Device(self.server, self.host.path)
        device.page()
        return device

    def send(self, device, move):
        return device.post("/moves", version=self.version, move=write_move(move))

    def make(self, move, device=None):
        reply = self.send(device or self.devices[self.public.active_seat], move)
        assert reply.status_code == 204, reply.text
        self.follow(move)

    def until(self, reached=lambda _: False):
        self.play_until(reached, self.make)
