"""The ASGI application, put together."""

import asyncio
import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.staticfiles import StaticFiles
from sqlalchemy import Engine
from starlette.types import ASGIApp, Receive, Scope, Send

from app.settings import Settings
from app.store.database import key_of
from app.store.games import Store
from app.tables.maintenance import maintain
from app.tables.registry import Registry
from app.web.api import routes
from app.web.errors import explain_errors
from app.web.gc_schedule import keep_collecting
from app.web.language import LANGUAGES, Language
from app.web.middleware import Middleware
from app.web.pages import actions, files, home, links, lobby, looking_back, manual, seats, table, unlock, websocket
from app.web.rate_limits import RateLimits
from app.web.templating import STATIC, assets_path

PAGES = [
    each.router for each in (websocket, actions, table, seats, lobby, looking_back, files, links, manual, unlock, home)
]

# Python takes these from the registry on Windows, where they are often wrong; a browser then refuses the script.
_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".woff2": "font/woff2"}


class CompressReads:
    """Pages and assets are compressed. A move's answer is not: that costs more time than it saves."""

    def __init__(self, app: ASGIApp) -> None:
        self._plain = app
        self._compressing = GZipMiddleware(app, compresslevel=6)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await (self._compressing if scope.get("method") == "GET" else self._plain)(scope, receive, send)


def create_app(settings: Settings, engine: Engine, offered: dict[str, Language] | None = None) -> FastAPI:
    registry = Registry(Store(engine), settings)
    rates = RateLimits(settings.rate_limit)

    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[None]:
        chores = [asyncio.create_task(each) for each in (maintain(registry, settings.data_dir), keep_collecting())]
        yield
        for chore in chores:
            chore.cancel()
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
    routes.add_to(app)
    for router in PAGES:
        app.include_router(router, include_in_schema=False)
    for extension, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, extension)
    app.mount(assets_path(), StaticFiles(directory=STATIC))
    explain_errors(app)
    app.add_middleware(CompressReads)
    app.add_middleware(Middleware, settings=settings, languages=offered or LANGUAGES, rates=rates)
    return app
