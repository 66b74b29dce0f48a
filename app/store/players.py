"""Players: their names, colours and languages. Each method is one transaction."""

import secrets
from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import Engine, Table, delete, update
from sqlmodel import Session, col, select

from app.store.schema import METADATA
from app.store.schema.games import GrantRow, SeatRow
from app.store.schema.players import DeviceLinkRow, DeviceRow, PlayerRow


@dataclass(frozen=True, slots=True)
class Player:
    """One person. Until they sit down or describe themselves, nothing is stored, and they have only an id."""

    id: str
    name: str | None = None
    colour: str | None = None
    language: str | None = None
    # A language is fixed once it is chosen in the menu, or a device is added. Until then it follows the browser.
    is_language_fixed: bool = False
    colour_since: float = 0

    @property
    def is_stored(self) -> bool:
        return self.colour is not None


class Identity(NamedTuple):
    """What is known of a device."""

    # None means that the device was removed.
    player: str | None
    has_user_agent: bool = False


class Visit(NamedTuple):
    """What a request tells of the device that sent it."""

    device: str
    user_agent: str
    language: str
    at: float


class Players:
    def __init__(self, engine: Engine, writing: Engine) -> None:
        self._engine, self._writing = engine, writing

    def identity_of(self, device: str) -> Identity:
        with Session(self._engine) as session:
            row = session.get(DeviceRow, device)
            return Identity(row.player, row.user_agent is not None) if row else Identity(device)

    def get_all(self, ids: Collection[str]) -> dict[str, Player]:
        with Session(self._engine) as session:
            stored = {
                row.id: as_player(row) for row in session.exec(select(PlayerRow).where(col(PlayerRow.id).in_(ids)))
            }
            return {id: stored.get(id) or Player(id) for id in ids}

    def remember(self, visit: Visit, name: str | None, colour: str) -> None:
        """Stores the device and its player. The player keeps a name, colour or fixed language that they have."""
        with Session(self._writing) as session, session.begin():
            device = session.get(DeviceRow, visit.device) or new_device_row(visit, visit.device)
            if device.player is None:
                return
            device.user_agent = visit.user_agent
            player = session.get(PlayerRow, device.player) or PlayerRow(
                id=device.player, colour=colour, colour_since=visit.at, changed_at=visit.at
            )
            player.name, player.changed_at = player.name or name, visit.at
            if not player.is_language_fixed:
                player.language = visit.language
            session.add_all([device, player])

    def change(self, player_id: str, **values: object) -> None:
        with Session(self._writing) as session, session.begin():
            session.exec(update(PlayerRow).where(col(PlayerRow.id) == player_id).values(**values))

    def describe(self, player_id: str, name: str, colour: str, now: float) -> list[str]:
        """The seats that bore the player's former name get the new one. Returns the ids of their games."""
        with Session(self._writing) as session, session.begin():
            if (player := session.get(PlayerRow, player_id)) is None:
                return []
            renamed = _rename_seats(session, player_id, player.name, name) if player.name != name else []
            if player.colour != colour:
                player.colour, player.colour_since = colour, now
            player.name, player.changed_at = name, now
            return renamed

    def expire(self, now: float, players_before: float, removals_before: float) -> None:
        """Deletes old links, old players to whom nothing belongs, and old records of removed devices.

        A device without a row is the player whose id is its hash. So while that player exists, the row must stay.
        """
        has_nothing = [col(PlayerRow.id).not_in(select(table.c.player)) for table in tables_of_belongings()]
        player_ids = select(PlayerRow.id)
        is_orphan = col(DeviceRow.player).is_not(None) & col(DeviceRow.player).not_in(player_ids)
        is_long_gone = col(DeviceRow.player).is_(None) & (col(DeviceRow.at) < removals_before)
        with Session(self._writing) as session, session.begin():
            session.exec(delete(DeviceLinkRow).where(col(DeviceLinkRow.expires_at) < now))
            session.exec(delete(PlayerRow).where(col(PlayerRow.changed_at) < players_before, *has_nothing))
            session.exec(delete(DeviceRow).where(is_orphan | is_long_gone, col(DeviceRow.hash).not_in(player_ids)))
            session.exec(update(DeviceRow).where(is_orphan).values(player=None))


def _rename_seats(session: Session, player_id: str, old: str | None, new: str) -> list[str]:
    """A seat keeps its name if it is shared with another player, or if another seat of its game has the new one."""
    holders = select(GrantRow.seat_id).where(GrantRow.seat_id == SeatRow.id, GrantRow.player != player_id)
    held = select(GrantRow.seat_id).where(GrantRow.player == player_id)
    is_named_after_them = col(SeatRow.id).in_(held) & (col(SeatRow.name) == old) & ~holders.exists()
    games = select(SeatRow.game_id).where(is_named_after_them).correlate(None)
    others = select(SeatRow.game_id, SeatRow.name).where(col(SeatRow.game_id).in_(games), SeatRow.name != old)
    taken = {game_id for game_id, name in session.exec(others) if name.casefold() == new.casefold()}
    seats = [seat for seat in session.exec(select(SeatRow).where(is_named_after_them)) if seat.game_id not in taken]
    for seat in seats:
        seat.name = new
    return [seat.game_id for seat in seats]


def as_player(row: PlayerRow) -> Player:
    return Player(row.id, row.name, row.colour, row.language, row.is_language_fixed, row.colour_since)


def new_device_row(visit: Visit, player_id: str) -> DeviceRow:
    handle = secrets.token_hex(16)
    return DeviceRow(hash=visit.device, player=player_id, handle=handle, user_agent=visit.user_agent, at=visit.at)


def tables_with(column: str) -> list[Table]:
    return [table for table in METADATA.tables.values() if column in table.c]


def tables_of_belongings() -> list[Table]:
    """Returns the tables of what a player can have: seats, packs, places in groups, and so on."""
    return [table for table in tables_with("player") if table.name not in ("device", "device_link")]
