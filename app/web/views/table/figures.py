"""The functions that the templates of `legacy.py` call as `figures`. A typed input holds their answers instead."""

from app.rules.developing import board_price, develop_refusal
from app.rules.drawing import cards_on_offer, pile_refusal
from app.rules.exchanging import exchange_price, swap_price, swap_refusal
from app.rules.milestone import is_last, milestone_refusal
from app.web.views.table import modules
from app.web.views.table.districts import shortfalls
from app.web.views.table.ending import score_sum
from app.web.views.table.forecast import forecast
from app.web.views.table.hands import draws_owed, news_in, open_card
from app.web.views.table.map import map_frame

__all__ = [
    "board_price",
    "cards_on_offer",
    "develop_refusal",
    "draws_owed",
    "exchange_price",
    "forecast",
    "is_last",
    "map_frame",
    "milestone_refusal",
    "modules",
    "news_in",
    "open_card",
    "pile_refusal",
    "score_sum",
    "shortfalls",
    "swap_price",
    "swap_refusal",
]
