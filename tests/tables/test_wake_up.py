import asyncio
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from app.bots.advice import Advice, Recommendation
from app.bots.search.greedy import greedy_move
from app.rules.moves import EndMilestone
from app.store.files import FILE_NAME
from app.store.games import Store
from app.tables.bots import wake_up
from app.tables.play import vote_watcher
from app.tables.play.proposals import BotQuestion, Proposals
from app.tables.workers.queues import WorkerQueues
from tests.threesome import asked, game, played_until, with_bot


@pytest.fixture
def thinking(monkeypatch):
    """Bots think in this process, and only once the event is set."""
    may_answer = asyncio.Event()

    async def for_bot(_self, public, _table):
        await may_answer.wait()
        return Recommendation((Advice(greedy_move(public), ()),), None)

    monkeypatch.setattr(WorkerQueues, "for_bot", for_bot)
    monkeypatch.setattr(wake_up, "REST", 0)
    return may_answer


def keep(serving, tables):
    async def save(registry):
        for table in tables:
            await registry._store.add(table)

    serving(save)


async def until(reached):
    async with asyncio.timeout(30):
        while not await reached():  # noqa: ASYNC110
            await asyncio.sleep(0.005)


@pytest.mark.parametrize("is_from_the_release", [False, True])
def test_bots_carry_on_a_few_games_at_a_time(serving, thinking, monkeypatch, tmp_path, is_from_the_release):
    monkeypatch.setattr(wake_up, "GAMES_AT_ONCE", 2)
    due, paused = [with_bot(game(), 0) for _ in range(5)], with_bot(game(), 0)
    paused = paused.with_details(replace(paused.details, bots_paused=True))
    others = [paused, with_bot(game(), 1), asked(with_bot(game(), 0), 1), game()]
    keep(serving, due + others)
    if is_from_the_release:
        with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database, database:
            database.execute("update game set first_due = null")
    loaded = set()

    class Counting(Store):
        def load(self, game_id):
            loaded.add(game_id)
            return super().load(game_id)

    async def start(registry):
        async def is_full():
            return len(registry._bots._playing) == 2

        async def all_have_moved():
            turns = await registry.lists.next_turns("bob", after="")
            return {table.details.id for table in due} <= {turn.game_id for turn in turns}

        waking = asyncio.create_task(registry.wake_bots())
        await until(is_full)
        await asyncio.wait([waking], timeout=0.1)
        assert await is_full()
        thinking.set()
        await waking
        assert await registry._store.run(lambda store: store.running_games.with_due_unknown()) == []
        await until(all_have_moved)

    serving(start, Counting)
    assert loaded == {table.details.id for table in (due + others if is_from_the_release else due)}


def test_a_bots_question_that_waited_only_for_somebody_who_has_not_come_back_is_carried(serving, thinking, monkeypatch):
    monkeypatch.setattr(vote_watcher, "SECONDS_TO_RETURN", 0)
    table = played_until(game(), lambda public: greedy_move(public) == EndMilestone())
    seat = table.started.public.active_seat
    question = BotQuestion("id", 0, Advice(EndMilestone(), ()), None, agreed=frozenset([(seat + 1) % 3]))
    keep(serving, [with_bot(table, seat).with_proposals(Proposals(vote=question))])

    async def start(registry):
        async def is_scored():
            stored = await registry._store.run(lambda store: store.load(table.details.id))
            return stored.log[-1].move == EndMilestone() and not stored.proposals

        await registry.wake_bots()
        await until(is_scored)

    serving(start)
