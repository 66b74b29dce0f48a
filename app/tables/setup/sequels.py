"""What a table plays next, as a new table with the same seats."""

from dataclasses import replace
from enum import StrEnum, auto

from app.rules.results import Reason
from app.store.records import MessageKind, Seat
from app.tables.errors import Problem, TableError
from app.tables.groups.belonging import has_member_seated
from app.tables.seats.ownership import owners_in_next_game
from app.tables.setup.board_layout import layout_problem
from app.tables.setup.create import challenge_to, new_table, next_commission, next_level, next_scenario, same_deal
from app.tables.setup.option_checks import with_commission, with_option
from app.tables.table import Table
from app.tables.tokens import new_key
from app.tables.transfer.branches import copy_up_to


class Sequel(StrEnum):
    AGAIN = auto()
    ONWARD = auto()
    NEXT_LEVEL = auto()
    SAME_DEAL = auto()
    # An abandoned game goes on from where it was given up.
    RESUME = auto()


NEW_DEALS = (Sequel.AGAIN, Sequel.ONWARD, Sequel.NEXT_LEVEL)


def _new_deal(table: Table, city: str, sequel: Sequel) -> Table:
    """Keeps the options, except those that belong to another scenario or no longer suit today's pack."""
    options, pack_text = table.options, table.stored.pack_text if table.details.own_pack else None
    fresh = new_table(table.typed_names, city, pack_text=pack_text)
    onward = sequel is Sequel.ONWARD
    if table.commission:
        return with_commission(fresh, ((onward and next_commission(table)) or table.commission).id)
    if sequel is Sequel.NEXT_LEVEL and (level := next_level(table)):
        options = replace(options, level=level.stage)
    if onward and (following := next_scenario(table)):
        options = replace(options, scenario=following[0], money=None)
    fresh = with_option(fresh, "scenario", options.scenario)
    if not fresh.scenario.free:
        options = replace(options, specials=None, layout=None)
    elif options.layout and layout_problem(fresh.pack, options.layout, options.land):
        options = replace(options, layout=None)
    return fresh.with_options(options)


def _resumed(table: Table) -> Table:
    if table.finished.reason is not Reason.ABANDONED:
        raise TableError(Problem.NOT_ABANDONED)
    old = table.details
    fresh = copy_up_to(table, len(table.started.in_force) - 1, same_deal(table, table.typed_names, old.city, None))
    return fresh.with_details(
        replace(
            fresh.details,
            tutorial=old.tutorial,
            to_beat=old.to_beat,
            resumed_from=old.id,
            bots_paused=old.bots_paused,
            practice=old.practice,
        )
    )


def sequel_to(table: Table, sequel: Sequel, city: str, signature: str) -> Table:
    """Returns the next table.

    That is a lobby, in which a player gets back a seat that they had lent to a bot, or else the resumed game, with
    every seat as it was.
    """
    resumes = sequel is Sequel.RESUME
    if resumes:
        fresh = _resumed(table)
    elif sequel is Sequel.SAME_DEAL:
        fresh = challenge_to(table, table.typed_names, city, None)
    else:
        fresh = _new_deal(table, city, sequel)
    seats = [
        Seat(new_key(), it.name, it.holders, it.host, bot=it.bot if resumes else it.is_bots_own, follows=it.id)
        for it in table.seats
    ]
    seats = [replace(new, owners=owners_in_next_game(it)) for new, it in zip(seats, table.seats, strict=True)]
    old = table.details
    details = replace(
        fresh.details,
        over_days=old.over_days,
        play_for_absent=old.play_for_absent,
        hints_allowed=old.hints_allowed,
        token_hash=old.token_hash,
    )
    if has_member_seated(table):
        details = replace(details, group_id=old.group_id)
    said = MessageKind.RESUMED if resumes else MessageKind.REMATCH
    return fresh.with_details(details).with_seats(seats).with_message(said, signature, old.city)


def serves_as(made: Table, sequel: Sequel, before: Table) -> bool:
    """Tells whether the existing next game is what was asked for, so that no further game is made."""
    if sequel in NEW_DEALS:
        return True
    is_open = made.details.deal == before.details.deal and not made.stored.result
    return is_open and (sequel is Sequel.SAME_DEAL or made.game is not None)
