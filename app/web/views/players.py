"""A player's own page, and the pages on which a device is added or removed."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

import ua_parser

from app.store.devices import Device, Effect, Offer
from app.store.players import Player
from app.tables.players.colours import COLOURS
from app.web.language import N_, _
from app.web.network_addresses import Reach
from app.web.views.inputs import TemplateInput

_COLOUR_NAMES = (N_("Violet"), N_("Teal"), N_("Pink"), N_("Orange"), N_("Green"), N_("Blue"))
_HANDHELD_SYSTEMS = ("Android", "iOS")
# The system has a word of its own in the label, so the browser's name does without these.
_REDUNDANT_WORDS = ("Mobile", "iOS", "UI/WKWebView", "WebView")


class DeviceEntry(NamedTuple):
    """A device as a page may show it, without its hash."""

    # Both are None for a browser of which nothing is stored.
    handle: str | None
    added_at: float | None
    label: str
    is_handheld: bool
    is_this_one: bool


def _row(handle: str | None, added_at: float | None, user_agent: str, is_this_one: bool) -> DeviceEntry:
    agent, system = ua_parser.parse_user_agent(user_agent), ua_parser.parse_os(user_agent)
    browser = " ".join(word for word in agent.family.split() if word not in _REDUNDANT_WORDS) if agent else ""
    label = browser or _("A browser")
    if system:
        names = {"browser": label, "system": system.family.replace("Mac OS X", "macOS")}
        label = _("%(browser)s on %(system)s") % names
    return DeviceEntry(handle, added_at, label, bool(system and system.family in _HANDHELD_SYSTEMS), is_this_one)


def device_rows(devices: list[Device], this_one: str | None, its_user_agent: str) -> list[DeviceEntry]:
    rows = [_row(each.handle, each.added_at, each.user_agent or "", each.hash == this_one) for each in devices]
    return rows or [_row(None, None, its_user_agent, is_this_one=True)]


def names_by_colour(players: Iterable[Player]) -> dict[str, list[str]]:
    """Whoever has had a colour for longest comes first."""
    ordered = sorted(players, key=lambda player: player.colour_since)
    return {colour: [each.name for each in ordered if each.name and each.colour == colour] for colour in COLOURS}


@dataclass(frozen=True)
class MePage(TemplateInput):
    template = "players/me.html"
    name: str
    colour: str | None
    devices: list[DeviceEntry]
    # For each colour, the names of those in the player's groups who have it.
    taken: dict[str, list[str]]
    colours: tuple[tuple[str, str], ...] = tuple(zip(COLOURS, _COLOUR_NAMES, strict=True))
    done: str = ""
    # What was wrong with a form, and what had been typed into its fields.
    problem: str | None = None
    typed: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class DeviceLinkPage(TemplateInput):
    template = "players/link.html"
    link: str
    reach: Reach


@dataclass(frozen=True)
class RemovalPage(TemplateInput):
    template = "players/removal.html"
    device: DeviceEntry
    is_last: bool


@dataclass(frozen=True)
class ArrivalPage(TemplateInput):
    """What a device's link opens."""

    template = "players/arrival.html"
    action: str
    effect: Effect
    name: str | None
    colour: str | None
    former_name: str | None
    games: int
    groups: int
    games_of_both: int
    problem: str | None


def arrival_page(offer: Offer, action: str, problem: str | None) -> ArrivalPage:
    return ArrivalPage(
        action=action,
        effect=offer.effect,
        name=offer.maker.name,
        colour=offer.maker.colour,
        former_name=offer.former.name,
        games=offer.games,
        groups=offer.groups,
        games_of_both=offer.games_of_both,
        problem=problem,
    )
