"""Batches in real worker processes. The bot moves at random, because that is quick."""

import asyncio
import os
import sys
from functools import partial
from pathlib import Path

import pytest

from app.bots import BOTS
from app.packs.editing import PackEditor
from app.packs.reading import read_pack, standard_pack, standard_text
from app.rules.game_options import GameOptions
from app.rules.setup import Setup
from app.simulate.playing import play
from app.simulate.steps import BotGame
from app.store.drafts import DraftSummary
from app.tables.errors import Problem, TableError
from app.tables.workers.pool import WorkerDied, WorkerPool
from app.tables.workshop import trials
from app.tables.workshop.batches import Conditions, Status
from app.tables.workshop.trials import Trial
from tests import workers
from tests.servers import eventually

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform != "linux", reason="finds the worker in /proc")]

INTRO = Conditions("intro", 2, "greedy")


def children():
    return set(map(int, Path(f"/proc/self/task/{os.getpid()}/children").read_text().split()))


class Bench:
    def __init__(self, registry, folder):
        self.registry, self.trials, self.folder = registry, registry.trials, folder
        self.trial, self.ends = Trial("draft", "ann"), []

    def start(self, games=3, text=None, conditions=INTRO, trial=None):
        text = text or standard_text()
        self.trials.start(trial or self.trial, text, read_pack(text), conditions, games, self.ends.append)
        return self.trials.batches_of(self.trial)[0]

    async def until(self, reached):
        return await asyncio.to_thread(eventually, reached)

    async def run(self, *arguments):
        batch = self.start(*arguments)
        await self.until(lambda: not self.trials.running)
        return batch

    def workers(self):
        return [int(file.name.removeprefix("worker-")) for file in self.folder.glob("worker-*")]

    def games(self):
        """The deals that were played since the last call, each with the number of its pack's cards."""
        steps = self.folder / "steps"
        found = list(dict.fromkeys(steps.read_text().splitlines()))
        steps.unlink()
        return found


@pytest.fixture
def trying(serving, tmp_path, monkeypatch):
    """Runs an async function with a bench, and checks that no worker is left after it."""
    # On a busy machine, a worker of the usual priority would make the tests slow.
    monkeypatch.setattr(trials, "NICENESS", 1)
    monkeypatch.setattr(trials, "CHECK_SECONDS", 0.05)

    def run(bot, steps):
        async def with_a_draft(registry):
            summary = DraftSummary("hash", "Mine", 0, 0, 0)
            await registry._store.run(lambda store: store.drafts.add("draft", "ann", standard_text(), summary, 1))
            await steps(bench := Bench(registry, tmp_path))
            assert bench.workers()
            assert not children() & set(bench.workers())

        monkeypatch.setattr(trials, "play_on", partial(workers.playing_with, bot, tmp_path))
        serving(with_a_draft)

    return run


def test_both_packs_play_the_same_deals_and_no_game_is_played_twice(trying):
    editor = PackEditor(standard_text())
    editor.remove("card", 0)
    own, standard = (text.count("[[card]]") for text in (editor.text, standard_text()))

    def results(pack, games):
        setups = [Setup(GameOptions(), 2, f"trial-{number + 1}") for number in range(games)]
        return [play(pack, BOTS["random"], setup).result for setup in setups]

    async def steps(bench):
        first = await bench.run(2, editor.text)
        assert bench.games() == [f"trial-{number} {cards}" for number in (1, 2) for cards in (own, standard)]
        editor.set_name("Changed")
        second = await bench.run(2, editor.text)
        assert await bench.run(3, editor.text) is second
        assert bench.games() == [f"trial-1 {own}", f"trial-2 {own}", f"trial-3 {own}", f"trial-3 {standard}"]
        assert bench.trials.batches_of(bench.trial) == [second, first]
        assert second.status is Status.FINISHED
        assert second.tally.results == results(read_pack(editor.text), 3)
        assert second.standard == results(standard_pack(), 3)

    trying(workers.at_random, steps)


def test_a_batch_waits_for_hints_runs_alone_at_low_priority_and_stops_in_the_middle_of_a_move(trying):
    async def steps(bench):
        async with bench.registry.workers._hints:
            batch = bench.start()
            await asyncio.sleep(0.2)
            assert children() <= before
        (worker,) = await bench.until(bench.workers)
        assert os.getpriority(os.PRIO_PROCESS, worker) == min(19, os.nice(0) + 1)
        assert bench.start() is batch
        for trial, problem in (
            (Trial("draft", "bob"), Problem.BATCH_RUNNING),
            (Trial("other", "ann"), Problem.OWN_BATCH_RUNNING),
        ):
            with pytest.raises(TableError) as refused:
                bench.start(trial=trial)
            assert refused.value.code is problem
            await bench.trials.stop(trial)
        assert batch.status is Status.RUNNING
        await asyncio.gather(bench.trials.stop(bench.trial), bench.trials.stop(bench.trial))
        assert (batch.status, bench.trials.running, len(bench.ends)) == (Status.STOPPED, None, 1)

    before = children()
    trying(workers.hanging, steps)


@pytest.mark.parametrize(
    ("bot", "limit", "status", "played"),
    [
        (workers.hanging, ("MOVE_SECONDS", 0.5), Status.HUNG, 0),
        (workers.slowly, ("MOST_MOVES", 2), Status.ENDLESS, 0),
        (workers.raising_in_game_2, None, Status.CRASHED, 1),
        (workers.dying, None, Status.CRASHED, 0),
    ],
)
def test_a_game_that_cannot_be_finished_ends_the_batch(trying, monkeypatch, bot, limit, status, played):
    async def steps(bench):
        batch = await bench.run()
        assert (batch.status, batch.played, len(batch.standard)) == (status, played, played)

    if limit:
        monkeypatch.setattr(trials, *limit)
    trying(bot, steps)


def test_a_batch_ends_with_its_time_and_with_its_draft(trying, monkeypatch):
    async def steps(bench):
        batch = bench.start()
        await bench.until(bench.workers)
        with monkeypatch.context() as patch:
            patch.setattr(trials, "BATCH_MINUTES", 0)
            await bench.until(lambda: batch.status is Status.OUT_OF_TIME)
        bench.start()
        await bench.until(lambda: len(bench.workers()) == 2)
        await bench.registry._store.run(lambda store: store.drafts.delete("draft"))
        await bench.until(lambda: batch.status is Status.STOPPED)

    trying(workers.hanging, steps)


def test_a_hanging_worker_exits_even_if_no_server_ends_it(tmp_path):
    game = BotGame(standard_text(), "greedy", INTRO.setup(1))
    with pytest.raises(WorkerDied):
        asyncio.run(WorkerPool().run(60, workers.playing_with, workers.hanging, tmp_path, game, 0.3))
