"""What follows from any change to a table, whoever made it."""

from dataclasses import replace

from app.store.records import Line, LineKind, MessageKind
from app.tables.groups.belonging import with_group_checked
from app.tables.play.choices_ahead import play_chosen
from app.tables.play.proposals import NO_PROPOSALS, BotQuestion, PlayerRequest, Proposals
from app.tables.play.suggestions import still_open
from app.tables.table import Table


def with_follow_ups(before: Table, after: Table) -> Table:
    """A new line in the log may let an open request lapse, or bring the turn of a choice that was made ahead."""
    if after.seats is not before.seats:
        after = with_group_checked(after)
    if after.proposals == NO_PROPOSALS:
        return after
    if lines := after.stored.log[len(before.stored.log) :]:
        if lines[-1].move:
            after = play_chosen(after)
        return _after_line(after, lines[0])
    if isinstance(after.proposals.vote, BotQuestion) and (after.details.bots_paused or not after.bot_to_move):
        return after.with_proposals(replace(after.proposals, vote=None))
    return after


def _after_line(table: Table, line: Line) -> Table:
    """Drops the proposals that a line has made pointless. Lines that followed from it are in the log already."""
    old, last, public = table.proposals, table.stored.log[-1], table.started.public
    request = old.vote if isinstance(old.vote, PlayerRequest) else None
    if request and not _outlasts(request, line, table):
        table, request = table.with_message(MessageKind.VOTE_LAPSED, table.signature(request.proposers)), None
    if public.result:
        return table.with_proposals(NO_PROPOSALS)
    suggestions = tuple(filter(None, (still_open(each, last.move, public) for each in old.suggestions)))
    choices = old.choices if last.kind is LineKind.MOVE else {}
    return table.with_proposals(Proposals(suggestions, choices, request, earliest_deadline=old.earliest_deadline))


def _outlasts(request: PlayerRequest, line: Line, table: Table) -> bool:
    """Whoever moves instead of answering has said no.

    In a game over days, those who have agreed may take their turns meanwhile. Otherwise the day would begin again with
    each of their moves.
    """
    game = table.started
    is_possible = not game.public.result and (request.before is None or game.is_in_force(request.before))
    return table.details.over_days and line.by_seat in request.agreed and is_possible
