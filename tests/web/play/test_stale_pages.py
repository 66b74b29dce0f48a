"""An act that depends on the position names it, and a plan keeps what still holds when the game moves on."""

import json
from urllib.parse import urlencode

import pytest

from app.bots.search.greedy import greedy_move
from app.rules.moves import Draw, Exchange, Swap
from app.rules.plans import follow
from app.store.moves_json import read_moves, write_move, write_moves
from tests.servers import Party, text_of


@pytest.fixture
def party(server):
    party = Party(server)
    party.until(lambda public: public.phase == "turn")
    return party


def test_a_swap_from_a_page_that_has_missed_moves_is_refused_but_anothers_swap_does_not_count(server):
    party = Party(server, ("Ann", "Bob", "Cy"))
    party.until(lambda public: public.phase == "swap")
    last, seen = (party.public.active_seat + 2) % 3, party.version
    keep = {"seat": last, "move": write_move(Swap(()))}
    refused = party.devices[last].post("/swap", version=seen - 1, **keep)
    assert (refused.status_code, "has moved on" in refused.text) == (409, True)
    assert "You will keep your hand" not in party.devices[last].page()
    party.make(Swap(()))
    party.devices[last].do("/swap", version=seen, **keep)
    assert "You will keep your hand" in party.devices[last].page()


@pytest.mark.parametrize(("path", "values"), [("/suggest", {"moves": '[{"type":"draw","pile":1}]'}), ("/hint", {})])
def test_a_suggestion_or_a_hint_for_a_position_that_has_passed_is_refused(party, path, values):
    party.make(party.good_move())
    bob = party.devices[1]
    assert bob.post(path, version=party.version - 1, **values).status_code == 409
    assert (party.view()["hints_used"], "suggests" in bob.page()) == (0, False)
    bob.do(path, version=party.version, **values)


def test_a_branch_from_a_move_that_has_been_replaced_is_refused(party):
    party.make(party.good_move())
    party.host.do("/undo", version=2)
    party.host.do("/moves", version=3, move=write_move(Exchange(party.states[1].public.hand[0].id)))
    assert [party.host.post("/branch", at=at, version=2).status_code for at in (2, 1)] == [409, 303]


def two_turns(party):
    """A plan for both seats, and another card that the first could exchange instead."""
    first = party.good_move()
    other = next(card for card in party.public.hand if card.id != first.card)
    return first, greedy_move(follow(party.public, [first])), other


def caught_up(party, plan):
    answer = json.loads(party.devices[1].page(f"/plan?{urlencode({'moves': write_moves(plan), 'since': 1})}"))
    return read_moves(answer["moves"]), answer["dropped"]


def test_a_plan_loses_only_the_turn_that_went_otherwise_and_says_why(party):
    first, _, other = two_turns(party)
    name, second = party.public.held(first.card).name, Exchange(party.public.hands[1][0].id)
    party.devices[1].do("/suggest", moves=write_moves((first, second)))
    party.make(Exchange(other.id))
    assert caught_up(party, (first, second)) == (
        (second,),
        [f"{name} is out of the plan: Ann exchanged {other.name} instead."],
    )
    party.make(Draw(pile=1))
    assert "Bob suggests: exchange" in text_of(party.host.page())


def test_a_turn_that_was_made_as_planned_leaves_the_plan_without_a_word(party):
    first, second, _ = two_turns(party)
    party.make(first)
    assert caught_up(party, (first, second)) == ((second,), [])


def test_a_planned_card_that_was_used_otherwise_is_named(party):
    first = party.good_move()
    name = party.public.held(first.card).name
    party.make(Exchange(first.card))
    assert caught_up(party, (first,)) == ((), [f"{name} is out of the plan: Ann exchanged it instead."])


def test_a_plan_names_the_card_that_was_built_instead(party):
    built, _, other = two_turns(party)
    name = party.public.held(built.card).name
    party.make(built)
    assert caught_up(party, (Exchange(other.id),))[1] == [f"{other.name} is out of the plan: Ann built {name} instead."]
    assert caught_up(party, (Exchange(built.card),))[1] == [
        f"{name} is out of the plan: Ann built it, but not as planned."
    ]
