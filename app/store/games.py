"""Reading and writing games. Each method is one transaction."""

import sqlite3
from contextlib import suppress
from dataclasses import asdict, fields
from itertools import groupby
from operator import itemgetter
from typing import Any, cast

from pydantic import TypeAdapter, ValidationError
from sqlalchemy import ColumnElement, Engine, Row, delete, true
from sqlmodel import Session, col, select

from app.rules.game_options import GameOptions
from app.store.alerts import AlertRecords
from app.store.deleted_games import DeletedGames
from app.store.devices import Devices
from app.store.drafts import PackDrafts
from app.store.game_lists import GameLists, held_by
from app.store.group_games import GroupGames
from app.store.group_notices import GroupNotices
from app.store.group_results import GroupResults
from app.store.groups import Groups, read_group
from app.store.maintenance import Maintenance
from app.store.moves_json import MOVE_FORMAT, read_move, write_move
from app.store.operator_keys import OperatorKeys
from app.store.players import Players
from app.store.proposals import read_proposals, write_proposals
from app.store.records import (
    TUTORIAL_DEAL,
    ChallengeTerms,
    Consent,
    Details,
    FinishedGame,
    Line,
    LineKind,
    Listing,
    Message,
    MessageKind,
    NewLand,
    Seat,
    Stored,
)
from app.store.results import LAST_PLAYED, finished_rows, read_finished, read_result
from app.store.running_games import RunningGames, read_due, write_due
from app.store.schema.games import GameRow, GrantRow, LogRow, MessageRow, PackRow, SeatRow
from app.store.schema.lists import SeatOwnerRow
from app.store.screen_links import ScreenLinks
from app.store.seen_marks import SeenMarks
from app.store.subscriptions import Subscriptions
from app.store.uploaded_packs import UploadedPacks

RECENT_MESSAGES = 100
# Older messages are deleted. A table holds the latest `RECENT_MESSAGES`, and its whole log shows the rest.
STORED_MESSAGES = 1000

_APPEND_LINE = (
    "INSERT INTO log (game_id, version, parent, deed, seat, by_seat, format, move, at, why, consent, due)"
    " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
)
_CONSENT = TypeAdapter(Consent)


class Outdated(Exception):
    """Another program has changed the database since the game was read."""


