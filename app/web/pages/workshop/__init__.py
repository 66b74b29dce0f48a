"""The workshop's routes: the list of drafts, and one module for each part of a draft's page."""

from app.web.pages.workshop import cards, drafts, history, spreadsheets

ROUTERS = [
    drafts.router,
    history.router,
    cards.router,
    spreadsheets.router,
]
