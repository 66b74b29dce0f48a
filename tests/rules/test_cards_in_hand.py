"""Sections 5.5 and 6: drawing and exchanging."""

import pytest

from app.rules.events import NothingToDraw, reveals
from app.rules.moves import Build, Draw, Exchange
from app.rules.options import options
from app.rules.refusals import Refusal
from app.rules.state import Phase, Step
from app.rules.turn import apply, settle
from tests.tabletop import after, position, refusal, zone

BUILD = Build("homes", ((0, 0), (1, 0)))


def ids(cards):
    return [card.id for card in cards]


@pytest.mark.parametrize("pile", [1, 2, 3])
def test_the_played_card_leaves_the_game_and_the_top_of_any_pile_replaces_it(pile):
    state, (event,) = apply(after(position(), BUILD), Draw(pile=pile))
    assert (ids(state.public.hands[0]), state.public.exchange) == ([f"pile-{pile}-0"], ())
    assert (
        ids(state.hidden.piles[pile - 1]) == ids(state.public.piles[pile - 1]) == [f"pile-{pile}-1", f"pile-{pile}-2"]
    )
    assert reveals(event)


def test_any_card_of_the_exchange_pile_may_be_taken_instead():
    state, (event,) = apply(after(position(exchange=[zone("low"), zone("high")]), BUILD), Draw(card="low"))
    assert (ids(state.public.hands[0]), ids(state.public.exchange)) == (["low"], ["high"])
    assert not reveals(event)


@pytest.mark.parametrize(
    ("draw", "code"),
    [
        (Draw(pile=1), Refusal.PILE_EMPTY),
        (Draw(pile=0), Refusal.PILE_EMPTY),
        (Draw(pile=4), Refusal.PILE_EMPTY),
        (Draw(card="other"), Refusal.NOT_ON_EXCHANGE_PILE),
    ],
)
def test_only_what_is_there_can_be_drawn(draw, code):
    assert refusal(after, position(piles=[[], [zone("last")], []]), BUILD, draw).code is code


def test_a_draw_with_nothing_that_it_may_take_is_skipped():
    public = position(piles=[[], [], []], exchange=[zone("barred")]).public
    owed = public._replace(pending=(Step(0, Phase.DRAW, just_put_down="barred"), Step(1, Phase.TURN)))
    public, events = settle(owed, ())
    assert (public.phase, public.active_seat, events) == (Phase.TURN, 1, (NothingToDraw(0),))


def test_an_exchange_costs_two_and_puts_the_card_face_up():
    public = after(position(treasury=2), Exchange("homes")).public
    assert (public.treasury, ids(public.exchange), public.hands[0], public.phase) == (0, ["homes"], (), Phase.DRAW)


def test_an_exchange_needs_the_money():
    assert refusal(after, position(treasury=1), Exchange("homes")).figures == {"price": 2, "treasury": 1}


def test_the_card_just_put_down_cannot_be_drawn_but_the_next_player_may_take_it():
    state = after(position(exchange=[zone("older")]), Exchange("homes"))
    assert refusal(after, state, Draw(card="homes")).code is Refusal.JUST_PUT_DOWN
    assert options(state.public) == [Draw(pile=1), Draw(pile=2), Draw(pile=3), Draw(card="older")]
    assert ids(after(state, Draw(pile=1), Exchange("other"), Draw(card="homes")).public.hands[1]) == ["homes"]
