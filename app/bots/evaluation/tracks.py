"""What each place on the management board is worth, in points, at one stage of the game."""

from functools import lru_cache

from app.bots.evaluation.weights import Weights
from app.rules.refusals import track_refusal
from app.rules.tracks import NUISANCES, UTILITIES, Limits, Track, Tracks, moved

# Within this many steps of a track's end, cards begin to be blocked.
NEAR_END = 3
# More of a utility than this is seldom needed soon.
AMPLE_UTILITY = 2
# With less money than this, little can be bought.
LOW_TREASURY = 5
# Beyond the cost of the boards, the first reserve is safe, and more than the second is not needed.
SAFE_RESERVE = 3
AMPLE_RESERVE = 10
# Even a slow city gains this much happiness from one scoring to the next.
GROWTH_IN_A_MILESTONE = 5

# For each place of a marker, what a given number of steps gains from there, and whether the rules allow those steps.
Steps = dict[int, tuple[float, bool]]


class TrackValues:
    def __init__(self, weights: Weights, limits: Limits, scorings: int, owed: int, loses_surplus: bool) -> None:
        self._loses_surplus = loses_surplus
        self._weights = weights
        self._limits = limits
        self.scorings = scorings
        # The cost of the boards that are still to be bought.
        self.owed = owed
        self.marker_worths = [
            {value: self._marker_worth(track, value) for value in range(limits[track].low, limits[track].high + 1)}
            for track in Track
        ]
        self.money = lru_cache(maxsize=None)(self._money)
        self.steps = lru_cache(maxsize=None)(self._steps)
        self.pressure = lru_cache(maxsize=256)(self._pressure)

    def _marker_worth(self, track: Track, value: int) -> float:
        weights, later = self._weights, self.scorings - 1
        low, high = self._limits[track]
        if track in UTILITIES:
            step = weights.utility + weights.utility_later * (later - 1) if later else weights.last_utility
            surplus = weights.utility_surplus if later else weights.last_utility_surplus
            return (
                (weights.shortage + weights.shortage_later * later) * min(0, value)
                + step * value
                - weights.utility_near_end * _nearness(value - low)
                - surplus * max(0, value - AMPLE_UTILITY)
                - (weights.lost_surplus * max(0, value - 1) if self._loses_surplus and later else 0.0)
            )
        if track in NUISANCES:
            step = weights.nuisance if later else weights.last_nuisance
            return (
                -step * value - weights.any_nuisance * (value > 0) - weights.nuisance_near_end * _nearness(high - value)
            )
        if track is Track.EMPLOYMENT:
            return (
                weights.employment_level * value
                - weights.employment_imbalance * abs(value)
                - weights.employment_near_end * _nearness(high - abs(value))
            )
        # A step counts again at a later scoring only if the city would not be at the top of the track by then anyway.
        worth = (weights.happiness if later else weights.last_happiness) * value
        for ahead in range(1, later + 1):
            worth += weights.happiness_later * min(value, high - GROWTH_IN_A_MILESTONE * ahead)
        return worth

    def _money(self, treasury: int, employment: int) -> float:
        weights = self._weights
        # A card that cannot be paid for yet is judged as if on credit.
        credit, treasury = min(0, treasury), max(0, treasury)
        spare = treasury - abs(employment) - self.owed
        coin = weights.money + weights.money_later * (self.scorings - 2) if self.scorings > 1 else weights.last_money
        need = max(0, LOW_TREASURY - treasury)
        return (
            coin * spare
            + weights.money * credit
            - weights.thin_reserve * max(0, SAFE_RESERVE - spare)
            - weights.low_treasury * need * need
            - weights.excess_money * max(0, spare - AMPLE_RESERVE)
        )

    def _pressure(self, tracks: Tracks) -> tuple[int, int, int, int, int]:
        """The markers' part of the `Signs` of danger."""
        limits, under_3, under_0, utilities, nuisances = self._limits, 0, 0, 0, 0
        for track in UTILITIES:
            if (value := tracks[track]) < 3:
                under_3 += 3 - value
                under_0 += max(0, -value)
                utilities += _nearness(value - limits[track].low)
        for track in NUISANCES:
            nuisances += _nearness(limits[track].high - tracks[track])
        return under_3, under_0, utilities, nuisances, _nearness(limits[Track.EMPLOYMENT].high - abs(tracks.employment))

    def _steps(self, track: Track, steps: int) -> Steps:
        marker_worth, effects = self.marker_worths[track], ((track, steps),)
        found = {}
        for value, before in marker_worth.items():
            tracks = Tracks(**{track.key: value})
            after, excess = moved(tracks, effects, self._limits)
            gain = marker_worth[after[track]] - before + excess
            found[value] = gain, not track_refusal(tracks, effects, self._limits)
        return found


def happiness_after_shortages(tracks: Tracks) -> int:
    """The happiness that the next scoring would find."""
    return tracks.happiness + min(0, tracks.power) + min(0, tracks.water) + min(0, tracks.garbage)


def _nearness(steps_left: int) -> int:
    closeness = max(0, NEAR_END - steps_left)
    return closeness * closeness


track_values_for = lru_cache(maxsize=128)(TrackValues)
