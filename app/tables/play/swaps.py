"""After a milestone, every player chooses their swap at once. The swaps are then made in seat order."""

from contextlib import suppress
from dataclasses import replace

from app.rules.moves import Draw, Swap
from app.rules.plans import swapping
from app.rules.refusals import IllegalMove, Refusal
from app.rules.state import Phase
from app.rules.turn import foresee
from app.store.records import LineKind
from app.tables.errors import Problem, TableError
from app.tables.play.history import Game
from app.tables.play.playing import log
from app.tables.seats.permissions import Actor
from app.tables.table import Table


def _only_others_swapped_since(game: Game, version: int, seat: int) -> bool:
    """The swaps of other seats, and their draws, do not make a seat's choice out of date."""
    lines = (entry.line for entry in game.entries[version:])
    return 0 <= version <= game.version and all(isinstance(it.move, Swap | Draw) and it.seat != seat for it in lines)


def _with_choice(table: Table, seat: int, swap: Swap | None) -> Table:
    others = {each: chosen for each, chosen in table.live.swaps.items() if each != seat}
    return table.with_live(replace(table.live, swaps=others | {seat: swap} if swap else others))


def choose_swap(actor: Actor, seat: int, swap: Swap | None, version: int | None = None) -> Table:
    """Chooses a seat's swap without waiting for the seats before it. None takes the choice back."""
    table, public = actor.table, actor.table.started.public
    if seat not in actor.seats or table.seats[seat].bot:
        raise TableError(Problem.NOT_YOUR_TURN, name=table.names[public.active_seat])
    if version is not None and not _only_others_swapped_since(table.started, version, seat):
        raise TableError(Problem.STALE_VERSION)
    if (due := swapping(public, seat)) is None:
        raise IllegalMove(Refusal.WRONG_PHASE, phase=public.phase)
    if swap:
        foresee(due, swap)
    return play_chosen_swaps(_with_choice(table, seat, swap))


def play_chosen_swaps(table: Table) -> Table:
    """Makes each chosen swap whose turn has come. If one can no longer be paid for, its player has to choose again."""
    while (public := table.started.public).phase is Phase.SWAP and (swap := table.live.swaps.get(public.active_seat)):
        table = _with_choice(table, public.active_seat, None)
        with suppress(IllegalMove):
            table = log(table, LineKind.MOVE, public.active_seat, move=swap)
    return table
