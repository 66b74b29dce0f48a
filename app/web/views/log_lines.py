"""The lines of the log, alone and mixed with the chat."""

from collections.abc import Sequence
from heapq import merge
from typing import NamedTuple

from app.store.records import Message
from app.tables.play.history import Entry

# How many lines of log and chat the table shows. The log's own page has them all.
FEED_LENGTH = 24


class LogLine(NamedTuple):
    entry: Entry
    taken_back: bool


def last_lines(entries: Sequence[Entry], in_force: Sequence[Entry], count: int) -> list[LogLine]:
    standing = {entry.line.version for entry in in_force[-count:]}
    return [LogLine(entry, bool(entry.events) and entry.line.version not in standing) for entry in entries[-count:]]


def in_order(lines: list[LogLine], messages: Sequence[Message]) -> list[LogLine | Message]:
    """Each kind keeps its own order, even where the server's clock was set back."""
    kinds: list[Sequence[LogLine | Message]] = [lines, messages]
    return list(merge(*kinds, key=_time_of))


def _time_of(item: LogLine | Message) -> float:
    return item.at if isinstance(item, Message) else item.entry.line.at


def latest_items(
    entries: Sequence[Entry], in_force: Sequence[Entry], messages: Sequence[Message]
) -> list[LogLine | Message]:
    """The latest moves and messages, oldest first."""
    return in_order(last_lines(entries, in_force, FEED_LENGTH), messages[-FEED_LENGTH:])
