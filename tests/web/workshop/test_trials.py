import sys
from pathlib import Path

import pytest

from app.packs.editing import PackEditor
from app.packs.reading import standard_text
from tests.drafts import DraftPages, member_of_a_group_with, plain
from tests.servers import Server, eventually, with_constant

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def bots_server(tmp_path_factory):
    """On a busy machine, a batch of the usual priority would make the tests slow."""
    command = with_constant("app.tables.workshop.trials.NICENESS", 0)
    with Server(tmp_path_factory.mktemp("data"), command) as running:
        yield running


def tried(draft, **form):
    draft.do("/trial", **form)
    eventually(lambda: 'data-status="running"' not in draft.page("/trial/state"))
    return plain(draft.page("/trial"))


def test_a_batch_is_found_again_and_stays_beside_the_next(bots_server):
    draft = DraftPages(bots_server)
    text = tried(draft, games=1, players=1)
    assert "The batch is done Introduction · 1 player · Newcomer (quick) · 1 of 1 game" in text
    assert "Against the standard pack It is too early to say." in text
    assert "The draft has changed since this batch" not in text
    draft.change("/rename", name="Second try")
    assert "The draft has changed since this batch" in draft.page("/trial")
    text = tried(draft, games=1, players=1)
    assert "Previous batch" in text
    assert "The draft has changed since this batch" not in text


def test_a_scenario_that_the_standard_pack_lacks_stands_beside_its_nearest(bots_server):
    editor = PackEditor(standard_text())
    layout = [{"board": "A", "x": 0, "y": 0}]
    editor.add("scenario", {"id": "mine", "name": "<i>Mine", "money": 12, "layout": layout})
    draft = DraftPages(bots_server, editor.text)
    text = tried(draft, games=1, scenario="mine")
    assert "The standard pack played its scenario “Introduction”" in text
    assert "<i>Mine · 2 players" in text
    assert 'id="rate-standard"' in draft.page("/trial")


def test_a_member_may_try_a_draft_and_nobody_sees_or_stops_the_batch_of_another(bots_server):
    owner = DraftPages(bots_server)
    member = member_of_a_group_with(owner)
    member.do("/trial", bot="planner")
    member.do("/trial", bot="planner")
    refused = owner.post("/trial", players=3)
    assert refused.status_code == 409
    assert "The bots are busy with another batch" in refused.text
    assert "data-status" not in refused.text
    assert "Bob" not in refused.text
    owner.do("/trial/stop")
    assert 'data-status="running"' in member.page("/trial")
    member.do("/trial/stop")
    assert 'data-status="stopped"' in member.page("/trial")
    assert "The bots are busy" not in owner.page("/trial")


def test_what_cannot_be_played_is_refused_with_its_cause(bots_server):
    draft = DraftPages(bots_server)
    for form in ({"games": 501}, {"games": 0}, {"players": 5}, {"bot": "random"}):
        reply = draft.post("/trial", **form)
        assert (reply.status_code, "A batch has 1 to 500 games" in reply.text) == (422, True)
    assert "The draft no longer has that scenario" in draft.post("/trial", scenario="gone").text
    assert "data-status" not in draft.page("/trial")
    empty = DraftPages(bots_server, start="empty")
    reply = empty.post("/trial")
    assert (reply.status_code, "Show the faults" in reply.text, "start-batch" in reply.text) == (409, True, False)


@pytest.mark.skipif(sys.platform != "linux", reason="finds the worker in /proc")
def test_batches_have_a_rate_and_end_with_the_server(tmp_path):
    command = with_constant("app.web.pages.workshop.trials.SECONDS_THAT_COUNT", 1e-6)
    with Server(tmp_path / "data", command, SKYLINE_RATE_LIMIT="on", SKYLINE_TRUSTED_PROXIES="127.0.0.1") as server:
        draft = DraftPages(server)
        draft.do("/trial")
        draft.do("/trial/stop")
        assert draft.post("/trial").status_code == 429
        others = set(server.workers())
        draft.http.headers["X-Forwarded-For"] = "192.0.2.1"
        draft.do("/trial")
        (worker,) = eventually(lambda: set(server.workers()) - others)
        server.stop()
        assert not Path(f"/proc/{worker}").exists()
