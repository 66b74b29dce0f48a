"""What a seated player can add to the talk."""

import asyncio

from app.rules.moves import Draw, Move, Swap
from app.rules.plans import swapping, trying
from app.rules.refusals import IllegalMove, Refusal
from app.rules.shapes import Cell, orientations, shape_of
from app.rules.specials.as_played import as_played
from app.rules.supply import shapes_for
from app.rules.turn import foresee
from app.store.records import MessageKind
from app.tables.errors import Problem, TableError
from app.tables.play.history import Game
from app.tables.play.live_state import Drag, Ping, Suggestion
from app.tables.play.playing import running
from app.tables.room import Room
from app.tables.seats.permissions import Actor
from app.tables.table import Table
from app.tables.tokens import Visitor, new_key
from app.tables.validation import clean_message

PING_SECONDS = 5.0


def say(actor: Actor, text: str) -> Table:
    return actor.table.with_message(MessageKind.CHAT, actor.signature, clean_message(text))


def suggest(room: Room, visitor: Visitor, moves: tuple[Move, ...], version: int | None = None) -> None:
    """It replaces the player's last suggestion. No moves withdraw that."""
    seats = room.actor(visitor).seats
    if moves:
        if version is not None:
            running(room.table, version)
        suggestion = Suggestion(seats, moves)
        suggestion.tiles(room.table.started.public)
        room.live.suggestions[seats] = suggestion
    else:
        room.live.suggestions.pop(seats, None)
    room.changed()


def _only_others_swapped_since(game: Game, version: int, seat: int) -> bool:
    """Everyone chooses at once, so the swaps of other seats and their draws do not outdate a choice."""
    lines = (entry.line for entry in game.entries[version:])
    return 0 <= version <= game.version and all(isinstance(it.move, Swap | Draw) and it.seat != seat for it in lines)


async def mark_swap(room: Room, visitor: Visitor, seat: int, swap: Swap | None, version: int | None = None) -> None:
    """Chooses a seat's swap without waiting for the seats before it. None takes the choice back."""

    def mark(actor: Actor) -> Table:
        public = actor.table.started.public
        if seat not in actor.seats or actor.table.seats[seat].bot:
            raise TableError(Problem.NOT_YOUR_TURN, name=actor.table.names[public.active_seat])
        if version is not None and not _only_others_swapped_since(actor.table.started, version, seat):
            raise TableError(Problem.STALE_VERSION)
        due = swapping(public, seat)
        if due is None:
            raise IllegalMove(Refusal.WRONG_PHASE, phase=public.phase)
        if swap is None:
            room.live.marks.pop(seat, None)
        else:
            foresee(due, swap)
            room.live.marks[seat] = swap
        room.changed()
        return room.live.play_marked_swaps(actor.table)

    await room.act(visitor, mark)


def ping(room: Room, visitor: Visitor, cell: Cell) -> None:
    seats = room.table.seated(visitor)
    if not room.table.started.public.city.grid.holds(cell):
        return
    room.live.pings[seats] = shown = Ping(new_key(), seats, cell)

    def fade() -> None:
        if room.live.pings.get(seats) is shown:
            del room.live.pings[seats]
            room.wake()

    asyncio.get_running_loop().call_later(PING_SECONDS, fade)
    room.wake()


def drag(room: Room, visitor: Visitor, card_id: str | None, cells: tuple[Cell, ...]) -> None:
    """Only the active player's tile is shown. What anyone else tries stays private."""
    actor, public = room.actor(visitor), room.table.started.public
    held = room.live.drag
    if card_id and cells and actor.may_play(public.active_seat) and public == (tried := trying(public, card_id))[0]:
        card = as_played(public, tried[1])
        is_tile = any(shape_of(cells) in orientations(shape) for shape in shapes_for(card, public.supply))
        if is_tile and any(map(public.city.grid.holds, cells)):
            room.live.drag = Drag(actor.seats, card, cells)
    elif held and held.authors == actor.seats:
        room.live.drag = None
    room.wake()
