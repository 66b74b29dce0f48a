"""Suggesting a move or a plan, and what becomes of a suggestion when the game moves on."""

from contextlib import suppress
from dataclasses import replace

from app.rules.moves import BigTile, Build, Choose, Develop, Draw, Move, Policy, Swap
from app.rules.plans import still_holding
from app.rules.refusals import IllegalMove
from app.rules.state import Public
from app.tables.play.playing import running
from app.tables.play.proposals import Suggestion
from app.tables.seats.permissions import Actor
from app.tables.table import Table


def suggest(actor: Actor, moves: tuple[Move, ...], version: int | None = None) -> Table:
    """Replaces the player's last suggestion. An empty list of moves withdraws it."""
    table = actor.table
    by_authors = {each.authors: each for each in table.proposals.suggestions}
    if moves:
        if version is not None:
            running(table, version)
        by_authors[actor.seats] = Suggestion(actor.seats, moves)
        by_authors[actor.seats].tiles(table.started.public)
    else:
        by_authors.pop(actor.seats, None)
    return table.with_proposals(replace(table.proposals, suggestions=tuple(by_authors.values())))


def still_open(suggestion: Suggestion, made: Move | None, public: Public) -> Suggestion | None:
    """Returns what remains of the suggestion after a move was made, or None."""
    first, *rest = suggestion.moves
    if first == made:
        suggestion = replace(suggestion, moves=tuple(rest))
    elif rest and not (public.awaits_board or public.result):
        suggestion = replace(suggestion, moves=still_holding(public, suggestion.moves).kept)
    elif isinstance(first, Draw | Develop | Swap | Choose) or not (
        rest or isinstance(first, Build | BigTile | Policy) or isinstance(made, Draw)
    ):
        # A suggested card stays for as long as it can be played. Any other suggestion was for the choice that has now
        # been made.
        return None
    with suppress(IllegalMove):
        suggestion.tiles(public)
        return suggestion if suggestion.moves else None
    return None
