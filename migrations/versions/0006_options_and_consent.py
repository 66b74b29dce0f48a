"""A game's options in one column, who agreed to a vote, where hints were asked for, and whose seat a seat follows."""

import json

from alembic import op
from sqlalchemy import Column, Float, ForeignKeyConstraint, MetaData, String, Table, text

revision = "0006"
down_revision = "0005"

_OLD_OPTIONS = ("scenario", "money", "modules", "specials", "layout", "mild_news")


def _gather_options() -> None:
    connection = op.get_bind()
    for game_id, scenario, money, modules, specials, layout, mild_news in connection.execute(
        text(f"SELECT id, {', '.join(_OLD_OPTIONS)} FROM game")
    ).all():
        lists = (json.loads(each or "null") for each in (modules, specials, layout))
        options = dict(zip(_OLD_OPTIONS, (scenario, money, *lists, bool(mild_news)), strict=True))
        connection.execute(
            text("UPDATE game SET options = :options WHERE id = :id"), {"options": json.dumps(options), "id": game_id}
        )


def _drop_old_options() -> None:
    """SQLite before 3.35 cannot drop a column, so the table is made anew.

    The rows that refer to a game are without it meanwhile. SQLite counts them as mended only if the game is inserted
    again, which is why the new table is filled under its own name and not renamed.
    """
    connection = op.get_bind()
    old = Table("game", MetaData(), autoload_with=connection)
    kept = [column for column in old.columns if column.name not in _OLD_OPTIONS]
    op.execute("PRAGMA defer_foreign_keys = ON")
    op.execute(f"CREATE TABLE game_copy AS SELECT {', '.join(column.name for column in kept)} FROM game")
    op.drop_table("game")
    op.create_table(
        "game",
        *(Column(each.name, each.type, primary_key=each.primary_key, nullable=each.nullable) for each in kept),
        ForeignKeyConstraint(["pack_hash"], ["pack.hash"]),
    )
    op.execute("INSERT INTO game SELECT * FROM game_copy")
    op.drop_table("game_copy")
    for index in old.indexes:
        op.create_index(index.name, "game", [column.name for column in index.columns], unique=index.unique)


def upgrade() -> None:
    op.add_column("game", Column("options", String, nullable=False, server_default="{}"))
    op.add_column("game", Column("hinted", String, nullable=False, server_default="[]"))
    op.add_column("game", Column("to_beat_with", String))
    op.add_column("seat", Column("changed_hands_at", Float))
    op.add_column("seat", Column("follows", String))
    op.add_column("log", Column("consent", String))
    op.create_index("ix_log_helped", "log", ["game_id"], sqlite_where=text("(deed = 'rewind' OR why IS NOT NULL)"))
    _gather_options()
    _drop_old_options()
    # A rematch copied the seats. One that still has the same name and place is taken to be the same player's.
    successors = op.get_bind().execute(
        text(
            """
            SELECT earlier.id AS earlier, later.id AS later FROM game
            JOIN seat AS earlier ON earlier.game_id = game.id
            JOIN seat AS later ON later.game_id = game.rematch_id
            WHERE later.name = earlier.name AND later.position = earlier.position
            """
        )
    )
    for pair in successors.mappings().all():
        op.get_bind().execute(text("UPDATE seat SET follows = :earlier WHERE id = :later"), dict(pair))
