import pytest

from app.rules.cards import SPECIALS, Kind
from app.rules.game_options import GameOptions
from app.rules.setup import Setup, new_game
from app.rules.shapes import orientations
from tests.rules.specials import test_buildings, test_news, test_policies, test_roles
from tests.tabletop import PACK


def test_each_special_card_has_a_test_of_its_effect_and_one_at_its_limit():
    tests = [name for module in (test_buildings, test_roles, test_policies, test_news) for name in vars(module)]
    for card in PACK.specials:
        assert sum(name.startswith(f"test_{card.id.replace('-', '_')}_") for name in tests) == 2, card.id


def test_there_are_ten_of_each_kind_and_no_two_alike():
    assert [sum(card.kind is kind for card in PACK.specials) for kind in SPECIALS.values()] == [10] * 4
    assert len({card.clauses for card in PACK.specials}) == len({card.art for card in PACK.specials}) == 40
    tiles = {frozenset(orientations(card.shape)) for card in PACK.specials if card.kind is Kind.UNIQUE}
    assert len(tiles) == 10


@pytest.mark.parametrize(
    ("scenario", "piles", "offers"),
    [("intro", 25, 0), ("1", 30, 0), ("2", 30, 2), ("3", 35, 2), ("4", 40, 2), ("5", 40, 2), ("free", 25, 2)],
)
def test_each_scenario_adds_to_the_one_before(scenario, piles, offers):
    public = new_game(PACK, Setup(GameOptions(scenario), 2, "deal")).public
    assert [len(pile) for pile in public.piles] == [15, piles, piles]
    assert sum(bool(step.offer) for step in public.pending) == offers
    assert (len(public.city.plots), public.treasury) == {"intro": (3, 12), "free": (4, 12)}.get(scenario, (4, 10))
