"""How good a position is, in points. It reads the rules' data and knows no card by name.

Only the four basic operations are used, in a fixed order, so that every machine finds the same figure.
"""

from typing import NamedTuple

from app.bots.evaluation.airfield import INDUSTRY_BESIDE
from app.bots.evaluation.big_tiles import big_tiles_worth
from app.bots.evaluation.districts import ROOM_FOR_A_CELL, USUAL_TILE, UTILITY_TILE, DistrictSurvey, DistrictValues
from app.bots.evaluation.goals import GoalValues
from app.bots.evaluation.levels import LevelValues
from app.bots.evaluation.specials import SpecialValues
from app.bots.evaluation.tracks import Steps, TrackValues, happiness_after_shortages, track_values_for
from app.bots.evaluation.weights import Weights
from app.rules.cards import Card, Kind, Reward, Service
from app.rules.developing import board_price, frontier
from app.rules.ending import turns_left
from app.rules.exchanging import EXCHANGE_PRICE
from app.rules.results import Reason, Result
from app.rules.specials.as_played import as_played
from app.rules.specials.clauses import Point
from app.rules.state import Phase, Public
from app.rules.supply import shapes_for
from app.rules.tracks import EMPLOYMENT_SPAN, Effects, Track, Tracks

# A board that is still face down will need about this many tiles, and use up about this many cards.
TILES_FOR_A_BOARD = 5
CARDS_FOR_A_BOARD = 10
# Land begins to run short when fewer cells than this are free.
AMPLE_LAND = 24
# A marker that is this many steps away from a condition counts like one missing tile.
STEPS_FOR_A_TILE = 3
# Under a limit of turns, a further board is worth buying only with this many turns left for it.
TURNS_FOR_A_BOARD = 12
# Where no score is asked, the city counts as this many points ahead.
LEAD_WITHOUT_A_SCORE = 10
# No player has this seat, so no role applies to it.
NO_SEAT = 99


class CardFigures(NamedTuple):
    """A card's figures, as changes in worth."""

    effects: list[tuple[Track, Steps]]
    reward: list[tuple[Track, Steps]]
    jobs: int
    reward_jobs: int
    income: int
    # Where each marker must stand before the card is played, for its reward.
    bounds: list[tuple[Track, float, float]]
    # The card's bit in a `CardSet`. It is 0 if the card's condition asks nothing of a district.
    bit: int
    # A district with this many free cells surely has a place for the card, if it may take a card of that kind.
    cells: float
    # What a special card's clauses would bring.
    clauses: float
    # What `GoalValues.card_steps` gives.
    goal_steps: list[tuple[int, int, int]]


