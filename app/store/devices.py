"""Adding a device to a player by a link, and removing one. Each method is one transaction."""

from enum import StrEnum, auto
from typing import NamedTuple

from sqlalchemy import Engine, delete, func, update
from sqlmodel import Session, col, select

from app.store.players import Player, Visit, as_player, new_device_row, tables_of_belongings, tables_with
from app.store.schema.games import GrantRow, SeatRow
from app.store.schema.groups import MemberRow
from app.store.schema.players import DeviceLinkRow, DeviceRow, PlayerRow


class Device(NamedTuple):
    hash: str
    handle: str
    user_agent: str | None
    added_at: float


class Effect(StrEnum):
    """What a link does to the device that uses it."""

    # The device belongs to the link's player already.
    NONE = auto()
    # It has no games and no groups.
    JOINS = auto()
    # It is its player's only device, so all that they have comes along, and the two players become one.
    MERGES = auto()
    # Its player has other devices, which keep all that they have.
    SWITCHES = auto()


class Offer(NamedTuple):
    """A link, as it appears to one device."""

    effect: Effect
    # The player who made the link, and the one whom the device belongs to so far.
    maker: Player
    former: Player
    # What the former player has, and the number of games in which both have a seat.
    games: int = 0
    groups: int = 0
    games_of_both: int = 0


class Devices:
    def __init__(self, engine: Engine, writing: Engine) -> None:
        self._engine, self._writing = engine, writing
        # A merge rewrites seats behind the back of the tables in memory, so `Store.data_version` counts it.
        self.merges = 0

    def of_player(self, player_id: str) -> list[Device]:
        """The oldest comes first."""
        rows = select(DeviceRow).where(DeviceRow.player == player_id).order_by(col(DeviceRow.at))
        with Session(self._engine) as session:
            return [Device(row.hash, row.handle, row.user_agent, row.at) for row in session.exec(rows)]

    def make_link(self, device: str, secret_hash: str, expires_at: float, most_devices: int) -> bool:
        """Replaces the link of the device's player. Returns False if there is no room for a further device."""
        with Session(self._writing) as session, session.begin():
            player_id = _player_at(session, device)
            if player_id is None or _count_devices(session, player_id) >= most_devices:
                return False
            session.merge(DeviceLinkRow(player=player_id, secret_hash=secret_hash, expires_at=expires_at, device=None))
            return True

    def has_open_link(self, player_id: str, now: float) -> bool:
        with Session(self._engine) as session:
            link = session.get(DeviceLinkRow, player_id)
            return link is not None and link.device is None and now < link.expires_at

    def offer(self, secret_hash: str, device: str | None, now: float) -> Offer | None:
        """Returns None if the link does not work."""
        with Session(self._engine) as session:
            return _offer(session, secret_hash, device, now)

    def accept(self, secret_hash: str, visit: Visit, expected: str) -> Offer | None:
        """Uses the link up, but only if its effect is the `expected` one. Returns the offer as it was before that."""
        with Session(self._writing) as session, session.begin():
            offer = _offer(session, secret_hash, visit.device, visit.at)
            if offer is None or offer.effect is Effect.NONE or offer.effect != expected:
                return offer
            if offer.effect is Effect.SWITCHES:
                _leave(session, visit.device, offer.former.id)
            else:
                _merge(session, offer.former, offer.maker.id)
            session.merge(new_device_row(visit, offer.maker.id))
            session.get_one(DeviceLinkRow, offer.maker.id).device = visit.device
            session.get_one(PlayerRow, offer.maker.id).is_language_fixed = True
        self.merges += offer.effect is not Effect.SWITCHES
        return offer

    def remove(self, by_device: str, handle: str, now: float) -> str | None:
        """Returns the hash of the removed device, or None if the two devices do not belong to one player."""
        with Session(self._writing) as session, session.begin():
            if (player_id := _player_at(session, by_device)) is None:
                return None
            found = select(DeviceRow).where(DeviceRow.player == player_id, DeviceRow.handle == handle)
            if (row := session.exec(found).first()) is None:
                return None
            _leave(session, row.hash, player_id)
            row.player, row.user_agent, row.at = None, None, now
            return row.hash


def _player_at(session: Session, device: str) -> str | None:
    row = session.get(DeviceRow, device)
    return row.player if row else device


def _count_devices(session: Session, player_id: str) -> int:
    return session.exec(select(func.count()).where(DeviceRow.player == player_id)).one()


def _games_of(session: Session, player_id: str) -> set[str]:
    return set(session.exec(select(SeatRow.game_id).join(GrantRow).where(GrantRow.player == player_id)))


def _offer(session: Session, secret_hash: str, device: str | None, now: float) -> Offer | None:
    link = session.exec(select(DeviceLinkRow).where(DeviceLinkRow.secret_hash == secret_hash)).first()
    if link is None or now >= link.expires_at or link.device not in (None, device):
        return None
    maker = as_player(session.get_one(PlayerRow, link.player))
    if device is None:
        return Offer(Effect.JOINS, maker, Player(""))
    if (former_id := _player_at(session, device)) is None:
        return None
    former = as_player(row) if (row := session.get(PlayerRow, former_id)) else Player(former_id)
    if former_id == maker.id:
        return Offer(Effect.NONE, maker, former)
    games = _games_of(session, former_id)
    groups = session.exec(select(func.count()).where(MemberRow.player == former_id)).one()
    if _count_devices(session, former_id) > 1:
        return Offer(Effect.SWITCHES, maker, former, len(games), groups)
    effect = Effect.MERGES if games or groups else Effect.JOINS
    return Offer(effect, maker, former, len(games), groups, len(games & _games_of(session, maker.id)))


def _leave(session: Session, device: str, player_id: str) -> None:
    """The player's link goes too, because the device that leaves may have made it or seen it."""
    session.exec(delete(DeviceLinkRow).where(col(DeviceLinkRow.player) == player_id))
    for table in tables_with("device"):
        session.exec(delete(table).where(table.c.device == device))


def _merge(session: Session, former: Player, into: str) -> None:
    """Where both players have a row for the same thing, such as one seat, that of the player who stays is kept."""
    session.exec(delete(DeviceLinkRow).where(col(DeviceLinkRow.player) == former.id))
    for table in tables_of_belongings():
        is_formers = table.c.player == former.id
        session.exec(update(table).prefix_with("OR IGNORE").where(is_formers).values(player=into))
        session.exec(delete(table).where(is_formers))
    session.exec(delete(PlayerRow).where(col(PlayerRow.id) == former.id))
    staying = session.get_one(PlayerRow, into)
    staying.name = staying.name or former.name
