"""The open vote, as one viewer sees it."""

from typing import NamedTuple

from app.tables.play.live_state import PlayerRequest, Vote
from app.tables.play.voting import voice_of
from app.tables.room import Room
from app.tables.tokens import Visitor


class Ballot(NamedTuple):
    vote: Vote
    is_request: bool
    # Those who have yet to answer, without this viewer.
    others: tuple[int, ...]
    may_agree: bool
    may_refuse: bool
    is_own: bool
    may_go_on: bool


def ballot_of(room: Room, visitor: Visitor) -> Ballot | None:
    if (vote := room.table.live.vote) is None:
        return None
    voice, actor = voice_of(room.table, visitor), room.actor_or_spectator(visitor)
    is_own = may_go_on = False
    if isinstance(vote, PlayerRequest):
        waiting, is_own = vote.waiting_for, bool(voice & vote.proposers)
        may_go_on = is_own and vote.may_go_on(room.presence.of_seats(vote.opened_at))
    else:
        waiting = vote.waiting_for(actor.attendance)
    return Ballot(
        vote,
        is_request=isinstance(vote, PlayerRequest),
        others=tuple(seat for seat in waiting if seat not in voice),
        may_agree=not voice <= vote.agreed,
        may_refuse=bool(voice or actor.seats),
        is_own=is_own,
        may_go_on=may_go_on,
    )
