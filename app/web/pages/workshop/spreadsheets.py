"""A draft's construction cards as a spreadsheet."""

from app.web.pages.workshop.access import draft_router

router = draft_router()
