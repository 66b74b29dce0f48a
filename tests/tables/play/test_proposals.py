import sqlite3
from contextlib import closing

import pytest

from app.bots.advice import Advice, Ground, Motive
from app.bots.search.greedy import greedy_move
from app.rules.moves import Build, Choose, Develop, Draw, EndMilestone, Swap
from app.store.files import FILE_NAME
from app.store.games import Store
from app.store.records import LineKind, StoredProposals
from app.tables.errors import TableError
from app.tables.play.playing import log
from app.tables.play.proposals import NO_PROPOSALS, BotQuestion, PlayerRequest, Proposals, Suggestion
from app.tables.play.proposals_json import as_stored, from_stored
from app.tables.play.suggestions import suggest
from app.tables.play.voting import voice_of
from app.tables.seats import seating
from app.tables.tokens import Visitor
from app.tables.transfer.exports import export_of
from tests.threesome import act, asked, game, moved


def sql(tmp_path, statement):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database, database:
        return database.execute(statement).fetchall()


def reopened(serving, table):
    return serving(lambda registry: registry.room(table.details.id)).table


def test_format_1_stays_readable():
    request = """{"suggestions": [{"authors": [1], "moves": [{"type": "build", "card": "a", "cells": [[1, 2]]}]}],
        "choices": {"0": {"type": "swap", "cards": ["b"]}, "2": {"type": "choose", "option": "c"}},
        "vote": {"id": "v", "opened_at": 1, "deadline": 2, "asked": [0, 1], "proposers": [0], "agreed": [0],
            "before": 7, "changed_hands": [1], "secret_hashes": [null, "h"]},
        "play_on": false, "earliest_deadline": 2}"""
    question = """{"play_on": true, "vote": {"id": "q", "opened_at": 1, "agreed": [1],
        "advice": {"move": {"type": "end_milestone"}, "grounds": [{"motive": "scores", "after": 3}]},
        "instead": {"type": "draw", "pile": 1, "card": null}}}"""
    voters, ann, bob = frozenset([(0, "ann")]), frozenset([0]), frozenset([1])
    expected = {
        StoredProposals(1, request, voters): Proposals(
            (Suggestion(bob, (Build("a", ((1, 2),)),)),),
            {0: Swap(("b",)), 2: Choose("c")},
            PlayerRequest("v", 1, 2, ann | bob, ann, ann, 7, (1,), (None, "h"), voters),
            earliest_deadline=2,
        ),
        StoredProposals(1, question): Proposals(
            vote=BotQuestion("q", 1, Advice(EndMilestone(), (Ground(Motive.SCORES, after=3),)), Draw(1), bob),
            play_on=True,
        ),
    }
    for stored, proposals in expected.items():
        assert from_stored(stored) == proposals == from_stored(as_stored(proposals))


def test_a_vote_keeps_its_voters_and_its_deadline_and_an_export_has_none_of_it(serving):
    plain = moved(game(over_days=True))
    table = asked(act(plain, 1, suggest, (greedy_move(plain.started.public),)), 0, before=1)
    assert export_of(table) == export_of(plain)
    table = act(table, 0, seating.take, table.seats[2].id)
    serving(lambda registry: registry.open(table))
    again = reopened(serving, table)
    assert again.proposals == table.proposals
    assert (again.seats_of(Visitor("ann")), voice_of(again, Visitor("ann"))) == ({0, 2}, {0})


@pytest.mark.parametrize(
    "damage",
    [
        "format = 2",
        "body = '{'",
        "body = json_set(body, '$.vote.before', 99)",
        "body = json_set(body, '$.vote.proposers[0]', 7)",
        "body = json_set(body, '$.suggestions[0].moves[0].card', 'no-such-card')",
        "body = json_set(body, '$.suggestions[0].moves', json('[]'))",
    ],
)
def test_proposals_that_cannot_be_read_are_dropped_and_the_game_goes_on(serving, tmp_path, damage):
    table = moved(game())
    table = asked(act(table, 1, suggest, (greedy_move(table.started.public),)), 0, before=1)
    serving(lambda registry: registry.open(table))
    sql(tmp_path, f"update proposals set {damage}")

    async def play_on(registry):
        room = await registry.room(table.details.id)
        assert room.table.proposals == NO_PROPOSALS
        assert (await room.write(moved)).started.version == 2

    serving(play_on)


def test_a_move_and_the_suggestion_that_it_settles_are_one_transaction(serving, tmp_path):
    table = act(game(), 1, suggest, (Develop("A"),))
    serving(lambda registry: registry.open(table))

    async def develop(registry):
        room = await registry.room(table.details.id)
        await room.write(lambda now: log(now, LineKind.MOVE, 0, move=Develop("A")))

    counts = "select (select count(*) from log), (select count(*) from proposals)"
    sql(tmp_path, "create trigger failing before delete on proposals begin select raise(abort, 'no'); end")
    with pytest.raises(TableError):
        serving(develop)
    assert sql(tmp_path, counts) == [(0, 1)]
    sql(tmp_path, "drop trigger failing")
    serving(develop)
    assert sql(tmp_path, counts) == [(1, 0)]


def test_an_ordinary_move_is_one_insert(serving):
    statements = []

    class Traced(Store):
        def save(self, before, *rest):
            self._driver.set_trace_callback(statements.append if before else None)
            super().save(before, *rest)

    async def move(registry):
        await (await registry.open(game())).write(moved)

    serving(move, Traced)
    assert [statement.split()[0] for statement in statements] == ["BEGIN", "PRAGMA", "INSERT", "COMMIT"]
