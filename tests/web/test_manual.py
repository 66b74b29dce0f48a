import re
import subprocess
import sys
from pathlib import Path

from app.rules.refusals import Refusal
from app.web.wording.names import TERMS
from app.web.wording.rule_links import rule_for
from tests.servers import Party, clean_environment
from tests.tabletop import CARDS

ROOT = Path(__file__).parents[2]


def test_each_term_and_each_refusal_leads_to_a_section_of_the_rules_in_any_language(server):
    for code in ("en", "de"):
        pages = {
            path: server.http.get(path, headers={"Accept-Language": code}).text
            for path in ("/rules", "/rules/big-tiles")
        }
        links = {rule_for(key) or key for key in (*TERMS, *Refusal)}
        links |= {
            (to or path) + anchor
            for path, page in pages.items()
            for to, anchor in re.findall(r'<a href="(/rules[^"#]*)?(#[^"]+)"', page)
        }
        assert [
            link for link in links if f'id="{link.partition("#")[2]}"' not in pages.get(link.partition("#")[0], "")
        ] == []
        assert '.md"' not in "".join(pages.values())


def test_a_refused_move_names_its_rule(server):
    party = Party(server)
    assert 'href="/rules#4-a-turn"' in party.host.post("/moves", version=0, move='{"type":"end_milestone"}').text


def test_the_rules_have_their_diagrams_and_the_list_every_card(server):
    rules = server.http.get("/rules").text
    assert (rules.count('<svg class="diagram"'), "<pre>" in rules, "9 → 6" in rules) == (3, False, True)
    assert server.http.get("/rules/cards").text.count("data-kind=") == len(CARDS)


def test_the_example_bot_plays_a_game_to_its_end(server):
    done = subprocess.run(
        [sys.executable, ROOT / "examples" / "bot.py", server.url],
        capture_output=True,
        text=True,
        env=clean_environment(no_proxy="*"),
        timeout=120,
    )
    status, score, game = re.fullmatch(r"(won|lost) with (-?\d+) points: .*/g/(\w+)/replay\n", done.stdout).groups()
    view = server.http.get(f"/api/games/{game}").json()
    assert (view["status"], view["result"]["score"], len(view["tiles"]) > 3) == (status, int(score), True)


def test_the_manual_names_every_route_of_the_api(server):
    manual, spec = (ROOT / "docs" / "api.md").read_text(encoding="utf-8"), server.http.get("/openapi.json")
    routes = [f"{method.upper()} {path}" for path, methods in spec.json()["paths"].items() for method in methods]
    assert [route for route in routes if f"`{route}`" not in manual] == []
    assert set(re.findall(r"#/components/schemas/([\w-]+)", spec.text)) <= set(spec.json()["components"]["schemas"])
