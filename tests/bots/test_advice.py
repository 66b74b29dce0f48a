"""What a bot says of a move is true."""

import pickle

import pytest

from app.bots.advice import Ground, Motive, grounds_for
from app.bots.search.greedy import greedy_move
from app.rules.big_tiles.box import Module
from app.rules.cards import Card, Kind, Reward
from app.rules.game_options import GameOptions
from app.rules.moves import Build, Choose, Draw, Policy
from app.rules.options import builds
from app.rules.setup import Setup, new_game
from app.rules.specials.clauses import Clause, Gain, Point
from app.rules.specials.in_force import InForce
from app.rules.state import Phase, Step, Topic
from app.rules.turn import apply, foresee
from app.web.wording.bot_reasons import because
from tests.servers import deal_that_greedy_wins
from tests.tabletop import PACK, building, position, starred, steps, zone

SITE = "* * . . | r r . .\n. . . . | . . . ."
THREE_DISTRICTS = "* * | . . | . .\n. . | . . | . ."


def special(kind, *clauses):
    return Card("special", "Special", 0, kind, clauses=clauses)


def offered(role):
    public = new_game(PACK, Setup(GameOptions("2"), 2, "roles")).public
    return public._replace(pending=(Step(0, Phase.CHOOSE, offer=(role,), topic=Topic.ROLE), *public.pending[1:]))


def test_a_role_improves_the_same_cards_in_every_copy_of_a_position():
    public = offered(role := special(Kind.ROLE, Clause(Point.PRICE, (Kind.UTILITY,), -1)))
    cards = sum(public.piles, public.open_cards)
    cheaper = sum(card.kind is Kind.UTILITY and card.cost > 0 for card in cards)
    for copy in (public, pickle.loads(pickle.dumps(public))):
        assert grounds_for(copy, Choose(role.id)) == [Ground(Motive.ROLE_ALTERS, 0, cheaper, len(cards), "Special")]


@pytest.mark.parametrize(
    "clause",
    [
        Clause(Point.BOARD_PRICE, by=-2),
        Clause(Point.PRICE, (Kind.UTILITY,), 1),
        Clause(Point.OFF_SHORE, (Kind.UTILITY,)),
    ],
)
def test_a_role_that_improves_no_card_does_not_say_so(clause):
    public = offered(special(Kind.ROLE, clause))
    for copy in (public, pickle.loads(pickle.dumps(public))):
        assert [ground.motive for ground in grounds_for(copy, Choose("special"))] == [Motive.ROLE_SERVES]


def words(card, clause, drawing=SITE, **tracks):
    public = position(drawing, [card], [zone("other")], **tracks).public
    public = public._replace(in_force=InForce(buildings=(special(Kind.UNIQUE, clause),)))
    return because(grounds_for(public, Build(card.id, starred(drawing))))


def test_the_figures_are_those_under_the_special_cards_in_force():
    assert "the boards to come cost 2." in words(zone(reward=Reward(money=3)), Clause(Point.BOARD_PRICE, by=-2))
    assert "saves 1 happiness" in words(building(effects=steps(power=6)), Clause(Point.SHORTAGE, by=-1), power=-2)
    assert "leaves 1 to go" in words(building(), Clause(Point.DISTRICTS_EXCUSED, by=-1), THREE_DISTRICTS)


@pytest.mark.parametrize(("employment", "is_lower"), [(3, True), (2, False)])
def test_a_bill_that_is_waived_anyway_is_not_lowered(employment, is_lower):
    card, waiver = building(effects=steps(employment=-1)), Clause(Point.EMPLOYMENT_BILL, by=-2)
    assert ("lowers the next bill" in words(card, waiver, employment=employment)) == is_lower


def test_a_hand_grows_by_no_more_cards_than_are_left():
    policy = special(Kind.POLICY, Clause(Point.ONCE, gain=Gain(cards=2)))
    public = position(SITE, [policy], [zone()], piles=[[zone("a"), zone("b")], [], []]).public
    assert "The hand grows from 1 cards to 2." in because(grounds_for(public, Policy("special")))


def test_where_no_milestone_is_left_none_is_promised():
    policy = special(Kind.POLICY, Clause(Point.SCORE, by=1))
    public = position(SITE, [policy, building()], [zone()], boards_to_come=()).public
    public = public._replace(
        big=new_game(PACK, Setup(GameOptions(modules=(Module.EXPANSION_VICTORY,)), 2, "a")).public.big
    )
    assert because(grounds_for(public, Policy("special"))) == "Special holds until the next policy is played."
    assert "milestone" not in because(grounds_for(public, Build("works", starred(SITE))))


def earns_reward(public, card):
    holding = public._replace(hands=public.hands_with((card,))).for_seat(public.active_seat)
    return any(foresee(holding, move)[1][0].rewarded for move in builds(holding, card))


def test_the_rewards_of_a_pile_are_counted_over_every_place_and_a_residence_needs_no_points():
    modules = (Module.EXPANSION_VICTORY,)
    setup = Setup(GameOptions("5", modules=modules), 2, deal_that_greedy_wins(2, "5", modules))
    state, counts = new_game(PACK, setup), []
    while state.public.big.victor is None:
        public, move = state.public, greedy_move(state.public)
        if isinstance(move, Draw) and move.pile and not public.awaits_board and len(public.city.tiles) < 20:
            zones = [card for card in public.piles[move.pile - 1] if card.reward]
            counts.append((grounds_for(public, move)[0].before, sum(earns_reward(public, card) for card in zones)))
        state, _ = apply(state, move)
    assert counts
    assert [said for said, _ in counts] == [true for _, true in counts]
    assert grounds_for(public, move) == [Ground(Motive.VICTORY)]
