"""How finished games came out, read from their rows with no replay."""

from dataclasses import fields
from typing import Any

import sqlalchemy
from sqlalchemy import ColumnElement, Row, Select, func
from sqlmodel import col, select

from app.rules.game_options import GameOptions
from app.rules.results import Rating, Reason, Result
from app.store.records import FinishedGame, Help, LineKind
from app.store.schema.games import HELPED, GameRow, LogRow

_PROGRESS_OPTIONS = ("scenario", "level", "commission")

_LAST_MOVE = select(LogRow.at).where(LogRow.game_id == GameRow.id).order_by(col(LogRow.version).desc()).limit(1)
LAST_PLAYED = func.coalesce(_LAST_MOVE.scalar_subquery(), GameRow.created_at)


def finished_rows(*which: ColumnElement[bool]) -> Select[Any]:
    """Selects those of the games that are finished and use the standard pack. The oldest comes first."""
    helped = select(LogRow.game_id).where(LogRow.game_id == GameRow.id, HELPED)
    helps = {
        Help.HINTS: col(GameRow.hints_used) > 0,
        Help.BOTS: helped.where(col(LogRow.why).is_not(None)).exists(),
        Help.REWIND: col(GameRow.rewound_before) | helped.where(LogRow.deed == LineKind.REWIND).exists(),
        Help.KNOWN_DEAL: col(GameRow.known_deal),
    }
    options = [func.json_extract(GameRow.options, f"$.{name}").label(name) for name in _PROGRESS_OPTIONS]
    result = [getattr(GameRow, each.name) for each in fields(Result)]
    return (
        sqlalchemy.select(*options, *result, *(value.label(name.value) for name, value in helps.items()))
        .where(*which, col(GameRow.reason).is_not(None), ~col(GameRow.own_pack))
        .order_by(col(GameRow.started_at))
    )


def read_finished(row: Row[Any]) -> FinishedGame:
    helps = tuple(name for name in Help if getattr(row, name))
    result = _result(row, row.score, row.reason)
    return FinishedGame(row.scenario or GameOptions().scenario, row.level or 0, row.commission, result, helps)


def read_result(game: GameRow | Row[Any]) -> Result | None:
    return None if game.score is None or game.reason is None else _result(game, game.score, game.reason)


def _result(game: GameRow | Row[Any], score: int, reason: str) -> Result:
    rating = Rating(game.rating) if game.rating else None
    return Result(score, rating, Reason(reason), game.winning_score, game.stars)
