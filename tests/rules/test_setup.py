"""Sections 3 and 4: setting up, and whose turn it is."""

import pytest

from app.rules.boards import lay_out, mismatched_edge
from app.rules.game_options import GameOptions
from app.rules.layouts import dealt_layout
from app.rules.moves import Build, Develop, Draw, EndMilestone, Exchange, Swap
from app.rules.options import options
from app.rules.refusals import Refusal
from app.rules.setup import Setup, new_game, shuffled
from app.rules.shapes import is_connected
from app.rules.state import Phase
from tests.tabletop import PACK, after, position, refusal, zone


def intro(seats=2, deal="deal", money=None):
    return new_game(PACK, Setup(GameOptions("intro", money), seats, deal))


@pytest.mark.parametrize(("seats", "cards"), [(1, 7), (2, 5), (3, 4), (4, 3)])
def test_hands_are_dealt_from_stage_one(seats, cards):
    public, hidden = intro(seats)
    assert [len(hand) for hand in public.hands] == [cards] * seats
    assert {card.stage for hand in public.hands for card in hand} == {1}
    assert [len(pile) for pile in public.piles] == [25 - seats * cards, 25, 25]
    assert [set(pile) for pile in hidden.piles] == [set(pile) for pile in public.piles]
    assert [{card.stage for card in pile} for pile in hidden.piles] == [{1}, {2}, {3}]


def test_the_introduction_starts_with_three_boards_face_down_and_twelve_money():
    public = intro().public
    assert [(plot.id, plot.cost, plot.developed) for plot in public.city.plots] == [
        ("A", 2, False),
        ("B", 4, False),
        ("E", 5, False),
    ]
    assert (public.treasury, public.skyline, set(public.tracks), public.milestone) == (12, 0, {0}, 1)
    assert intro(money=8).public.treasury == 8


def test_the_first_seat_buys_any_board_and_takes_the_first_turn():
    assert options(intro().public) == [Develop("A"), Develop("B"), Develop("E")]
    public = after(intro(), Develop("E")).public
    assert (public.treasury, public.phase, public.active_seat, public.milestone) == (7, Phase.TURN, 0, 1)


def test_a_game_is_played_under_the_version_of_the_rules_that_it_was_set_up_with():
    state = new_game(PACK, Setup(GameOptions(), 2, "deal", rules_version=7))
    assert after(state, Develop("A")).public.rules_version == 7


def test_the_deal_fixes_the_shuffle():
    assert intro(deal="one") == intro(deal="one")
    assert intro(deal="one").hidden.piles != intro(deal="two").hidden.piles


def test_the_shuffle_is_the_same_everywhere_and_for_ever():
    cards = tuple(zone(id) for id in "abcdef")
    assert "".join(card.id for card in shuffled(cards, "deal")) == "caefdb"


def test_turns_go_round_in_seat_order():
    state = position(". .", [zone("a")], [zone("b")], [zone("c")])
    seats = []
    for card in "abc":
        state = after(state, Exchange(card), Draw(pile=1))
        seats.append(state.public.active_seat)
    assert seats == [1, 2, 0]


@pytest.mark.parametrize("second", [Exchange("spare"), Build("spare", ((0, 1), (1, 1))), EndMilestone()])
def test_a_turn_is_exactly_one_action(second):
    state = after(position(". .\n. .", [zone(), zone("spare")]), Build("homes", ((0, 0), (1, 0))))
    assert refusal(after, state, second).code is Refusal.WRONG_PHASE


@pytest.mark.parametrize("move", [Draw(pile=1), Swap(()), Develop("B")])
def test_nothing_else_can_be_done_on_a_turn(move):
    assert refusal(after, position(), move).code is Refusal.WRONG_PHASE


def test_only_the_active_players_cards_can_be_played():
    assert refusal(after, position(), Build("other", ((0, 0), (1, 0)))).code is Refusal.CARD_NOT_HELD


@pytest.mark.parametrize("count", range(2, 7))
def test_9_the_deal_draws_and_arranges_boards_legally(count):
    layouts = {dealt_layout(PACK.boards, count, f"deal-{number}") for number in range(12)}
    assert len(layouts) > 6
    assert dealt_layout(PACK.boards, count, "deal-0") in layouts
    for layout in layouts:
        assert len({at.board for at in layout}) == len({(at.x, at.y) for at in layout}) == count
        assert is_connected((at.x, at.y) for at in layout)
        assert not mismatched_edge([plot for plot, _ in lay_out(PACK.boards, layout)])
