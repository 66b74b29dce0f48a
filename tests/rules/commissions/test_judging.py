"""How a commission starts, what it counts, when it ends, and its stars."""

from random import Random

import pytest

from app.bots import BOTS
from app.rules.big_tiles.box import Module, implied_by
from app.rules.cards import SPECIALS, Kind
from app.rules.commissions.progress import star_progress
from app.rules.dead_ends import dead_ends
from app.rules.ending import abandon, turns_left
from app.rules.game_options import GameOptions
from app.rules.hazards import Loses
from app.rules.layouts import dealt_layout
from app.rules.moves import Build, Develop, Draw, EndMilestone, Exchange, Swap
from app.rules.previews import hazard_of
from app.rules.results import Reason
from app.rules.setup import Setup, new_game
from app.rules.state import Phase
from app.rules.turn import apply
from tests.tabletop import CARDS, PACK, after, previews, zone
from tests.trial_commissions import trial_game

INLAND, SHORE, ELSEWHERE = ((0, 2), (0, 3)), ((0, 4), (1, 4)), ((4, 0), (5, 0))
HOMES = zone("homes")
UNPAID = zone("unpaid", condition=CARDS["cottages"].condition)


def holding(state, *cards, turns=0, **changes):
    """Both seats hold these cards, and this many turns have been taken."""
    public = state.public
    counts = public.counts._replace(turns=turns)
    return state._replace(public=public._replace(hands=(cards, cards), counts=counts, **changes))


def figures(public):
    return [[part.value for part in star.parts] for star in star_progress(public)]


def test_an_inherited_city_stands_from_the_start_with_its_markers_and_takes_nothing_from_the_box():
    public, hidden = trial_game(markers="{ pollution = 5, water = -2 }")
    assert (public.phase, public.milestone, public.treasury) == (Phase.TURN, 1, 9)
    assert (public.tracks.pollution, public.tracks.water, public.tracks.power) == (5, -2, 0)
    # A street parts the four cells of `m` into two tiles.
    assert [each.kinds for each in public.city.districts] == [
        (Kind.RESIDENTIAL, Kind.INDUSTRIAL),
        (Kind.INDUSTRIAL, Kind.SERVICE),
    ]
    assert public.city.reach["parks"] == public.city.districts[1].area
    assert (public.supply, public.cards_to_draw + len(public.open_cards)) == (PACK.supply, len(PACK.cards))
    assert list(hidden.faces) == ["B"]


def test_open_cards_and_news_are_in_no_pile():
    public = trial_game(exchange='["parks", "opera-house"]', news='"heatwave"', specials='["news"]').public
    assert [card.id for card in public.exchange] == ["playground", "town-park", "botanical-garden", "opera-house"]
    assert public.in_force.news == (CARDS["heatwave"],)
    assert not {*public.exchange, *public.in_force.news} & {*sum(public.piles, ()), *sum(public.hands, ())}


def test_a_card_an_exchange_and_a_milestone_are_each_a_turn_and_a_draw_or_swap_is_none():
    state = holding(trial_game(turns="9"), HOMES, UNPAID, zone("spare"))
    state = after(state, Build("homes", INLAND), Draw(1), Build("unpaid", ELSEWHERE), Draw(1))
    state = after(state, Exchange("spare"), Draw(1), EndMilestone(), Develop("B"), Swap(()), Swap(()))
    assert (state.public.counts, turns_left(state.public)) == ((4, 1, 1, 0), 5)


@pytest.mark.parametrize(("cells", "treasury", "stars"), [(INLAND, 0, 1), (INLAND, 9, 2), (SHORE, 0, 2), (SHORE, 9, 3)])
def test_the_last_turn_brings_the_final_scoring_and_each_further_goal_adds_a_star(cells, treasury, stars):
    public = after(holding(trial_game(), HOMES, turns=3, treasury=treasury), Build("homes", cells)).public
    assert (public.result.reason, public.result.rating, public.result.won) == (Reason.GOAL_MET, None, True)
    assert public.result.stars == stars == sum(star.met for star in star_progress(public))
    assert len(public.scorings) == 1


def test_without_the_first_goal_no_star_counts_and_the_move_is_warned_of():
    state = holding(trial_game(), HOMES, turns=3, treasury=20)
    public = after(state, Exchange("homes")).public
    assert (public.result.reason, public.result.stars, public.result.won) == (Reason.GOAL_MISSED, 0, False)
    assert not any(star.met for star in star_progress(public))
    assert hazard_of(state.public, Exchange("homes")) == Loses(public.result)


def test_a_milestone_on_the_last_turn_is_the_final_scoring_and_scores_once():
    public = after(holding(trial_game(markers="{ happiness = 4, crime = 1 }"), HOMES, turns=3), EndMilestone()).public
    assert (public.result.score, len(public.scorings)) == (3, 1)


def test_a_finished_city_keeps_its_rating_and_wins_by_its_goal_alone():
    land = 'name = "Field"\nface = "+....+/.aaaa./.aaaa./.aaaa./.aaaa./+....+"\ncity = "rr../..../hh../...."'
    land = f'[[commission.land]]\n{land}\ntiles = {{ r = "residential", h = "residential" }}'
    won = after(trial_game(land=land, turns=None), EndMilestone()).public.result
    assert (won.reason, won.rating, won.stars, won.winning_score) == (Reason.FINISHED, "unimportant", 2, None)
    lost = after(trial_game(land=land, goal='[{ count = "score", min = 5 }]'), EndMilestone()).public.result
    assert (lost.reason, lost.rating, lost.won, lost.winning_score) == (Reason.FINISHED, "unimportant", False, 5)


