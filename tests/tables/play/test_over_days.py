import asyncio
import gc
import time
import weakref

import pytest

from app.bots.search.greedy import greedy_move
from app.rules.state import Phase
from app.store.records import MessageKind
from app.tables import registry as registry_module
from app.tables.errors import TableError
from app.tables.events import DeadlinePassed
from app.tables.play import over_days, playing, voting
from app.tables.seats import seating
from app.tables.seats.presence import Presence
from app.tables.setup.lobby import start
from app.tables.setup.sequels import Sequel, sequel_to
from app.tables.tokens import Visitor
from tests.threesome import act, actor, agreed, asked, game, lobby, moved, played_until, with_bot

HOUR = 3600


@pytest.fixture
def wait(monkeypatch):
    """Stops the clock, and gives a function that moves it on by some hours."""
    now = [time.time()]
    monkeypatch.setattr(time, "time", lambda: now[0])
    return lambda hours: now.__setitem__(0, now[0] + hours * HOUR)


def go_on(table):
    return voting.go_on_without_absent(table, Visitor("ann"), table.proposals.vote.id, Presence(lambda: None))


def bobs_turn(over_days=True):
    return played_until(game(over_days=over_days), lambda public: public.active_seat == 1)


def play(table, seat):
    return act(table, seat, playing.play, table.started.version, greedy_move(table.started.public))


def withdrawn(table):
    return voting.refuse(table, Visitor("ann"), table.proposals.vote.id)


def switched(table, on):
    return act(table, 0, voting.set_over_days, on)


@pytest.mark.parametrize(
    "voted",
    [
        pytest.param(lambda: asked(bobs_turn(), 0), id="marked"),
        pytest.param(lambda: switched(asked(bobs_turn(False), 0), True), id="marked during the vote"),
        pytest.param(lambda: switched(asked(bobs_turn(), 0), False), id="switched off during the vote"),
        pytest.param(lambda: asked(switched(withdrawn(asked(bobs_turn(), 0)), False), 0), id="withdrawn, asked again"),
        pytest.param(lambda: asked(moved(switched(asked(bobs_turn(), 0), False)), 0), id="lapsed, asked again"),
    ],
)
def test_a_vote_waits_a_day(wait, voted):
    table = voted()
    wait(23.9)
    with pytest.raises(TableError, match="still_asked_over_days"):
        go_on(table)
    wait(0.2)
    assert go_on(table).stored.log[-1].consent.without == (1, 2)


def test_a_game_that_is_no_longer_marked_waits_a_minute(wait):
    table = asked(switched(bobs_turn(), False), 0)
    wait(0.02)
    assert go_on(table).stored.result


def test_only_the_host_switches_the_mark_and_the_table_is_told():
    with pytest.raises(TableError, match="pace_is_hosts"):
        act(game(), 1, voting.set_over_days, True)
    table = switched(switched(switched(game(), True), True), False)
    assert [each.kind for each in table.stored.messages] == [MessageKind.OVER_DAYS_ON, MessageKind.OVER_DAYS_OFF]


@pytest.mark.parametrize("sequel", [Sequel.AGAIN, Sequel.SAME_DEAL, Sequel.RESUME])
def test_the_next_game_keeps_the_mark(sequel):
    over = agreed(agreed(asked(bobs_turn(), 0), 1), 2)
    assert sequel_to(over, sequel, "Next", "Ann").details.over_days


def test_a_vote_outlasts_the_moves_of_those_who_agreed_but_not_of_one_who_has_not_answered():
    table = agreed(asked(bobs_turn(), 0, before=2), 1)
    table = played_until(table, lambda public: public.active_seat == 2)
    assert agreed(table, 2).started.head == 1
    lapsed = moved(table)
    assert (lapsed.proposals.vote, lapsed.stored.messages[-1].kind) == (None, MessageKind.VOTE_LAPSED)


def test_a_vote_lapses_when_the_move_that_it_goes_back_to_is_undone():
    table = moved(bobs_turn())
    table = asked(table, 1, before=table.started.version)
    assert act(table, 1, playing.undo, table.started.version).proposals.vote is None


def test_a_seat_can_be_taken_only_once_its_turn_has_waited_a_day(wait):
    table = bobs_turn()
    wait(23.9)
    for change in (seating.take, seating.hand_to_bot):
        with pytest.raises(TableError, match="seat_kept_over_days"):
            act(table, 2, change, table.seats[1].id)
    assert actor(table, 0).may_reassign(1)
    wait(0.2)
    assert act(table, 2, seating.hand_to_bot, table.seats[1].id).bot_to_move
    # Calling a vote gives Bob no new day for his turn, and the table has not waited for Ann.
    assert [actor(asked(table, 2), 2).may_reassign(seat) for seat in (0, 1)] == [False, True]


def test_a_bots_own_seat_can_be_taken_over_at_any_time():
    assert actor(with_bot(bobs_turn(), 2), 1).may_reassign(2)


def test_a_turn_that_is_played_for_a_late_player_can_be_undone_and_finished(wait):
    table = act(bobs_turn(), 0, seating.set_play_for_absent, True)
    assert not actor(table, 2).may_play(1)
    wait(25)
    table = play(table, 2)
    table = play(act(table, 2, playing.undo, table.started.version), 2)
    assert table.started.public.phase is Phase.DRAW
    table = play(table, 2)
    assert not actor(table, 0).may_play(2)


def test_nobody_stands_in_for_a_host_who_is_expected_back(wait):
    waiting, table = lobby(over_days=True), game(over_days=True)
    assert not actor(table, 1).may_host
    wait(25)
    assert actor(table, 1).may_host
    with pytest.raises(TableError, match="host_only_over_days"):
        act(waiting, 1, start)


def test_a_rematch_need_not_wait_for_its_host():
    over = agreed(agreed(asked(bobs_turn(), 0), 1), 2)
    assert act(sequel_to(over, Sequel.AGAIN, "Next", "Bob"), 1, start).game


def test_a_lobby_over_days_is_kept_for_sixty_days(serving):
    async def expire(registry):
        for marked in (False, True):
            await registry.open(lobby(over_days=marked))
        return [await registry.expire(time.time() + days * 24 * HOUR) for days in (15, 59, 61)]

    assert serving(expire) == [1, 0, 1]


def test_pages_hear_when_a_day_is_up(serving, monkeypatch):
    monkeypatch.setattr(over_days, "SECONDS_TO_ACT", 0.01)

    async def listen(registry):
        heard = asyncio.Event()
        registry.listeners.subscribe(lambda _room, event: event == DeadlinePassed() and heard.set())
        table = game(over_days=True)
        # The clock stands still until the timer is set, so that a busy machine cannot let the deadline go by first.
        with monkeypatch.context() as patch:
            patch.setattr(time, "time", lambda: table.details.started_at)
            await registry.open(table)
        await asyncio.wait_for(heard.wait(), 20)

    serving(listen)


def test_an_open_vote_does_not_keep_its_room_in_memory_and_is_there_when_it_is_opened_again(serving, monkeypatch):
    monkeypatch.setattr(registry_module, "IDLE_ROOMS", 1)

    async def leave(registry):
        room = await registry.open(bobs_turn())
        table = await room.write(lambda now: asked(now, 0))
        room = weakref.ref(room)
        await registry.open(lobby())
        gc.collect()
        assert room() is None
        assert (await registry.room(table.details.id)).table.proposals == table.proposals

    serving(leave)
