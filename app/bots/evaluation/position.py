"""How good a position is, in points. It reads the rules' data and knows no card by name.

Only the four basic operations are used, in a fixed order, so that every machine finds the same figure.
"""

from collections.abc import Sequence
from typing import NamedTuple

from app.bots.evaluation.airfield import INDUSTRY_BESIDE
from app.bots.evaluation.big_tiles import big_tiles_worth
from app.bots.evaluation.card_figures import CardFigures, CardTable
from app.bots.evaluation.danger import HandTally, Signs, chance_of_losing
from app.bots.evaluation.districts import USUAL_TILE, UTILITY_TILE, DistrictSurvey, DistrictValues, shore_at_risk
from app.bots.evaluation.goals import GoalValues
from app.bots.evaluation.levels import LevelValues
from app.bots.evaluation.specials import SpecialValues
from app.bots.evaluation.tracks import (
    AMPLE_UTILITY,
    LOW_TREASURY,
    happiness_after_shortages,
    track_values_for,
)
from app.bots.evaluation.weights import Weights
from app.rules.cards import Card, Kind, Service
from app.rules.developing import board_price, frontier
from app.rules.ending import turns_left
from app.rules.exchanging import EXCHANGE_PRICE
from app.rules.results import Reason, Result
from app.rules.specials.clauses import Point
from app.rules.state import Phase, Public
from app.rules.tracks import EMPLOYMENT_SPAN, Track, Tracks

# A board that is still face down will need about this many tiles.
TILES_FOR_A_BOARD = 5
# Land begins to run short when fewer cells than this are free.
AMPLE_LAND = 24
# More free cells than these are no further reason to put off a scoring.
MOST_UNUSED = 64
# A milestone is best begun with this much money, once its board is paid for.
FRESH_START = 6
# A marker that is this many steps away from a condition counts like one missing tile.
STEPS_FOR_A_TILE = 3
# Under a limit of turns, a further board is worth buying only with this many turns left for it.
TURNS_FOR_A_BOARD = 6
# With fewer turns left than this, the danger of losing on the spot counts for less.
RISKY_TURNS = 24
# More cards to draw than these are no further reason to put off the end of the game.
MOST_UNDRAWN = 20
# Where no score is asked, the city counts as this many points ahead.
LEAD_WITHOUT_A_SCORE = 10
# Larger figures than these were seldom seen in the games that the danger is fitted to.
MOST_OWED = 12
MOST_LACKING = 14
MOST_SUPPLY = 8
MOST_INLAND = 24
# No player has this seat, so no role applies to it.
NO_SEAT = 99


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
        self.land_to_come = len(self.board.land()) if self.board else 0
        self.shore_to_come = shore_at_risk(public, self.board) // 2 if self.board else 0
        # Once a milestone is scored, the cheapest board counts as bought.
        self.track_values, self.next_track_values = (
            track_values_for(weights, public.limits, scorings, bills, self.levels.loses_surplus)
            for scorings, bills in ((len(costs) + 1, owed), (max(1, len(costs)), owed - self.board_cost))
        )
        self.cards = CardTable(public, self.survey.bits, self.special_values, self.goals)
        # A hand that has fewer cards than this holds unknown ones.
        self.hand_sizes = [
            len(hand) + sum(step.seat == seat and step.phase is Phase.DRAW for step in public.pending)
            for seat, hand in enumerate(public.hands)
        ]
        money = sum([card.reward.money for pile in public.piles for card in pile if card.reward])
        self.money_of_a_draw = money / max(1, public.cards_to_draw)
        self.stake = weights.stake * (1.0 if turns is None else min(1.0, turns / RISKY_TURNS))

    def worth(self, public: Public, district_values: DistrictValues) -> float:
        if public.result:
            return self._final(public, public.result) + self.goals.worth(self.goals.standing(public, self.track_values))
        return Appraisal(self, public, district_values).position()

    def _final(self, public: Public, result: Result) -> float:
        weights = self.weights
        stars = weights.first_star + weights.star * (result.stars - 1) if result.stars else 0.0
        if result.won and result.reason is Reason.RESIDENCE:
            # No position that is still to be played out may look better.
            return result.score + 3 * weights.lost + stars
        # Each card that could still be drawn is a chance to score more, which finishing gives up.
        score = result.score + weights.finish_card * (MOST_UNDRAWN / 2 - min(public.cards_to_draw, MOST_UNDRAWN))
        if result.won:
            # A race that is won must look better than any running game, whose tracks and treasury still count.
            early = weights.lost if public.goals and public.goals.is_race else 0.0
            return score + weights.win + weights.win_outlook + stars + early
        is_judged = result.rating is not None or (result.reason is Reason.GOAL_MISSED and turns_left(public) == 0)
        return score - weights.falling_short if is_judged else result.score - weights.lost


