"""What the bots care about, in points of score. `benchmarks/fit_weights.py` fits the figures."""

from typing import NamedTuple


class Weights(NamedTuple):
    # For each scoring still to come: a step of happiness, and the happiness that a shortage will cost.
    happiness: float = 1.34
    shortage: float = 0.75
    # A step of a utility: at any level, and more while it stands near the end that blocks cards.
    utility: float = 0.8
    utility_near_end: float = 0.36
    nuisance: float = 1.04
    nuisance_near_end: float = 0.21
    employment: float = -0.02
    employment_near_end: float = 0.65
    # Money, before the last milestone and in it; more for a coin that the next bills need, or an exchange.
    money: float = 1.65
    last_money: float = 1.06
    debt: float = 0.61
    pocket_money: float = 0.69
    board_to_buy: float = 2.89
    # A district that holds up this milestone; a tile that the end of the game still needs.
    missing_tile: float = -0.27
    missing_last_tile: float = 1.32
    free_cell: float = 0.17
    utility_site: float = 0.18
    # Free land that a service reaches; zones that stand together, which conditions ask for.
    served_land: float = 0.23
    neighbourhood: float = -0.1
    # The share of a card's gain that counts while it is held; of that, while it is blocked or its reward is unmet.
    held_card: float = 0.27
    blocked_card: float = 0.22
    unmet_reward: float = 0.23
    playable_card: float = 0.33
    new_service: float = 1.96
    # Ending a milestone, for its own sake; ending the game with a win, and with too few points.
    milestone: float = 0.02
    win: float = 7.64
    falling_short: float = 51.66
    dead_end: float = 64.69


FITTED = Weights()
