"""What happened while a player was away, as the steps of a replay on the table's own map.

It needs no earlier positions. Tiles and boards are only ever added, so a step names how many of them there were, and
the script hides the rest.
"""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate, dropwhile
from typing import NamedTuple

from app.rules.events import Built, Developed, Scored
from app.rules.moves import Draw, Swap
from app.store.records import LineKind, Message, MessageKind
from app.store.seen_marks import Seen
from app.tables.play.history import BACKWARDS, Entry, Game
from app.tables.seen import is_made_in_person
from app.tables.table import Table
from app.tables.tokens import Seats
from app.web.views.inputs import TemplateInput
from app.web.views.log_lines import LogLine, in_order
from app.web.views.table.beats import Figures, scoring_beats
from app.web.views.table.management import figures_of
from app.web.views.table.moments import Scoring

# Only the latest steps are replayed. The whole log has the others.
MOST_STEPS = 60


class MissedStep(NamedTuple):
    """A turn with its draw, a round of swaps, a rewind, or one message."""

    lines: list[LogLine | Message]
    # The city and the figures after the step.
    tiles: int
    boards: int
    figures: Figures
    # How many of those tiles and boards the step has added.
    built: int
    turned: int
    scoring: Scoring | None


@dataclass(frozen=True)
class Missed(TemplateInput):
    template = "table/missed.html"
    names: tuple[str, ...]
    # The replay starts from here. It may be later than what the page asked for, if another device has seen more.
    seen: Seen
    steps: list[MissedStep]
    # The number of steps that are no messages, and the seconds since the first of them.
    moves: int
    age: int
    is_cut_short: bool
    # The boards that are turned over during the replay, by their place among all that were.
    boards: dict[int, Developed]
    is_over: bool


def _missed_entries(game: Game, since: int) -> Iterator[Entry]:
    """A move that was made and undone meanwhile is left out, and so is its undo. A vote to go back is always told."""
    in_force = {entry.line.version for entry in game.in_force}
    # `head` is the last move that stood when the player last looked.
    head = 0
    if since:
        last = game.entries[since - 1].line
        head = last.parent if last.kind in BACKWARDS else last.version
    for entry in game.entries[since:]:
        line = entry.line
        if line.version in in_force:
            yield entry
        elif line.kind in BACKWARDS and (line.consent or line.kind is LineKind.REWIND or line.parent < head):
            head = min(head, line.parent)
            yield entry


def _missed_messages(table: Table, seen: Seen, mine: Seats) -> list[Message]:
    """Chat is missed until it has been read. Most notices are missed only if they came after the last move seen."""
    since = table.stored.log[seen.version - 1].at if seen.version else table.details.started_at or 0
    own = table.signature(mine)
    unread = (message for message in table.stored.messages if message.number > seen.message)
    news = (message for message in unread if message.kind is MessageKind.CHAT or message.author != own)
    return [message for message in news if message.must_be_read or message.at > since]


def _continues(earlier: LogLine | Message, item: LogLine | Message) -> bool:
    if isinstance(earlier, Message) or isinstance(item, Message):
        return False
    before, line = earlier.entry.line, item.entry.line
    if isinstance(line.move, Swap):
        return isinstance(before.move, Swap)
    return isinstance(line.move, Draw) and before.move is not None and before.seat == line.seat


def _grouped(items: list[LogLine | Message]) -> list[list[LogLine | Message]]:
    groups: list[list[LogLine | Message]] = []
    for item in items:
        if groups and _continues(groups[-1][-1], item):
            groups[-1].append(item)
        else:
            groups.append([item])
    return groups


def _running_count(game: Game, kind: type, at_first: int) -> list[int]:
    """The number of such events after each number of moves in force."""
    counts = (sum(isinstance(event, kind) for event in entry.events) for entry in game.in_force)
    return list(accumulate(counts, initial=at_first))


def _scoring_of(game: Game, first: int, last: int) -> Scoring | None:
    """The last scoring is left to the ending, which plays it too."""
    for index in range(first, min(last, len(game.in_force) - bool(game.public.result))):
        for event in game.in_force[index].events:
            if isinstance(event, Scored):
                return Scoring(event, scoring_beats(event, game.totals[index], game.totals[index + 1], game.public))
    return None


def missed_since(table: Table, seen: Seen, mine: Seats, now: float) -> Missed:
    game = table.started
    seen = seen._replace(version=min(seen.version, game.version))
    lines = [LogLine(entry, taken_back=False) for entry in _missed_entries(game, seen.version)]
    groups = _grouped(in_order(lines, _missed_messages(table, seen, mine))) if lines else []
    versions = [entry.line.version for entry in game.in_force]
    tiles, boards = _running_count(game, Built, len(game.start.public.city.tiles)), _running_count(game, Developed, 0)
    steps, made = [], bisect_right(versions, seen.version)
    for number, items in enumerate(groups):
        before = made
        if isinstance(last := items[-1], LogLine):
            made = bisect_right(versions, last.entry.line.version)
        if number >= len(groups) - MOST_STEPS:
            after = tiles[made], boards[made], figures_of(*game.totals[made])
            added = tiles[made] - tiles[before], boards[made] - boards[before]
            steps.append(MissedStep(items, *after, *added, _scoring_of(game, before, made)))
    turned = [event for entry in game.in_force for event in entry.events if isinstance(event, Developed)]
    first_board = steps[0].boards - steps[0].turned if steps else len(turned)
    return Missed(
        names=table.names,
        seen=seen,
        steps=steps,
        moves=sum(isinstance(items[0], LogLine) for items in groups),
        age=int(now - lines[0].entry.line.at) if lines else 0,
        is_cut_short=len(groups) > MOST_STEPS,
        boards=dict(enumerate(turned[first_board:], start=first_board)),
        is_over=game.public.result is not None,
    )


def last_absence(table: Table, mine: Seats) -> Seen:
    """Returns the point from which the others last moved without these seats. Without seats, it is the game's start."""
    earlier = dropwhile(lambda line: line.by_seat in mine and not line.by_bot, reversed(table.stored.log))
    own = (line for line in earlier if is_made_in_person(line, mine))
    if (line := next(own, None)) is None:
        return Seen()
    return Seen(line.version, max((each.number for each in table.stored.messages if each.at <= line.at), default=0))
