"""The workshop's routes: the list of drafts, and one module for each part of a draft's page."""

from app.web.pages.workshop import boards, card_forms, cards, drafts, history, scenarios, spreadsheets, tiles, trials

ROUTERS = [
    drafts.router,
    history.router,
    cards.router,
    boards.router,
    tiles.router,
    scenarios.router,
    card_forms.cards_router,
    card_forms.specials_router,
    spreadsheets.router,
    trials.router,
]