class Store:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._writing = engine.execution_options(writes=True)
        self._driver = cast(sqlite3.Connection, engine.raw_connection().driver_connection)
        self.uploaded_packs = UploadedPacks(engine, self._writing)
        self.drafts = PackDrafts(engine, self._writing)
        self.players = Players(engine, self._writing)
        self.devices = Devices(engine, self._writing)
        self.screen_links = ScreenLinks(engine, self._writing)
        self.groups = Groups(engine, self._writing)
        self.group_notices = GroupNotices(engine, self._writing)
        self.group_games = GroupGames(engine)
        self.group_results = GroupResults(engine)
        self.running_games = RunningGames(engine, self._writing)
        self.lists = GameLists(engine, self._writing, self._listings)
        self.seen_marks = SeenMarks(engine, self._writing)
        self.deleted_games = DeletedGames(engine, self._writing)
        self.alerts = AlertRecords(engine, self._writing)
        self.subscriptions = Subscriptions(engine, self._writing)
        self.operator_keys = OperatorKeys(engine, self._writing)
        self.maintenance = Maintenance(engine, self._writing)

    def data_version(self) -> int:
        """Returns a number that changes whenever another program writes to the database, or two players become one."""
        return int(self._driver.execute("PRAGMA data_version").fetchone()[0]) + self.devices.merges

    def check(self) -> None:
        """Raises unless the database answers."""
        with Session(self._engine) as session:
            session.exec(select(GameRow.id).limit(1)).all()

    def save(self, before: Stored | None, after: Stored, data_version: int | None = None) -> None:
        """Writes what differs between `before` and `after`. It is on disk when this returns.

        `data_version` is the one at which `before` was read. If it has changed since, this raises `Outdated`.
        """
        game_id = after.details.id
        last_stored = before.messages[-1].number if before and before.messages else 0
        messages = [message for message in after.messages if message.number > last_stored]
        only_appends = before and (before.details, before.seats, before.result) == (
            after.details,
            after.seats,
            after.result,
        )
        if only_appends and not messages:
            # Nearly every write only adds a move. That goes straight to the driver, which is much faster than a
            # session.
            with self._driver:
                self._driver.execute("BEGIN IMMEDIATE")
                self._append(before, after, data_version)
            return
        with Session(self._writing) as session, session.begin():
            if not only_appends:
                _write_table(session, after)
            for message in messages:
                session.add(MessageRow(game_id=game_id, **asdict(message)))
                forgotten = col(MessageRow.number) <= message.number - STORED_MESSAGES
                session.exec(delete(MessageRow).where(col(MessageRow.game_id) == game_id, forgotten))
            self._append(before, after, data_version)

    def _append(self, before: Stored | None, after: Stored, data_version: int | None) -> None:
        """Writes the new lines of the log, and the proposals if they have changed."""
        if data_version is not None and data_version != self.data_version():
            raise Outdated
        lines = after.log[len(before.log) if before else 0 :]
        self._driver.executemany(_APPEND_LINE, [_line_values(after, line) for line in lines])
        if after.proposals != (before.proposals if before else None):
            write_proposals(self._driver, after.details.id, after.proposals)

    def load(self, game_id: str) -> Stored | None:
        with Session(self._engine) as session:
            game = session.get(GameRow, game_id)
            if game is None:
                return None
            log = select(LogRow).where(LogRow.game_id == game_id).order_by(col(LogRow.version))
            lines = session.connection().execute(log).all()
            return Stored(
                _details_of(game),
                session.get_one(PackRow, game.pack_hash).text,
                _read_seats(session, game_id),
                tuple(map(_read_line, lines)),
                _latest_messages(session, game_id, RECENT_MESSAGES),
                read_result(game),
                read_group(session, game.group_id),
                read_due(lines[-1].due if lines else game.first_due),
                read_proposals(self._driver, game_id),
            )

    def messages_of(self, game_id: str) -> list[Message]:
        """Returns all the game's messages that are still stored. The oldest comes first."""
        with Session(self._engine) as session:
            return list(_latest_messages(session, game_id, STORED_MESSAGES))

    def game_with_invite(self, invite: str) -> str | None:
        with Session(self._engine) as session:
            return session.exec(select(GameRow.id).where(GameRow.invite == invite)).first()

    def game_with_challenge(self, key: str) -> str | None:
        with Session(self._engine) as session:
            return session.exec(select(GameRow.id).where(GameRow.challenge == key)).first()

    def game_with_seat(self, secret_hash: str) -> str | None:
        with Session(self._engine) as session:
            return session.exec(select(SeatRow.game_id).where(SeatRow.secret_hash == secret_hash)).first()

    def games_of(self, player_id: str | None, skip: int = 0, most: int | None = None) -> list[Listing]:
        """Lists the games in which the player holds a seat, or all games for None."""
        return self._listings(held_by(player_id) if player_id else true(), skip, most)

    def _listings(self, which: ColumnElement[bool], skip: int, most: int | None) -> list[Listing]:
        """The last played comes first."""
        last_played = LAST_PLAYED.label("last_played")
        held = select(GameRow.id, last_played).where(which)
        wanted = held.order_by(last_played.desc()).offset(skip).limit(most).subquery()
        rows = (
            select(GameRow, wanted.c.last_played, SeatRow.name)
            .join(wanted, wanted.c.id == GameRow.id)
            .join(SeatRow)
            .order_by(wanted.c.last_played.desc(), wanted.c.id, col(SeatRow.position))
        )
        with Session(self._engine) as session:
            return [
                Listing(
                    game.id,
                    game.city,
                    tuple(name for *_, name in seats),
                    bool(game.started_at),
                    at,
                    read_result(game),
                    _details_of(game).options,
                    game.own_pack,
                    is_tutorial=is_tutorial(game),
                )
                for (game, at), seats in groupby(session.exec(rows), key=itemgetter(0, 1))
            ]

    def finished_games(self, player_id: str) -> list[FinishedGame]:
        """Lists the finished games of the standard pack in which the player holds a seat. The oldest comes first."""
        with self._engine.connect() as connection:
            return [read_finished(row) for row in connection.execute(finished_rows(held_by(player_id)))]


