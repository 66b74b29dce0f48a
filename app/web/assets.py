"""The static files: scripts, styles, icons and fonts."""

import mimetypes

from fastapi import Response
from fastapi.staticfiles import StaticFiles
from starlette.types import Scope

from app.web.templating import STATIC

# Python takes these from the registry on Windows, where they are often wrong; a browser then refuses the script.
_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".woff2": "font/woff2"}


class Assets(StaticFiles):
    def __init__(self) -> None:
        super().__init__(directory=STATIC)
        for extension, media_type in _MEDIA_TYPES.items():
            mimetypes.add_type(media_type, extension)

    async def get_response(self, path: str, scope: Scope) -> Response:
        """Their address changes whenever one of them does, so a browser may keep each for ever without asking again."""
        response = await super().get_response(path, scope)
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
        del response.headers["ETag"], response.headers["Last-Modified"]
        return response
