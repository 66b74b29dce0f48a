"""What follows from any change to a table, whoever made it."""

from dataclasses import replace

from app.store.records import LineKind, MessageKind
from app.tables.play.live_state import NOTHING_SAID, BotQuestion, LiveState, PlayerRequest
from app.tables.play.suggestions import still_open
from app.tables.play.swaps import play_chosen_swaps
from app.tables.table import Table


def with_follow_ups(before: Table, after: Table) -> Table:
    """A new line in the log lets an open request lapse, and may bring the turn of a swap that was chosen ahead."""
    if after.live == NOTHING_SAID:
        return after
    if len(after.stored.log) > len(before.stored.log):
        if isinstance(request := after.live.vote, PlayerRequest):
            after = after.with_message(MessageKind.VOTE_LAPSED, after.signature(request.proposers))
        if after.stored.log[-1].move:
            after = play_chosen_swaps(after)
    return with_live_state_updated(before, after)


def with_live_state_updated(before: Table, after: Table) -> Table:
    """Drops the suggestions, the hint and the vote that the change has made pointless."""
    live = after.live
    if len(after.stored.log) != len(before.stored.log) and after.stored.log:
        last, public = after.stored.log[-1], after.started.public
        kept = (still_open(each, last.move, public) for each in live.suggestions)
        return after.with_live(LiveState(tuple(filter(None, kept)), live.swaps if last.kind is LineKind.MOVE else {}))
    if isinstance(live.vote, BotQuestion) and (after.details.bots_paused or not after.bot_to_move):
        return after.with_live(replace(live, vote=None))
    return after
