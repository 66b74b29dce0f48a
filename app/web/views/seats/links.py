"""The invite and the link to a seat, and the pages that they open."""

from dataclasses import dataclass

from app.web.network_addresses import Reach
from app.web.views.inputs import TemplateInput
from app.web.views.seats.seating import Seating


@dataclass(frozen=True)
class Invite(TemplateInput):
    template = "parts/invite.html"
    game_url: str
    # Only seated players get the link, and never with an address that a friend could not open.
    link: str | None
    reach: Reach
    is_open: bool
    is_started: bool
    is_seated: bool
    may_host: bool


def invite(seating: Seating) -> Invite:
    secret, base = seating.details.invite, seating.address.base
    return Invite(
        game_url=seating.game_url,
        link=f"{base}/join/{secret}" if secret and base and seating.mine else None,
        reach=seating.address.reach,
        is_open=secret is not None,
        is_started=seating.details.started_at is not None,
        is_seated=bool(seating.mine),
        may_host=seating.may_host,
    )


@dataclass(frozen=True)
class JoinPage(TemplateInput):
    template = "join.html"
    game_url: str
    city: str
    # The name of the scenario, or of the commission that takes its place.
    scenario: str
    is_commission: bool
    level: int
    names: tuple[str, ...]
    is_started: bool
    is_over: bool
    action: str
    name: str
    problem: str | None


@dataclass(frozen=True)
class SeatLinkSheet(TemplateInput):
    template = "sheets/seat_link.html"
    name: str
    link: str
    reach: Reach


@dataclass(frozen=True)
class ClaimPage(TemplateInput):
    template = "claim.html"
    city: str
    holder: str
    action: str
    name: str
    problem: str | None
