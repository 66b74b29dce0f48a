"""The chance of losing on the spot within the next turns, by a logistic model of recorded games."""

from math import fsum
from operator import mul
from typing import NamedTuple


class Signs(NamedTuple):
    """A position's figures, or the weight of each. A figure called `…_under_N` is what it lacks of N."""

    constant: float
    alone: float
    four_seats: float
    last_milestone: float
    just_scored: float
    treasury_under_2: float
    treasury_under_5: float
    treasury_under_9: float
    treasury_under_15: float
    employment_bill: float
    # What the treasury lacks for the next scoring and its board, and what the boards after that cost.
    unpaid_scoring: float
    later_boards: float
    # These three are summed over power, water and garbage.
    utility_under_3: float
    utility_under_0: float
    utility_near_end: float
    nuisance_near_end: float
    employment_near_end: float
    # The tiles that the milestone lacks, and whether it could be ended and paid for now.
    tiles_lacking: float
    tiles_lacking_when_poor: float
    # The cells away from the shore that those tiles lack, if news may close the shore, and if it has.
    inland_lacking: float
    inland_lacking_when_closed: float
    can_end: float
    can_finish: float
    land_under_24: float
    no_utility_site: float
    earnable_rewards: float
    money_of_a_draw: float
    piles_under_10: float
    # The rest are about the hands. An unknown card is one that a plan has drawn.
    income_under_5: float
    income_under_12: float
    treasury_and_income_under_6: float
    treasury_and_income_under_14: float
    free_plays_under_2: float
    free_plays_under_5: float
    unplayable_cards: float
    needed_supply: float
    unknown_cards: float
    unknown_cards_when_poor: float
    hands_with_one_play: float
    hands_without_play: float
    next_seat_without_play: float


class HandTally(NamedTuple):
    """What the known cards of one hand offer."""

    cards: int = 0
    plays: int = 0
    # The playable tiles that cost nothing, and the money that all playable cards would bring.
    free_plays: int = 0
    income: int = 0
    # The steps by which the cards would lift utilities that are low.
    supply: int = 0


def chance_of_losing(signs: Signs, weights: Signs) -> float:
    """`exp` may differ between machines in its last digit, so repeated squaring stands in for it."""
    odds = max(0.0, 1 + fsum(map(mul, signs, weights)) / 256)
    for _ in range(8):
        odds *= odds
    return odds / (1 + odds)
