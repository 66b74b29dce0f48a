"""What is remembered of a deleted game, and what an older database knows of hosts and of what was seen."""

import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest

from app.store import deleted_games
from app.store.database import open_database
from app.store.files import FILE_NAME
from app.store.games import Store
from app.store.seen_marks import Seen
from app.tables.errors import TableError
from app.tables.registry import DAY, DELETION_DAYS
from app.tables.seats.ownership import owns
from app.tables.setup.create import begin, new_table
from app.tables.tokens import Visitor


def test_only_the_latest_deletions_are_remembered_and_only_for_a_while(serving, monkeypatch):
    async def cities_told_of(registry):
        return [each.city for each in await registry.lists.deletions("ann")]

    async def steps(registry):
        for city in "ABC":
            room = await registry.open(begin(new_table(["Ann"], city, player_id="ann")))
            registry.seen.note(room.actor(Visitor("ann")), Seen())
            await registry.delete_game(room.table.details.id)
        # The marks of games that are gone must not keep later ones from being written.
        await registry.seen.write()
        assert not registry.seen.is_unwritten("ann", room.table.details.id)
        assert await cities_told_of(registry) == ["C", "B"]
        await registry.expire(time.time() + (DELETION_DAYS + 1) * DAY)
        assert await cities_told_of(registry) == []
        with pytest.raises(TableError) as refused:
            await registry.room(room.table.details.id)
        assert refused.value.figures == {}

    monkeypatch.setattr(deleted_games, "MOST_REMEMBERED", 2)
    serving(steps)


@pytest.mark.parametrize(
    ("holders", "notice", "hosts"),
    [(["ann"], False, ["ann"]), (["ann", "bob"], True, ["ann"]), (["bob"], True, []), (["bob"], False, ["bob"])],
    ids=["alone", "taken", "reissued", "one screen"],
)
def test_an_upgrade_tells_the_host_from_a_stand_in_and_finds_nothing_unseen(tmp_path, holders, notice, hosts):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as old, old:
        old.executescript((Path(__file__).parents[1] / "store" / "database-0005.sql").read_text(encoding="utf-8"))
        pair = "select game_id, a.id, a.name, b.id from seat a join seat b using (game_id) where a.host and not b.host"
        game_id, host_seat, name, other_seat = old.execute(pair).fetchone()
        old.execute("delete from seat_grant")
        old.execute("delete from message")
        grants = [(other_seat, "bob"), *((host_seat, each) for each in holders)]
        old.executemany("insert into seat_grant (seat_id, device) values (?, ?)", grants)
        message = game_id, "seat_reissued" if notice else "chat", name
        old.execute("insert into message values (?, 7, ?, '?', ?, 0)", message)
    with open_database(tmp_path) as engine:
        store = Store(engine)
        stored = store.load(game_id)
        assert [each for each in ("ann", "bob") if any(owns(each, seat) for seat in stored.seats)] == hosts
        assert store.seen_marks.get("bob", game_id) == (len(stored.log), 7)
