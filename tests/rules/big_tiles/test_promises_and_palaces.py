"""Big Tiles, sections 2 and 3."""

import pytest

from app.rules.big_tiles.box import Module, implied_by
from app.rules.big_tiles.promises import progress, promise_piles
from app.rules.events import reveals
from app.rules.game_options import GameOptions
from app.rules.moves import BigTile, Choose
from app.rules.refusals import Refusal
from app.rules.setup import Setup, new_game
from app.rules.state import Phase, Step
from app.rules.turn import apply, foresee
from tests.rules.big_tiles.trials import ended, erected, playing, why_not
from tests.tabletop import CARDS, PACK, after, refusal, starred

SQUARE = "* * .\n* * ."
FINISHED = {"drawing": "r . c", "boards_to_come": ()}


def test_promises_are_on_with_any_module_or_alone():
    assert all(Module.PROMISES in implied_by((module,)) for module in Module)
    assert new_game(PACK, Setup(GameOptions(), 2, "deal")).public.phase is Phase.DEVELOP


def test_each_pile_holds_five_of_ours_and_the_card_of_each_module_in_use():
    assert [len(pile) for pile in promise_piles(PACK.box, implied_by(("promises",)))] == [5, 5, 5]
    piles = promise_piles(PACK.box, frozenset(Module))
    assert [{card.pledge.votes for card in pile} for pile in piles] == [{6}, {12}, {18}]
    assert [sorted(card.pledge.module for card in pile[5:]) for pile in piles] == [
        ["palaces", "recycling"],
        ["airport", "leisure"],
        ["gardens"],
    ]


def test_the_start_player_takes_one_of_the_three_top_cards():
    state = new_game(PACK, Setup(GameOptions(modules=("promises",)), 3, "deal"))
    step = state.public.pending[0]
    assert (step.seat, [card.pledge.votes for card in step.offer]) == (0, [6, 12, 18])
    assert refusal(after, state, Choose(state.hidden.promises[0][0].id)).code is Refusal.NOT_ON_OFFER
    public = after(state, Choose(step.offer[1].id)).public
    assert (public.big.promises, public.phase) == (step.offer[1:2], Phase.DEVELOP)


def offers_of_palaces(piles, count):
    """The first card on offer is taken each time."""
    state = playing("palaces", "\n".join([". " * 8] * 2), treasury=20)
    state = state._replace(hidden=state.hidden._replace(promises=[[CARDS[id] for id in pile] for pile in piles]))
    for x in range(0, 2 * count, 2):
        state = state._replace(public=state.public._replace(big=state.public.big._replace(actions_used=0)))
        state = after(state, BigTile("palace", ((x, 0), (x + 1, 0), (x, 1), (x + 1, 1))))
        yield (ids := [card.id for card in state.public.pending[0].offer])
        state = after(state, *map(Choose, ids[:1]))


def test_the_others_go_under_their_piles_and_an_empty_pile_offers_nothing():
    assert list(offers_of_palaces([["clean-air"], ["high-street", "every-service"], []], 4)) == [
        ["clean-air", "high-street"],
        ["every-service"],
        ["high-street"],
        [],
    ]


@pytest.mark.parametrize(("crime", "votes"), [(0, 6), (1, -3)])
def test_a_kept_promise_earns_its_votes_and_a_broken_one_costs_half(crime, votes):
    assert ended(playing("promises", **FINISHED, promises="safe-streets", crime=crime)).public.big.votes == votes


def test_a_promise_is_judged_after_the_last_bills():
    state = playing("promises", **FINISHED, promises="rainy-day-fund", treasury=5, employment=1)
    assert progress(state.public, CARDS["rainy-day-fund"]).kept
    assert ended(state).public.big.votes == -3


@pytest.mark.parametrize(
    ("promise", "drawing", "found"),
    [
        ("homes-by-the-water", "r . r . r\n~ . . . ~\n. . . . .", [2]),
        ("every-service", "H . H2 . K g", [2]),
        ("mixed-quarters", "r c i | r c c2", [1]),
        ("high-street", "c . c | c", [2]),
        ("city-of-tomorrow", "H3 r3 r2 g", [2]),
        ("workshop-of-the-world", "i . i | i w", [3]),
        ("time-off", "L . M M", [2]),
        ("open-for-business", "A A . .", [1, 0]),
        ("city-of-statues", "s . s g", [2]),
        ("zero-waste", "R R", [1]),
    ],
)
def test_progress_is_counted_on_the_map(promise, drawing, found):
    assert [value for _, value in progress(playing("promises", drawing).public, CARDS[promise]).goals] == found


def test_a_palace_takes_four_cells_two_money_and_two_build_actions():
    public = erected("palaces", "palace", SQUARE).public
    assert (public.treasury, public.big.actions_used, CARDS["palace"].blueprint.count) == (8, 2, 9)
    assert why_not("palaces", "palace", SQUARE, big={"actions_used": 2}) is Refusal.TOO_FEW_ACTIONS


def test_its_builder_takes_another_promise_and_no_preview_shows_which():
    state, move = playing("palaces", SQUARE, seat=1), BigTile("palace", starred(SQUARE))
    assert foresee(state.public, move)[0].pending[0].offer == ()
    state, events = apply(state, move)
    assert (state.public.active_seat, len(state.public.pending[0].offer), reveals(events[-1])) == (1, 3, True)
    assert after(state, Choose("clean-air")).public.pending == (Step(0, Phase.TURN),)


def test_with_palaces_a_kept_promise_earns_five_and_a_broken_one_costs_nothing():
    state = playing("palaces", **FINISHED, promises="spotless-city safe-streets happiest-city three-palaces")
    assert ended(state).public.big.votes == 10
