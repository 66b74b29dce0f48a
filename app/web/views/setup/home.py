"""The home page, and the pages that import a game and ask for the password."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from app.rules.game_options import GameOptions
from app.rules.pack import Pack
from app.store.group_notices import GroupNotice
from app.tables.progress import Standing
from app.web.views.groups.pages import GroupListing
from app.web.views.inputs import TemplateInput
from app.web.views.own_games import OwnGames
from app.web.views.setup.journey import Journey, LevelOffer, Stop
from app.web.views.setup.new_game import NewGameForm


class Offers(NamedTuple):
    """The commission and the level to play next."""

    commission: Stop | None = None
    level: LevelOffer | None = None
    # The group that they would be played with.
    group: GroupListing | None = None


def offers_of(journey: Journey, on: Collection[GameOptions], group: GroupListing | None = None) -> Offers:
    """`on` has the options of the games that are on already, which are not offered."""
    commission, level = journey.next_commission, journey.next_level
    if commission and any(each.commission == commission.id for each in on):
        commission = None
    if level and (level.scenario_id, level.level.stage) in [(it.scenario, it.level) for it in on if not it.commission]:
        level = None
    return Offers(commission, level, group)


@dataclass(frozen=True)
class HomePage(TemplateInput):
    template = "home.html"
    form: NewGameForm
    pack: Pack
    games: OwnGames
    groups: list[GroupListing]
    group_notices: list[GroupNotice]
    offers: Offers
    journey: Journey
    # For each scenario, the levels that this player has won.
    ladders: dict[str, dict[int, Standing]]
    locked: bool
    # The act that led here, which the page confirms.
    done: str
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
