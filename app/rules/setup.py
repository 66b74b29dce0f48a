"""Setting up a game (3)."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial
from hashlib import sha256

from app.rules.boards import Board, lay_out
from app.rules.cards import HAND_SIZE, SPECIALS, STAGES, Cards, Kind
from app.rules.city import City
from app.rules.commissions.printed import COMMISSION
from app.rules.extension_list import extensions_for
from app.rules.game_options import NEW_LAND, GameOptions
from app.rules.land.generator import new_boards
from app.rules.layouts import Layout, dealt_layout
from app.rules.levels.level_rules import levels_in_force
from app.rules.pack import Pack
from app.rules.specials.roles import offers
from app.rules.state import Extensions, Hidden, Phase, Public, State, Step
from app.rules.turn import reveal

# It belongs to the set-up too, so code that sets a game up takes it from here.
__all__ = ["HAND_SIZE"]

# Raise this with any change that would make a stored game replay differently, and keep the old behaviour for games of
# the old version.
RULES_VERSION = 1

STARTING_MONEY = (12, 10, 8)


@dataclass(frozen=True, slots=True)
class Setup:
    """With the pack and the moves, this fixes a game."""

    options: GameOptions
    seats: int
    deal: str
    rules_version: int = RULES_VERSION
    # The boards that a stored game on new land got. Their faces are as secret as the deal.
    boards: tuple[Board, ...] = ()


def shuffled(cards: Cards, deal: str) -> Cards:
    """The cards are ordered by a hash, because `random.shuffle` may change between versions of Python."""
    return tuple(sorted(cards, key=lambda card: sha256(f"{deal}\n{card.id}".encode()).digest()))


def specials_of(pack: Pack, setup: Setup) -> tuple[str, ...]:
    chosen = setup.options.specials
    return pack.scenario_of(setup.options).specials if chosen is None else chosen


def layout_of(pack: Pack, setup: Setup) -> Layout:
    scenario = pack.scenario_of(setup.options)
    return setup.options.layout or scenario.layout or dealt_layout(pack.boards, scenario.boards, setup.deal)


def boards_of(pack: Pack, setup: Setup) -> Mapping[str, Board]:
    """The boards that the layout refers to. Raises `NoNewLand`."""
    if commission := pack.commission_of(setup.options):
        return commission.boards
    if setup.options.land != NEW_LAND:
        return pack.boards
    return {board.id: board for board in setup.boards or new_boards(pack, layout_of(pack, setup), setup.deal)}


def options_in_effect(pack: Pack, setup: Setup) -> GameOptions:
    """The options, with those that were left to the scenario or the deal filled in."""
    money = setup.options.money or pack.scenario_of(setup.options).money
    options = replace(setup.options, money=money, specials=specials_of(pack, setup), layout=layout_of(pack, setup))
    commission = pack.commission_of(options)
    return replace(options, scenario=COMMISSION, modules=commission.modules) if commission else options


def cards_of(pack: Pack, setup: Setup) -> Cards:
    kinds = [SPECIALS[name] for name in specials_of(pack, setup)]
    cards = pack.cards + tuple(card for card in pack.specials if card.kind in kinds)
    return cards + tuple(card for card in _laid_open(pack, setup) if card not in cards)


def _laid_open(pack: Pack, setup: Setup) -> Cards:
    """The cards that a commission starts with, which are in no pile."""
    commission = pack.commission_of(setup.options)
    return commission.exchange + commission.news if commission else ()


def levels_of(pack: Pack, setup: Setup) -> Cards:
    return levels_in_force(pack.levels, setup.options.level, setup.seats)


def new_game(pack: Pack, setup: Setup) -> State:
    options, in_use = options_in_effect(pack, setup), cards_of(pack, setup)
    boards = lay_out(boards_of(pack, setup), options.layout or ())
    laid_open = _laid_open(pack, setup)
    stages = [tuple(card for card in in_use if card.stage == stage and card not in laid_open) for stage in STAGES]
    roles = shuffled(tuple(card for card in in_use if card.kind is Kind.ROLE), setup.deal)
    first, *later = (shuffled(cards, setup.deal) for cards in stages)
    dealt = first[: HAND_SIZE[setup.seats] * setup.seats]
    public = Public(
        limits=pack.limits,
        city=City.face_down([plot for plot, _ in boards]),
        supply=pack.supply,
        hands=tuple(dealt[seat :: setup.seats] for seat in range(setup.seats)),
        piles=tuple(tuple(card for card in cards if card not in dealt) for cards in stages),
        treasury=options.money or 0,
        pending=(*(offers(roles, setup.seats) if roles else ()), Step(0, Phase.DEVELOP), Step(0, Phase.TURN)),
        options=options,
        rules_version=setup.rules_version,
    )
    hidden = Hidden(piles=(first[len(dealt) :], *later), faces={plot.id: face for plot, face in boards})
    state = State(with_extensions(public, extensions_for(options, levels_of(pack, setup))), hidden)
    for extension in state.public.extensions:
        state = extension.set_up(state, pack, partial(shuffled, deal=setup.deal))
    return reveal(state, ())[0]


def with_extensions(public: Public, extensions: Extensions) -> Public:
    site_rules = tuple(rule for extension in extensions for rule in extension.site_rules())
    return public._replace(extensions=extensions, city=public.city._replace(site_rules=site_rules))
