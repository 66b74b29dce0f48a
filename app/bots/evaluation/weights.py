"""What the bots care about, in points. `benchmarks/fit_weights.py` fits the figures."""

from typing import NamedTuple

from app.bots.evaluation.danger import Signs

SIGNS = Signs(
    constant=-4.565,
    alone=0.079,
    four_seats=0.378,
    last_milestone=-0.64,
    just_scored=-0.322,
    treasury_under_2=0.163,
    treasury_under_5=0.0,
    treasury_under_9=0.043,
    treasury_under_15=0.122,
    employment_bill=0.082,
    unpaid_scoring=0.128,
    later_boards=0.0,
    utility_under_3=0.0,
    utility_under_0=0.248,
    utility_near_end=0.0,
    nuisance_near_end=0.034,
    employment_near_end=0.0,
    tiles_lacking=0.0,
    tiles_lacking_when_poor=0.0,
    inland_lacking=0.016,
    inland_lacking_when_closed=0.13,
    can_end=-0.037,
    can_finish=-3.842,
    land_under_24=0.102,
    no_utility_site=0.0,
    earnable_rewards=0.0,
    money_of_a_draw=-0.25,
    piles_under_10=-0.08,
    income_under_5=0.039,
    income_under_12=0.007,
    treasury_and_income_under_6=0.025,
    treasury_and_income_under_14=0.008,
    free_plays_under_2=0.0,
    free_plays_under_5=0.185,
    unplayable_cards=0.049,
    needed_supply=-0.064,
    unknown_cards=-0.096,
    unknown_cards_when_poor=0.0,
    hands_with_one_play=0.0,
    hands_without_play=0.0,
    next_seat_without_play=0.1,
)


