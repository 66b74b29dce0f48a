"""Section 7."""

import pytest

from app.rules.moves import Develop, Draw, EndMilestone, Swap
from app.rules.options import options
from app.rules.refusals import Refusal
from app.rules.state import Phase
from tests.tabletop import after, position, refusal, zone

READY = "r . | H ."
HANDS = [zone("a1"), zone("a2")], [zone("b1"), zone("b2")], [zone("c1"), zone("c2")]


def ended(**figures):
    return after(position(READY, *HANDS, **figures), EndMilestone())


def swapping(**figures):
    return after(ended(**figures), Develop("B"))


def test_every_district_needs_a_tile():
    refused = refusal(after, position("r . | . . | ."), EndMilestone())
    assert (refused.code, refused.figures) == (Refusal.DISTRICTS_NEED_TILES, {"districts": "2 3", "tiles": 1})


def test_the_example_of_the_rulebook():
    public = ended(happiness=9, power=-2, garbage=-1, employment=-2, treasury=10).public
    assert (public.tracks.happiness, public.skyline, public.treasury) == (6, 6, 8)
    assert (public.tracks.power, public.tracks.garbage, public.tracks.employment) == (-2, -1, -2)


def test_a_surplus_makes_up_for_no_shortage():
    assert ended(happiness=5, power=8, water=-1).public.tracks.happiness == 4


def test_negative_happiness_is_added_too():
    assert ended(happiness=-3, skyline=1).public.skyline == -2


def test_happiness_is_not_reset_and_scores_again():
    state = swapping(happiness=7, piles=[[zone("last")], [], []])
    state = after(state, Swap(("a1",)), Draw(pile=1), Swap(()), Swap(()), EndMilestone())
    assert state.public.skyline == 14


@pytest.mark.parametrize("employment", [-3, 3])
def test_employment_costs_on_either_side(employment):
    assert ended(employment=employment, treasury=10).public.treasury == 7


def test_the_next_board_is_adjacent_affordable_and_paid_for():
    state = ended(boards_to_come=(4, 1), treasury=5)
    assert options(state.public) == [Develop("B")]
    assert refusal(after, state, Develop("C")).code is Refusal.BOARD_NOT_ADJACENT
    assert refusal(after, state, Develop("A")).code is Refusal.ALREADY_DEVELOPED
    assert refusal(after, state, Develop("Z")).code is Refusal.NO_SUCH_BOARD
    assert state.public.milestone == 1
    public = after(state, Develop("B")).public
    assert (public.treasury, public.milestone) == (1, 2)


def test_a_board_that_is_too_dear_is_refused():
    state = ended()
    poor = state._replace(public=state.public._replace(treasury=3))
    assert refusal(after, poor, Develop("B")).code is Refusal.CANNOT_AFFORD


def test_whoever_ends_it_takes_the_marker_buys_the_board_swaps_first_and_plays_next():
    state = ended(seat=1)
    assert (state.public.start_seat, state.public.active_seat) == (1, 1)
    state, seats = after(state, Develop("B")), []
    while state.public.phase is Phase.SWAP:
        seats.append(state.public.active_seat)
        state = after(state, Swap(()))
    assert (seats, state.public.phase, state.public.active_seat) == ([1, 2, 0], Phase.TURN, 1)


def test_a_swap_costs_one_a_card_and_draws_as_many_from_the_stage_piles():
    state = after(swapping(treasury=10, exchange=[zone("older")]), Swap(("a1", "a2")))
    assert (state.public.treasury, len(state.public.exchange)) == (4, 3)
    assert refusal(after, state, Draw(card="older")).code is Refusal.STAGE_PILES_ONLY
    public = after(state, Draw(pile=3), Draw(pile=1)).public
    assert ([card.id for card in public.hands[0]], public.phase, public.active_seat) == (
        ["pile-3-0", "pile-1-0"],
        Phase.SWAP,
        1,
    )


@pytest.mark.parametrize(
    ("figures", "code"),
    [({"treasury": 5}, Refusal.CANNOT_AFFORD), ({"piles": [[], [zone("last")], []]}, Refusal.TOO_FEW_TO_DRAW)],
)
def test_no_more_is_swapped_than_the_treasury_and_the_piles_allow(figures, code):
    state = swapping(**figures)
    assert refusal(after, state, Swap(("a1", "a2"))).code is code
    assert options(state.public) == [Swap(()), Swap(("a1",)), Swap(("a2",))]


def test_a_swap_names_own_cards_once_each():
    assert refusal(after, swapping(), Swap(("a1", "a1"))).code is Refusal.CARD_NAMED_TWICE
    assert refusal(after, swapping(), Swap(("b1",))).code is Refusal.CARD_NOT_HELD
