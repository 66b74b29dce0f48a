"""Alerts across restarts and kills."""

import pytest

from app.rules.state import Phase
from tests.alert_receivers import Subscriber
from tests.servers import ApiGame, Party, eventually

pytestmark = pytest.mark.slow

# The server notes all the time how far its alerts are settled, so a restart cannot rely on the margin.
SETTLING = "import app.tables.alerts.service as it; it.SETTLE_EVERY, it.SETTLE_MARGIN = 0.02, 0.0\n"


def test_alerts_that_wait_survive_a_kill_and_those_that_were_sent_are_not_repeated(stand_in, tmp_path):
    folder = tmp_path / "data"
    with stand_in.server(folder, SETTLING) as server:
        told, voting, ending, turning = ApiGame(server), Party(server), Party(server), Party(server)
        phone = Subscriber(stand_in).at(turning.devices[1])
        key = turning.host.http.get("/alerts/subscription").json()["key"]
        stand_in.told(told)
        started = server.sql("select max(started_at) from game")[0][0]
        eventually(lambda: server.sql("select settled_until from alert_state")[0][0] > started)
        port = server.port

    def again(prelude="", **settings):
        server = stand_in.server(folder, prelude, **settings)
        server.port = port
        for game in (told, voting, ending, turning):
            game.server = server
        return server

    # This server is killed before any of these alerts is due, with nothing noted about them.
    with again(SETTLING, SKYLINE_ALERT_AFTER="3600") as server:
        fresh = ApiGame(server)
        voting.host.do("/abandon", version=0)
        ending.abandon()
        turning.until(lambda public: public.phase is Phase.TURN and public.active_seat == 1)
    assert (stand_in.posts(fresh), phone.texts()) == ([], [])

    expected = {
        told: [("turn", "Ann")],
        fresh: [("turn", "Ann")],
        voting: [("turn", "Ann"), ("vote", "Bob")],
        ending: [("turn", "Ann"), ("ended", None)],
        turning: [("turn", "Ann"), ("turn", "Bob")],
    }
    for _restart in range(2):
        with again() as fresh.server:
            eventually(lambda: all(len(stand_in.posts(game)) >= len(posts) for game, posts in expected.items()))
            for game in expected:
                game.view()
            assert {game: stand_in.told(game) for game in expected} == expected
            assert len(phone.texts(1)) == 1
            assert turning.host.http.get("/alerts/subscription").json()["key"] == key
            eventually(lambda: fresh.server.sql("select 1 from sent_alert where device != ''"))


def test_a_turn_waits_for_its_time_and_an_alert_that_never_arrives_is_dropped(stand_in, tmp_path):
    short_life = "import app.tables.alerts.delivery as it; it.LIFE_SECONDS = 0.5\n"
    webhook = f"{stand_in.webhook}/down"
    stand_in.answers[webhook] += [(500, {})] * 100
    with stand_in.server(
        tmp_path / "data", short_life, SKYLINE_ALERT_AFTER="0.5", SKYLINE_WEBHOOK_URL=webhook
    ) as server:
        ApiGame(server)
        eventually(lambda: server.sql("select 1 from alert_failure where cause = 'expired' and is_final"))
        assert server.sql("select min(at) - started_at from alert_failure, game")[0][0] >= 0.49
    assert "failed by webhook: 500" in server.log
    assert "/down" not in server.log
