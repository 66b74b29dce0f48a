"""What the bots care about, in points. `docs/balance.md` says where the figures come from, and how to fit them anew."""

from typing import NamedTuple

from app.bots.evaluation.danger import Signs

SIGNS = Signs(
    constant=-5.217,
    alone=-1.09,
    four_seats=0.292,
    last_milestone=0.055,
    just_scored=-0.349,
    treasury_under_2=0.215,
    treasury_under_5=0.125,
    treasury_under_9=0.052,
    treasury_under_15=0.006,
    employment_bill=0.08,
    unpaid_scoring=0.138,
    later_boards=0.026,
    utility_under_3=0.005,
    utility_under_0=0.105,
    utility_near_end=0.077,
    nuisance_near_end=0.029,
    employment_near_end=0.086,
    tiles_lacking=0.008,
    tiles_lacking_when_poor=0.015,
    inland_lacking=0.057,
    inland_lacking_when_closed=0.026,
    can_end=-0.663,
    can_finish=-2.235,
    land_under_24=0.146,
    no_utility_site=0.132,
    earnable_rewards=-1.137,
    money_of_a_draw=-0.379,
    piles_under_10=-0.072,
    income_under_5=0.007,
    income_under_12=0.009,
    treasury_and_income_under_6=0.079,
    treasury_and_income_under_14=0.02,
    free_plays_under_2=0.024,
    free_plays_under_5=0.104,
    unplayable_cards=0.005,
    needed_supply=-0.161,
    unknown_cards=-0.113,
    unknown_cards_when_poor=0.009,
    hands_with_one_play=0.208,
    hands_without_play=0.188,
    next_seat_without_play=0.497,
)


