"""A commission at the table: its brief, and its goals on a laptop and a phone."""

import pytest
from playwright.sync_api import expect

from app.rules.building import card_refusal
from tests.browser.measuring import misfits, page_scroll
from tests.browser.screens import LAPTOP, PHONE
from tests.servers import Party
from tests.tabletop import PACK

COMMISSION = PACK.commissions["boomtown"]


@pytest.mark.parametrize(("device", "goals", "map_height"), [(LAPTOP, "#goals", 650), (PHONE, "#goal-strip", 340)])
def test_the_brief_comes_once_and_a_held_tile_shows_where_a_goal_would_land(server, screen, device, goals, map_height):
    party, player = Party(server, commission=COMMISSION.id, deal="a"), screen(**device)
    player.context.add_init_script("localStorage.setItem('tips seen', 'true')")
    player.sit(party.host)
    expect(player("#commission")).to_contain_text(COMMISSION.brief)
    player.press("#to-work")
    player.page.wait_for_function("() => Object.keys(localStorage).some(key => key.includes('brief'))")
    player.sit(party.host)
    expect(player("#commission")).to_be_hidden()
    expect(player(goals)).to_be_in_viewport(ratio=1)
    assert player("#map").bounding_box()["height"] >= map_height
    assert (page_scroll(player), misfits(player), player.accessibility_faults()) == ([0, 0], {}, [])
    homes = sum(card.kind == "residential" for card, _ in party.public.city.tiles)
    player.pick(
        next(card for card in party.public.hand if card.kind == "residential" and not card_refusal(party.public, card))
    )
    player.press("#next-fit")
    expect(player(f'{goals} [data-figure="goal-1-0"] .landing')).to_contain_text(str(homes + 1))
