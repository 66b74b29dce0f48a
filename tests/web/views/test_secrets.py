"""No template can reach a secret. The test follows every reference from all that the templates are given."""

import asyncio
import gc
import re
import sqlite3
from contextlib import AsyncExitStack, closing
from types import FunctionType, ModuleType

import httpx
import pytest
from jinja2 import Environment

from app.rules.moves import Build
from app.rules.setup import Setup
from app.rules.state import Hidden, Phase
from app.settings import Settings
from app.store.database import open_database
from app.store.files import FILE_NAME
from app.store.moves_json import write_move, write_moves
from app.store.records import Details, Group, Seat
from app.tables.tokens import Visitor, digest
from app.web.application import create_app
from app.web.language import LANGUAGES
from app.web.templating import TEMPLATES, environment
from app.web.views.inputs import TemplateInput, _remembered
from tests.big_screens import SCREEN_PATH
from tests.operators import operator_link
from tests.servers import KEY, Shadow

DEAL, CHAT = "a-secret-deal", "Between ourselves"
HOLDERS_OF_SECRETS = (Details, Group, Seat, Setup, Hidden, Visitor)


def reachable(root):
    """This includes private attributes, the objects of bound methods, and the cells of closures."""
    seen, waiting = {}, [root]
    while waiting:
        if id(value := waiting.pop()) not in seen and not isinstance(value, type | ModuleType | Environment):
            seen[id(value)] = value
            waiting += value.__closure__ or () if isinstance(value, FunctionType) else gc.get_referents(value)
    return seen.values()


def leaks(given, secrets):
    return {
        (template, type(value).__name__)
        for template, values in given
        for value in reachable(values)
        if isinstance(value, HOLDERS_OF_SECRETS) or (isinstance(value, str) and any(each in value for each in secrets))
    }


@pytest.fixture
def given(monkeypatch):
    """Each template that is rendered, with its variables."""
    calls, render = [], environment.render

    def recording(template, values):
        calls.append((template, dict(values)))
        return render(template, values)

    monkeypatch.setattr(environment, "render", recording)
    _remembered.cache_clear()
    return calls


def subclasses(base):
    return [each for direct in base.__subclasses__() for each in (direct, *subclasses(direct))]


async def get(client, path):
    return (await client.get(path)).raise_for_status().text


async def post(client, path, **values):
    reply = await client.post(path, data=values)
    assert reply.status_code < 400, reply.text
    return reply


async def think_over(player, table, room, move):
    """Asks for all that a page fetches before it makes the move, and holds the move's tile."""
    plan = write_moves((move,))
    await get(player, f"{table}/quote?move={write_move(move)}")
    if isinstance(move, Build):
        x, y = min(move.cells)
        for path in (f"placements?card={move.card}", f"plan?moves={plan}", "payoffs", f"district?x={x}&y={y}"):
            await get(player, f"{table}/{path}")
        actor = room.actor(Visitor(digest(player.cookies["skyline_device"])))
        room.pointers.hold(actor, move.card, tuple(move.cells))
        room.pointers.ping(actor, (x, y))


