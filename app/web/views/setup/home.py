"""The home page, and the pages that import a game and ask for the password."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from pydantic import BaseModel, NonNegativeInt

from app.rules.pack import Pack
from app.store.records import Listing
from app.web.views.inputs import TemplateInput


class NewGameForm(BaseModel):
    player: list[str] = []
    bots: NonNegativeInt = 0
    scenario: str = "intro"
    city: str = ""
    money: int | None = None
    deal: str = ""
    start: Literal["here", "lobby"] = "here"


@dataclass(frozen=True)
class HomePage(TemplateInput):
    template = "home.html"
    form: NewGameForm
    pack: Pack
    games: list[Listing]
    # How many games the links to the newer and the older ones skip. None leaves the link out.
    newer: int | None
    older: int | None
    # This device's best score in each scenario.
    best: dict[str, int]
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
