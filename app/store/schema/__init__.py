"""The database's tables. A change here needs a migration; a test compares the two.

Times are seconds since 1970, UTC. Of the secrets that let someone act, only hashes are stored.
"""

from sqlmodel import SQLModel

from app.store.schema import alerts, drafts, games, groups, lists, operator, players, slow_play

__all__ = ["METADATA", "alerts", "drafts", "games", "groups", "lists", "operator", "players", "slow_play"]

# It knows all tables, because the modules that define them are imported above.
METADATA = SQLModel.metadata
