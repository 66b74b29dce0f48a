"""What holds in every game, tried on seeded random ones.

Half of them have all four kinds of special card, half have all modules, and a third are at the highest level.
"""

from itertools import accumulate
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.bots.search.greedy import greedy_move
from app.bots.search.random_bot import random_move
from app.rules.big_tiles.box import Module, Sort
from app.rules.big_tiles.building import actions_left, on_offer, price_refusal, tile_refusal, tiles_left
from app.rules.big_tiles.gardens import park_groups
from app.rules.big_tiles.influence import built, industry, influence
from app.rules.building import card_refusal
from app.rules.cards import ZONES, Kind
from app.rules.ending import must_end
from app.rules.events import NewsDrawn, PoliciesDiscarded, PolicyPlayed
from app.rules.exchanging import exchangeable
from app.rules.game_options import GameOptions
from app.rules.grid import stamps
from app.rules.moves import BigTile, Build, Choose, Develop, Draw, EndMilestone, Exchange, Pass, Policy, Swap
from app.rules.options import options
from app.rules.placement import placements, site_refusal
from app.rules.refusals import IllegalMove
from app.rules.setup import Setup, cards_of, new_game
from app.rules.specials.as_played import as_played
from app.rules.state import Phase
from app.rules.turn import apply
from tests.tabletop import PACK, after, pack_with, previews

pytestmark = pytest.mark.slow

FOUR_BOARDS = pack_with(("C", 0, 0, 1), ("D", 1, 0, 2), ("F", 0, 1, 3), ("E", 1, 1, 0))
# Every turn plays a card or spends money, and each is followed by a draw.
MOST_MOVES = 600


ALL_MODULES = tuple(Module)
ALL_BUT_THE_VICTORY = ALL_MODULES[:-1]


def played_at_random(pack, setup, seed, care):
    """Every state of a game, and its moves. Random play loses early, so some games are mostly played with care."""
    dice, states, moves = Random(seed), [new_game(pack, setup)], []
    while not (public := states[-1].public).result:
        assert len(moves) < MOST_MOVES, "every game ends"
        moves.append(greedy_move(public) if dice.random() < care else random_move(public, dice))
        states.append(after(states[-1], moves[-1]))
    return pack, setup, states, moves


@st.composite
def games(draw, modules=((), ALL_BUT_THE_VICTORY, (), ALL_MODULES)):
    pack, scenario = draw(st.sampled_from([(PACK, "4"), (PACK, "intro"), (PACK, "5"), (FOUR_BOARDS, "trial")]))
    seed, care = draw(st.integers(0, 10**6)), draw(st.sampled_from([0.9, 0, 0.6, 1]))
    seats, money = draw(st.integers(1, 4)), draw(st.sampled_from([12, 10, 8]))
    variants = {"mild_news": draw(st.booleans()), "modules": draw(st.sampled_from(modules))}
    variants["level"] = draw(st.sampled_from([0, len(pack.levels), 0]))
    return played_at_random(pack, Setup(GameOptions(scenario, money, **variants), seats, f"deal-{seed}"), seed, care)


def turns(states):
    return [state for state in states if state.public.phase is Phase.TURN and not must_end(state.public)]


def every_option_is_accepted_and_there_is_always_one(game):
    *running, last = game[2]
    for state in running:
        moves = options(state.public)
        assert moves
        assert len(set(moves)) == len(moves)
        for move in moves:
            assert after(state, move) != state
    assert options(last.public) == []


def replaying_the_log_gives_the_same_state(game):
    pack, setup, states, moves = game
    assert list(accumulate(moves, after, initial=new_game(pack, setup))) == states