class Evaluator:
    """Judges one position, and all that follow from it up to the next board."""

    def __init__(self, public: Public, weights: Weights) -> None:
        self.weights = weights
        self.special_values = SpecialValues(public, weights)
        dearer = sum(clause.by for _, clause in public.in_force.at(Point.BOARD_PRICE, NO_SEAT))
        costs = [max(0, plot.cost + dearer) for plot in public.city.plots if not plot.developed]
        if (turns := turns_left(public)) is not None:
            costs = sorted(costs)[: turns // TURNS_FOR_A_BOARD]
        self.face_down = len(costs)
        self.levels, self.goals = LevelValues(public, len(costs) + 1), GoalValues(public)
        self.survey = DistrictSurvey(public, weights, not costs, self.levels, self.goals)
        # A Big Tile that the game needs is one more bill to save for.
        needed = [public.big.tile_of(sort) for sort in self.survey.reserved]
        owed = sum(costs) + sum(card.cost for card in needed if card)
        self.board = min(frontier(public.city), key=lambda plot: plot.cost, default=None)
        self.board_cost = max(0, self.board.cost + dearer) if self.board and costs else 0
        # Once a milestone is scored, the cheapest board counts as bought.
        self.track_values, self.next_track_values = (
            track_values_for(weights, public.limits, scorings, bills, self.levels.loses_surplus)
            for scorings, bills in ((len(costs) + 1, owed), (max(1, len(costs)), owed - self.board_cost))
        )
        self._has_site_rules = bool(public.city.site_rules)
        self._supply = public.supply
        self._card_figures: dict[tuple[Card | str, TrackValues], CardFigures] = {}

    def worth(self, public: Public, district_values: DistrictValues) -> float:
        if public.result:
            return self._final(public.result) + self.goals.worth(self.goals.standing(public, self.track_values))
        return Appraisal(self, public, district_values).position()

    def _final(self, result: Result) -> float:
        weights = self.weights
        stars = weights.star * max(0, (result.stars or 0) - 1)
        if result.won and result.reason is Reason.RESIDENCE:
            # No position that is still to be played out may look better.
            return result.score + 3 * weights.lost + stars
        if result.won:
            # An early end forgoes what the tracks and the treasury are worth to a running game.
            early = weights.lost if result.rating is None else 0.0
            return result.score + weights.win + weights.win_outlook + stars + early
        return result.score - (weights.lost if result.rating is None else weights.falling_short)

    def card_figures(self, card: Card, track_values: TrackValues) -> CardFigures:
        key = card if card.adjustments else card.id, track_values
        if found := self._card_figures.get(key):
            return found

        def priced(effects: Effects) -> list[tuple[Track, Steps]]:
            return [(track, track_values.steps(track, steps)) for track, steps in effects]

        reward, own = card.reward or Reward(), dict(card.effects)
        bounds = [
            (track, _end(each.min, -1) - own.get(track, 0), _end(each.max, 1) - own.get(track, 0))
            for track, each in card.condition.tracks
        ]
        found = self._card_figures[key] = CardFigures(
            priced(card.effects),
            priced(reward.effects),
            jobs=own.get(Track.EMPLOYMENT, 0),
            reward_jobs=dict(reward.effects).get(Track.EMPLOYMENT, 0),
            income=reward.money,
            bounds=bounds,
            bit=self.survey.bits.get(card.id, 0) if card.condition.from_the_map or card.condition.zones else 0,
            cells=self._sure_room(card),
            clauses=self.special_values.of_card(card, track_values),
            goal_steps=self.goals.card_steps(card),
        )
        return found

    def _sure_room(self, card: Card) -> float:
        if card.kind is Kind.POLICY:
            return 0
        shapes = shapes_for(card, self._supply)
        if self._has_site_rules or card.off_shore or len(shapes) < 2 - bool(card.shape):
            return float("inf")
        return ROOM_FOR_A_CELL * len(shapes[0])


def _end(bound: int | None, side: int) -> float:
    return side * float("inf") if bound is None else bound


class HeldCard(NamedTuple):
    worth: float
    playable: bool
    # How many tiles keep a zone from its reward. Missing steps on a track are converted to tiles.
    missing: float
    # The money that the card would bring if it were played now.
    income: int


class Appraisal:
    """A running game's worth, and what any card would be worth in it."""

    def __init__(self, evaluator: Evaluator, public: Public, district_values: DistrictValues) -> None:
        self._evaluator, self._public, self._weights = evaluator, public, evaluator.weights
        self._scored = public.phase is Phase.DEVELOP
        self._track_values = evaluator.next_track_values if self._scored else evaluator.track_values
        self._treasury = public.treasury - (
            board_price(public, evaluator.board).value if self._scored and evaluator.board else 0
        )
        self._money = self._track_values.money(self._treasury, public.tracks.employment)
        self._services: set[Service] = set()
        self._district_values = district_values
        self._standing = evaluator.goals.standing(public, self._track_values)
        self._debt = evaluator.levels.debt(public, self._scored) if evaluator.levels.in_force else 0.0
        districts = 0.0
        now = soon = later = land = lacking = widest = for_utility = 0
        for district_value in district_values:
            districts += district_value.worth
            lacking += district_value.tiles_lacking
            if (cells := district_value.cells) >= USUAL_TILE:
                land += cells
                now |= district_value.rewards[0]
                soon |= district_value.rewards[1]
                later |= district_value.rewards[2]
            self._services |= district_value.services
            if cells > widest:
                widest = cells
            if cells > for_utility and district_value.takes_utility:
                for_utility = cells
        self._districts, self._rewards, self._land = districts, (now, soon, later), land
        self._lacking = lacking + TILES_FOR_A_BOARD * evaluator.face_down
        self._new_land = len(evaluator.board.land()) if self._scored and evaluator.board else 0
        self._widest, self._for_utility = max(widest, self._new_land), max(for_utility, self._new_land)

    def position(self) -> float:
        public, weights = self._public, self._weights
        worth = public.skyline + self._money + self._map() - self._debt
        if self._standing:
            worth += self._evaluator.goals.worth(self._standing)
        for marker_worth, value in zip(self._track_values.marker_worths, public.tracks, strict=True):
            worth += marker_worth[value]
        if public.big.modules:
            worth += self._modules()
        income = free_plays = 0
        if altered := bool(public.in_force):
            worth += self._evaluator.special_values.in_force(public, self._track_values)
        for seat, hand in enumerate(public.hands):
            plays = 0
            for card in hand:
                card = as_played(public, card, seat) if altered else card
                held, playable, _, earned = self.held_card(card)
                worth += held
                if playable:
                    plays += 1
                    income += earned
                    free_plays += not card.cost and card.kind is not Kind.POLICY
            if plays == 1:
                worth -= weights.one_play
            elif not plays:
                worth -= weights.no_play
                if self._treasury < EXCHANGE_PRICE:
                    worth -= weights.dead_end if seat == public.pending[-1].seat else weights.no_play_no_money
        return worth + self._outlook(income, free_plays) + (self._new_board_worth() if self._scored else 0.0)

    def _modules(self) -> float:
        public, residence = self._public, self._evaluator.survey.residence
        worth = big_tiles_worth(public, self._track_values) + (residence.worth(public) if residence else 0.0)
        if airfield := self._evaluator.survey.airfield:
            worth += INDUSTRY_BESIDE * airfield.has_industry(public.city)
        return worth + self._weights.lost * (public.big.victor is not None)

    def held_card(self, card: Card) -> HeldCard:
        """What it is worth to hold the card. Pass the card as it would be played."""
        weights, track_values, tracks, treasury = self._weights, self._track_values, self._public.tracks, self._treasury
        effects, reward, jobs, reward_jobs, income, bounds, bit, cells, gain, goal_steps = self._evaluator.card_figures(
            card, track_values
        )
        playable = card.cost <= treasury
        for track, steps in effects:
            change, allowed = steps[tracks[track]]
            gain += change
            playable &= allowed
        room = self._for_utility if card.kind is Kind.UTILITY else self._widest
        if playable and cells > room and not self._scored:
            playable = self._evaluator.survey.has_place(self._public, self._district_values, card)
        employment = _employment(tracks.employment + jobs)
        money = track_values.money(treasury - card.cost, employment)
        gain += money - self._money
        missing = 0.0
        if card.reward:
            missing = self._missing(bit, bounds, tracks)
            if card.condition.ruled and not all(reaches for _, reaches in card.condition.ruled):
                missing = 3.0
            if missing < 3:
                extra = track_values.money(treasury - card.cost + income, _employment(employment + reward_jobs)) - money
                for track, steps in reward:
                    extra += steps[tracks[track]][0]
                gain += extra * (weights.two_missing if missing > 1 else weights.one_missing if missing else 1.0)
        elif card.service and card.service not in self._services:
            gain += weights.new_service * (1.0 if track_values.scorings > 1 else weights.last_reward_share)
        if (residence := self._evaluator.survey.residence) and residence.lacks(self._public.city, card):
            gain += residence.amenity
        if gain <= 0:
            worth = gain * weights.harmful_card
        else:
            worth = gain * (weights.held_card if track_values.scorings > 1 else weights.last_held_card)
            if not playable:
                worth *= weights.blocked_card
        if goal_steps:
            share = weights.held_goal * (1.0 if playable else weights.blocked_goal)
            for index, without, rewarded in goal_steps:
                aim, value = self._evaluator.goals.aims[index], self._standing[index]
                change = aim.worth(value + (without if missing else rewarded)) - aim.worth(value)
                worth += change * (share if change > 0 else weights.harmful_card)
                playable &= not aim.is_ruined_by(value + (without if missing else rewarded))
        return HeldCard(worth + weights.playable_card * playable, playable, missing, 0 if missing else income)

    def _missing(self, bit: int, bounds: list[tuple[Track, float, float]], tracks: Tracks) -> float:
        now, soon, later = self._rewards
        missing: float = 0 if not bit or bit & now else 1 if bit & soon else 2 if bit & later else 3
        for track, low, high in bounds:
            if (off := max(low - tracks[track], tracks[track] - high)) > 0:
                missing += -(-off // STEPS_FOR_A_TILE)
        return missing

    def _map(self) -> float:
        weights = self._weights
        rewards = weights.earnable_reward * self._rewards[0].bit_count()
        return (
            self._districts
            + (rewards if self._evaluator.face_down else rewards * weights.last_reward_share)
            - weights.land_shortage * max(0, AMPLE_LAND - self._land - self._new_land)
            - (weights.no_utility_site if self._for_utility < UTILITY_TILE else 0.0)
        )

    def win_outlook(self) -> float:
        """How likely the score is to win, from -1 to 1. The likelier it is, the more it matters to reach the end."""
        tracks = self._public.tracks
        nuisances = tracks.pollution + tracks.traffic + tracks.crime
        to_come = (happiness_after_shortages(tracks) + self._weights.happiness_growth) * self._track_values.scorings
        asked, expected = self._public.winning_score, self._public.skyline + to_come - nuisances - self._debt
        lead = LEAD_WITHOUT_A_SCORE if asked is None else expected - asked
        return lead / (10 + abs(lead))

    def _outlook(self, income: int, free_plays: int) -> float:
        """Whether the game will be won, and whether money and cards will last until then."""
        public, weights, lacking = self._public, self._weights, self._lacking
        scorings, owed = self._track_values.scorings, self._track_values.owed
        tracks = public.tracks
        win_outlook = self.win_outlook()
        ready = self._treasury - abs(tracks.employment)
        spare = ready + income // 2 - owed
        next_board = self._evaluator.board_cost if not self._scored else owed // max(1, scorings - 1)
        return (
            weights.win_outlook * win_outlook
            + (1 + win_outlook) * (weights.outlook_money * min(spare, 6) - weights.outlook_missing_tile * lacking)
            - weights.unpaid_next_board * max(0, next_board + 3 - ready - income)
            - (weights.short_of_cards * max(0, lacking - free_plays) if scorings == 1 else 0.0)
            - weights.piles_low * max(0, CARDS_FOR_A_BOARD * (scorings - 1) - public.cards_to_draw)
        )

    def _new_board_worth(self) -> float:
        """What a new board brings that cannot be seen yet: districts, places for utilities, and a swap."""
        weights, scorings = self._weights, self._track_values.scorings
        board = weights.milestone + weights.milestone_later * (scorings - 2) if scorings > 1 else weights.last_milestone
        unused = min(self._land, 2 * AMPLE_LAND) - AMPLE_LAND
        return (
            board
            + weights.end_free_cell * unused
            + weights.end_happiness * (happiness_after_shortages(self._public.tracks) - 10)
        )


def _employment(value: int) -> int:
    low, high = EMPLOYMENT_SPAN
    return low if value < low else high if value > high else value
