"""Whether a table belongs to its group."""

from dataclasses import replace

from app.tables.table import Table


def has_member_seated(table: Table) -> bool:
    group = table.stored.group
    return group is not None and any(seat.holders.intersection(group.players) for seat in table.seats)


def with_group_checked(table: Table) -> Table:
    """A game that is not over leaves its group when no member holds a seat in it. Outsiders earn a group nothing."""
    if table.stored.group is None or table.stored.result or has_member_seated(table):
        return table
    return replace(table, stored=replace(table.stored, details=replace(table.details, group_id=None), group=None))
