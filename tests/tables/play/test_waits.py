import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from app.bots.advice import Advice
from app.rules.moves import Choose, EndMilestone, Swap
from app.rules.state import Phase
from app.store.files import FILE_NAME
from app.store.games import Store
from app.tables.play.choices_ahead import choose_ahead
from app.tables.play.playing import undo
from app.tables.play.proposals import BotQuestion, Proposals
from app.tables.play.waits import waits_at
from tests.threesome import PLAYERS, act, agreed, asked, game, lobby, moved, played_until, with_bot


def wanted(table):
    return {wait.seat: wait.wanted for wait in waits_at(table)}


def swapping():
    return played_until(game(), lambda public: public.phase is Phase.SWAP)


def paused(table):
    return table.with_details(replace(table.details, bots_paused=True))


def questioned(table):
    return table.with_proposals(Proposals(vote=BotQuestion("id", 5.0, Advice(EndMilestone(), ()), None)))


def bobs_turn():
    return played_until(game(), lambda public: public.active_seat == 1)


def undone():
    table = played_until(game(), lambda public: public.phase is Phase.DRAW)
    return act(table, 0, undo, table.started.version)


CASES = {
    "a lobby": (lobby, {0: "start"}),
    "before the first move": (game, {0: "move"}),
    "a turn": (bobs_turn, {1: "move"}),
    "after an undo": (undone, {0: "move"}),
    "roles": (lambda: game("2"), {0: "move", 1: "choice", 2: "choice"}),
    "a vote": (lambda: asked(bobs_turn(), 1), {0: "vote", 2: "vote"}),
    "a vote that one has answered": (lambda: agreed(asked(bobs_turn(), 1), 0), {2: "vote"}),
    "a bot's question": (lambda: questioned(with_bot(bobs_turn(), 1)), {0: "bots_question", 2: "bots_question"}),
    "paused bots": (lambda: paused(with_bot(bobs_turn(), 1)), {0: "paused_bots", 2: "paused_bots"}),
    "paused bots that are not due": (lambda: paused(with_bot(bobs_turn(), 2)), {1: "move"}),
    "the end": (lambda: agreed(agreed(asked(game(), 0), 1), 2), {}),
}


@pytest.mark.parametrize("case", CASES)
def test_the_table_and_the_store_agree_on_who_is_waited_for(serving, case):
    make, expected = CASES[case]
    table = make()
    assert wanted(table) == expected
    serving(lambda registry: registry.open(table))

    class NoReplay(Store):
        load = None

    async def ask(registry):
        game_id = table.details.id
        assert (await registry.waits.in_games([game_id])).get(game_id, ()) == waits_at(table)
        for seat, player in enumerate(PLAYERS):
            own = [wait for wait in waits_at(table) if wait.seat == seat or wait.wanted == "start"]
            assert [turn.wait for turn in await registry.lists.next_turns(player, after="")] == own

    serving(ask, NoReplay)


def test_nobody_is_waited_for_while_a_bot_thinks():
    assert wanted(with_bot(bobs_turn(), 1)) == {}


def test_all_who_can_choose_a_swap_are_waited_for_until_they_have():
    table = swapping()
    first, second, third = (step.seat for step in table.started.public.pending if step.phase is Phase.SWAP)
    assert wanted(table) == {first: "move", second: "choice", third: "choice"}
    table = act(table, second, choose_ahead, second, Swap(()))
    assert wanted(table) == {first: "move", third: "choice"}
    assert wanted(act(table, first, choose_ahead, first, Swap(()))) == {third: "move"}


def test_roles_that_are_chosen_ahead_are_taken_in_turn():
    table = game("2")
    roles = [step.offer[1] for step in table.started.public.pending[:3]]
    for seat in (2, 1, 0):
        table = act(table, seat, choose_ahead, seat, Choose(roles[seat].id), 0)
    # Ann's role brings her a card, which she draws first.
    assert wanted(table) == {0: "move"}
    table = played_until(table, lambda public: public.phase is not Phase.DRAW)
    assert list(table.started.public.in_force.roles) == roles
    assert (wanted(table), table.proposals) == ({0: "move"}, Proposals())


def test_games_of_an_earlier_release_are_replayed_once_and_a_damaged_one_waits_for_nobody(serving, tmp_path):
    fresh, running, damaged = game(), bobs_turn(), moved(bobs_turn())
    for table in (fresh, running, damaged):
        serving(lambda registry, table=table: registry.open(table))
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database, database:
        database.execute("update game set first_due = null")
        database.execute("update log set due = null")
        database.execute("update log set move = '{}' where game_id = ? and version = 4", (damaged.details.id,))
    loads = []

    class Counting(Store):
        def load(self, game_id):
            loads.append(game_id)
            return super().load(game_id)

    async def ask(registry):
        return [[turn.game_id for turn in await registry.lists.next_turns(player, after="")] for player in PLAYERS]

    for _start in range(2):
        assert serving(ask, Counting) == [[fresh.details.id], [running.details.id], []]
    assert len(loads) == 3
