"""What became of alerts: those that were sent, and those that failed. Each method is one transaction."""

from collections.abc import Set
from dataclasses import asdict, dataclass
from enum import StrEnum, auto

from sqlalchemy import Engine, delete, func, or_, update
from sqlmodel import Session, col, select

from app.store.running_games import read_due
from app.store.schema.alerts import AlertFailureRow, AlertStateRow, SentAlertRow
from app.store.schema.games import GameRow, LogRow, MessageRow
from app.store.schema.slow_play import ProposalsRow

FAILURES_KEPT = 100


class Event(StrEnum):
    TURN = auto()
    VOTE = auto()
    ENDED = auto()
    TEST = auto()


class Channel(StrEnum):
    WEBHOOK = auto()
    PUSH = auto()


class Cause(StrEnum):
    # The receiver answered with another status than 2xx.
    STATUS = auto()
    TIMEOUT = auto()
    UNREACHABLE = auto()
    # The alert waited for a day, and was dropped.
    EXPIRED = auto()


@dataclass(frozen=True, slots=True)
class Failure:
    """It names no address, because a webhook's URL and a push endpoint are secrets."""

    at: float
    channel: Channel
    event: Event
    # The start of the game's id, or None for a test.
    game: str | None
    cause: Cause
    status: int | None
    # The alert is not tried again.
    is_final: bool


@dataclass(frozen=True, slots=True)
class SentAlert:
    seat: int
    # The game's version when the alert was sent.
    version: int
    about: str
    at: float


class AlertRecords:
    def __init__(self, engine: Engine, writing: Engine) -> None:
        self._engine, self._writing = engine, writing

    def sent(self, game_id: str, event: Event, device: str) -> list[SentAlert]:
        rows = select(SentAlertRow).filter_by(game_id=game_id, event=event, device=device)
        with Session(self._engine) as session:
            return [SentAlert(row.seat, row.version, row.about, row.at) for row in session.exec(rows)]

    def has_stayed_due(self, game_id: str, version: int, seats: Set[int]) -> bool:
        """Whether one of the seats has been due after every write to the log since that version."""
        later = select(LogRow.due).where(LogRow.game_id == game_id, col(LogRow.version) > version)
        with Session(self._engine) as session:
            dues = map(read_due, session.exec(later.distinct()))
            return not any(due is not None and seats.isdisjoint(due) for due in dues)

    def note_sent(self, game_id: str, event: Event, device: str, alert: SentAlert) -> None:
        with Session(self._writing) as session, session.begin():
            # The game may have been deleted while its alert was on the way.
            if session.exec(select(GameRow.id).where(GameRow.id == game_id)).first():
                session.merge(SentAlertRow(game_id=game_id, event=event, device=device, **asdict(alert)))

    def forget_turns(self, game_id: str, seats: Set[int]) -> None:
        turns = delete(SentAlertRow).filter_by(game_id=game_id, event=Event.TURN)
        with Session(self._writing) as session, session.begin():
            session.exec(turns.where(col(SentAlertRow.seat).in_(seats)))

    def forget_sent(self, before: float) -> None:
        with Session(self._writing) as session, session.begin():
            session.exec(delete(SentAlertRow).where(col(SentAlertRow.at) < before))

    def note_failure(self, failure: Failure) -> None:
        with Session(self._writing) as session, session.begin():
            session.add(row := AlertFailureRow(**asdict(failure)))
            session.flush()
            session.exec(delete(AlertFailureRow).where(col(AlertFailureRow.id) + FAILURES_KEPT <= row.id))

    def failures(self) -> list[Failure]:
        """The newest comes first."""
        with Session(self._engine) as session:
            return [
                Failure(it.at, Channel(it.channel), Event(it.event), it.game, Cause(it.cause), it.status, it.is_final)
                for it in session.exec(select(AlertFailureRow).order_by(col(AlertFailureRow.id).desc()))
            ]

    def settled_until(self, now: float) -> float:
        """A database that has had no alerts yet is settled until now, so an upgrade announces no old game."""
        with Session(self._writing) as session, session.begin():
            state = session.get(AlertStateRow, 1) or AlertStateRow(id=1)
            state.settled_until = now if state.settled_until is None else state.settled_until
            session.add(state)
            return state.settled_until

    def settle_until(self, at: float) -> None:
        with Session(self._writing) as session, session.begin():
            session.exec(update(AlertStateRow).values(settled_until=at))

    def games_changed_since(self, at: float) -> list[str]:
        """Lists the games that have started, or have had a move, a message or a vote, since that time."""
        last_line = select(LogRow.at).where(LogRow.game_id == GameRow.id).order_by(col(LogRow.version).desc())
        last_message = (
            select(MessageRow.at).where(MessageRow.game_id == GameRow.id).order_by(col(MessageRow.number).desc())
        )
        vote = select(func.json_extract(ProposalsRow.body, "$.vote.opened_at"))
        vote = vote.where(ProposalsRow.game_id == GameRow.id, func.json_valid(ProposalsRow.body))
        times = col(GameRow.started_at), *(each.limit(1).scalar_subquery() for each in (last_line, last_message, vote))
        changed = or_(*(func.coalesce(each, 0) >= at for each in times))
        with Session(self._engine) as session:
            return list(session.exec(select(GameRow.id).where(col(GameRow.started_at).is_not(None), changed)))
