"""A table and who is looking at it. It holds the table's secrets, so it is never given to a template."""

from dataclasses import dataclass

from fastapi.requests import HTTPConnection

from app.rules.state import Public
from app.tables.room import Room
from app.tables.tokens import Visitor
from app.web.dependencies import is_secure, settings_of
from app.web.language import _
from app.web.network_addresses import Address, address_for_friends, this_machine
from app.web.urls import url
from app.web.views.seats.seating import Seating


@dataclass(frozen=True, slots=True)
class Viewer:
    visitor: Visitor
    # The scheme and host that this viewer typed.
    visited: str
    # The address to give to others.
    address: Address
    # The server posts links to its games in a chat, which the table has to say.
    has_webhook: bool = False

    def address_of(self, path: str) -> str:
        """The full address of a page, to be sent to someone else."""
        return self.address.base + path if self.address.base else self.visited + url(path)


def viewer_of(connection: HTTPConnection, visitor: Visitor) -> Viewer:
    visited = f"{'https' if is_secure(connection) else 'http'}://{connection.url.netloc}"
    settings = settings_of(connection)
    address = address_for_friends(settings, visited, this_machine())
    return Viewer(visitor, visited, address, has_webhook=settings.webhook_url is not None)


class TableView:
    """One is made for each viewer at each push, so it works out only what every push needs."""

    def __init__(self, room: Room, viewer: Viewer) -> None:
        self.room, self.viewer, self.revision = room, viewer, room.revision
        self.table = table = room.table
        self.details, self.seats, self.proposals = table.stored.details, table.stored.seats, table.proposals
        self.names, self.hint = table.names, table.hint
        self.actor = actor = room.actor_or_spectator(viewer.visitor)
        self.mine = actor.seats
        self.version, self.is_over, self.damaged, self.may_act = 0, False, False, False
        if game := table.game:
            public = game.public
            self.version, self.is_over, self.damaged = game.version, public.result is not None, game.damaged
            self.may_act = not (self.is_over or self.damaged) and actor.may_play(public.active_seat)

    @property
    def public(self) -> Public:
        return self.table.started.public

    @property
    def game_url(self) -> str:
        return url(f"/g/{self.details.id}")

    @property
    def seating(self) -> Seating:
        is_running = self.table.game is not None and not (self.is_over or self.damaged)
        return Seating(
            self.details,
            self.seats,
            self.room.colours,
            self.actor.attendance,
            self.actor.expected_back,
            self.mine,
            self.viewer.address,
            self.is_over,
            is_running,
        )

    @property
    def has_one_screen(self) -> bool:
        """All seats are held by the same players."""
        holders = self.seats[0].holders
        return bool(holders) and all(seat.holders == holders and not seat.bot for seat in self.seats)

    @property
    def at_one_screen(self) -> bool:
        """Nobody else holds a seat, so there is nobody to suggest a move to."""
        return len(self.mine) == len(self.seats) and self.has_one_screen

    @property
    def next_game(self) -> str | None:
        """The link to the rematch. Only seated players see it."""
        rematch = self.details.rematch_id
        return url(f"/g/{rematch}") if rematch and self.mine else None

    @property
    def bot_is_playing(self) -> bool:
        return self.table.bot_to_move and not self.details.bots_paused

    def player(self, seat: int) -> str:
        """A bot that has a person's seat does not speak in that person's name."""
        name = self.names[seat]
        return _("%(name)s’s bot") % {"name": name} if self.seats[seat].bot and self.seats[seat].holders else name