class Weights(NamedTuple):
    # The worth of a step of happiness and of a step of shortage. Here and below, a `_later` figure is added for each
    # further scoring to come, and a `last_` figure applies in the last milestone instead.
    happiness: float = 2.95
    happiness_later: float = 0.64
    last_happiness: float = 1.55
    shortage: float = 1.5
    shortage_later: float = 0.96
    # The worth of a step of power, water or garbage, and what comes off each step of a surplus. A `_near_end` figure is
    # a penalty near the end of a track, where cards are blocked.
    utility: float = 1.65
    utility_later: float = 0.73
    last_utility: float = 0.43
    utility_near_end: float = 0.58
    utility_surplus: float = 0.21
    last_utility_surplus: float = 0.79
    # This comes off each step of a surplus that the next scoring will take away.
    lost_surplus: float = 0.99
    # The penalties for a step of a nuisance. The first step costs more, because some zones ask for a marker at 0.
    nuisance: float = 1.7
    last_nuisance: float = 1.84
    any_nuisance: float = 1.96
    nuisance_near_end: float = 0.38
    # The bill for employment is counted as money. These figures correct that: the first is added for each step upwards,
    # and the second comes off for each step away from 0.
    employment_level: float = 1.01
    employment_imbalance: float = -1.06
    employment_near_end: float = 0.52
    # The worth of a coin.
    money: float = 1.78
    money_later: float = 0.22
    last_money: float = 1.01
    # Penalties for a thin reserve beyond the boards' cost, a low treasury, more money than is needed, and each coin of
    # the next board's price that the hands cannot earn.
    thin_reserve: float = 0.59
    low_treasury: float = 0.075
    excess_money: float = 0.52
    unpaid_next_board: float = 0.49
    # Penalties for an empty district, each tile that the end of the game needs, too little room for those tiles, and
    # too few cards for them.
    missing_tile: float = 0.62
    missing_last_tile: float = 0.48
    missing_room: float = 2.32
    short_of_cards: float = 1.28
    # Penalties for each cell that those tiles lack away from a shore that news may close, or has closed, and for a
    # district in which they hardly fit there at all.
    missing_inland: float = 0.45
    missing_inland_closed: float = 1.4
    no_inland: float = 4.15
    # The worth of free land and of a district that can still take a utility, and the penalties for lacking them. A lone
    # cell has no free neighbour.
    free_cell: float = 0.33
    last_free_cell: float = 0.27
    lone_cell: float = 0.92
    land_shortage: float = 0.29
    utility_site: float = 0.78
    no_utility_site: float = 0.2
    # The worth of each unbuilt zone that would earn its reward: somewhere, and in each district with room. Only the
    # last figure's share of these counts in the last milestone.
    earnable_reward: float = 0.099
    earnable_reward_with_room: float = 0.31
    last_reward_share: float = 0.44
    # In choosing a district, the worth of the card's own reward, of the reward of each other card in the hands, of each
    # point that an inspection would take, and of each step that building in the same district again would cost.
    site_reward: float = 12.9
    site_other_reward: float = 1.72
    site_inspection: float = 2.96
    site_same_district: float = 1.85
    # The share of a card's gain that counts while it is held. A harmful card counts with a share of its loss. A special
    # card, and one that cannot be played now, keep a share of their worth.
    held_card: float = 0.29
    last_held_card: float = 0.4
    harmful_card: float = 0.194
    held_special: float = 0.1
    blocked_card: float = 0.086
    # The share of a reward that counts while it is one tile away, or two.
    one_missing: float = 0.59
    two_missing: float = 0.25
    # Bonuses for a held card that can be played now, and for a service that the city lacks.
    playable_card: float = 0.24
    new_service: float = 2.5
    # Penalties for a hand with only one playable card, with none, and with none and no money for an exchange. The last
    # case is a dead end if that player moves next.
    one_play: float = 0.49
    no_play: float = 0.85
    no_play_no_money: float = 2.72
    dead_end: float = 13.6
    # The worth of being on course to win, assuming that happiness grows by `happiness_growth`. The better the outlook,
    # the more spare money and missing tiles count.
    win_outlook: float = 14.1
    happiness_growth: float = 7.18
    outlook_money: float = 0.39
    outlook_missing_tile: float = 0.066
    # The worth of ending a milestone, and what is added for each unused free cell, and for each step of happiness, of
    # shortage and of employment.
    milestone: float = -1.24
    milestone_later: float = 8.54
    last_milestone: float = -0.7
    end_free_cell: float = -0.8
    end_free_cell_later: float = -0.092
    end_happiness: float = 0.92
    end_happiness_later: float = -0.83
    end_shortage: float = 0.79
    end_employment: float = -1.82
    # The penalty for each coin that a new milestone begins short of, if the old land had room to earn it.
    end_poor: float = 0.157
    # The bonus for a win, the penalty for finishing with too few points, the penalty for losing at once, and what
    # finishing costs for each card that could still be drawn.
    win: float = 6.36
    falling_short: float = 18.8
    lost: float = 134.0
    finish_card: float = 1.15
    # The bonuses for a commission's first star and for each further one, and the share of a held card's gain for the
    # goals that counts.
    first_star: float = 19.8
    star: float = 25.5
    held_goal: float = 0.34
    blocked_goal: float = 0.64
    # What is at stake in the danger of losing on the spot, and the weights of that danger's signs.
    stake: float = 112.0
    signs: Signs = SIGNS
    # The share of a draw's worth that counts before it is made.
    new_card: float = 0.36
    # These are added to the worth of an exchange, and of each card swapped after a milestone.
    exchange: float = -5.46
    swap: float = 0.54
    # This is added to the worth of building a Big Tile. It uses no card, so a search would take it for a free turn.
    big_tile_turn: float = -2.5
    # Bonuses for drawing from a later pile, and what is added to them in a grown city.
    stage2: float = 2.0
    stage3: float = 0.061
    grown2: float = 0.33
    grown3: float = 0.71
    # The worth of each coin of the next board's price, and of each cell of its land.
    board_cost: float = -2.2
    board_land: float = 1.2
    # These multiply the estimates of what is yet to come: from a unique building, a policy, news that may be drawn, and
    # the Big Tiles.
    building_clauses: float = 1.72
    policy_clauses: float = 1.58
    news: float = 0.71
    big_tiles: float = 1.7
    # Only the planner uses the rest. A gain keeps this share of its worth for each turn that it lies ahead.
    turn_discount: float = 0.93
    # The gain that is assumed for each turn beyond the end of a search path, and beyond a milestone.
    turn_after_path: float = -2.09
    turn_after_milestone: float = 2.56
    # A draw counts this many times what the card would be worth once the hands are played, and what it is worth now.
    draw_worth: float = 3.27
    draw_worth_now: float = 0.83
    # A drawn card that can be played at once gains the first figure for each coin that will be lacking, and the second
    # for each that it earns. The third is added to the second for each coin that the next scoring and its board will
    # lack.
    draw_playable: float = 1.08
    draw_income: float = 0.133
    draw_income_unpaid: float = 0.109
    # This is added for each step of happiness that a drawn card can soon bring.
    draw_happiness: float = 1.44
    draw_happiness_later: float = -1.07
    # Employment will have moved before a drawn card is played, so this takes back a part of what the card would do to
    # balance it now.
    draw_employment: float = 0.32
    # Penalties for each tile that a drawn zone lacks for its reward, and for each card of its kind in the hands.
    draw_missing: float = 1.61
    draw_same_kind: float = 0.57
    # Further bonuses for the later piles. Stage II gains with each spare coin, and stage III loses with each that the
    # next scoring and its board will lack.
    draw_stage2: float = 0.81
    draw_stage2_money: float = 0.24
    draw_stage3: float = 1.03
    draw_stage3_unpaid: float = 0.38
    # This is added to the worth of drawing a card from the exchange pile.
    draw_exchange_card: float = -3.07
    # What news that closes the shore costs, or news that opens it saves, for each cell that is lacking inland.
    draw_shore: float = 2.0
    # A draw counts this many times the danger that it adds or removes.
    draw_danger: float = 1.6
    # The penalty for leaving a district with no way to get its tiles.
    no_room: float = 12.5


FITTED = Weights()
# Greedy counts a drawn card's worth only once, so the planner's bonus for stage II would drown it.
GREEDY = FITTED._replace(stage2=1.0)
