"""How good a position is, in points of score. It reads the rules' data and knows no card by name."""

from functools import lru_cache

from app.bots.weights import Weights
from app.rules.building import cost_refusal
from app.rules.cards import ZONES, Card, Kind
from app.rules.developing import frontier
from app.rules.exchanging import EXCHANGE_PRICE
from app.rules.hazards import ruin
from app.rules.milestone import TILES_FOR_THE_END, tiles_needed
from app.rules.state import Public
from app.rules.tracks import NUISANCES, UTILITIES, Effects, Limits, Track

LOST_AT_ONCE = -1000.0
# Within this many steps of a track's end, cards begin to be blocked.
NEAR_END = 3
# More served land than this in one district is of no further use.
USEFUL_SERVED_CELLS = 6


@lru_cache(maxsize=64)
def _standings(weights: Weights, limits: Limits, scorings: int) -> tuple[dict[int, float], ...]:
    """What each place on each track is worth, with so many scorings to come."""

    def near(steps_left: int) -> int:
        return max(0, NEAR_END - steps_left) ** 2

    def worth(track: Track, value: int) -> float:
        low, high = limits[track]
        if track in UTILITIES:
            # A shortage lowers happiness at every scoring, and each fall is scored at all later ones.
            lost = weights.shortage * min(0, value) * scorings * (scorings + 1) / 2
            return lost + weights.utility * value - weights.utility_near_end * near(value - low)
        if track in NUISANCES:
            return -weights.nuisance * value - weights.nuisance_near_end * near(high - value)
        if track is Track.EMPLOYMENT:
            return -weights.employment * abs(value) - weights.employment_near_end * near(high - abs(value))
        return weights.happiness * scorings * value

    return tuple(
        {value: worth(track, value) for value in range(limits[track].low, limits[track].high + 1)} for track in Track
    )


class Appraisal:
    """A running game's worth, and what any card would be worth in it."""

    def __init__(self, public: Public, weights: Weights) -> None:
        self.public = public
        self.weights = weights
        city = public.city
        self.face_down = [plot.cost for plot in city.plots if not plot.developed]
        self.standings = _standings(weights, public.limits, len(self.face_down) + 1)
        self.next_board = min((plot.cost for plot in frontier(city)), default=0)
        self.money_now = self._money(public.treasury, public.tracks.employment)
        self.open_districts = [
            (district.area & city.free, district.kinds)
            for district in city.districts
            if (district.area & city.free).bit_count() > 1
        ]

    def position(self) -> float:
        public, weights = self.public, self.weights
        return (
            public.skyline
            + sum([standing[value] for standing, value in zip(self.standings, public.tracks, strict=True)])
            + self.money_now
            - weights.board_to_buy * sum(self.face_down)
            + weights.milestone * len(public.scorings)
            + self._map()
            + sum([self.card(card) for hand in public.hands for card in hand])
            - (weights.dead_end if ruin(public) else 0)
        )

    def card(self, card: Card) -> float:
        """What it is worth to hold the card."""
        weights = self.weights
        gain = self._gain(card.effects, -card.cost)
        if card.reward:
            rewarded = self._gain(card.effects + card.reward.effects, card.reward.money - card.cost)
            gain += (rewarded - gain) * self._prospect(card)
        elif card.service and not self.public.city.reach[card.service] & self.public.city.free:
            gain += weights.new_service
        elif card.kind is Kind.UTILITY and all(card.kind in kinds for _, kinds in self.open_districts):
            return 0.0
        worth = weights.held_card * gain if gain > 0 else 0.0
        if cost_refusal(self.public, card):
            return worth * weights.blocked_card
        return worth + weights.playable_card

    def _money(self, treasury: int, employment: int) -> float:
        weights = self.weights
        spare = treasury - abs(employment)
        owed = self.next_board - spare
        return (
            (weights.money if self.face_down else weights.last_money) * spare
            - (weights.debt * owed if owed > 0 else 0)
            + weights.pocket_money * (treasury if treasury < EXCHANGE_PRICE else EXCHANGE_PRICE)
        )

    def _gain(self, effects: Effects, money: int) -> float:
        tracks = self.public.tracks
        values = list(tracks)
        gain = 0.0
        for track, steps in effects:
            standing, before = self.standings[track], values[track]
            if before + steps in standing:
                after = before + steps
            else:
                low, high = self.public.limits[track]
                after = low if steps < 0 else high
            gain += standing[after] - standing[before]
            values[track] = after
        return gain + self._money(self.public.treasury + money, values[Track.EMPLOYMENT]) - self.money_now

    def _prospect(self, card: Card) -> float:
        """1 if some district earns the card's reward now; else less, by how much of its condition is missing."""
        condition, reach = card.condition, self.public.city.reach
        fewest = 0
        if condition.services or condition.zones:
            fewest = 9
            for room, kinds in self.open_districts:
                missing = 0
                for service in condition.services:
                    missing += not reach[service] & room
                for kind, count in condition.zones:
                    if (lacking := count - kinds.count(kind)) > 0:
                        missing += lacking
                if missing < fewest:
                    fewest = missing
        for track, bounds in condition.tracks:
            fewest += self.public.tracks[track] + dict(card.effects).get(track, 0) not in bounds
        return self.weights.unmet_reward**fewest

    def _map(self) -> float:
        city, weights = self.public.city, self.weights
        needed = tiles_needed(city)
        worth = -weights.free_cell * (city.land & ~city.free).bit_count()
        for district in city.districts:
            if (tiles := len(district.kinds)) < TILES_FOR_THE_END:
                worth -= weights.missing_tile * max(0, needed - tiles)
                worth -= weights.missing_last_tile * (TILES_FOR_THE_END - tiles)
            worth -= weights.utility_site * (Kind.UTILITY in district.kinds)
        for room, kinds in self.open_districts:
            if kinds:
                served = sum([min(USEFUL_SERVED_CELLS, (room & area).bit_count()) for area in city.reach.values()])
                zones = sum(map(kinds.count, ZONES))
                worth += weights.served_land * served + weights.neighbourhood * zones * zones
        return worth


def evaluate(public: Public, weights: Weights) -> float:
    result = public.result
    if result is None:
        return Appraisal(public, weights).position()
    if result.rating is None:
        return LOST_AT_ONCE + result.score
    return result.score + (weights.win if result.won else -weights.falling_short)
