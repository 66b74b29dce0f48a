"""Where the open cards would pay."""

from app.web.routing import page_router

router = page_router("/g/{id}")