def is_tutorial(game: GameRow) -> bool:
    """It stays one after its coach is closed. A challenge with the same deal is none."""
    return game.deal == TUTORIAL_DEAL and game.to_beat is None


def _write_table(session: Session, stored: Stored) -> None:
    """Writes the game's row, pack and seats. There are at most four seats, so all are deleted and written again."""
    details = stored.details
    if session.get(PackRow, details.pack_hash) is None:
        session.add(PackRow(hash=details.pack_hash, text=stored.pack_text))
        session.flush()
    result = asdict(stored.result) if stored.result else {}
    first_due = None if stored.log else write_due(stored.due)
    session.merge(GameRow(**asdict(details) | _as_json(details), **result, first_due=first_due))
    session.exec(delete(SeatRow).where(col(SeatRow.game_id) == details.id))
    for position, seat in enumerate(stored.seats):
        session.add(SeatRow.model_validate(seat, update={"game_id": details.id, "position": position}))
    session.flush()
    session.add_all(GrantRow(seat_id=seat.id, player=player_id) for seat in stored.seats for player_id in seat.holders)
    session.add_all(SeatOwnerRow(seat_id=seat.id, player=each) for seat in stored.seats for each in seat.owners)
    session.flush()


def _read_seats(session: Session, game_id: str) -> tuple[Seat, ...]:
    rows = session.exec(select(SeatRow).where(SeatRow.game_id == game_id).order_by(col(SeatRow.position))).all()
    grants = session.exec(select(GrantRow).join(SeatRow).where(SeatRow.game_id == game_id)).all()
    owners = session.exec(select(SeatOwnerRow).join(SeatRow).where(SeatRow.game_id == game_id)).all()
    return tuple(
        Seat(
            row.id,
            row.name,
            frozenset(g.player for g in grants if g.seat_id == row.id),
            row.host,
            row.secret_hash,
            row.bot,
            row.changed_hands_at,
            row.follows,
            owners=frozenset(each.player for each in owners if each.seat_id == row.id),
        )
        for row in rows
    )


def _latest_messages(session: Session, game_id: str, count: int) -> tuple[Message, ...]:
    latest = select(MessageRow).where(MessageRow.game_id == game_id).order_by(col(MessageRow.number).desc())
    rows = session.connection().execute(latest.limit(count)).all()
    return tuple(Message(m.number, MessageKind(m.kind), m.author, m.text, m.at) for m in reversed(rows))


def _line_values(stored: Stored, line: Line) -> tuple[object, ...]:
    move = line.move and write_move(line.move)
    consent = line.consent and _CONSENT.dump_json(line.consent).decode()
    due = write_due(stored.due) if line is stored.log[-1] else None
    place = stored.details.id, line.version, line.parent
    return *place, line.kind, line.seat, line.by_seat, MOVE_FORMAT, move, line.at, line.why, consent, due


def _read_line(row: Row[Any]) -> Line:
    move = None
    if row.move and row.format == MOVE_FORMAT:
        with suppress(ValidationError):
            move = read_move(row.move)
    consent = row.consent and _CONSENT.validate_json(row.consent)
    return Line(row.version, row.parent, LineKind(row.deed), row.seat, row.by_seat, row.at, move, row.why, consent)


_AS_JSON: dict[str, TypeAdapter[Any]] = {
    "options": TypeAdapter(GameOptions),
    "hinted": TypeAdapter(tuple[int, ...]),
    "to_beat_with": TypeAdapter(ChallengeTerms),
    "new_land": TypeAdapter(NewLand),
}


def _as_json(details: Details) -> dict[str, Any]:
    values = {name: getattr(details, name) for name in _AS_JSON}
    return {name: _AS_JSON[name].dump_json(value).decode() for name, value in values.items() if value is not None}


def _details_of(game: GameRow) -> Details:
    values = {field.name: getattr(game, field.name) for field in fields(Details)}
    read = {name: form.validate_json(values[name]) for name, form in _AS_JSON.items() if values[name] is not None}
    return Details(**values | read)