async def visit_a_game(ann, bob, stranger, registry, given):
    async def on_the_screen(status=200):
        """A player's cookie changes nothing for a big screen."""
        first = len(given)
        _remembered.cache_clear()
        assert (await ann.get(screen)).status_code == status
        seen_on_screen.extend(given[first:])

    async def as_stranger(*paths):
        first = len(given)
        for path in paths:
            await get(stranger, table + path)
        seen_by_stranger.extend(given[first:])

    seen_by_stranger, seen_on_screen = [], []
    table = (await post(ann, "/", player="Ann", deal=DEAL, start="lobby", scenario="4")).headers["location"]
    room = await registry.room(table.removeprefix("/g/"))
    await post(ann, f"{table}/modules", name="airport", on=True)
    screen = re.search(SCREEN_PATH, (await post(ann, f"{table}/big-screen")).text)[0]
    await post(ann, f"{table}/chat", text=CHAT)
    await on_the_screen()
    await as_stranger("", "/packs", "/big-screen")
    invite = re.search(f"/join/{KEY}", await get(ann, table))[0]
    await get(bob, invite)
    await post(bob, invite, name="Bob")
    seat = re.search(f'id="seat-({KEY})"', await get(ann, table))[1]
    link = re.search(f"/seat/({KEY})", (await post(ann, f"{table}/seats/{seat}/link")).text)
    await get(stranger, link[0])
    await post(ann, f"{table}/start")
    # The first milestone of this game has every kind of step.
    game = Shadow(2, DEAL, "4", modules=("airport",))
    while not (game.public.scorings and game.public.phase is Phase.TURN):
        move, player = game.good_move(), (ann, bob)[game.public.active_seat]
        await think_over(player, table, room, move)
        await on_the_screen()
        await get(player, table)
        await post(player, f"{table}/moves", version=game.version, move=write_move(move))
        game.follow(move)
    await post(bob, f"{table}/suggest", moves=write_moves((game.good_move(),)))
    await post(ann, f"{table}/hint")
    await on_the_screen()
    await post(ann, f"{table}/abandon", version=game.version)
    sheets = [f"/sheets/{name}" for name in ("stock", "districts", "rewind", "abandon", "export")]
    paths = ["", "/log", "/missed?version=0&again=true", "/replay", "/call", "/plan?moves=[]", "/big-screen", *sheets]
    await as_stranger(*paths)
    for path in [
        *(table + path for path in paths),
        "/",
        "/import",
        "/rules",
        "/rules/cards",
        "/levels/3",
        "/commissions/island",
    ]:
        await get(bob, path)
    for path in ("/hidden", f"{table}/manage", f"{table}/delete"):
        await get(ann, path)
    await bob.get("/nothing")
    await bob.get("/nothing", headers={"HX-Request": "true"})
    # The password is asked for again when its form comes without the cookie.
    await stranger.post("/unlock", data={"form_key": "a" * 26}, headers={"Cookie": ""})

    await post(ann, f"{table}/over-days", on=True)
    await get(ann, table)
    await as_stranger("")

    while_running = list(given)
    await post(bob, f"{table}/vote", vote=re.search(f'id="vote-({KEY})"', await get(bob, table))[1], agree=True)
    challenge = re.search(f"/challenge/{KEY}", await get(ann, f"{table}/look-back"))[0]
    for path in (table, f"{table}/studies/par", f"{table}/postcard.svg"):
        await get(ann, path)
    await on_the_screen()
    await post(bob, f"{table}/big-screen/revoke")
    await on_the_screen(404)
    await get(stranger, challenge)

    keys = [client.cookies["skyline_device"] for client in (ann, bob, stranger)]
    assert leaks(given, [*keys, *map(digest, keys), digest(link[1])]) == set()
    assert leaks(while_running, [DEAL]) == set()
    invite_key, screen_key = invite.removeprefix("/join/"), screen.removeprefix("/tv/")
    assert leaks(seen_by_stranger, [invite_key, screen_key, screen_key.replace("-", "")]) == set()
    of_the_table = [table.removeprefix("/g/"), invite_key, challenge.removeprefix("/challenge/"), seat, DEAL, CHAT]
    assert leaks(seen_on_screen, of_the_table) == set()
    assert leaks(given[-1:], [table.removeprefix("/g/")]) == set()
    # A finished game shows its deal, which proves that the walk finds what is there.
    assert ("looking_back/page.html", "str") in leaks(given, [DEAL])


async def visit_a_players_pages(player, newcomer, given):
    first = len(given)
    link = re.search(f"/device/({KEY})", (await post(player, "/me/link")).text)
    await get(newcomer, link[0])
    await get(player, re.search(r"/me/devices/\w+", await get(player, "/me"))[0])
    keys = [client.cookies["skyline_device"] for client in (player, newcomer)]
    assert leaks(given[first:], [*keys, *map(digest, keys), digest(link[1])]) == set()


async def visit_the_workshop(player, given):
    first = len(given)
    draft = (await post(player, "/workshop")).headers["location"]
    await get(player, "/workshop")
    sheet = {"file": ("cards.csv", await get(player, f"{draft}/cards.csv"))}
    await get(player, (await player.post(f"{draft}/spreadsheet", files=sheet)).headers["location"])
    for path in ("", "/spreadsheet", "/state"):
        await get(player, draft + path)
    for path in ("/boards", "/boards/0", "/tiles", "/scenarios", "/scenarios/0"):
        await get(player, draft + path)
    # These change nothing, so the version stays.
    for path, values in (("/boards/0/paint", {}), ("/tiles/mend", {}), ("/scenarios/0/lay", {"board": "A"})):
        await post(player, draft + path, version=0, **values)
    await post(player, f"{draft}/trial")
    await post(player, f"{draft}/trial/stop")
    for path in ("/trial", "/trial/state"):
        await get(player, draft + path)
    for path in ("/cards/new", "/specials/0"):
        await get(player, draft + path)
    await post(player, f"{draft}/cards/new", version=0, name="Lofts")
    key = player.cookies["skyline_device"]
    assert leaks(given[first:], [key, digest(key)]) == set()


