"""The page that challenges another group to a finished game's deal."""

from dataclasses import dataclass

from app.rules.cards import Cards
from app.rules.results import Result
from app.web.views.inputs import TemplateInput
from app.web.views.table.goals import Brief


@dataclass(frozen=True)
class ChallengePage(TemplateInput):
    """It holds the result, and never the game's own address, which would lead to the moves and the chat."""

    template = "looking_back/challenge.html"
    address: str
    city: str
    players: int
    levels: Cards
    brief: Brief | None
    result: Result
    par: Result | None
    name: str
    locked: bool
    problem: str | None
