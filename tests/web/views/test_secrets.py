"""No template can reach a secret. The test follows every reference from all that the templates are given."""

import asyncio
import gc
import re
from contextlib import AsyncExitStack
from types import FunctionType, ModuleType

import httpx
import pytest
from jinja2 import Environment

from app.rules.setup import Setup
from app.rules.state import Hidden
from app.settings import Settings
from app.store.database import open_database
from app.store.moves_json import write_move
from app.store.records import Details, Seat
from app.tables.tokens import Visitor, digest
from app.web.application import create_app
from app.web.language import LANGUAGES
from app.web.templating import TEMPLATES, environment
from app.web.views.inputs import TemplateInput, _remembered
from tests.servers import KEY, Shadow

DEAL = "a-secret-deal"
HOLDERS_OF_SECRETS = (Details, Seat, Setup, Hidden, Visitor)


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


async def visit_a_game(ann, bob, stranger, given):
    async def get(client, path):
        return (await client.get(path)).raise_for_status().text

    async def post(client, path, **values):
        reply = await client.post(path, data=values)
        assert reply.status_code < 400, reply.text
        return reply

    async def as_stranger(*paths):
        first = len(given)
        for path in paths:
            await get(stranger, table + path)
        seen_by_stranger.extend(given[first:])

    seen_by_stranger = []
    table = (await post(ann, "/", player="Ann", deal=DEAL, start="lobby")).headers["location"]
    await post(ann, f"{table}/modules", name="airport", on=True)
    await as_stranger("", "/packs")
    invite = re.search(f"/join/{KEY}", await get(ann, table))[0]
    await get(bob, invite)
    await post(bob, invite, name="Bob")
    seat = re.search(f'id="seat-({KEY})"', await get(ann, table))[1]
    link = re.search(f"/seat/({KEY})", (await post(ann, f"{table}/seats/{seat}/link")).text)
    await get(stranger, link[0])
    await post(ann, f"{table}/start")
    game = Shadow(2, DEAL, modules=("airport",))
    while len(game.public.city.tiles) < 2:
        move, player = game.good_move(), (ann, bob)[game.public.active_seat]
        await get(player, f"{table}/quote?move={write_move(move)}")
        await post(player, f"{table}/moves", version=game.version, move=write_move(move))
        await get(player, table)
        game.follow(move)
    await post(ann, f"{table}/hint")
    await post(ann, f"{table}/abandon", version=game.version)
    sheets = [f"/sheets/{name}" for name in ("stock", "districts", "rewind", "abandon", "export")]
    paths = ["", "/log", "/replay", "/call", "/plan?moves=[]", *sheets]
    await as_stranger(*paths)
    for path in [*(table + path for path in paths), "/", "/import", "/rules", "/rules/cards"]:
        await get(bob, path)
    await bob.get("/nothing")
    await bob.get("/nothing", headers={"HX-Request": "true"})
    # The password is asked for again when its form comes without the cookie.
    await stranger.post("/unlock", data={"form_key": "a" * 26}, headers={"Cookie": ""})

    while_running = list(given)
    await post(bob, f"{table}/vote", vote=re.search(f'id="vote-({KEY})"', await get(bob, table))[1], agree=True)
    challenge = re.search(f"/challenge/{KEY}", await get(ann, f"{table}/look-back"))[0]
    for path in (table, f"{table}/studies/par", f"{table}/postcard.svg"):
        await get(ann, path)
    await get(stranger, challenge)

    keys = [client.cookies["skyline_device"] for client in (ann, bob, stranger)]
    assert leaks(given, [*keys, *map(digest, keys), digest(link[1])]) == set()
    assert leaks(while_running, [DEAL]) == set()
    assert leaks(seen_by_stranger, [invite.removeprefix("/join/")]) == set()
    assert leaks(given[-1:], [table.removeprefix("/g/")]) == set()
    # A finished game shows its deal, which proves that the walk finds what is there.
    assert ("looking_back/page.html", "str") in leaks(given, [DEAL])


@pytest.mark.slow
def test_no_template_is_given_a_secret(tmp_path, given):
    async def visit(engine):
        settings = Settings(data_dir=tmp_path, host="127.0.0.1", base_url=None, rate_limit=False)
        transport = httpx.ASGITransport(create_app(settings, engine, LANGUAGES))
        async with AsyncExitStack() as stack:
            clients = [httpx.AsyncClient(transport=transport, base_url="http://skyline.test") for _ in range(3)]
            await visit_a_game(*[await stack.enter_async_context(client) for client in clients], given)

    with open_database(tmp_path) as engine:
        asyncio.run(visit(engine))
    typed = {kind.template for kind in subclasses(TemplateInput) if hasattr(kind, "template")}
    parts = {f"parts/{path.name}" for path in (TEMPLATES / "parts").iterdir()}
    assert (typed | parts) - {template for template, _values in given} == set()
