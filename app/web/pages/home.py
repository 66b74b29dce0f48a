"""The home page: what to play next, a new game, and the games that this player has been in."""

from typing import Annotated

from fastapi import Form, Request, Response
from fastapi.responses import RedirectResponse

from app.packs.reading import standard_pack
from app.tables.errors import TableError
from app.tables.play.tutorial import tutorial_for
from app.tables.progress import Progress
from app.tables.registry import Registry
from app.tables.tokens import Visitor, key_in
from app.web.city_names import city_name
from app.web.dependencies import CurrentVisitor, registry_of, with_device_cookie
from app.web.language import _
from app.web.pages.forms import outcome_of
from app.web.pages.groups.group_page import groups_of
from app.web.pages.new_game import fresh_form, progress_of, start_game
from app.web.pages.new_tables import open_table
from app.web.pages.own_games import Skip, own_games
from app.web.pages.responses import READ, Text
from app.web.password import is_locked
from app.web.routing import page_router
from app.web.urls import url
from app.web.views.groups.pages import GroupListing
from app.web.views.setup.home import HomePage, Offers, offers_of
from app.web.views.setup.journey import journey_of
from app.web.views.setup.new_game import NewGameForm

router = page_router()


async def _offers_to_a_member(registry: Registry, player_id: str, groups: list[GroupListing]) -> Offers:
    """They are those of the group that has started a game last."""
    newest = {each.id: game.created_at for each in groups if (game := await registry.groups.newest_game(each.id))}
    group = max(groups, key=lambda each: newest.get(each.id, 0))
    progress = Progress.of(win.game for win in await registry.groups.wins(group.id))
    on = [game.options for game in await registry.groups.unfinished_games(group.id) if player_id in game.players]
    return offers_of(journey_of(standard_pack(), progress), on, group)


async def _home(
    request: Request,
    visitor: Visitor,
    form: NewGameForm,
    error: TableError | None = None,
    skip: int = 0,
    done: str = "",
) -> Response:
    status, problem = outcome_of(error)
    pack, progress = standard_pack(), await progress_of(request, visitor)
    games, groups = await own_games(request, visitor, skip), await groups_of(request, visitor)
    registry, journey, locked = registry_of(request), journey_of(pack, progress), is_locked(request)
    if visitor.player and groups:
        offers = await _offers_to_a_member(registry, visitor.player, groups)
    else:
        offers = Offers() if locked else offers_of(journey, games.on)
    shown = HomePage(
        form=form,
        pack=pack,
        games=games,
        groups=groups,
        group_notices=await registry.groups.notices_for(visitor.player) if visitor.player else [],
        offers=offers,
        journey=journey,
        ladders={id: progress.ladder(id) for id in pack.scenarios},
        locked=locked,
        done=done,
        problem=problem,
    )
    return with_device_cookie(request, shown.response(status))


@router.api_route("/", methods=READ)
async def home(request: Request, visitor: CurrentVisitor, skip: Skip = 0, done: str = "") -> Response:
    return await _home(request, visitor, await fresh_form(request, visitor), skip=skip, done=done)


@router.post("/")
async def new_game(request: Request, visitor: CurrentVisitor, form: Annotated[NewGameForm, Form()]) -> Response:
    try:
        return await start_game(request, form, form.options)
    except TableError as error:
        return await _home(request, visitor, form, error)


@router.post("/tutorial")
async def start_tutorial(request: Request) -> Response:
    return await open_table(request, lambda player_id: tutorial_for(player_id, _("Builder"), city_name()))


@router.post("/group-notices/dismiss")
async def dismiss_group_notice(request: Request, visitor: CurrentVisitor, about: Text = "") -> Response:
    if visitor.player:
        await registry_of(request).groups.dismiss_notice(visitor.player, key_in(about) or "")
    return RedirectResponse(url("/"), 303)
