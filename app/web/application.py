"""The ASGI application, put together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from importlib.metadata import version

from fastapi import FastAPI
from sqlalchemy import Engine

from app.settings import Settings
from app.store.database import key_of
from app.store.games import Store
from app.tables.registry import Registry
from app.tables.scheduled_jobs import maintain
from app.web.api import routes
from app.web.assets import Assets
from app.web.errors import explain_errors
from app.web.gc_schedule import keep_collecting
from app.web.language import LANGUAGES, Language
from app.web.middleware import Middleware
from app.web.network_addresses import own_address
from app.web.pages import (
    actions,
    alerts,
    big_screen,
    catching_up,
    devices,
    files,
    home,
    installed_app,
    journey,
    links,
    lobby,
    looking_back,
    manual,
    operator,
    operator_links,
    own_games,
    payoffs,
    players,
    screen_links,
    seats,
    table,
    unlock,
    websocket,
    workshop,
)
from app.web.pages.groups import group_games, group_page, group_settings, joining
from app.web.rate_limits import RateLimits
from app.web.routing import no_route
from app.web.templating import assets_path
from app.web.wording.alerts import alert_text_in

# Routes are tried in this order, so the one for a move comes first.
PAGES = [
    each.router
    for each in (
        actions,
        websocket,
        table,
        payoffs,
        catching_up,
        seats,
        lobby,
        looking_back,
        files,
        links,
        screen_links,
        big_screen,
        manual,
        alerts,
        installed_app,
        unlock,
        operator_links,
        operator,
        home,
        own_games,
        journey,
        joining,
        group_page,
        group_games,
        group_settings,
        players,
        devices,
    )
] + workshop.ROUTERS


def create_app(settings: Settings, engine: Engine, offered: dict[str, Language] | None = None) -> FastAPI:
    registry = Registry(Store(engine), settings)
    registry.add_alerts(settings, alert_text_in, partial(own_address, settings))
    rates = RateLimits(settings.rate_limit)

    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[None]:
        await registry.alerts.start()
        tasks = [asyncio.create_task(each) for each in (maintain(registry), registry.alerts.run(), keep_collecting())]
        yield
        for task in tasks:
            task.cancel()
        await registry.trials.close()
        await registry.seen.write()
        await registry.alerts.close()
        registry.close()

    app = FastAPI(
        title="Skyline Table",
        version=version("skyline-table"),
        lifespan=lifespan,
        servers=[{"url": settings.prefix}] if settings.prefix else None,
        # FastAPI's own documentation pages load their scripts from another host.
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        # Addresses hold secrets, so none is traced.
        telemetry={"tracing": False, "metrics": False, "logs": False},
        separate_input_output_schemas=False,
    )
    app.state.registry, app.state.settings, app.state.rates = registry, settings, rates
    app.state.key = key_of(settings.data_dir) if settings.password else b""
    # Moves and static files are most of all requests, so they are not matched against every page first.
    moves, *other_pages = PAGES
    app.include_router(moves, include_in_schema=False)
    app.include_router(routes.router)
    app.mount(assets_path(), Assets())
    for router in other_pages:
        app.include_router(router, include_in_schema=False)
    app.router.default = no_route
    explain_errors(app)
    app.add_middleware(Middleware, path_prefix=settings.prefix, languages=offered or LANGUAGES)
    return app