class HeldCard(NamedTuple):
    worth: float
    playable: bool
    # It is a tile that costs nothing.
    is_free: bool
    # The money that the card would bring if it were played now, and the steps by which it would lift a low utility.
    income: int
    supply: int
    # How many tiles keep a zone from its reward.
    missing: float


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
        now = soon = later = land = lacking = inland = empty = widest = for_utility = 0
        for district_value in district_values:
            districts += district_value.worth
            lacking += district_value.tiles_lacking
            inland += district_value.inland_lacking
            empty += district_value.is_empty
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
        self._districts, self._rewards, self._land, self._empty = districts, (now, soon, later), land, empty
        self.inland_lacking = inland
        # Empty piles end the last milestone too, so it lacks no more tiles than there are cards to draw.
        boards = evaluator.face_down
        self._lacking = lacking + TILES_FOR_A_BOARD * boards if boards else min(lacking, public.cards_to_draw)
        self._new_land = evaluator.land_to_come if self._scored else 0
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
        if public.in_force:
            worth += self._evaluator.special_values.in_force(public, self._track_values)
        held, hands = self.hands()
        income = free_plays = 0
        for seat, hand in enumerate(hands):
            income += hand.income
            free_plays += hand.free_plays
            if hand.plays == 1:
                worth -= weights.one_play
            elif not hand.plays:
                worth -= weights.no_play
                if self._treasury < EXCHANGE_PRICE:
                    worth -= weights.dead_end if seat == public.pending[-1].seat else weights.no_play_no_money
        worth += held + self._outlook(income, free_plays) - self.risk(hands)
        return worth + (self._new_board_worth() if self._scored else 0.0)

    def hands(self) -> tuple[float, list[HandTally]]:
        """The worth of all cards in the hands, and what each hand offers."""
        worth, tallies = 0.0, []
        for seat, hand in enumerate(self._public.hands):
            plays = free_plays = income = supply = 0
            for held, playable, is_free, earned, supplied, _ in self.held_cards(hand, seat):
                worth += held
                supply += supplied
                if playable:
                    plays += 1
                    income += earned
                    free_plays += is_free
            tallies.append(HandTally(len(hand), plays, free_plays, income, supply))
        return worth, tallies

    def risk(self, hands: Sequence[HandTally]) -> float:
        """What the danger of losing on the spot costs, with these hands."""
        stake = self._evaluator.stake * (self._public.big.victor is None)
        return stake * chance_of_losing(self.signs(hands), self._weights.signs)

    def signs(self, hands: Sequence[HandTally]) -> Signs:
        public, evaluator, treasury, scored = self._public, self._evaluator, self._treasury, self._scored
        scorings, owed, bill = self._track_values.scorings, self._track_values.owed, abs(public.tracks.employment)
        next_board = owed // max(1, scorings - 1) if scored else evaluator.board_cost
        lacking = self._lacking if scorings == 1 else self._empty + TILES_FOR_A_BOARD * scored
        inland = min(MOST_INLAND, self.inland_lacking + evaluator.shore_to_come * scored)
        can_end = not lacking and treasury >= bill + next_board
        known = plays = free_plays = income = supply = unknown = with_one = without = 0
        for hand, size in zip(hands, evaluator.hand_sizes, strict=True):
            known += hand.cards
            plays += hand.plays
            free_plays += hand.free_plays
            income += hand.income
            supply += hand.supply
            unknown += max(0, size - hand.cards)
            with_one += hand.plays == 1
            without += not hand.plays
        return Signs(
            1,
            len(hands) == 1,
            len(hands) == 4,
            scorings == 1,
            scored,
            max(0, 2 - treasury),
            poor := max(0, LOW_TREASURY - treasury),
            max(0, 9 - treasury),
            max(0, 15 - treasury),
            bill,
            max(0, bill + next_board - treasury),
            min(owed - next_board, MOST_OWED),
            *self._track_values.pressure(public.tracks),
            min(lacking, MOST_LACKING),
            min(lacking, MOST_LACKING) * poor,
            inland,
            inland * evaluator.survey.is_shore_closed,
            can_end,
            can_end and scorings == 1,
            max(0, AMPLE_LAND - self._land - self._new_land),
            self._for_utility < UTILITY_TILE,
            self._rewards[0].bit_count() * evaluator.survey.share_of_a_card,
            evaluator.money_of_a_draw,
            max(0, 10 - public.cards_to_draw),
            max(0, 5 - income),
            max(0, 12 - income),
            max(0, 6 - income - treasury),
            max(0, 14 - income - treasury),
            max(0, 2 - free_plays),
            max(0, 5 - free_plays),
            known - plays,
            min(supply, MOST_SUPPLY),
            unknown,
            unknown * poor,
            with_one,
            without,
            not hands[public.pending[-1].seat].plays,
        )

    def _modules(self) -> float:
        public, residence = self._public, self._evaluator.survey.residence
        worth = big_tiles_worth(public, self._track_values) + (residence.worth(public) if residence else 0.0)
        if airfield := self._evaluator.survey.airfield:
            worth += INDUSTRY_BESIDE * airfield.has_industry(public.city)
        return self._weights.big_tiles * worth + self._weights.lost * (public.big.victor is not None)

    def held_cards(self, cards: Sequence[Card], seat: int) -> list[HeldCard]:
        """What it is worth that the seat holds each of the cards."""
        return list(map(self._held_card, self._evaluator.cards.figures(self._public, seat, cards, self._track_values)))

    def _held_card(self, figures: CardFigures) -> HeldCard:
        weights, track_values, tracks, treasury = self._weights, self._track_values, self._public.tracks, self._treasury
        card, effects, reward, jobs, reward_jobs, income, bounds, bit, cells, gain, goal_steps, supplies = figures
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
            if card.clauses:
                worth *= weights.held_special
            if not playable:
                worth *= weights.blocked_card
        if goal_steps:
            share = weights.held_goal * (1.0 if playable else weights.blocked_goal)
            for index, without, rewarded in goal_steps:
                aim, value = self._evaluator.goals.aims[index], self._standing[index]
                change = aim.worth(value + (without if missing else rewarded)) - aim.worth(value)
                worth += change * (share if change > 0 else weights.harmful_card)
                playable &= not aim.is_ruined_by(value + (without if missing else rewarded))
        supply = 0
        for track, lift in supplies:
            supply += max(0, min(lift, AMPLE_UTILITY - tracks[track]))
        is_free = not card.cost and card.kind is not Kind.POLICY
        worth += weights.playable_card * playable
        return HeldCard(worth, playable, is_free, 0 if missing else income, supply, missing)

    def _missing(self, bit: int, bounds: list[tuple[Track, float, float]], tracks: Tracks) -> float:
        """How many tiles keep a zone from its reward. Missing steps on a track are converted to tiles."""
        now, soon, later = self._rewards
        missing = 0.0 if not bit or bit & now else 1.0 if bit & soon else 2.0 if bit & later else 3.0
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

    def _win_outlook(self) -> float:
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
        win_outlook = self._win_outlook()
        ready = self._treasury - abs(tracks.employment)
        spare = ready + income // 2 - owed
        next_board = self._evaluator.board_cost if not self._scored else owed // max(1, scorings - 1)
        return (
            weights.win_outlook * win_outlook
            + (1 + win_outlook) * (weights.outlook_money * min(spare, 6) - weights.outlook_missing_tile * lacking)
            - weights.unpaid_next_board * max(0, next_board + 3 - ready - income)
            - (weights.short_of_cards * max(0, lacking - free_plays) if scorings == 1 else 0.0)
        )

    def _new_board_worth(self) -> float:
        """What a new board brings that cannot be seen yet: districts, places for utilities, and a swap."""
        weights, scorings = self._weights, self._track_values.scorings
        later = scorings - 2
        board = weights.milestone + weights.milestone_later * later if scorings > 1 else weights.last_milestone
        unused = min(self._land, MOST_UNUSED) - AMPLE_LAND
        happiness = self._public.tracks.happiness
        # The scoring has turned a part of the marker's worth into points. That part is given back here, so that the
        # worth of happiness has no say in when a milestone ends.
        before, after = (
            each.marker_worths[Track.HAPPINESS] for each in (self._evaluator.track_values, self._track_values)
        )
        return (
            board
            + before[happiness]
            - after[happiness]
            + (weights.end_free_cell + weights.end_free_cell_later * later) * unused
            - weights.end_poor * max(0, FRESH_START - self._treasury) * min(1.0, self._land / AMPLE_LAND)
            + (weights.end_happiness + weights.end_happiness_later * later) * (happiness - 10)
            + weights.end_employment * (abs(self._public.tracks.employment) - 2)
            + weights.end_shortage * (happiness - happiness_after_shortages(self._public.tracks))
        )


def _employment(value: int) -> int:
    low, high = EMPLOYMENT_SPAN
    return low if value < low else high if value > high else value
