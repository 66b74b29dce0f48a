"""The facts are found in a game's events. These tests check them against its positions and its moves instead."""

from itertools import pairwise
from typing import get_args

import pytest

from app.rules.big_tiles.promises import progress
from app.rules.cards import Condition, Kind, Service, find
from app.rules.moves import Build, Develop, Draw, EndMilestone, Exchange, Swap
from app.rules.tracks import NUISANCES, Track
from app.store.records import Line, LineKind
from app.tables.facts.cards import BestPaid, Happiest, LongestHeld
from app.tables.facts.choosing import Fact, candidates, most_telling
from app.tables.facts.city import CleanCity, FirstTile, FullestDistrict, PromisesKept, TopHappiness
from app.tables.facts.close_calls import CloseCall, LastCards, LowHappiness
from app.tables.facts.costs import (
    Cost,
    Dearest,
    DecidingCard,
    DecidingNuisance,
    EmploymentCost,
    ExchangesCost,
    ShortagesCost,
)
from app.tables.facts.course import course_of
from app.tables.facts.leftovers import CardsLeft, LandLeft, MoneyLeft, NeverBuilt
from app.tables.facts.teamwork import BusiestService, HandedOver, HelpedOthers, RewardRun
from app.web.language import LANGUAGES, language
from app.web.templating import icon_sprite
from app.web.wording.facts import HEADINGS, fact_words
from tests.games.histories import NAMES, abandoned, history, played
from tests.games.test_recorded_games import GAMES
from tests.tabletop import building, position, starred, steps, zone

# Games that were given up after this many moves. The first board is bought with the first move of the game "won".
GIVEN_UP = [("won", moves) for moves in (0, 1, 2, 8, 40)] + [("scenario-5", 0), ("module-leisure", 70)]
ENDINGS = [(name, None) for name in GAMES] + GIVEN_UP
EVERY_ENDING = pytest.mark.parametrize(("name", "moves"), ENDINGS)
# No special card or module adds to what a card does in these games.
PLAIN_GAMES = pytest.mark.parametrize("name", ["won", "bankrupt", "unhappy", "stuck", "piles-empty"])


def game_of(name, moves=None):
    return history(name) if moves is None else abandoned(name, moves)


def found_in(game):
    return {type(each.fact): each.fact for each in candidates(course_of(game))}


def changes(game, *kinds):
    """Each move of these types, with the positions before and after it."""
    positions = pairwise(state.public for state in game.states())
    both = zip(game.in_force, positions, strict=True)
    return [(each.line.move, *around) for each, around in both if isinstance(each.line.move, kinds)]


@EVERY_ENDING
def test_every_ending_tells_three_different_things_in_each_language(name, moves):
    facts = most_telling(course_of(game_of(name, moves)))
    cards = [fact.card.id for fact in facts if hasattr(fact, "card")]
    assert len(cards) == len(set(cards))
    for each in LANGUAGES.values():
        token = language.set(each)
        titles = {fact_words(fact, NAMES).title for fact in facts}
        language.reset(token)
        assert len(titles) == 3


@EVERY_ENDING
def test_facts_about_the_city_agree_with_its_last_position(name, moves):
    game = game_of(name, moves)
    found, end = found_in(game), game.public
    city, positions = end.city, [state.public for state in game.states()]
    land = sum(plot.size**2 - len(plot.water) for plot in city.plots)
    assert found[LandLeft].cells == land - sum(len(city.grid.cells(tile.area)) for tile in city.tiles)
    assert (found[MoneyLeft].money, found[CardsLeft].cards) == (end.treasury, sum(map(len, game.state.hidden.piles)))
    began_empty = not positions[0].city.tiles
    assert (FirstTile in found and found[FirstTile].card) == (began_empty and bool(city.tiles) and city.tiles[0].card)
    assert (CleanCity in found) == (bool(end.result.rating) and not any(end.tracks[each] for each in NUISANCES))
    at_the_top = [each.milestone for each in positions if each.tracks.happiness == 25]
    assert found.get(TopHappiness) == (TopHappiness(at_the_top[0]) if at_the_top else None)
    if fact := found.get(NeverBuilt):
        assert fact.card in end.hands[fact.seat]
        assert fact.money == max(card.reward.money for hand in end.hands for card in hand if card.reward)
    if fact := found.get(FullestDistrict):
        counts = [sum(bool(tile.area & each.area) for tile in city.tiles) for each in city.districts]
        assert fact.tiles == counts[fact.number - 1] == max(counts)
    if fact := found.get(Dearest):
        assert fact.money == max(tile.card.cost for tile in city.tiles)
    if fact := found.get(PromisesKept):
        assert (fact.kept, fact.made) == (
            sum(progress(end, each).kept for each in end.big.promises),
            len(end.big.promises),
        )
    if fact := found.get(LowHappiness):
        assert fact.happiness == min(each.tracks.happiness for each in positions)


@PLAIN_GAMES
def test_facts_about_money_agree_with_the_treasury(name):
    game = history(name)
    found = found_in(game)
    income = {
        move.card: now.treasury - was.treasury + was.held(move.card).cost for move, was, now in changes(game, Build)
    }
    best = found.get(BestPaid)
    assert (best.money if best else 0) == max(income.values())
    assert best is None or income[best.card.id] == best.money
    for kind, moves in ((ExchangesCost, (Exchange, Swap)), (EmploymentCost, (EndMilestone,))):
        spent = sum(was.treasury - now.treasury for _, was, now in changes(game, *moves))
        assert found.get(kind) == (kind(spent) if spent > 1 else None)
    lost = sum(was.tracks.happiness - now.tracks.happiness for _, was, now in changes(game, EndMilestone))
    assert found.get(ShortagesCost) == (ShortagesCost(lost) if lost > 1 else None)