class Weights(NamedTuple):
    # The worth of a step of happiness and of a step of shortage. Each `_later` figure is added for every scoring after
    # the next one.
    happiness: float = 1.5
    happiness_later: float = 0.45
    shortage: float = 0.95
    shortage_later: float = 1.3
    # The worth of a step on a track. A `last_` figure applies in the last milestone instead. A `_near_end` figure is a
    # penalty near the end that blocks cards.
    utility: float = 1.05
    last_utility: float = 0.276
    utility_near_end: float = 0.347
    utility_surplus: float = 0.08
    # This comes off each step of a surplus that the next scoring will take away.
    lost_surplus: float = 0.35
    nuisance: float = 1.104
    last_nuisance: float = 1.271
    nuisance_near_end: float = 0.309
    employment_imbalance: float = -0.35
    employment_near_end: float = 0.3
    employment_level: float = 0.42
    # The worth of a coin, what is added to it for each further board to buy, and its worth in the last milestone.
    money: float = 1.05
    money_later: float = 0.114
    last_money: float = 0.8
    # Penalties for a thin reserve beyond the boards' cost, a low treasury, more money than is needed, and each coin of
    # the next board's price that the hands cannot earn.
    thin_reserve: float = 0.25
    low_treasury: float = 0.08
    excess_money: float = 0.14
    unpaid_next_board: float = 0.363
    # Penalties for an empty district, each tile that the end of the game needs, too little room for those tiles, too
    # little of it away from a shore that news may close, and too few cards for them.
    missing_tile: float = 0.282
    missing_last_tile: float = 0.474
    missing_room: float = 0.703
    missing_inland: float = 0.2
    short_of_cards: float = 0.639
    # The worth of free land and of a district that can still take a utility, and the penalties for lacking them.
    free_cell: float = 0.19
    last_free_cell: float = 0.11
    land_shortage: float = 0.122
    utility_site: float = 0.338
    no_utility_site: float = 0.628
    # The worth of free land that a service reaches, and of each unbuilt zone that would earn its reward. Only the last
    # figure's share of these counts in the last milestone.
    served_land: float = 0.105
    earnable_reward: float = 0.036
    earnable_reward_with_room: float = 0.103
    last_reward_share: float = 0.3
    # In choosing a district, the worth of the card's own reward, and of the reward of each other card in the hands.
    site_reward: float = 5.0
    site_other_reward: float = 0.7
    # The share of a card's gain that counts while it is held. A harmful card counts with a share of its loss, and a
    # card that cannot be played now keeps a share of its worth.
    held_card: float = 0.36
    last_held_card: float = 0.157
    harmful_card: float = 0.121
    blocked_card: float = 0.263
    # The share of a reward that counts while it is one tile away, or two.
    one_missing: float = 0.365
    two_missing: float = 0.138
    # Bonuses for a held card that can be played now, and for a service that the city lacks.
    playable_card: float = 0.2
    new_service: float = 0.832
    # Penalties for a hand with only one playable card, with none, and with none and no money for an exchange. The last
    # case is a dead end if that player moves next.
    one_play: float = 0.231
    no_play: float = 0.997
    no_play_no_money: float = 3.824
    dead_end: float = 10.909
    # The worth of being on course to win, assuming that happiness grows by `happiness_growth`. The better the outlook,
    # the more spare money and missing tiles count.
    win_outlook: float = 6.35
    happiness_growth: float = 10.006
    outlook_money: float = 0.163
    outlook_missing_tile: float = 0.153
    # This applies to each card that the piles lack for the boards to come.
    piles_low: float = -0.232
    # The worth of ending a milestone, and what each unused free cell, each step of happiness and each step of shortage
    # adds to that.
    milestone: float = -4.45
    milestone_later: float = 1.8
    last_milestone: float = -2.8
    end_free_cell: float = -0.26
    end_happiness: float = -0.295
    end_shortage: float = 0.15
    # The penalty for each coin that a new milestone begins short of, if the old land had room to earn it.
    end_poor: float = 0.7
    # The bonus for a win, the penalty for finishing with too few points, and the penalty for losing at once.
    win: float = 14.242
    falling_short: float = 26.348
    lost: float = 110.0
    # The bonus for each star beyond the first, and the share of a held card's gain for the goals that counts.
    star: float = 10.0
    held_goal: float = 0.35
    blocked_goal: float = 0.6
    # What is at stake in the danger of losing on the spot, and the weights of that danger's signs.
    stake: float = 75.0
    signs: Signs = SIGNS
    # The share of a draw's worth that counts before it is made.
    new_card: float = 0.676
    # These are added to the worth of an exchange, and of each card swapped after a milestone.
    exchange: float = -2.071
    swap: float = 0.2
    # Bonuses for drawing from a later pile, and what is added to them in a grown city.
    stage2: float = 1.1
    stage3: float = -0.7
    grown2: float = 0.65
    grown3: float = 0.7
    # The worth of each coin of the next board's price, of each cell of its land, and of each cell of a shore that news
    # may close.
    board_cost: float = -0.711
    board_land: float = 0.0
    board_shore: float = 0.05
    # Only this share of a unique building's later benefit counts, because the city has to last until then.
    building_clauses: float = 0.62
    # Only the planner uses the rest. A gain keeps this share of its worth for each turn that it lies ahead.
    turn_discount: float = 0.846
    # The gain that is assumed for each turn beyond the end of a search path, and beyond a milestone.
    turn_after_path: float = 0.195
    turn_after_milestone: float = 0.45
    # A draw counts this many times what the card would be worth in a hand.
    draw_worth: float = 1.3
    # A drawn card that can be played at once gains this for each coin that will be lacking, and for each that it earns.
    draw_playable: float = 0.27
    draw_income: float = 0.11
    # For each coin that the next scoring and its board will lack, the first figure is added to `draw_income`, and the
    # second comes off the last pile.
    draw_income_unpaid: float = 0.04
    draw_last_stage_unpaid: float = 0.15
    # Later piles count for more while the win is in doubt, and for less with each coin of debt.
    draw_later_stage: float = 1.3
    draw_debt: float = 0.08
    # This is added to the worth of drawing a card from the exchange pile.
    draw_exchange_card: float = -0.1
    # The penalty for leaving a district with no way to get its tiles.
    no_room: float = 15.0
    # The share of the danger that a draw adds or removes that counts.
    draw_danger: float = 1.0


FITTED = Weights()
# Greedy cannot see what putting off a scoring leads to, and does best by ending each milestone sooner. Like a newcomer,
# it buys a board with no thought of news that may close its shore.
GREEDY = FITTED._replace(
    milestone=2.125,
    milestone_later=2.363,
    last_milestone=-2.1,
    end_happiness=0.005,
    end_shortage=-0.15,
    stake=30.0,
    board_shore=0.0,
)
