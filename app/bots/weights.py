"""What the bots care about, in points of score. `benchmarks/fit_weights.py` fits the figures."""

from typing import NamedTuple


class Weights(NamedTuple):
    # For each scoring still to come: a step of happiness, and the happiness that a shortage will cost.
    happiness: float = 1.7
    shortage: float = 1.23
    # A step of a utility: at any level, and more while it stands near the end that blocks cards.
    utility: float = 0.53
    utility_near_end: float = 0.46
    nuisance: float = 1.04
    nuisance_near_end: float = 0.31
    employment: float = 0.11
    employment_near_end: float = 0.68
    # Money, before the last milestone and in it; more for a coin that the next bills need, or an exchange.
    money: float = 1.91
    last_money: float = 0.75
    debt: float = 1.05
    pocket_money: float = 1.13
    board_to_buy: float = 2.58
    # A district that holds up this milestone; a tile that the end of the game still needs.
    missing_tile: float = -0.54
    missing_last_tile: float = 1.88
    free_cell: float = 0.25
    utility_site: float = 0.21
    # Free land that a service reaches; zones that stand together, which conditions ask for.
    served_land: float = 0.23
    neighbourhood: float = 0.03
    # The share of a card's gain that counts while it is held; of that, while it is blocked or its reward is unmet.
    held_card: float = 0.11
    blocked_card: float = 0.25
    unmet_reward: float = 0.16
    playable_card: float = 0.26
    new_service: float = 1.8
    # Ending a milestone, for its own sake; ending the game with a win, and with too few points.
    milestone: float = -0.09
    win: float = 10.54
    falling_short: float = 33.46
    dead_end: float = 79.61


FITTED = Weights()
