"""What happens at a table, told to whatever has subscribed: sockets, bots and votes.

A change is published only once it is on the disk. A listener is called at once and must not block, so it starts a
task for anything that takes time.
"""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from app.tables.table import Table

logger = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Opened:
    """The table has come into memory, because it is new or has been read from the disk."""


@dataclass(frozen=True, slots=True)
class Changed:
    """The new lines and messages are those that `after` has and `before` has not."""

    before: Table
    after: Table


@dataclass(frozen=True, slots=True)
class AttendanceChanged:
    """A player has come online, looked away or left."""


@dataclass(frozen=True, slots=True)
class ColoursChanged:
    """A player at the table has chosen another colour."""


@dataclass(frozen=True, slots=True)
class PointersMoved:
    """A player has moved the tile that they hold, or a ping has come or gone."""


@dataclass(frozen=True, slots=True)
class DeadlinePassed:
    """The table has waited for somebody so long that the others may now do more. The table itself is unchanged."""


@dataclass(frozen=True, slots=True)
class ScreenLinkGone:
    """The table's link for a big screen has been revoked, or has moved on to the next game."""


@dataclass(frozen=True, slots=True)
class Deleted:
    """The game is no longer in the database."""


TableEvent = (
    Opened | Changed | AttendanceChanged | ColoursChanged | PointersMoved | DeadlinePassed | ScreenLinkGone | Deleted
)

Source = TypeVar("Source")


class Listeners(Generic[Source]):
    def __init__(self) -> None:
        self._listeners: list[Callable[[Source, TableEvent], None]] = []

    def __len__(self) -> int:
        return len(self._listeners)

    def subscribe(self, listener: Callable[[Source, TableEvent], None]) -> None:
        self._listeners.append(listener)

    def unsubscribe(self, listener: Callable[[Source, TableEvent], None]) -> None:
        self._listeners.remove(listener)

    def publish(self, source: Source, event: TableEvent) -> None:
        """The change has been made already, so a listener that fails stops neither the others nor the answer."""
        for listener in tuple(self._listeners):
            try:
                listener(source, event)
            except Exception:
                logger.exception("A listener failed on %s", type(event).__name__)