def nothing_is_lost_or_made_and_no_marker_leaves_its_track(game):
    pack, setup, states, moves = game
    gone = []
    for state, move in zip(states, [*moves, None], strict=True):
        public, tiles = state.public, state.public.city.tiles
        cards = [*sum((*public.hands, *public.piles), public.exchange), *(t.card for t in tiles if t.card.stage), *gone]
        assert sorted(card.id for card in cards) == sorted(card.id for card in cards_of(pack, setup) if card.stage)
        assert not any(card.kind is Kind.NEWS for card in public.open_cards)
        assert not any(card.kind is Kind.POLICY for card in public.exchange)
        for event in apply(state, move)[1] if move else ():
            gone += [event.card] if isinstance(event, PolicyPlayed | NewsDrawn) else []
            gone += event.cards if isinstance(event, PoliciesDiscarded) else []
        for kind in ZONES:
            # A zone that a special card gives a shape of its own takes no tile from the supply.
            count = sum(tile.card.kind is kind and not tile.card.shape for tile in tiles)
            assert count + sum(s.left for s in public.supply[kind]) == sum(s.left for s in pack.supply[kind])
        assert sum(tile.area for tile in tiles) + public.city.free == public.city.land
        assert public.treasury >= 0
        assert all((tiles_left(public, card) or 0) >= 0 for card in public.big.tiles)
        assert (actions_left(public) or 0) >= 0
        statues = [area for card, area in tiles if card.id == "statue"]
        assert all(sum(bool(area & group) for area in statues) <= 1 for group in park_groups(public.city))
        assert not influence(public.city, built(public.city, Sort.LEISURE)) & industry(public.city)
        assert all(low <= value <= high for value, (low, high) in zip(public.tracks, public.limits, strict=True))


def holds_the_guarantees(game):
    every_option_is_accepted_and_there_is_always_one(game)
    any_other_move_is_refused(game)
    # This shows that no move that was tried or refused has changed a state.
    replaying_the_log_gives_the_same_state(game)
    nothing_is_lost_or_made_and_no_marker_leaves_its_track(game)


@settings(max_examples=30)
@given(games())
def test_a_game_holds_the_guarantees(game):
    holds_the_guarantees(game)


@pytest.mark.parametrize("module", Module)
@settings(max_examples=3)
@given(data=st.data())
def test_a_game_with_one_module_holds_the_guarantees(module, data):
    holds_the_guarantees(data.draw(games([(module,)])))


def any_other_move_is_refused(game):
    dice = Random(game[1].deal)
    for state in game[2]:
        public = state.public
        card = dice.choice([*sum(public.hands, public.exchange), dice.choice(PACK.cards)])
        x, y = dice.randrange(-1, 17), dice.randrange(-1, 17)
        build = Build(card.id, ((x, y), (x + 1, y), (x, y + 1))[: dice.randrange(4)])
        offered = options(public)
        for move in (
            build,
            Exchange(card.id),
            Swap((card.id,)),
            Draw(card=card.id),
            Draw(pile=dice.randrange(5)),
            Develop(dice.choice("ABCDEF")),
            EndMilestone(),
            Policy(card.id),
            Pass(),
            Choose(dice.choice(["done", "tram", f"citizen:{x}", f"tourist:{y}"])),
            Choose(dice.choice(PACK.specials).id),
        ):
            try:
                apply(state, move)
            except IllegalMove:
                assert move not in offered
            else:
                assert move in offered or (
                    move is build and any(getattr(each, "cells", None) and each.card == card.id for each in offered)
                )


@settings(max_examples=8)
@given(games())
def test_all_places_at_once_are_those_that_pass_one_by_one_and_options_cover_their_districts(game):
    for public, _ in turns(game[2])[::3]:
        city, offered = public.city, options(public)
        for card in [as_played(public, card) for card in exchangeable(public.hand) + on_offer(public)[::3]]:
            found = placements(city, public.supply, card)
            for shape, areas in found.items():
                shifted = (s.area << i for s in stamps(shape, city.grid.stride) for i in range(city.land.bit_length()))
                assert sorted(areas) == sorted(area for area in shifted if not site_refusal(city, card, area))
            districts = (
                set()
                if price_refusal(public, card)
                else {city.district_index(a) for each in found.values() for a in each}
            )
            builds = [move for move in offered if isinstance(move, Build | BigTile) and move.card == card.id]
            assert {city.district_index(city.grid.area(move.cells)) for move in builds} == districts
            assert bool(districts) == (tile_refusal(public, card) is None)


@settings(max_examples=8)
@given(games())
def test_a_preview_is_what_the_move_then_does(game):
    # After the last of the last turns comes the final scoring, which a preview leaves out.
    for state in [state for state in turns(game[2]) if state.public.big.victor is None][::5]:
        for card in [card for card in exchangeable(state.public.hand) if not card_refusal(state.public, card)][:2]:
            for area, preview in list(previews(state.public, card).items())[::7]:
                (public, _), events = apply(state, Build(card.id, state.public.city.grid.cells(area)))
                assert preview[:3] == (public.tracks, public.treasury, public.skyline)
                assert preview.rewarded == events[0].rewarded
