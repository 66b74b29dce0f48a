"""Where players point on the map: a ping, and the tile that the active player holds. Neither is part of the table."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass

from app.rules.cards import Card
from app.rules.plans import trying
from app.rules.shapes import Cell, orientations, shape_of
from app.rules.specials.as_played import as_played
from app.rules.supply import shapes_for
from app.tables.seats.permissions import Actor
from app.tables.tokens import Seats, new_key

PING_SECONDS = 5.0


@dataclass(frozen=True, slots=True)
class Ping:
    id: str
    authors: Seats
    cell: Cell


@dataclass(frozen=True, slots=True)
class HeldTile:
    authors: Seats
    card: Card
    cells: tuple[Cell, ...]
    # The tile is shown only while the game is at this version.
    version: int


class Pointers:
    def __init__(self, moved: Callable[[], None]) -> None:
        self._moved = moved
        self._pings: dict[Seats, Ping] = {}
        self._held: HeldTile | None = None

    @property
    def pings(self) -> tuple[Ping, ...]:
        return tuple(self._pings.values())

    def held_at(self, version: int) -> HeldTile | None:
        return self._held if self._held and self._held.version == version else None

    def ping(self, actor: Actor, cell: Cell) -> None:
        if not actor.table.started.public.city.grid.holds(cell):
            return
        self._pings[actor.seats] = shown = Ping(new_key(), actor.seats, cell)

        def fade() -> None:
            if self._pings.get(shown.authors) is shown:
                del self._pings[shown.authors]
                self._moved()

        asyncio.get_running_loop().call_later(PING_SECONDS, fade)
        self._moved()

    def hold(self, actor: Actor, card_id: str | None, cells: tuple[Cell, ...]) -> None:
        """Shows the active player's tile to the others, and ignores anyone else's.

        Without a card, the tile is removed.
        """
        game, public = actor.table.started, actor.table.started.public
        if card_id and cells and actor.may_play(public.active_seat) and public == (tried := trying(public, card_id))[0]:
            card = as_played(public, tried[1])
            is_tile = any(shape_of(cells) in orientations(shape) for shape in shapes_for(card, public.supply))
            if is_tile and any(map(public.city.grid.holds, cells)):
                self._held = HeldTile(actor.seats, card, cells, game.version)
                self._moved()
        elif self._held and self._held.authors == actor.seats:
            self._held = None
            self._moved()
