"""What makes the site an app that can be installed: its manifest, icons and service worker.

Their addresses stay the same in every release, because a browser remembers them.
"""

from typing import Literal

from fastapi import Response
from fastapi.responses import FileResponse, JSONResponse

from app.web.language import _, language
from app.web.pages.responses import READ
from app.web.routing import page_router
from app.web.templating import STATIC
from app.web.urls import url

router = page_router()

COLOUR = "#16283a"
IconName = Literal["icon-192", "icon-512", "maskable-512", "apple-180", "badge-96"]
_ICONS = (("icon", 192, "any"), ("icon", 512, "any"), ("maskable", 512, "maskable"))


@router.api_route("/manifest.webmanifest", methods=READ)
async def manifest() -> Response:
    icons = [
        {"src": url(f"/icons/{name}-{size}.png"), "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for name, size, purpose in _ICONS
    ]
    described = {
        "name": "Skyline Table",
        "short_name": "Skyline",
        "description": _("Build a city together, at one table or over days."),
        "lang": language.get().tag,
        **dict.fromkeys(["id", "start_url", "scope"], url("/")),
        **dict.fromkeys(["theme_color", "background_color"], COLOUR),
        "display": "standalone",
        "icons": icons,
    }
    return JSONResponse(described, media_type="application/manifest+json")


@router.api_route("/icons/{icon}.png", methods=READ)
async def app_icon(icon: IconName) -> Response:
    return FileResponse(STATIC / "icons" / f"{icon}.png", headers={"Cache-Control": "public, max-age=86400"})


@router.api_route("/service-worker.js", methods=READ)
async def service_worker() -> Response:
    """A worker's scope is the folder that it comes from, so it cannot be served among the other scripts."""
    script = STATIC / "js" / "service-worker.js"
    return FileResponse(script, media_type="text/javascript", headers={"Cache-Control": "no-cache"})
