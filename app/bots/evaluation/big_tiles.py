"""What the Big Tiles that stand, and the promises that are made, will bring in the rest of the game, in points.

Like `specials.py`, these are estimates from the pack's data.
"""

from app.bots.evaluation.specials import COIN
from app.bots.evaluation.tracks import TrackValues
from app.rules.big_tiles import airport, gardens, leisure
from app.rules.big_tiles.box import Goal, Measure, Module, Sort, Yield, sort_of
from app.rules.big_tiles.building import on_offer
from app.rules.big_tiles.influence import built, industry, influence, parks
from app.rules.big_tiles.promises import measured, progress
from app.rules.big_tiles.staffing import workplaces
from app.rules.cards import Card
from app.rules.state import Public
from app.rules.tracks import Track

# Only this share of a tile's later benefit counts, because the city has to last until then.
LATER_SHARE = 0.8
POLLUTION = 1.1
# The recycling plant usually finds this much pollution to take off, apart from noise.
USUAL_POLLUTION = 2.5
# What a citizen adds to the bill, and what the tram is worth at each scoring.
CITIZEN = 0.3
TRAM = 0.6
# The worth of a garden that has no statue yet, and the worth for each scoring of a place for a leisure building.
STATUE_SITE = 1.0
LEISURE_SITE = 0.7
# Happiness and the treasury usually grow by this much in a milestone.
HAPPINESS_GROWTH = 6.0
SAVINGS = 5.0
# Over a game, the city reaches this share of a counted goal without trying, by the promise's pile.
USUAL_SHARE = {1: 1.0, 2: 0.85, 3: 0.7}


def big_tiles_worth(public: Public, track_values: TrackValues) -> float:
    worth = public.big.votes / public.big.figures.votes_for_a_point
    for card in public.big.promises:
        worth += promise_worth(public, card, track_values)
    if public.city.big_tiles:
        tram = TRAM * track_values.scorings * bool(built(public.city, Sort.TRAM))
        worth += LATER_SHARE * (_workplaces(public, track_values.scorings) + tram)
        worth -= POLLUTION * track_values.scorings * airport.noise(public.city)
    if Module.GARDENS in public.big.modules:
        worth += LATER_SHARE * _gardens(public, track_values.scorings)
    if any(sort_of(card) is Sort.LEISURE for card in on_offer(public)) and leisure_cells(public):
        worth += LEISURE_SITE * track_values.scorings
    return worth


def leisure_cells(public: Public, new_park: int = 0) -> int:
    city = public.city
    quiet = city.free & ~new_park & ~influence(city, industry(city))
    return leisure.near_homes_and_shops(city) & influence(city, parks(city) | new_park) & quiet


def _workplaces(public: Public, scorings: int) -> float:
    """The tourist takes the best building each time. Any other has a citizen at every second milestone."""
    recyclable = USUAL_POLLUTION + airport.noise(public.city)

    def points(brings: Yield | None) -> float:
        if brings is None:
            return 0.0
        votes = brings.votes / public.big.figures.votes_for_a_point
        return max(0.0, votes + COIN * brings.money - POLLUTION * max(brings.pollution, -recyclable))

    rested = public._replace(big=public.big._replace(last_staff=public.big.staff))
    shifts = (scorings + 1) // 2
    worth = best_visit = 0.0
    for place in workplaces(rested):
        by_citizens = shifts * max(0.0, points(place.citizen) - CITIZEN)
        worth += by_citizens
        best_visit = max(best_visit, scorings * points(place.tourist) - by_citizens)
    return worth + best_visit


def _gardens(public: Public, scorings: int) -> float:
    figures, statues = public.big.figures, built(public.city, Sort.STATUE)
    each = POLLUTION * figures.garden_cleans * scorings
    worth = begun = 0.0
    for group in gardens.park_groups(public.city):
        if (cells := group.bit_count()) >= figures.garden_cells:
            worth += each + (0.0 if group & statues else STATUE_SITE)
        else:
            begun = max(begun, 0.9 * (each + STATUE_SITE) * cells / figures.garden_cells)
    return worth + begun * (scorings > 1)


def promise_worth(public: Public, card: Card, track_values: TrackValues) -> float:
    found, chance = progress(public, card), promise_chance(public, card, track_values)
    return (found.if_broken + chance * (found.if_kept - found.if_broken)) / public.big.figures.votes_for_a_point


def promise_chance(public: Public, card: Card, track_values: TrackValues) -> float:
    chance = 1.0
    for goal in card.pledge.goals if card.pledge else ():
        chance *= _chance(public, goal, measured(public, goal), track_values, USUAL_SHARE[card.stage])
    return chance


def _chance(public: Public, goal: Goal, value: int, track_values: TrackValues, usual_share: float) -> float:
    low, high, ahead = goal.bounds.min, goal.bounds.max, track_values.scorings - 0.7
    expected, spread = float(value), 0.7 * track_values.scorings
    if goal.track is Track.HAPPINESS:
        expected, spread = value + HAPPINESS_GROWTH * ahead, 2 * spread
    elif goal.measure is Measure.TREASURY:
        expected, spread = value - track_values.owed + SAVINGS * (track_values.scorings - 1), 2 * spread
    elif goal.measure is not Measure.TRACK and low:
        if value >= low:
            return 1.0
        if goal.measure is Measure.BIG_TILES:
            return (value + 0.3 * ahead) / (low + 1.5)
        expected += usual_share * low * ahead / len(public.city.plots)
    slack = min(99 if low is None else expected - low, 99 if high is None else high - expected)
    lead = (slack + 0.5) / spread
    return 0.5 + 0.5 * lead / (1 + abs(lead))
