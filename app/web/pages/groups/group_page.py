"""A group's page, which keeps itself current, and the pictures of its gallery."""

from typing import Annotated

from cachetools import LRUCache
from fastapi import HTTPException, Query, Request, Response

from app.packs.reading import standard_pack
from app.store.records import Group
from app.tables.errors import TableError
from app.tables.groups.next_game import usual_line_up
from app.tables.progress import Progress
from app.tables.registry import Registry
from app.tables.tokens import Visitor
from app.web.dependencies import registry_of, with_device_cookie
from app.web.language import language
from app.web.pages.forms import outcome_of
from app.web.pages.groups.access import CurrentMembership, Membership, address_of, is_locked_for
from app.web.pages.responses import READ, done
from app.web.routing import page_router
from app.web.templating import fingerprint
from app.web.views.game_rows import game_row
from app.web.views.groups.city_picture import city_picture
from app.web.views.groups.members import LineUp, MemberView, Whereabouts, member_views
from app.web.views.groups.pages import Gallery, GroupListing, GroupNow, GroupPage
from app.web.views.groups.records import ladders_of, records_of
from app.web.views.setup.journey import journey_of
from app.web.views.table_view import viewer_of

router = page_router("/groups/{group}")

CITIES_ON_A_PAGE = 12
PICTURE_BYTES_KEPT = 16 * 2**20
# A finished game never changes, so only a new release's art can outdate its picture.
PICTURE_SECONDS = 30 * 24 * 3600

PageNumber = Annotated[int, Query(ge=1, lt=2**24)]

# The pictures by the game's id and the language's code.
_pictures: LRUCache[tuple[str, str], bytes] = LRUCache(PICTURE_BYTES_KEPT, getsizeof=len)


def _whereabouts(registry: Registry, group: Group) -> dict[str, Whereabouts]:
    found = {each: Whereabouts(is_on_page=True) for each in group.players if registry.groups.is_on_page(group.id, each)}
    for room in registry.rooms_of_group(group.id):
        at_table = Whereabouts(game_id=room.table.details.id, city=room.table.details.city)
        found |= dict.fromkeys(room.presence.players_here(), at_table)
    return found


async def members_of(registry: Registry, group: Group, you: str) -> list[MemberView]:
    return member_views(group, you, await registry.players.get_all(group.players), _whereabouts(registry, group))


async def groups_of(request: Request, visitor: Visitor) -> list[GroupListing]:
    registry, you = registry_of(request), visitor.player
    if you is None:
        return []
    groups = await registry.groups.of_player(you)
    return [
        GroupListing(group.id, address_of(group), group.name, await members_of(registry, group, you))
        for group in groups
    ]


async def line_up_of(request: Request, membership: Membership) -> LineUp:
    registry, group, you = registry_of(request), membership.group, membership.player
    last = await registry.groups.newest_game(group.id)
    players = usual_line_up(group, you, last)
    return LineUp(
        address=membership.address,
        group_name=group.name,
        members=await members_of(registry, group, you),
        chosen=[member.id for member in group.members if member.player in players],
        over_days=last is not None and last.over_days,
        known_until=last.created_at if last else 0,
    )


async def _now(request: Request, membership: Membership) -> GroupNow:
    registry, group, you = registry_of(request), membership.group, membership.player
    registry.groups.note_on_page(group.id, you)
    games, address = await registry.groups.unfinished_games(group.id), viewer_of(request, membership.visitor).address
    return GroupNow(
        name=group.name,
        link=f"{address.base}/group/{group.link}" if address.base else None,
        reach=address.reach,
        line_up=await line_up_of(request, membership),
        games=[game_row(each) for each in await registry.lists.rows(you, [game.id for game in games])],
        playing=[game.options.commission for game in games if game.options.commission and you in game.players],
        city_count=await registry.groups.city_count(group.id),
        locked=is_locked_for(request, group),
    )


async def group_page(
    request: Request, membership: Membership, page: int = 1, error: TableError | None = None
) -> Response:
    groups, group_id, pack = registry_of(request).groups, membership.group.id, standard_pack()
    status, problem = outcome_of(error)
    now, wins = await _now(request, membership), await groups.wins(group_id)
    progress = Progress.of(win.game for win in wins)
    # Games may have been deleted since the link to this page of the gallery was made.
    page = min(page, max(0, now.city_count - 1) // CITIES_ON_A_PAGE + 1)
    cities = await groups.cities(group_id, (page - 1) * CITIES_ON_A_PAGE, CITIES_ON_A_PAGE)
    shown = GroupPage(
        address=membership.address,
        seen=fingerprint(repr(now)),
        now=now,
        pack=pack,
        journey=journey_of(pack, progress),
        ladders=ladders_of(pack, progress),
        records=records_of(pack, progress, wins),
        gallery=Gallery(cities, page, has_older=now.city_count > page * CITIES_ON_A_PAGE),
        problem=problem,
    )
    return with_device_cookie(request, shown.response(status))


@router.api_route("", methods=READ)
async def show_group(request: Request, membership: CurrentMembership, page: PageNumber = 1) -> Response:
    return await group_page(request, membership, page)


@router.get("/changes")
async def changes(request: Request, membership: CurrentMembership, seen: str = "", page: PageNumber = 1) -> Response:
    """Answers with the whole page, but only if it differs from the one that was `seen`."""
    if fingerprint(repr(await _now(request, membership))) == seen:
        return done()
    return await group_page(request, membership, page)


@router.api_route("/cities/{id}.svg", methods=READ)
async def picture_of_a_city(request: Request, membership: CurrentMembership, id: str) -> Response:
    groups, key = registry_of(request).groups, (id, language.get().code)
    if not await groups.has_city(membership.group.id, id):
        raise HTTPException(404)
    if (picture := _pictures.get(key)) is None:
        picture = _pictures[key] = city_picture(await groups.replayed(id)).html().encode()
    headers = {
        "Cache-Control": f"private, max-age={PICTURE_SECONDS}",
        "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'",
    }
    return Response(picture, media_type="image/svg+xml", headers=headers)
