"""A group's own page, its settings, and the pages on which it is founded and joined."""

from dataclasses import dataclass
from typing import NamedTuple

from app.rules.pack import Pack
from app.store.group_games import FinishedCity
from app.web.network_addresses import Reach
from app.web.views.game_rows import GameEntry
from app.web.views.groups.members import LineUp, MemberView
from app.web.views.groups.records import Ladder, Record
from app.web.views.inputs import TemplateInput
from app.web.views.setup.journey import Journey


class GroupNow(NamedTuple):
    """What is quick to look up. Whenever anything on the group's page changes, so does this."""

    name: str
    # This is None where a friend could not open the address.
    link: str | None
    reach: Reach
    line_up: LineUp
    games: list[GameEntry]
    # The commissions that this member is playing with the group.
    playing: list[str]
    city_count: int
    locked: bool


class Gallery(NamedTuple):
    cities: list[FinishedCity]
    page: int
    has_older: bool


@dataclass(frozen=True)
class GroupPage(TemplateInput):
    template = "groups/page.html"
    address: str
    # The page sends this back when it asks for changes.
    seen: str
    now: GroupNow
    pack: Pack
    journey: Journey
    ladders: list[Ladder]
    records: list[Record]
    gallery: Gallery
    problem: str | None


@dataclass(frozen=True)
class GroupSettingsPage(TemplateInput):
    template = "groups/settings.html"
    address: str
    name: str
    members: list[MemberView]
    is_founder: bool
    # The change that has just been made, which the page confirms.
    done: str
    problem: str | None


class FoundingTable(NamedTuple):
    game_url: str
    city: str


@dataclass(frozen=True)
class NewGroupPage(TemplateInput):
    template = "groups/new.html"
    action: str
    table: FoundingTable | None
    group_name: str
    # This is None if the player has a name already, and is not asked for one.
    name: str | None
    locked: bool
    problem: str | None


@dataclass(frozen=True)
class JoinGroupPage(TemplateInput):
    template = "groups/join.html"
    action: str
    group_name: str
    name: str
    asks_for_name: bool
    problem: str | None


class GroupListing(NamedTuple):
    """A group as the home page lists it."""

    id: str
    address: str
    name: str
    members: list[MemberView]
