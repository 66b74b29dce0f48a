"""What the bots care about, in points. `benchmarks/fit_weights.py` fits the figures."""

from typing import NamedTuple


class Weights(NamedTuple):
    # A step of happiness, and of a shortage; and more for each scoring after the next.
    happiness: float = 1.254
    happiness_later: float = 0.145
    shortage: float = 0.692
    shortage_later: float = 0.853
    # A step of a track, before the last milestone and in it; more near the end that blocks cards.
    utility: float = 0.858
    last_utility: float = 0.276
    utility_near_end: float = 0.347
    utility_surplus: float = 0.137
    nuisance: float = 1.104
    last_nuisance: float = 1.271
    nuisance_near_end: float = 0.309
    employment: float = -0.162
    employment_near_end: float = 0.225
    labour: float = 0.243
    # A coin; more while boards are unpaid, the treasury is low, or the hands cannot earn the next bills.
    money: float = 1.081
    money_later: float = 0.114
    last_money: float = 0.781
    long_debt: float = 0.225
    poverty: float = 0.08
    riches: float = 0.14
    uncovered: float = 0.363
    # An empty district; a tile that the end of the game needs; too little room for those, or too few cards.
    missing_tile: float = 0.282
    missing_last_tile: float = 0.474
    tight: float = 0.703
    short_of_cards: float = 0.639
    # Free land, and districts that can still take a utility.
    free_cell: float = 0.145
    last_free_cell: float = 0.087
    land_shortage: float = 0.122
    utility_site: float = 0.338
    no_utility_site: float = 0.628
    # Free land that a service reaches; unbuilt zones that would earn their reward; their share in the last milestone.
    served_land: float = 0.073
    promise: float = 0.036
    roomy_promise: float = 0.103
    last_promise: float = 0.3
    # In choosing a district: the card's own reward, and that of each other card in the hands.
    site_reward: float = 5.0
    site_help: float = 0.7
    # The share of a card's gain that counts while it is held; of its loss; of the gain, while it is blocked.
    held_card: float = 0.284
    last_held_card: float = 0.157
    poor_card: float = 0.121
    blocked_card: float = 0.263
    # The share of a reward that counts while it is one tile away, or two.
    one_missing: float = 0.365
    two_missing: float = 0.138
    playable_card: float = 0.322
    new_service: float = 0.832
    # A hand with one playable card, or none; none, and no money to exchange; the same, for the player to move.
    one_play: float = 0.231
    no_play: float = 0.997
    broke_no_play: float = 3.824
    dead_end: float = 10.909
    # Being on course to win, if happiness grows by so much; and on that course, spare money and missing tiles.
    hope: float = 6.35
    growth: float = 10.006
    safe_money: float = 0.163
    safe_lack: float = 0.153
    piles_low: float = -0.232
    # Ending a milestone, for its own sake; for each free cell that is left unused; for each step of happiness.
    milestone: float = 3.575
    milestone_later: float = 2.363
    last_milestone: float = -0.649
    end_room: float = -0.18
    end_happy: float = 0.15
    # Ending the game: with a win, with too few points, and lost at once.
    win: float = 14.242
    falling_short: float = 26.348
    lost: float = 88.661
    # The share of a draw that counts before it is made; an exchange; a later pile, and more in a grown city.
    new_card: float = 0.676
    exchange: float = -2.071
    stage2: float = 0.942
    stage3: float = -0.31
    grown2: float = 0.432
    grown3: float = 0.859
    # The next board's price, and each cell of its land.
    board_cost: float = -0.711
    board_land: float = 0.154
    # The share that counts of what a unique building promises for later. The city has to last until then.
    building_power: float = 0.5
    # The planner's alone: the share that a gain keeps for each turn that it lies ahead; and the gain that is
    # assumed for a turn beyond a line's end, and beyond a milestone.
    patience: float = 0.846
    idle: float = 0.195
    tempo: float = 0.45
    # Its draws: a card that can be played at once, for each coin that will be lacking and each that it earns; how
    # much later piles count while the win is in doubt, and less for each coin of debt; a card of the exchange pile.
    draw_need: float = 0.27
    draw_income: float = 0.11
    draw_bold: float = 1.3
    draw_debt: float = 0.08
    draw_known: float = -0.1


FITTED = Weights()
