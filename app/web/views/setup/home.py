"""The home page, and the pages that import a game and ask for the password."""

from dataclasses import dataclass
from typing import NamedTuple

from app.rules.pack import Pack
from app.tables.progress import Standing
from app.web.views.groups.pages import GroupListing
from app.web.views.inputs import TemplateInput
from app.web.views.own_games import OwnGames
from app.web.views.setup.journey import Journey
from app.web.views.setup.new_game import NewGameForm


@dataclass(frozen=True)
class HomePage(TemplateInput):
    template = "home.html"
    form: NewGameForm
    pack: Pack
    games: OwnGames
    groups: list[GroupListing]
    journey: Journey
    # For each scenario, the levels that this player has won.
    ladders: dict[str, dict[int, Standing]]
    locked: bool
    problem: str | None


@dataclass(frozen=True)
class ImportPage(TemplateInput):
    template = "import.html"
    problem: str | None = None


class FormField(NamedTuple):
    name: str
    value: str


@dataclass(frozen=True)
class UnlockPage(TemplateInput):
    template = "unlock.html"
    back: str
    cancel: str
    # Where the interrupted form goes on to, and what it held.
    then: str
    fields: list[FormField]
    problem: str | None
