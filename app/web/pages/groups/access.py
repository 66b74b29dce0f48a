"""Who may see a group, and when its members need no password."""

import hmac
from typing import Annotated, NamedTuple

from fastapi import Depends, Request, Response
from fastapi.responses import RedirectResponse

from app.store.records import Group
from app.tables.errors import Problem, TableError
from app.tables.tokens import Visitor, key_in
from app.web.dependencies import CurrentVisitor, rate_limits_of, registry_of
from app.web.password import admit, has_password, is_locked, proof_for_groups
from app.web.rate_limits import Rate
from app.web.urls import url


class Membership(NamedTuple):
    group: Group
    player: str
    visitor: Visitor

    @property
    def address(self) -> str:
        return address_of(self.group)


def address_of(group: Group) -> str:
    return url(f"/groups/{group.id}")


def to_group(group: Group, path: str = "") -> Response:
    return RedirectResponse(address_of(group) + path, 303)


async def membership_of(request: Request, visitor: CurrentVisitor, group: str) -> Membership:
    if visitor.player is None:
        raise TableError(Problem.NO_SUCH_GROUP)
    return Membership(
        await registry_of(request).groups.for_member(key_in(group) or "", visitor.player), visitor.player, visitor
    )


CurrentMembership = Annotated[Membership, Depends(membership_of)]


def knows_password(request: Request, group: Group) -> bool:
    """Tells whether a member has given the password that the server has now."""
    return not has_password(request) or hmac.compare_digest(group.password_proof or "", proof_for_groups(request))


def is_locked_for(request: Request, group: Group) -> bool:
    return is_locked(request) and not knows_password(request, group)


async def is_admitted_as_member(request: Request, visitor: Visitor, group_id: str | None) -> bool:
    """Tells whether the visitor may make this group's games. One who has the new password admits the group."""
    groups = registry_of(request).groups
    group = await groups.get(group_id) if group_id and visitor.token is None else None
    if group is None or visitor.player is None or visitor.player not in group.players or is_locked_for(request, group):
        return False
    if not knows_password(request, group):
        await groups.save_password_proof(visitor.player, proof_for_groups(request))
    return True


def admit_game(request: Request, as_member: bool) -> None:
    """A member's game counts toward the rate like any other."""
    if as_member:
        rate_limits_of(request).spend(request.scope, Rate.GAMES)
    else:
        admit(request, Rate.GAMES)
