"""Games that are played over days: who is due, and what has been proposed."""

from typing import Any

from alembic import op
from sqlalchemy import Boolean, Column, Float, ForeignKey, Integer, String

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column("game", Column("over_days", Boolean, nullable=False, server_default="0"))
    # Only a replay can tell who is due in the games so far, so the server fills that in after it has started.
    op.add_column("game", Column("first_due", String))
    op.add_column("log", Column("due", String))
    op.create_table(
        "proposals",
        Column("game_id", String, ForeignKey("game.id", ondelete="CASCADE"), primary_key=True),
        Column("format", Integer, nullable=False),
        Column("body", String, nullable=False),
    )
    op.create_table(
        "voter",
        Column("game_id", String, ForeignKey("game.id", ondelete="CASCADE"), primary_key=True),
        Column("position", Integer, primary_key=True),
        Column("player", String, primary_key=True),
    )
    _add_lists()
    _fill_lists()


def _add_lists() -> None:
    def belongs_to(table: str, name: str, kind: type[Integer | String], index: bool = True) -> Column[Any]:
        return Column(name, kind, ForeignKey(f"{table}.id", ondelete="CASCADE"), primary_key=True, index=index)

    op.add_column("game", Column("resumed_from", String))
    op.create_index("ix_game_resumed_from", "game", ["resumed_from"])
    op.create_table(
        "seat_owner", belongs_to("seat", "seat_id", String, index=False), Column("player", String, primary_key=True)
    )
    op.create_table(
        "seen",
        Column("player", String, primary_key=True),
        belongs_to("game", "game_id", String),
        Column("version", Integer, nullable=False),
        Column("message", Integer, nullable=False),
    )
    op.create_table(
        "hidden_game",
        Column("player", String, primary_key=True),
        belongs_to("game", "game_id", String),
        Column("at", Float, nullable=False),
    )
    op.create_table(
        "deleted_game",
        Column("id", Integer, primary_key=True),
        Column("city", String, nullable=False),
        Column("host_name", String),
        Column("at", Float, nullable=False),
    )
    op.create_table(
        "deleted_link",
        Column("key", String, primary_key=True),
        Column("deleted_id", Integer, ForeignKey("deleted_game.id", ondelete="CASCADE"), nullable=False, index=True),
    )
    op.create_table(
        "deletion_notice", Column("player", String, primary_key=True), belongs_to("deleted_game", "deleted_id", Integer)
    )


def _fill_lists() -> None:
    op.execute(
        """
        UPDATE game SET resumed_from = (
            SELECT earlier.game_id FROM seat AS later JOIN seat AS earlier ON earlier.id = later.follows
            WHERE later.game_id = game.id
        )
        WHERE id IN (SELECT game_id FROM message WHERE number = 1 AND kind = 'resumed')
        """
    )
    # All that has happened so far counts as seen, so that no old chat turns up as unread.
    op.execute(
        """
        INSERT INTO seen (player, game_id, version, message)
        SELECT DISTINCT player, game_id,
            (SELECT coalesce(max(version), 0) FROM log WHERE log.game_id = seat.game_id),
            (SELECT coalesce(max(number), 0) FROM message WHERE message.game_id = seat.game_id)
        FROM seat_grant JOIN seat ON seat.id = seat_id
        """
    )
    # It was not stored who had held the host's seat first. Where some of its holders have no other seat, they own it,
    # and the others stand in.
    op.execute(
        """
        INSERT INTO seat_owner (seat_id, player)
        SELECT seat_id, player FROM seat_grant AS held JOIN seat ON seat.id = seat_id
        WHERE host AND (SELECT count(*) FROM seat_grant WHERE seat_id = seat.id) > 1 AND NOT EXISTS (
            SELECT 1 FROM seat AS other JOIN seat_grant AS also ON also.seat_id = other.id
            WHERE other.game_id = seat.game_id AND NOT other.host AND also.player = held.player
        )
        """
    )
    # Otherwise, if the table was told that somebody else took the seat or made a link to it, nobody is known to own it.
    op.execute(
        """
        INSERT INTO seat_owner (seat_id, player)
        SELECT id, '' FROM seat
        WHERE host AND id NOT IN (SELECT seat_id FROM seat_owner) AND EXISTS (
            SELECT 1 FROM message
            WHERE game_id = seat.game_id AND kind IN ('seat_taken', 'seat_offered', 'seat_reissued')
                AND text = seat.name AND NOT instr(author, seat.name)
        )
        """
    )