def test_a_loss_on_the_spot_and_giving_up_earn_no_star_although_the_goal_holds():
    state = holding(trial_game(markers="{ employment = 5 }"), HOMES, turns=3, treasury=0)
    result = after(state, Build("homes", SHORE)).public.result
    assert (result.reason, result.stars) == (Reason.BANKRUPT, 0)
    meeting = after(holding(trial_game(), HOMES), Build("homes", SHORE))
    assert (star_progress(meeting.public)[0].met, abandon(meeting)[0].public.result.stars) == (True, 0)


def test_a_race_ends_as_its_goal_is_met_with_no_scoring():
    public = after(holding(trial_game(race="true", markers="{ employment = 5 }"), HOMES), Build("homes", INLAND)).public
    assert (public.result.reason, public.result.stars, public.scorings) == (Reason.GOAL_MET, 2, ())


def test_a_count_that_passes_its_max_loses_the_game_or_its_star_at_once():
    limit = '[{ count = "missed_rewards", max = 0 }]'
    result = after(holding(trial_game(goal=limit), UNPAID), Build("unpaid", INLAND)).public.result
    assert (result.reason, result.stars) == (Reason.GOAL_MISSED, 0)
    public = after(holding(trial_game(third_star=limit), UNPAID), Build("unpaid", INLAND)).public
    assert (public.result, [star.is_out_of_reach for star in star_progress(public)]) == (None, [False, False, True])


@pytest.mark.parametrize("money", [9, 1])
def test_progress_gives_the_figures_that_a_final_scoring_would_leave(money):
    state = trial_game(
        money=money,
        markers="{ happiness = 6, water = -2, employment = 3, crime = 1 }",
        goal='[{ count = "score", min = 9 }, { count = "track", track = "happiness", min = 5 }]',
    )
    assert figures(state.public) == [[3, 4], [money - 3], [0]]


def test_a_preview_tells_apart_the_places_that_win_from_those_that_lose():
    by_the_water = trial_game(goal='[{ count = "on_the_shore", of = ["residential"], min = 1 }]')
    by_size = trial_game(goal='[{ count = "free_cells", max = 23 }]')
    for state, loses in [
        (by_the_water, lambda area: not area & by_the_water.public.city.shore),
        (by_size, lambda area: area.bit_count() < 4),
    ]:
        found = previews(holding(state, HOMES, turns=3).public, HOMES)
        assert {bool(preview.hazards) for preview in found.values()} == {False, True}
        assert all(bool(preview.hazards) == loses(area) for area, preview in found.items())


def test_the_last_turn_is_warned_of_through_the_choice_of_staff():
    state = trial_game(modules='["leisure"]', goal='[{ count = "treasury", min = 99 }]')
    state = after(state, BOTS["random"](state.public, Random(0)))
    city = state.public.city
    pool = CARDS["pool"]
    state = holding(state, HOMES, turns=3, city=city.with_tile(city.tiles[0]._replace(card=pool, area=1 << 5)))
    assert after(state, Build("homes", INLAND)).public.phase is Phase.CHOOSE
    assert all(isinstance(preview.hazards[0], Loses) for preview in previews(state.public, HOMES).values())


def test_a_district_without_room_for_its_second_tile_is_a_dead_end_only_without_a_limit_of_turns():
    land = 'name = "Field"\nface = "+....+/.aaaa./.aaaa./.aaaa./.bbbb./+....+"\ncity = "..../..../..../rrrr"'
    land = f'[[commission.land]]\n{land}\ntiles = {{ r = "residential" }}'
    assert [len(dead_ends(trial_game(land=land, turns=turns).public)) for turns in (None, 9)] == [1, 0]


def test_the_standard_commissions_teach_everything_and_half_are_short():
    commissions = list(PACK.commissions.values())
    assert [each.chapter for each in commissions] == sorted([1, 2, 3, 4] * 4)
    assert {name for each in commissions for name in each.specials} == set(SPECIALS)
    assert {module for each in commissions for module in implied_by(each.modules)} == set(Module)
    assert sum((each.goals.turns or 99) <= 30 for each in commissions) >= 8
    assert all(each.brief.count(". ") == 1 and each.brief.endswith(".") for each in commissions)


def test_a_commissions_boards_are_not_drawn_for_a_scenario():
    assert {at.board for at in dealt_layout(PACK.boards, 6, "any")} == set(PACK.boards) == set("ABCDEF")
    own = {board.face for each in PACK.commissions.values() for board in each.boards.values()}
    assert not own & {board.face for board in PACK.boards.values()}


@pytest.mark.parametrize("id", PACK.commissions)
def test_random_games_end_within_the_turns_and_their_stars_agree_with_their_goals(id):
    for seats in (1, 4):
        state, dice = new_game(PACK, Setup(GameOptions(commission=id), seats, id)), Random(seats)
        while not state.public.result:
            state, _ = apply(state, BOTS["random"](state.public, dice))
        public = state.public
        assert public.counts.turns <= (public.goals.turns or 999)
        assert public.result.stars == sum(star.met for star in star_progress(public))
