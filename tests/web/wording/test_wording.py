import asyncio
import json
import re
from gettext import NullTranslations
from pathlib import Path
from typing import get_args

import httpx
import pytest

import app
from app.rules.cards import Bounds, Condition
from app.rules.events import Event, ScoringStep
from app.rules.refusals import Refusal
from app.rules.shapes import shape_of
from app.rules.tracks import Track
from app.settings import Settings
from app.store.database import open_database
from app.store.moves_json import write_move
from app.store.records import MessageKind
from app.tables.errors import Problem, TableError
from app.web.application import create_app
from app.web.art.buildings import buildings, street_picture
from app.web.art.outlines import outline
from app.web.language import Language
from app.web.templating import cached_macro, environment, icon_sprite
from app.web.wording import messages, refusals
from app.web.wording.cards import condition_lines
from app.web.wording.errors import status_of
from app.web.wording.modules import MODULES, SORT_ICONS
from app.web.wording.names import TERMS
from app.web.wording.specials import rule_lines
from scripts.messages import extracted
from tests.rules.specials.trials import built_under
from tests.servers import Shadow, deal_that_greedy_wins, text_of
from tests.tabletop import CARDS, PACK, built, refusal

PACKAGE = Path(app.__file__).parent


def test_a_refusal_reads_as_the_rule_with_its_figures():
    assert (
        refusals.why_refused(refusal(built, CARDS["cottages"], water=-5))
        == "Water would fall to −6; the track ends at −5"
    )
    assert refusals.why_refused(refusal(built, CARDS["wind-power"], treasury=2)) == "It costs 3; the treasury holds 2"


def test_every_refusal_and_problem_has_words():
    assert set(Refusal) - set(refusals._SENTENCES) == {Refusal.WRONG_PHASE, Refusal.DISTRICTS_NEED_TILES}
    assert all(400 <= status_of(TableError(code)) < 600 for code in Problem)


@pytest.mark.parametrize(("template", "kinds"), [("events", Event), ("scoring", ScoringStep)])
def test_every_event_and_scoring_step_has_words(template, kinds):
    assert set(environment.get_template(f"macros/{template}.html").module.BY_TYPE) == set(get_args(kinds))


def test_every_kind_of_message_has_words():
    assert set(MessageKind) - set(messages.SENTENCES) == {MessageKind.CHAT}


@pytest.mark.parametrize(
    ("condition", "lines"),
    [
        (CARDS["street-market"].condition, ["District has 1 residential, 1 commercial and 1 industrial"]),
        (CARDS["distribution-centre"].condition, ["A fire service reaches it", "District has 3 commercial"]),
        (CARDS["family-homes"].condition, ["Crime at 0"]),
        (CARDS["workers-row"].condition, ["Employment −1 or less"]),
        (CARDS["garden-flats"].condition, ["Happiness 6 or more"]),
        (Condition(tracks=((Track.POWER, Bounds(-1, 2)),)), ["Power from −1 to 2"]),
    ],
)
def test_a_cards_text_comes_from_its_data(condition, lines):
    assert condition_lines(condition) == lines


@pytest.mark.parametrize(
    ("card", "text"),
    [
        ("treasurer", "Utilities cost 1 less."),
        ("archivist", "Hold 1 more card, for the rest of the game."),
        ("luxury-mall", "Once: +3 money for each commercial zone in its district, up to 3 times."),
        ("rationing", "Shortages take 3 less happiness. Until the milestone is scored."),
        ("recession", "Commercial and industrial zones that earn money earn 1 less."),
        ("bank", "Staffed: 2 money."),
        ("open-for-business", "At the end: the airport and the bank."),
        ("high-street", "At the end: 4 commercial zones in one district."),
        ("strike", "No zones count as reached by fire service or police."),
    ],
)
def test_a_special_cards_text_comes_from_its_clauses(card, text):
    assert " ".join(rule_lines(CARDS[card])) == text


def test_no_two_special_cards_read_alike():
    assert len({tuple(rule_lines(card)) for card in PACK.specials}) == len(PACK.specials)


def test_a_refusal_names_each_modifier_and_its_source():
    assert (
        refusals.why_refused(refusal(built_under, "treasurer", "wind-power", treasury=1))
        == "It costs 2; the treasury holds 1 (costs 2 instead of 3: Treasurer)"
    )


def test_every_building_and_icon_that_is_named_is_drawn():
    sprites = "".join(cached_macro(f"art/{name}.svg", "sprite") for name in ("sprite", "landmarks", "big_tiles"))
    sprites = "".join([sprites, icon_sprite()])
    drawn = set(re.findall(r'id="([^"]+)"', sprites))
    shape = shape_of((x, 0) for x in range(6))
    named = {symbol for card in PACK.cards for symbol in (*street_picture(card), *dict(buildings(card, shape)))}
    for card in PACK.specials:
        named |= {*dict(buildings(card, card.shape))} if card.shape else {f"i-{card.art}"}
    for card in PACK.box.tiles:
        named |= {symbol for shape in card.blueprint.shapes for symbol, _ in buildings(card, shape)}
    named |= {f"big-{about.picture}" for about in MODULES.values()} | {f"i-{name}" for name in SORT_ICONS.values()}
    templates = "".join(path.read_text(encoding="utf-8") for path in (PACKAGE / "templates").rglob("*.html"))
    named |= {
        f"i-{name}"
        for name in (
            *re.findall(r'(?:icon|round_button|tool|point)\("([a-z0-9-]+)"', templates),
            *(term.icon for term in TERMS.values()),
        )
    }
    assert named - drawn == set()


