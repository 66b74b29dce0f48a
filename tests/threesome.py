"""A table for Ann, Bob and Cy without a server, on which nobody is online."""

import time
from dataclasses import replace

from app.bots.search.greedy import greedy_move
from app.rules.game_options import GameOptions
from app.store.records import LineKind
from app.tables.play import voting
from app.tables.play.follow_ups import with_follow_ups
from app.tables.play.over_days import expected_back
from app.tables.play.playing import log
from app.tables.seats.permissions import Actor
from app.tables.seats.presence import Attendance
from app.tables.setup.create import begin, new_table
from app.tables.tokens import Visitor
from tests.servers import deal_that_greedy_wins

PLAYERS = ("ann", "bob", "cy")
NOBODY = (Attendance.GONE,) * 3


def lobby(scenario="intro", over_days=False):
    deal = deal_that_greedy_wins(3) if scenario == "intro" else "any"
    table = new_table(["Ann", "Bob", "Cy"], "Town", GameOptions(scenario), deal=deal, over_days=over_days)
    seats = zip(table.seats, PLAYERS, strict=True)
    return table.with_seats([replace(seat, holders=frozenset([player])) for seat, player in seats])


def game(scenario="intro", over_days=False):
    return begin(lobby(scenario, over_days))


def actor(table, seat):
    return Actor(table, frozenset([seat]), NOBODY, PLAYERS[seat], expected_back(table, time.time()))


def act(table, seat, change, *arguments):
    return with_follow_ups(table, change(actor(table, seat), *arguments))


def moved(table):
    public = table.started.public
    return with_follow_ups(table, log(table, LineKind.MOVE, public.active_seat, move=greedy_move(public)))


def played_until(table, reached):
    while not reached(table.started.public):
        table = moved(table)
    return table


def asked(table, seat, before=None):
    return act(table, seat, voting.call_vote, table.started.version, before)


def agreed(table, seat):
    return with_follow_ups(table, voting.agree(table, Visitor(PLAYERS[seat]), table.proposals.vote.id, NOBODY))


def with_bot(table, seat):
    return table.with_seat(replace(table.seats[seat], bot=True, holders=frozenset()))
