"""Letting people in, and moving seats between players. The whole table is told when a seat changes hands."""

import time
from dataclasses import replace

from app.rules.refusals import IllegalMove, Refusal
from app.store.records import MessageKind, Seat
from app.tables.errors import Problem, TableError
from app.tables.seats.ownership import owns, with_owners_fixed, without_holder
from app.tables.seats.permissions import Actor
from app.tables.seats.presence import Attendance
from app.tables.setup.lobby import free_name
from app.tables.table import Table
from app.tables.tokens import digest, new_key

HOLDERS_OF_A_SEAT = 20


def set_invite(actor: Actor, open_to_guests: bool) -> Table:
    """Makes a new invite, or closes the table. In both cases the old invite stops working."""
    actor.must_host()
    return actor.table.with_details(replace(actor.table.details, invite=new_key() if open_to_guests else None))


def set_play_for_absent(actor: Actor, allowed: bool) -> Table:
    if not actor.may_allow_play_for_absent:
        raise actor.host_only()
    if allowed == actor.table.details.play_for_absent:
        return actor.table
    table = actor.table.with_details(replace(actor.table.details, play_for_absent=allowed))
    said = MessageKind.PLAY_FOR_ABSENT_ON if allowed else MessageKind.PLAY_FOR_ABSENT_OFF
    return table.with_message(said, actor.signature) if table.game else table


def _reassignable(actor: Actor, seat_id: str) -> tuple[Seat, bool]:
    """Returns the seat, and whether it is the actor's own. Raises if the actor may not hand it on."""
    position = actor.table.position_of(seat_id)
    if not actor.may_reassign(position):
        problem = Problem.SEAT_IN_USE if actor.attendance[position] is Attendance.HERE else Problem.SEAT_KEPT_OVER_DAYS
        raise TableError(problem, name=actor.table.names[position])
    seat, own = actor.table.seats[position], position in actor.seats
    return seat if own else with_owners_fixed(seat), own


def _reassigned(actor: Actor, seat: Seat, told_as: MessageKind) -> Table:
    """Saves the changed seat and tells the table.

    If the seat was somebody else's, the time is stored, so that the log can mention it after a vote.
    """
    table = actor.table
    if table.position_of(seat.id) not in actor.seats:
        seat = replace(seat, changed_hands_at=time.time())
    return table.with_seat(seat).with_message(told_as, actor.signature, table.name_of(seat))


def offer(actor: Actor, seat_id: str, secret: str) -> Table:
    """Replaces the link to the seat. The players who hold the seat keep it."""
    seat, own = _reassignable(actor, seat_id)
    seat = replace(seat, secret_hash=digest(secret))
    return actor.table.with_seat(seat) if own else _reassigned(actor, seat, MessageKind.SEAT_OFFERED)


def reissue(actor: Actor, seat_id: str, secret: str) -> Table:
    """Replaces the link, and removes every other player from the seat. A player uses this to take their seat back."""
    seat, _ = _reassignable(actor, seat_id)
    if owns(actor.player, seat):
        seat = replace(seat, owners=frozenset())
    kept = frozenset(player_id for player_id in seat.holders if player_id == actor.player)
    return _reassigned(actor, replace(seat, secret_hash=digest(secret), holders=kept), MessageKind.SEAT_REISSUED)


def _held_by(player_id: str, seat: Seat) -> Seat:
    if len(seat.holders - {player_id}) >= HOLDERS_OF_A_SEAT:
        raise TableError(Problem.TOO_MANY_HOLDERS, limit=HOLDERS_OF_A_SEAT)
    return replace(seat, holders=seat.holders | {player_id})


def take(actor: Actor, seat_id: str) -> Table:
    """The actor plays this seat too, or in place of a bot."""
    seat, own = _reassignable(actor, seat_id)
    if seat.bot and (own or actor.player):
        seat = replace(_held_by(actor.player, seat) if actor.player else seat, bot=False)
        return _reassigned(actor, seat, MessageKind.SEAT_FROM_BOT)
    if own or actor.player is None:
        return actor.table
    return _reassigned(actor, _held_by(actor.player, seat), MessageKind.SEAT_TAKEN)


def hand_to_bot(actor: Actor, seat_id: str) -> Table:
    """Lets a bot play the seat in a running game. Whoever held the seat can take it back."""
    seat, _ = _reassignable(actor, seat_id)
    if actor.table.started.public.result:
        raise IllegalMove(Refusal.GAME_OVER)
    if seat.bot:
        return actor.table
    return _reassigned(actor, replace(seat, bot=True), MessageKind.SEAT_TO_BOT)


def release(actor: Actor, seat_id: str) -> Table:
    """The actor stops playing this seat."""
    seat = actor.table.seats[actor.table.position_of(seat_id)]
    if seat.holders == {actor.player}:
        raise TableError(Problem.LAST_HOLDER, name=actor.table.name_of(seat))
    return actor.table.with_seat(without_holder(seat, actor.player))


def rename(actor: Actor, seat_id: str, name: str) -> Table:
    seat, _ = _reassignable(actor, seat_id)
    return _renamed(actor.table, seat, name, MessageKind.SEAT_RENAMED)


def seat_with_secret(table: Table, secret: str) -> Seat:
    for seat in table.seats:
        if seat.secret_hash == digest(secret):
            return seat
    raise TableError(Problem.SEAT_LINK_VOID)


def claim(table: Table, player_id: str, seen: Seat, name: str) -> Table:
    """Gives the seat to a player, unless the seat's link has changed since it was `seen`.

    Someone who takes over from a friend gives their own name.
    """
    seat = table.seats[table.position_of(seen.id)]
    if seat.secret_hash != seen.secret_hash:
        raise TableError(Problem.SEAT_LINK_VOID)
    is_somebody_else = name != seat.name or any(player_id in each.holders for each in table.seats)
    if is_somebody_else and seat.holders and player_id not in seat.holders:
        seat = with_owners_fixed(seat)
    seat = replace(_held_by(player_id, seat), bot=False)
    return _renamed(table.with_seat(seat), seat, name, MessageKind.SEAT_CLAIMED)


def _renamed(table: Table, seat: Seat, text: str, told_as: MessageKind) -> Table:
    if text == seat.name:
        return table
    after = table.with_seat(replace(seat, name=free_name(table, text, own=seat)))
    return after.with_message(told_as, after.name_of(seat), table.name_of(seat)) if table.game else after
