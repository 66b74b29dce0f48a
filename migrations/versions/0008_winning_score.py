"""The score that a finished game had to reach, the stars that a commission earned, and the boards of new land."""

from alembic import op
from sqlalchemy import Column, Integer, String

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("game", Column("winning_score", Integer))
    op.add_column("game", Column("stars", Integer))
    # Every earlier game asked for 31, unless it was played for the expansion victory, which asks for no score.
    op.execute(
        "UPDATE game SET winning_score = 31 WHERE score IS NOT NULL"
        " AND 'expansion_victory' NOT IN (SELECT value FROM json_each(options, '$.modules'))"
    )
    op.add_column("game", Column("new_land", String))
