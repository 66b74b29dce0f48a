"""What a table shows of its group. Only a member or an invited player sees that it has one."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from app.web.urls import url
from app.web.views.inputs import RecurringInput
from app.web.views.table_view import TableView


class GroupTie(NamedTuple):
    game_url: str
    # The group's name and address, for a member.
    name: str | None
    address: str | None
    # A seated guest of a group's game is offered this too, because its absence would tell of the group.
    may_found: bool


@dataclass(frozen=True)
class GroupButton(RecurringInput):
    template = "parts/group_button.html"
    tie: GroupTie


@dataclass(frozen=True)
class GroupInvitation(RecurringInput):
    template = "parts/group_invitation.html"
    game_url: str
    # The name of the group, if this viewer is invited to one.
    name: str | None


def _invited_to(view: TableView) -> str | None:
    group = view.table.stored.group
    return group.name if group and view.mine and view.actor.player in group.invited else None


def group_tie(view: TableView) -> GroupTie:
    group = view.table.stored.group
    if group and view.actor.player in group.players:
        return GroupTie(view.game_url, group.name, url(f"/groups/{group.id}"), may_found=False)
    return GroupTie(view.game_url, None, None, bool(view.mine) and not (view.details.tutorial or _invited_to(view)))


def group_parts(view: TableView) -> dict[str, RecurringInput]:
    return _parts(group_tie(view), _invited_to(view))


@lru_cache(maxsize=4096)
def _parts(tie: GroupTie, invited_to: str | None) -> dict[str, RecurringInput]:
    """Equal values are then the same object, which is quicker to compare at each push."""
    return {"group_button": GroupButton(tie), "group_invitation": GroupInvitation(tie.game_url, invited_to)}
