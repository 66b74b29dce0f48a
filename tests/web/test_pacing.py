import asyncio
import re
from itertools import count

import pytest
from fastapi import FastAPI, HTTPException, Request

from app.bots.search.greedy import greedy_move
from app.store.records import LineKind
from app.tables.play.playing import log
from app.tables.setup.create import begin, new_table
from app.web.pacing import collected, paced
from app.web.views.looking_back.log_pages import LINES_ON_A_PAGE
from tests.servers import text_of
from tests.web.play.test_hints import inside_a_server


def test_endless_reads_hold_up_no_other_table_and_stop_when_their_clients_go(tmp_path):
    async def read():
        async with inside_a_server(tmp_path) as (registry, _):
            app, steps, gone = FastAPI(), [count(), count()], asyncio.Event()
            app.state.registry = registry
            busy, other = [await registry.open(new_table(["Ann"], "Town")) for _ in range(2)]

            async def receive():
                await gone.wait()
                return {"type": "http.disconnect"}

            def start(room, work):
                return asyncio.create_task(paced(Request({"type": "http", "app": app}, receive), room, work))

            endless = [start(busy, (None for _ in each)) for each in steps]
            assert await start(other, collected(range(3))) == [0, 1, 2]
            gone.set()
            for task in endless:
                with pytest.raises(HTTPException):
                    await task
            return [next(each) > 0 for each in steps]

    # The second had only waited for its turn.
    assert asyncio.run(read()) == [True, False]


def test_the_whole_log_comes_in_pages_that_hold_each_line_once(tmp_path):
    table = begin(new_table(["Ann"], "Town"))
    while table.started.public.phase != "turn":
        table = log(table, LineKind.MOVE, 0, move=greedy_move(table.started.public))
    move, head = greedy_move(table.started.public), table.started.head
    while table.started.version <= 2 * LINES_ON_A_PAGE:
        table = log(log(table, LineKind.MOVE, 0, move=move), LineKind.UNDO, 0, parent=head)

    async def read():
        async with inside_a_server(tmp_path) as (registry, client):
            await registry.open(table)
            await registry.open(empty := begin(new_table(["Ann"], "Town")))
            paths = [f"/g/{table.details.id}/log?page={number}" for number in (1, 2, 3, 0, 99)]
            return [(await client.get(path)).text for path in (*paths, f"/g/{empty.details.id}/log")]

    *pages, before, beyond, alone = asyncio.run(read())
    lines = [re.findall(r'(?s)<ol class="lines">(.*)</ol>', page)[0].count('<li id="line-') for page in pages]
    assert lines == [LINES_ON_A_PAGE, LINES_ON_A_PAGE, table.started.version - 2 * LINES_ON_A_PAGE]
    assert [set(re.findall(r"\?page=(\d)", page)) for page in pages] == [{"2", "3"}, {"1", "3"}, {"1", "2"}]
    assert "Page 1 of 3" in text_of(before)
    assert "Page 3 of 3" in text_of(beyond)
    assert "?page=" not in alone