async def visit_with_option(player, given, name, value):
    first = len(given)
    table = (await post(player, "/", player="Ann", deal=DEAL, start="lobby")).headers["location"]
    await post(player, f"{table}/options", name=name, value=value)
    await get(player, table)
    await post(player, f"{table}/start")
    await get(player, table)
    assert leaks(given[first:], [DEAL]) == set()


async def visit_a_group(ann, bob, stranger, given):
    first = len(given)
    table = (await post(ann, "/", player="Ann")).headers["location"]
    await get(ann, f"{table}/group")
    group = (await post(ann, f"{table}/group", group_name="Night Shift")).headers["location"]
    await post(ann, f"{table}/abandon", version=0)
    link = re.search(f"/group/({KEY})", await get(ann, group))
    await get(bob, link[0])
    await post(bob, link[0], name="Bob")
    for path in ("", "/settings", "/commissions/island", "/levels/3", f"/cities/{table.removeprefix('/g/')}.svg"):
        await get(bob, group + path)
    await get(bob, "/")
    keys = [client.cookies["skyline_device"] for client in (ann, bob)]
    assert leaks(given[first:], [*keys, *map(digest, keys)]) == set()
    first = len(given)
    _remembered.cache_clear()
    for path in ("", "/log", "/look-back"):
        await get(stranger, table + path)
    assert leaks(given[first:], ["Night Shift", group.removeprefix("/groups/"), link[1]]) == set()


async def visit_a_tutorial_that_gets_damaged(player, data_dir, registry, given):
    first = len(given)
    table = (await post(player, "/tutorial")).headers["location"]
    await get(player, table)
    await post(player, f"{table}/moves", version=0, move='{"type":"develop","board":"A"}')
    with closing(sqlite3.connect(data_dir / FILE_NAME)) as connection, connection:
        connection.execute("update log set move = 'nonsense' where game_id = ?", [table.removeprefix("/g/")])
    await registry.notice_changes()
    await get(player, table)
    key = player.cookies["skyline_device"]
    assert leaks(given[first:], [key, digest(key)]) == set()


async def visit_the_operators_pages(operator, data_dir, given):
    first, link = len(given), operator_link(data_dir)
    await operator.get("/operator")
    await get(operator, link)
    await post(operator, link)
    handle = re.search(r'name="game" value="(\w+)"', await get(operator, "/operator"))[1]
    await get(operator, f"/operator/delete?game={handle}")
    with closing(sqlite3.connect(data_dir / FILE_NAME)) as connection:
        ids = [id for (id,) in connection.execute("select id from game")]
    assert leaks(given[first:], [DEAL, CHAT, *ids, *(cookie.value for cookie in operator.cookies.jar)]) == set()


@pytest.mark.slow
def test_no_template_is_given_a_secret(tmp_path, given):
    async def visit(engine):
        settings = Settings(data_dir=tmp_path, host="127.0.0.1", base_url=None, rate_limit=False)
        app = create_app(settings, engine, LANGUAGES)
        transport, registry = httpx.ASGITransport(app), app.state.registry
        async with AsyncExitStack() as stack:
            clients = [httpx.AsyncClient(transport=transport, base_url="http://skyline.test") for _ in range(3)]
            await visit_a_game(*[await stack.enter_async_context(client) for client in clients], registry, given)
            await visit_with_option(clients[0], given, "commission", "mill-town")
            await visit_with_option(clients[0], given, "level", 10)
            await visit_a_group(*clients, given)
            await visit_the_workshop(clients[0], given)
            await visit_a_players_pages(*clients[:2], given)
            await visit_a_tutorial_that_gets_damaged(clients[0], tmp_path, registry, given)
            await visit_the_operators_pages(clients[0], tmp_path, given)

    with open_database(tmp_path) as engine:
        asyncio.run(visit(engine))
    typed = {kind.template for kind in subclasses(TemplateInput) if hasattr(kind, "template")}
    parts = {f"parts/{path.name}" for path in (TEMPLATES / "parts").iterdir()}
    assert (typed | parts) - {template for template, _values in given} == set()
