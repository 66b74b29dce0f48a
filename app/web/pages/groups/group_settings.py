"""What a group's founder may change, and leaving a group."""

from collections.abc import Callable

from fastapi import Request, Response
from fastapi.responses import RedirectResponse

from app.store.records import Group
from app.tables.errors import TableError
from app.tables.groups.changes import change_group
from app.tables.groups.membership import hand_on, leave, remove, rename, renew_link
from app.web.dependencies import rate_limits_of, registry_of
from app.web.pages.forms import outcome_of
from app.web.pages.groups.access import CurrentMembership, Membership, to_group
from app.web.pages.groups.group_page import members_of
from app.web.pages.responses import READ, Text
from app.web.rate_limits import Rate
from app.web.routing import page_router
from app.web.urls import url
from app.web.views.groups.pages import GroupSettingsPage

router = page_router("/groups/{group}")


async def _settings_page(
    request: Request, membership: Membership, done: str = "", error: TableError | None = None
) -> Response:
    group, you, (status, problem) = membership.group, membership.player, outcome_of(error)
    members = await members_of(registry_of(request), group, you)
    return GroupSettingsPage(membership.address, group.name, members, group.founder == you, done, problem).response(
        status
    )


async def _change(request: Request, membership: Membership, done: str, change: Callable[[Group], Group]) -> Response:
    try:
        rate_limits_of(request).spend(request.scope, Rate.GROUP_CHANGES)
        group = await change_group(registry_of(request), membership.group.id, change, membership.player)
    except TableError as error:
        return await _settings_page(request, membership, error=error)
    if membership.player not in group.players:
        return RedirectResponse(url("/"), 303)
    return to_group(group, f"/settings?done={done}")


@router.api_route("/settings", methods=READ)
async def settings_page(request: Request, membership: CurrentMembership, done: str = "") -> Response:
    return await _settings_page(request, membership, done)


@router.post("/name")
async def rename_group(request: Request, membership: CurrentMembership, group_name: Text = "") -> Response:
    return await _change(request, membership, "renamed", lambda group: rename(group, membership.player, group_name))


@router.post("/link")
async def renew_group_link(request: Request, membership: CurrentMembership) -> Response:
    return await _change(request, membership, "renewed", lambda group: renew_link(group, membership.player))


@router.post("/founder")
async def hand_role_on(request: Request, membership: CurrentMembership, member: Text = "") -> Response:
    return await _change(request, membership, "handed_on", lambda group: hand_on(group, membership.player, member))


@router.post("/remove")
async def remove_member(request: Request, membership: CurrentMembership, member: Text = "") -> Response:
    return await _change(request, membership, "removed", lambda group: remove(group, membership.player, member))


@router.post("/leave")
async def leave_group(request: Request, membership: CurrentMembership) -> Response:
    return await _change(request, membership, "left", lambda group: leave(group, membership.player))
