"""For whom a table waits, and for what."""

from enum import StrEnum, auto
from typing import NamedTuple

from app.store.records import GameSummary
from app.tables.play.proposals import BotQuestion, PlayerRequest, Proposals
from app.tables.play.proposals_json import from_stored
from app.tables.table import Table


class Wanted(StrEnum):
    MOVE = auto()
    # A swap or a role that is not due yet, but can be chosen now.
    CHOICE = auto()
    # An answer to a request to rewind or abandon.
    VOTE = auto()
    # An answer to a bot that asks to end the milestone. Any one person can give it.
    BOTS_QUESTION = auto()
    # A bot is due while the bots are paused. Any one person can move for it, or let the bots go on.
    PAUSED_BOTS = auto()
    # The host can start the game.
    START = auto()


class Wait(NamedTuple):
    seat: int
    wanted: Wanted
    # The time at which the vote opened, the last move was made, or else the game or its lobby began.
    since: float


Waits = tuple[Wait, ...]


def waits_at(table: Table) -> Waits:
    return waits_given(table.stored.summary, table.proposals)


def waits_in(summary: GameSummary) -> Waits:
    """The same answer as `waits_at`, for a game that has not been loaded."""
    return waits_given(summary, from_stored(summary.proposals))


def waits_given(game: GameSummary, proposals: Proposals) -> Waits:
    """Returns at most one wait for each person's seat. There is none while a bot thinks, or once the game is over."""
    if not game.is_started:
        hosts = [at for at, seat in enumerate(game.seats) if seat.host and not game.has_next_game]
        return tuple(Wait(at, Wanted.START, game.since) for at in hosts)
    if not game.due:
        return ()
    vote, (active, *later) = proposals.vote, game.due
    if isinstance(vote, PlayerRequest):
        return tuple(Wait(at, Wanted.VOTE, vote.opened_at) for at in vote.waiting_for)
    people = [at for at, seat in enumerate(game.seats) if not seat.is_bots_own]
    if isinstance(vote, BotQuestion):
        return tuple(Wait(at, Wanted.BOTS_QUESTION, vote.opened_at) for at in people if at not in vote.agreed)
    if game.seats[active].bot and game.bots_paused:
        return tuple(Wait(at, Wanted.PAUSED_BOTS, game.since) for at in people)
    wanted = {active: Wanted.MOVE} | {at: Wanted.CHOICE for at in later if at not in proposals.choices}
    return tuple(Wait(at, what, game.since) for at, what in wanted.items() if not game.seats[at].bot)
