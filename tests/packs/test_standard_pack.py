from collections import Counter
from itertools import combinations

import pytest

from app.rules.boards import Position, lay_out
from app.rules.cards import STAGES, ZONES, Kind, Service
from app.rules.city import City
from app.rules.game_options import GameOptions
from app.rules.hazards import cramped
from app.rules.layouts import dealt_layout
from app.rules.setup import Setup, new_game
from app.rules.tracks import UTILITIES
from app.tables.setup.board_layout import layout_problem
from tests.tabletop import PACK


def alone(board):
    ((plot, face),) = lay_out(PACK.boards, [Position(board, 0, 0)])
    return City.face_down([plot]).with_board(plot, face)


@pytest.mark.parametrize("stage", STAGES)
def test_each_stage_has_sixteen_zones_each_utility_and_each_service(stage):
    cards = [card for card in PACK.cards if card.stage == stage]
    assert Counter(card.kind for card in cards) == {
        "residential": 8,
        "commercial": 4,
        "industrial": 4,
        "utility": 3,
        "service": 6,
    }
    assert {card.service for card in cards if card.kind is Kind.SERVICE} == set(Service)
    assert {card.utility for card in cards if card.kind is Kind.UTILITY} == set(UTILITIES)


def test_every_card_has_its_own_name_and_figures():
    assert len({card.name for card in PACK.cards}) == 75
    assert len({(c.kind, c.service, c.cost, c.effects, c.condition, c.reward) for c in PACK.cards}) == 75


def test_zones_cost_no_money_and_all_else_does():
    assert all((card.cost == 0) == (card.kind in ZONES) for card in PACK.cards)


@pytest.mark.parametrize("utility", UTILITIES)
def test_utilities_grow_larger_and_dearer(utility):
    one, two, three = sorted((card for card in PACK.cards if card.utility is utility), key=lambda card: card.stage)
    assert one.cost < two.cost < three.cost
    assert len(one.shape) < len(two.shape) < len(three.shape)


def test_the_zone_tiles():
    assert [sum(stock.left for stock in PACK.supply[kind]) for kind in ZONES] == [24, 12, 12]
    assert all({len(stock.shape) for stock in PACK.supply[kind]} == {2, 3, 4, 5} for kind in ZONES)


def test_the_boards_costs():
    costs = {id: board.cost for id, board in PACK.boards.items()}
    assert [costs.pop(id) for id in "ABE"] == [2, 4, 5]
    assert sorted(costs) == ["C", "D", "F"]
    assert all(3 <= cost <= 6 for cost in costs.values())


@pytest.mark.parametrize("board", PACK.boards)
def test_a_board_has_three_or_four_districts_with_room_for_two_tiles(board):
    city = alone(board)
    assert len(city.districts) in (3, 4)
    assert min(district.area.bit_count() for district in city.districts) >= 6
    assert cramped(new_game(PACK, Setup(GameOptions(), 2, "deal")).public._replace(city=city)) == []


@pytest.mark.parametrize("count", range(2, 7))
def test_any_draw_of_boards_can_be_laid_out(count):
    for drawn in combinations(PACK.boards, count):
        for deal in "abcd":
            layout = dealt_layout({board: PACK.boards[board] for board in drawn}, count, deal)
            assert (sorted(at.board for at in layout), layout_problem(PACK, layout)) == (list(drawn), None)


def test_each_scenario_has_its_own_map():
    layouts = [scenario.layout for scenario in PACK.scenarios.values() if scenario.layout]
    assert len({frozenset(at.board for at in layout) for layout in layouts}) == len(layouts) == 5