@pytest.mark.parametrize("name", ["won", "bankrupt"])
def test_facts_about_cards_agree_with_the_moves(name):
    game = history(name)
    found, builds = found_in(game), changes(game, Build)
    joy = {
        move.card: now.tracks.happiness + now.skyline - was.tracks.happiness - was.skyline for move, was, now in builds
    }
    assert found[Happiest].happiness == joy[found[Happiest].card.id] == max(joy.values())
    held = found[LongestHeld]
    turns = [was for _, was, _ in changes(game, Build, Exchange) if was.active_seat == held.seat]
    assert held.turns == sum(bool(find(was.hand, held.card.id)) for was in turns) - 1


@pytest.mark.parametrize(
    ("name", "moves", "sentences"),
    [
        ("won", None, ["The city won with 1 point to spare."]),
        ("won", 0, ["Ann still held Brickworks, with a reward of 4 money.", "The city ended with 12 money."]),
        ("won", 12, ["Bob’s Clinic helped Ann to a reward."]),
        ("bankrupt", None, ["Exchanges and swaps cost 16 money in all."]),
        ("stuck", None, ["Exchanges and swaps cost 8 money in all."]),
        ("unhappy", None, ["Shortages took 9 happiness in all."]),
        ("ruined-skyline", None, ["Shortages took 12 happiness in all."]),
        ("module-leisure", None, ["After milestone 2 the cheapest board cost 5, and the treasury held 5."]),
        ("module-expansion_victory", None, ["The city kept its promise."]),
    ],
)
def test_an_ending_tells_what_fits_it(name, moves, sentences):
    told = {fact_words(fact, NAMES).sentence.striptags() for fact in most_telling(course_of(game_of(name, moves)))}
    assert told >= set(sentences)


@pytest.mark.parametrize("name", [name for name in GAMES if not history(name).public.result.won])
def test_a_lost_game_tells_first_what_it_cost_and_has_no_close_call(name):
    facts = most_telling(course_of(history(name)))
    # The ending itself says by what a commission's goal was missed.
    assert isinstance(facts[0], Cost) or name == "goal-missed"
    assert not any(isinstance(fact, CloseCall) for fact in facts)


def test_a_unique_building_is_credited_with_all_that_it_brought_later():
    game = history("scenario-1")
    best = found_in(game)[BestPaid]
    later_boards = [was for _, was, _ in changes(game, Develop) if find(was.in_force.buildings, "exhibition-hall")]
    assert (best.card.id, best.money) == ("exhibition-hall", 3 * len(later_boards))


def test_the_card_that_loses_the_game_is_named():
    dump = building("dump", effects=steps(happiness=-3))
    game = played(position("* * . .", [dump], happiness=-2), Build("dump", starred("* * . .")))
    assert most_telling(course_of(game))[0] == DecidingCard(0, dump, -2)


@pytest.mark.parametrize(("skyline", "fact"), [(32, DecidingNuisance(Track.CRIME, 3, 3)), (31, None)])
def test_a_nuisance_decided_the_game_only_if_the_city_would_have_won_without_it(skyline, fact):
    game = played(position("r . c .", boards_to_come=(), skyline=skyline, crime=3, traffic=1), EndMilestone())
    assert found_in(game).get(DecidingNuisance) == fact


def test_a_card_that_one_gave_up_and_another_built_names_both():
    homes, drawing = zone(), "* * . .\n. . . ."
    moves = [Exchange("homes"), Draw(1), Exchange("other"), Draw(card="homes"), Exchange("pile-1-0"), Draw(1)]
    game = played(position(drawing), *moves, Build("homes", starred(drawing)))
    assert found_in(game)[HandedOver] == HandedOver(0, 1, homes)


def test_a_service_is_credited_only_with_the_rewards_that_needed_it():
    clinic = building("clinic", kind=Kind.SERVICE, service=Service.HEALTH, stage=2)
    needy = [zone(id, condition=Condition(services=(Service.HEALTH,))) for id in ("first", "second")]
    start = position("\n".join([". . . ."] * 4), [clinic, needy[1]], [needy[0], zone("content")])
    moves = [
        (Build(id, ((0, row), (1, row))), Draw(1 + row % 2))
        for row, id in enumerate(["clinic", "first", "second", "content"])
    ]
    found = found_in(played(start, *sum(moves, ())))
    assert found[HelpedOthers] == HelpedOthers(0, clinic, (1,), 1)
    assert (found[BusiestService], found[RewardRun]) == (BusiestService(0, clinic, 2), RewardRun(3))


def test_a_move_that_was_taken_back_leaves_no_fact():
    game = history("won", 2)
    assert FirstTile in found_in(game)
    assert FirstTile not in found_in(game.after(Line(3, 1, LineKind.UNDO, 0, 0, 0)))


def test_every_fact_has_a_heading_and_a_sentence():
    assert set(HEADINGS) == set(get_args(Fact))
    assert all(f'id="i-{icon}"' in icon_sprite() for icon, _ in HEADINGS.values())
    facts = {kind: fact for ending in ENDINGS for kind, fact in found_in(game_of(*ending)).items()}
    rare = [DecidingCard(0, zone(), -2), DecidingNuisance(Track.CRIME, 3, 3), HandedOver(0, 1, zone()), LastCards(2)]
    facts |= {type(fact): fact for fact in [*rare, LowHappiness(2, -4)]}
    assert set(facts) == set(HEADINGS)
    assert all(fact_words(fact, NAMES).sentence.endswith(".") for fact in facts.values())


def test_a_name_in_a_fact_stays_text():
    assert "<i>" not in fact_words(HelpedOthers(0, zone("<i>"), (1,), 1), ("<i>", "<i>")).sentence.lower()
