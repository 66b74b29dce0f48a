"""Who is due in games that have not ended, read without their logs. Each method is one transaction.

The last line of a game's log says who is due, or the game's own row while it has no line. Neither says so in a game
that an earlier release wrote, until `record_due` has been called for it.
"""

import json
from collections import defaultdict
from collections.abc import Collection
from typing import Any

import sqlalchemy
from sqlalchemy import ColumnElement, Engine, Select, case, func, update
from sqlalchemy.orm import aliased
from sqlmodel import Session, col, select

from app.store.records import Due, GameSummary, Seat, StoredProposals
from app.store.schema.games import GameRow, GrantRow, LogRow, SeatRow
from app.store.schema.slow_play import ProposalsRow

_earlier = aliased(LogRow)
_LAST_VERSION = select(func.max(_earlier.version)).where(_earlier.game_id == GameRow.id).correlate(GameRow)
_IS_LAST_LINE = (col(LogRow.game_id) == GameRow.id) & (col(LogRow.version) == _LAST_VERSION.scalar_subquery())
DUE = case((col(LogRow.version).is_(None), col(GameRow.first_due)), else_=col(LogRow.due))
SINCE = func.coalesce(LogRow.at, GameRow.started_at, GameRow.created_at)


def write_due(due: Due | None) -> str | None:
    return None if due is None else json.dumps(due, separators=(",", ":"))


def read_due(text: str | None) -> Due | None:
    return None if text is None else tuple(json.loads(text))


UNFINISHED = (
    sqlalchemy.select(col(GameRow.id))
    .select_from(GameRow)
    .outerjoin(LogRow, _IS_LAST_LINE)
    .where(col(GameRow.reason).is_(None))
)


class RunningGames:
    def __init__(self, engine: Engine, writing: Engine) -> None:
        self._engine, self._writing = engine, writing

    def with_ids(self, game_ids: Collection[str]) -> list[GameSummary]:
        return self._summaries(col(GameRow.id).in_(game_ids))

    def with_bot_due(self) -> list[GameSummary]:
        """Leaves out the games whose bots are paused."""
        is_due = col(SeatRow.position) == func.json_extract(DUE, "$[0]")
        bot = select(SeatRow.id).where(SeatRow.game_id == GameRow.id, col(SeatRow.bot), is_due)
        return self._summaries(~col(GameRow.bots_paused) & bot.correlate(GameRow, LogRow).exists())

    def with_due_unknown(self) -> list[str]:
        """Returns the games' ids. Those with a bot come first, and among those the last played."""
        has_bot = select(SeatRow.id).where(SeatRow.game_id == GameRow.id, col(SeatRow.bot)).exists()
        unknown = UNFINISHED.where(col(GameRow.started_at).is_not(None), DUE.is_(None))
        with self._engine.connect() as connection:
            return list(connection.scalars(unknown.order_by(has_bot.desc(), SINCE.desc())))

    def record_due(self, game_id: str, version: int, due: Due) -> None:
        """Stores who was due at this version. It does no harm if the game has moved on since."""
        text = write_due(due)
        line = update(LogRow).where(col(LogRow.game_id) == game_id, col(LogRow.version) == version).values(due=text)
        game = update(GameRow).where(col(GameRow.id) == game_id).values(first_due=text)
        with self._writing.begin() as connection:
            connection.execute(line if version else game)

    def _summaries(self, which: ColumnElement[bool]) -> list[GameSummary]:
        """Lists the lobbies and running games that match. The last played comes first."""
        ids = UNFINISHED.where(which).correlate(None)
        of_game = col(GameRow.started_at), col(GameRow.rematch_id), col(GameRow.bots_paused)
        games = (
            UNFINISHED.add_columns(*of_game, DUE.label("due"), SINCE.label("since"))
            .add_columns(col(ProposalsRow.format), col(ProposalsRow.body))
            .outerjoin(ProposalsRow, col(ProposalsRow.game_id) == GameRow.id)
            .where(which)
            .order_by(SINCE.desc())
        )
        with Session(self._engine) as session:
            seats = _seats_in(session, ids)
            return [
                GameSummary(
                    id=game.id,
                    seats=tuple(seats[game.id]),
                    is_started=game.started_at is not None,
                    has_next_game=game.rematch_id is not None,
                    bots_paused=game.bots_paused,
                    due=read_due(game.due),
                    since=game.since,
                    proposals=None if game.body is None else StoredProposals(game.format, game.body),
                )
                for game in session.connection().execute(games)
            ]


def _seats_in(session: Session, game_ids: Select[Any]) -> dict[str, list[Seat]]:
    holders = func.json_group_array(GrantRow.player).filter(col(GrantRow.player).is_not(None))
    rows = select(SeatRow, holders).outerjoin(GrantRow).where(col(SeatRow.game_id).in_(game_ids))
    seats = defaultdict(list)
    for row, players in session.exec(rows.group_by(SeatRow.id).order_by(col(SeatRow.position))):
        seats[row.game_id].append(Seat(row.id, row.name, frozenset(json.loads(players)), row.host, bot=row.bot))
    return seats
