"""Devices' subscriptions to Web Push, and the server's keys for them. Each method is one transaction."""

from collections.abc import Callable
from dataclasses import asdict, dataclass

from sqlalchemy import Engine, delete, func, update
from sqlmodel import Session, col, select

from app.store.schema.alerts import AlertStateRow, PushSubscriptionRow
from app.store.schema.players import DeviceRow


@dataclass(frozen=True, slots=True)
class Subscription:
    device: str
    endpoint: str
    p256dh: str
    auth: str
    # The language in which the device subscribed. It serves while its player has none.
    language: str


class Subscriptions:
    def __init__(self, engine: Engine, writing: Engine) -> None:
        self._engine, self._writing = engine, writing

    def keys(self, make: Callable[[], tuple[str, str]]) -> tuple[str, str]:
        """Returns the server's private and public key. `make` is called if it has none yet."""
        with Session(self._writing) as session, session.begin():
            state = session.get(AlertStateRow, 1) or AlertStateRow(id=1)
            if state.private_key is None or state.public_key is None:
                state.private_key, state.public_key = make()
                session.add(state)
            return state.private_key, state.public_key

    def at(self, device: str) -> Subscription | None:
        with Session(self._engine) as session:
            row = session.get(PushSubscriptionRow, device)
            return Subscription(row.device, row.endpoint, row.p256dh, row.auth, row.language) if row else None

    def devices_of(self, player_id: str) -> list[str]:
        """Lists the player's devices that have a subscription."""
        device = col(PushSubscriptionRow.device)
        listed = device.in_(select(DeviceRow.hash).where(DeviceRow.player == player_id))
        is_own_player = (device == player_id) & ~select(DeviceRow.hash).where(DeviceRow.hash == player_id).exists()
        with Session(self._engine) as session:
            return list(session.exec(select(PushSubscriptionRow.device).where(listed | is_own_player)))

    def put(self, subscription: Subscription, now: float, most: int) -> bool:
        """Replaces the device's subscription. Returns False, and changes nothing, if the server has too many.

        A browser keeps its endpoint when it gets a new cookie, so the endpoint is taken from any other device.
        """
        replaced = (col(PushSubscriptionRow.device) == subscription.device) | (
            col(PushSubscriptionRow.endpoint) == subscription.endpoint
        )
        with Session(self._writing) as session, session.begin():
            is_new = not session.exec(delete(PushSubscriptionRow).where(replaced)).rowcount
            if is_new and session.exec(select(func.count()).select_from(PushSubscriptionRow)).one() >= most:
                return False
            session.add(PushSubscriptionRow(**asdict(subscription), used_at=now))
            return True

    def note_use(self, device: str, now: float) -> None:
        with Session(self._writing) as session, session.begin():
            session.exec(update(PushSubscriptionRow).filter_by(device=device).values(used_at=now))

    def remove(self, device: str) -> None:
        with Session(self._writing) as session, session.begin():
            session.exec(delete(PushSubscriptionRow).filter_by(device=device))

    def end(self, endpoint: str) -> None:
        """It goes by the endpoint, so that a subscription which the device has renewed meanwhile stays."""
        with Session(self._writing) as session, session.begin():
            session.exec(delete(PushSubscriptionRow).filter_by(endpoint=endpoint))

    def expire(self, before: float) -> None:
        with Session(self._writing) as session, session.begin():
            session.exec(delete(PushSubscriptionRow).where(col(PushSubscriptionRow.used_at) < before))
