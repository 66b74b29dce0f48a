"""Section 9: how news starts and ends, under both rules; and each card's effect, and its limit."""

from app.rules.cards import Reward
from app.rules.events import NewsDrawn, reveals
from app.rules.game_options import GameOptions
from app.rules.moves import Develop, Draw, EndMilestone, Exchange, Swap
from app.rules.options import options
from app.rules.refusals import Refusal
from app.rules.turn import apply
from tests.rules.specials.trials import SETTLED, built_under, factory, scored_under, sources, under
from tests.tabletop import CARDS, after, refusal, steps, zone

SMOG, SCANDAL = CARDS["smog"], CARDS["scandal"]
PILES = [[zone("one")], [zone("two")], [SCANDAL, zone("three")]]


def mildly(state):
    return state._replace(public=state.public._replace(options=GameOptions(mild_news=True)))


def test_news_starts_as_it_is_drawn_replaces_the_last_and_the_same_draw_stays_due():
    state, events = apply(after(under("smog", piles=PILES), Exchange("homes")), Draw(pile=3))
    assert events == (NewsDrawn(0, SCANDAL, in_force=True, replaced=(SMOG,)),)
    assert reveals(events[0])
    assert (state.public.in_force.news, state.public.hand) == ((SCANDAL,), ())
    assert options(state.public) == [Draw(pile=1), Draw(pile=2), Draw(pile=3)]


def test_news_as_the_very_last_card_leaves_nothing_to_draw():
    public = after(under("", piles=[[], [], [SCANDAL]]), Exchange("homes"), Draw(pile=3)).public
    assert (public.active_seat, options(public)) == (1, [EndMilestone()])


def test_news_outlasts_a_milestone_and_starts_in_a_swap():
    state = after(scored_under("smog", piles=PILES), Develop("B"), Swap(("homes",)))
    assert state.public.in_force.news == (SMOG,)
    assert after(state, Draw(pile=3)).public.in_force.news == (SCANDAL,)


def test_milder_news_ends_with_the_milestone_and_is_discarded_in_a_swap():
    state = after(mildly(under("smog", SETTLED, piles=PILES)), EndMilestone(), Develop("B"), Swap(("homes",)))
    assert (state.public.tracks.pollution, state.public.in_force.news) == (2, ())
    public = after(state, Draw(pile=3), Draw(pile=3)).public
    assert (public.in_force.news, [card.id for card in public.hands[0]]) == ((), ["three"])


def test_milder_news_starts_in_a_turn_all_the_same():
    assert after(mildly(under("", piles=PILES)), Exchange("homes"), Draw(pile=3)).public.in_force.news == (SCANDAL,)


def test_flood_warning_keeps_every_tile_off_the_shore():
    refused = refusal(built_under, "flood-warning", "wind-power", "* * ~\n. . .\n. . .")
    assert (refused.code, sources(refused)) == (Refusal.ON_SHORE, ["flood-warning"])


def test_flood_warning_allows_a_corner_to_touch_water():
    assert built_under("flood-warning", zone(), "* * .\n. . ~\n. . .").treasury == 11


def test_heatwave_makes_homes_use_more_water():
    assert [built_under("heatwave", card).tracks.water for card in ("terraces", "cottages", "bakery")] == [-1, -2, -1]


def test_heatwave_blocks_homes_at_the_end_of_the_track_and_says_so():
    refused = refusal(built_under, "heatwave", "cottages", water=-4)
    assert (refused.figures["value"], sources(refused)) == (-6, ["heatwave"])


def test_planning_freeze_closes_the_second_pile():
    state = after(under("planning-freeze"), Exchange("homes"))
    assert options(state.public) == [Draw(pile=1), Draw(pile=3)]
    assert sources(refusal(after, state, Draw(pile=2))) == ["planning-freeze"]


def test_planning_freeze_gives_way_when_the_other_piles_are_empty():
    state = after(under("planning-freeze", piles=[[], [zone("two")], []]), Exchange("homes"))
    assert options(state.public) == [Draw(pile=2)]


def test_red_tape_makes_an_exchange_dearer_and_closes_its_pile():
    state = after(under("red-tape", exchange=[zone("old")]), Exchange("homes"))
    assert state.public.treasury == 7
    assert refusal(after, state, Draw(card="old")).code is Refusal.EXCHANGE_CLOSED


def test_red_tape_refuses_an_exchange_at_the_old_price_but_not_the_brokers():
    assert sources(refusal(after, under("red-tape", treasury=2), Exchange("homes"))) == ["red-tape"]
    assert after(under("broker red-tape", treasury=2), Exchange("homes")).public.treasury == 0


def test_building_code_refuses_small_homes_and_shops():
    for card in ("terraces", "bakery"):
        refused = refusal(built_under, "building-code", card, "* * * .")
        assert (refused.code, sources(refused)) == (Refusal.SHAPE_NOT_IN_SUPPLY, ["building-code"])


def test_building_code_allows_four_cells_and_any_factory():
    assert built_under("building-code", zone(), "* *\n* *").treasury == 11
    assert built_under("building-code", factory()).treasury == 11


def test_strike_stops_fire_and_police_from_reaching():
    assert built_under("", "sawmill", "* * F .").treasury == 13
    assert built_under("strike", "sawmill", "* * F .").treasury == 10
    assert built_under("strike", "villas", "* * P2 .").treasury == 10


def test_strike_leaves_other_services_and_a_police_posts_own_effect():
    assert built_under("strike", "cottages", "* * H .").treasury == 11
    assert built_under("strike", "police-post", "* . . .", crime=2).tracks.crime == 1


def test_land_speculation_makes_a_board_three_dearer():
    assert after(scored_under("land-speculation", treasury=7), Develop("B")).public.treasury == 0


def test_land_speculation_can_bankrupt_unless_the_milder_rule_ends_it_first():
    state = under("land-speculation", SETTLED, treasury=6)
    assert after(state, EndMilestone()).public.result.reason == "bankrupt"
    assert after(mildly(state), EndMilestone(), Develop("B")).public.treasury == 2


def test_recession_takes_one_from_what_shops_and_factories_earn():
    assert [built_under("recession", card, "* * r .").treasury for card in ("bakery", "workshop")] == [12, 10]
    assert built_under("recession", "workshop", employment=1).treasury == 12


def test_recession_never_turns_a_reward_into_a_cost():
    assert built_under("recession", factory()).treasury == 10
    assert built_under("recession", factory(reward=Reward(effects=steps(happiness=1)))).treasury == 10


def test_smog_adds_pollution_before_each_scoring_the_last_included():
    assert scored_under("smog", "r . c .", boards_to_come=(), happiness=9).public.result.score == 7


def test_smog_stops_at_the_end_of_the_track_and_blocks_no_milestone():
    public = scored_under("smog", pollution=5).public
    assert (public.tracks.pollution, public.result) == (6, None)


def test_scandal_takes_three_from_each_scoring():
    public = scored_under("scandal", happiness=8).public
    assert (public.skyline, public.tracks.happiness) == (5, 8)


def test_scandal_can_ruin_the_skyline():
    assert scored_under("scandal", skyline=-7).public.result.reason == "skyline"
    assert scored_under("scandal", skyline=-6).public.result is None
