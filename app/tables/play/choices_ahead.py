"""All players choose their roles at once, and their swaps after a milestone. The choices are made in seat order."""

from contextlib import suppress
from dataclasses import replace

from app.rules.moves import Choose, Draw, Swap
from app.rules.plans import choices_ahead, choosing
from app.rules.refusals import IllegalMove, Refusal
from app.rules.turn import foresee
from app.store.records import LineKind
from app.tables.errors import Problem, TableError
from app.tables.play.history import Game
from app.tables.play.playing import log
from app.tables.seats.permissions import Actor
from app.tables.table import Table


def _only_others_chose_since(game: Game, version: int, seat: int) -> bool:
    """The choices of other seats, and their draws, do not make a seat's choice out of date."""
    lines = (entry.line for entry in game.entries[version:])
    by_others = all(isinstance(it.move, Swap | Choose | Draw) and it.seat != seat for it in lines)
    return 0 <= version <= game.version and by_others


def _with_choice(table: Table, seat: int, choice: Swap | Choose | None) -> Table:
    others = {each: chosen for each, chosen in table.proposals.choices.items() if each != seat}
    return table.with_proposals(replace(table.proposals, choices=others | {seat: choice} if choice else others))


def choose_ahead(actor: Actor, seat: int, choice: Swap | Choose | None, version: int | None = None) -> Table:
    """Chooses a seat's swap or role without waiting for the seats before it. None takes the choice back."""
    table, public = actor.table, actor.table.started.public
    if seat not in actor.seats or table.seats[seat].bot:
        raise TableError(Problem.NOT_YOUR_TURN, name=table.names[public.active_seat])
    if version is not None and not _only_others_chose_since(table.started, version, seat):
        raise TableError(Problem.STALE_VERSION)
    if (due := choosing(public, seat)) is None:
        raise IllegalMove(Refusal.WRONG_PHASE, phase=public.phase)
    if choice:
        foresee(due, choice)
    return play_chosen(_with_choice(table, seat, choice))


def play_chosen(table: Table) -> Table:
    """Makes each choice whose turn has come. If a swap can no longer be paid for, its player has to choose again."""
    while choice := table.proposals.choices.get(seat := (public := table.started.public).active_seat):
        if public.pending[0] not in choices_ahead(public):
            break
        table = _with_choice(table, seat, None)
        with suppress(IllegalMove):
            table = log(table, LineKind.MOVE, seat, move=choice)
    return table
