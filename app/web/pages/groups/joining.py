"""Founding a group, and joining one. Opening a group's link changes nothing: chat apps fetch links for a preview."""

from functools import partial

from fastapi import Request, Response
from fastapi.responses import RedirectResponse

from app.store.records import Group
from app.tables.errors import Problem, TableError
from app.tables.groups import membership
from app.tables.groups.changes import change_group, found_at_table
from app.tables.players.colours import COLOURS
from app.tables.room import Room
from app.tables.tokens import Visitor, key_in
from app.tables.validation import clean_name
from app.web.dependencies import CurrentRoom, CurrentVisitor, rate_limits_of, registry_of, with_device_cookie
from app.web.pages.forms import outcome_of
from app.web.pages.groups.access import to_group
from app.web.pages.players import player_id_of, player_of, remember, remember_at
from app.web.pages.responses import READ, Switch, Text, done
from app.web.password import admit, has_password, is_locked, proof_for_groups
from app.web.rate_limits import Rate
from app.web.routing import page_router
from app.web.urls import url
from app.web.views.groups.pages import FoundingTable, JoinGroupPage, NewGroupPage

router = page_router()


async def _own_name(request: Request, visitor: Visitor, typed: str) -> str:
    """A player who has a name is not asked for one."""
    return (await player_of(request, visitor)).name or clean_name(typed)


async def _new_group_page(
    request: Request,
    visitor: Visitor,
    room: Room | None,
    group_name: str = "",
    name: str = "",
    error: TableError | None = None,
) -> Response:
    status, problem = outcome_of(error)
    table = FoundingTable(url(f"/g/{room.table.details.id}"), room.table.details.city) if room else None
    shown = NewGroupPage(
        action=f"{table.game_url}/group" if table else url("/groups"),
        table=table,
        group_name=group_name,
        name=None if (await player_of(request, visitor)).name else name,
        locked=is_locked(request),
        problem=problem,
    )
    return with_device_cookie(request, shown.response(status))


async def _found(request: Request, visitor: Visitor, room: Room | None, group_name: str, name: str) -> Response:
    registry, proof = registry_of(request), proof_for_groups(request) if has_password(request) else None
    try:
        admit(request, Rate.GAMES)
        founder, own_name = player_id_of(request, visitor), await _own_name(request, visitor, name)
        if room:
            group = await found_at_table(registry, room, visitor, founder, group_name, proof)
        else:
            group = await registry.groups.add(membership.new_group(group_name, founder, frozenset(), proof))
    except TableError as error:
        return await _new_group_page(request, visitor, room, group_name, name, error)
    if founder not in group.players:
        # Another player at the table was quicker, and this one is invited to that group.
        return RedirectResponse(url(f"/group/{group.link}"), 303)
    await remember(request, visitor, own_name)
    return to_group(group)


@router.api_route("/groups", methods=READ)
async def new_group_page(request: Request, visitor: CurrentVisitor) -> Response:
    return await _new_group_page(request, visitor, None)


@router.post("/groups")
async def found_group(request: Request, visitor: CurrentVisitor, group_name: Text = "", name: Text = "") -> Response:
    return await _found(request, visitor, None, group_name, name)


@router.api_route("/g/{id}/group", methods=READ)
async def new_group_page_of_a_table(request: Request, room: CurrentRoom, visitor: CurrentVisitor) -> Response:
    table = room.table
    own_seat = table.seats[min(table.seated(visitor))]
    if (group := table.stored.group) and visitor.player in group.players:
        return to_group(group)
    return await _new_group_page(request, visitor, room, name=own_seat.name)


@router.post("/g/{id}/group")
async def make_table_a_group(
    request: Request, room: CurrentRoom, visitor: CurrentVisitor, group_name: Text = "", name: Text = ""
) -> Response:
    room.table.seated(visitor)
    return await _found(request, visitor, room, group_name, name)


@router.post("/g/{id}/group/answer")
async def answer_invitation(request: Request, room: CurrentRoom, visitor: CurrentVisitor, agree: Switch) -> Response:
    """Whoever is not invited gets the same answer at a table that has a group as at one that has none."""
    seat, player_id = min(room.table.seated(visitor)), player_id_of(request, visitor)
    if group := room.table.stored.group:
        answer = partial(membership.answer_invitation, player_id=player_id, joins=agree)
        await change_group(registry_of(request), group.id, answer)
        if agree:
            await remember_at(request, visitor, room, seat)
    elif agree:
        raise TableError(Problem.GROUP_LINK_VOID)
    return done()


async def _group_with_link(request: Request, text: str) -> Group:
    group = await registry_of(request).groups.with_link(key_in(text) or "")
    # This comes after the look-up and also refuses a right key, so that guesses which are sent at once gain nothing.
    rate_limits_of(request).spend(request.scope, Rate.WRONG_GROUP_LINKS, 0 if group else 1)
    if group is None:
        raise TableError(Problem.GROUP_LINK_VOID)
    return group


async def _join_page(
    request: Request, visitor: Visitor, group: Group, typed: str = "", error: TableError | None = None
) -> Response:
    (status, problem), known = outcome_of(error), (await player_of(request, visitor)).name
    shown = JoinGroupPage(url(f"/group/{group.link}"), group.name, known or typed, known is None, problem)
    return with_device_cookie(request, shown.response(status))


@router.api_route("/group/{text:path}", methods=READ)
async def group_link(request: Request, visitor: CurrentVisitor, text: str) -> Response:
    group = await _group_with_link(request, text)
    return to_group(group) if visitor.player in group.players else await _join_page(request, visitor, group)


@router.post("/group/{key}")
async def join_group(request: Request, visitor: CurrentVisitor, key: str, name: Text = "") -> Response:
    group = await _group_with_link(request, key)
    try:
        rate_limits_of(request).spend(request.scope, Rate.GROUP_CHANGES)
        player_id, own_name = player_id_of(request, visitor), await _own_name(request, visitor, name)
        await change_group(
            registry_of(request), group.id, partial(membership.join, player_id=player_id, link=group.link)
        )
    except TableError as error:
        return await _join_page(request, visitor, group, name, error)
    # Those who have no colour yet get them in turn, so that a new group's members differ.
    await remember(request, visitor, own_name, COLOURS[len(group.members) % len(COLOURS)])
    return to_group(group)