def test_an_outline_is_one_loop_for_each_border():
    ring = frozenset((x, y) for x in range(3) for y in range(3)) - {(1, 1)}
    assert outline(frozenset([(0, 0)]), 0, 0).count("q") == 4
    assert [outline(cells).count("z") for cells in (ring, frozenset([(0, 0), (1, 1)]))] == [2, 2]


class Blanks(NullTranslations):
    """Translates all that can be extracted into no words at all, so any word left on a page has bypassed gettext."""

    def __init__(self):
        super().__init__()
        self.known = {text for each in extracted() for text in ([each.id] if isinstance(each.id, str) else each.id)}

    def gettext(self, message):
        return " ".join(["§", *re.findall(r"%\(\w+\)s", message)]) if message in self.known else message

    def ngettext(self, one, many, count):
        return self.gettext(many)


async def pages_of_a_game(client, scenario, deal, modules=()):
    form = {"player": ["11", "22"], "city": "33", "deal": deal, "start": "lobby", "scenario": "free"}
    lobby = (await client.post("/", data=form)).headers["location"]
    for module in modules:
        await client.post(f"{lobby}/modules", data={"name": module, "on": True})
    pages = [await client.get(lobby)]
    await client.post(f"{lobby}/scenario", data={"scenario": scenario})
    await client.post(f"{lobby}/start")
    game, tried = Shadow(2, deal, scenario, modules=modules), set()
    while not game.public.result:
        move = game.good_move()
        paths = ["/parts"] * (move.type not in ("draw", "build")) + [f"/quote?move={write_move(move)}"]
        kind = getattr(move, "tile", move.type), game.public.pending[0].topic
        if game.version < 12 or kind not in tried:
            tried.add(kind)
            paths.append("/parts")
            pages.append(await client.post(f"{lobby}/hint"))
            if move.type in ("build", "big_tile"):
                paths += [f"/placements?card={move.card}"]
                paths += [f"/plan?moves=[{write_move(move)}]"] * (game.public.phase == "turn")
        pages += [await client.get(lobby + path) for path in paths]
        await client.post(f"{lobby}/moves", data={"version": game.version, "move": write_move(move)})
        game.follow(move)
    sheets = ("", "/log", "/sheets/stock", "/sheets/districts", "/sheets/rewind", "/sheets/export", "/packs")
    sheets += ("/replay?at=9", "/studies/review", "/postcard.svg", *["/look-back"] * (not modules))
    return pages + [await client.get(lobby + path) for path in sheets]


async def all_pages(client):
    pages = [
        await client.get(path) for path in ("/", "/nothing", "/import", "/rules", "/rules/big-tiles", "/rules/cards")
    ]
    pages.append(await client.post("/tutorial", follow_redirects=True))
    pages += await pages_of_a_game(client, "4", deal_that_greedy_wins(2, "4"))
    for modules in (("palaces", "leisure", "gardens", "airport", "recycling"), ("airport", "expansion_victory")):
        pages += await pages_of_a_game(client, "intro", deal_that_greedy_wins(2, modules=modules), modules)
    with_bot = (await client.post("/", data={"player": "11", "city": "33", "bots": 1})).headers["location"]
    pages.append(await client.get(with_bot))
    await client.post(f"{with_bot}/bots/pause", data={"paused": True})
    pages.append(await client.get(with_bot))
    return [page.raise_for_status().text if page.status_code != 404 else page.text for page in pages]


def words_in(page):
    if page.startswith("{"):
        answer = json.loads(page)
        page = answer.get("html", "") + "".join(
            f"{each['html']} {each['summary']} " for each in answer.get("outcomes", [])
        )
    page = re.sub(r'(?s)<(code|kbd|style|form\s+class="languages")[^>]*>.*?</(code|kbd|style|form)>', "", page)
    labels = re.findall(r'\s(?:aria-label|title|placeholder|hx-confirm|data-said|data-name)="([^"]*)"', page)
    return set(re.findall(r"[A-Za-z]{2,}", " ".join([text_of(page), *labels])))


@pytest.mark.slow
def test_every_string_that_a_player_reads_goes_through_gettext(tmp_path, monkeypatch):
    monkeypatch.setattr("app.web.pages.home.city_name", lambda: "33")

    async def visit(engine):
        blank = Language("de")
        vars(blank)["catalogue"] = Blanks()
        settings = Settings(data_dir=tmp_path, host="127.0.0.1", base_url=None, rate_limit=False)
        served = create_app(settings, engine, {"de": blank})
        transport = httpx.ASGITransport(served)
        async with httpx.AsyncClient(
            transport=transport, base_url="http://skyline.test", headers={"Accept-Language": "de"}
        ) as client:
            return await all_pages(client)

    with open_database(tmp_path) as engine:
        words = set().union(*map(words_in, asyncio.run(visit(engine))))
    # The product's name, the stages' numerals, and the words that Babel joins lists with.
    assert words == {"Skyline", "Table", "II", "III", "und", "oder"}
