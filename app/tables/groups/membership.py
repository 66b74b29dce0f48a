"""Who belongs to a group, and what its founder may change. Each function returns the changed group, or raises."""

import time
from dataclasses import replace

from app.store.records import Group, Member
from app.tables.errors import Problem, TableError
from app.tables.tokens import new_key
from app.tables.validation import clean_name

MOST_MEMBERS = 24


def new_group(name: str, founder: str, invited: frozenset[str], password_proof: str | None) -> Group:
    group = Group(new_key(), clean_name(name), new_key(), founder, (), invited, password_proof)
    return _with_member(group, founder)


def as_member(group: Group | None, player_id: str | None) -> Group:
    """A stranger gets the same refusal as if there were no such group."""
    if group is None or player_id not in group.players:
        raise TableError(Problem.NO_SUCH_GROUP)
    return group


def member_with_id(group: Group, member_id: str) -> Member:
    for member in group.members:
        if member.id == member_id:
            return member
    raise TableError(Problem.NO_SUCH_MEMBER)


def join(group: Group, player_id: str, link: str) -> Group:
    if link != group.link:
        raise TableError(Problem.GROUP_LINK_VOID)
    return _with_member(group, player_id)


def answer_invitation(group: Group, player_id: str, joins: bool) -> Group:
    """An answer that is sent twice changes nothing the second time."""
    if player_id not in group.invited:
        if joins and player_id not in group.players:
            raise TableError(Problem.GROUP_LINK_VOID)
        return group
    return _with_member(group, player_id) if joins else replace(group, invited=group.invited - {player_id})


def _with_member(group: Group, player_id: str) -> Group:
    if player_id in group.players:
        return group
    if len(group.members) >= MOST_MEMBERS:
        raise TableError(Problem.GROUP_FULL, limit=MOST_MEMBERS)
    member = Member(new_key(), player_id, time.time())
    return replace(group, members=(*group.members, member), invited=group.invited - {player_id})


def leave(group: Group, player_id: str) -> Group:
    """A founder who leaves hands the role to the member who joined first. The last member leaves an empty group."""
    members = tuple(member for member in as_member(group, player_id).members if member.player != player_id)
    founder = members[0].player if members and group.founder == player_id else group.founder
    return replace(group, members=members, founder=founder, invited=group.invited - {player_id})


def _as_founder(group: Group, player_id: str) -> Group:
    if as_member(group, player_id).founder != player_id:
        raise TableError(Problem.FOUNDER_ONLY)
    return group


def rename(group: Group, player_id: str, name: str) -> Group:
    return replace(_as_founder(group, player_id), name=clean_name(name))


def hand_on(group: Group, player_id: str, member_id: str) -> Group:
    return replace(group, founder=member_with_id(_as_founder(group, player_id), member_id).player)


def renew_link(group: Group, player_id: str) -> Group:
    """The invitations at a table end with the old link."""
    return replace(_as_founder(group, player_id), link=new_key(), invited=frozenset())


def remove(group: Group, player_id: str, member_id: str) -> Group:
    """The link is renewed, because the removed member could otherwise come straight back."""
    renewed = renew_link(group, player_id)
    return leave(renewed, member_with_id(group, member_id).player)
