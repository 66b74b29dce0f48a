"""A group's members, where they are, and the choice of who plays next."""

from collections.abc import Mapping
from typing import NamedTuple

from app.store.players import Player
from app.store.records import Group
from app.tables.players.colours import member_colours
from app.tables.seats.shown_names import shown_names


class Whereabouts(NamedTuple):
    is_on_page: bool = False
    # The table that the member has in view.
    game_id: str | None = None
    city: str | None = None

    @property
    def is_here(self) -> bool:
        return self.is_on_page or self.game_id is not None


class MemberView(NamedTuple):
    id: str
    name: str
    colour: str | None
    is_founder: bool
    is_you: bool
    where: Whereabouts


class LineUp(NamedTuple):
    """The fields of a form that starts a group's game."""

    # The address and the name of the group.
    address: str
    group_name: str
    members: list[MemberView]
    # The ids of the members who are ticked.
    chosen: list[str]
    over_days: bool
    # The time at which the group's newest game was made.
    known_until: float


def member_views(
    group: Group, you: str, players: Mapping[str, Player], whereabouts: Mapping[str, Whereabouts]
) -> list[MemberView]:
    names = shown_names(tuple(players[each].name or "" for each in group.players))
    colours = member_colours([players[each] for each in group.players])
    return [
        MemberView(
            id=member.id,
            name=name,
            colour=colours[member.player],
            is_founder=member.player == group.founder,
            is_you=member.player == you,
            where=whereabouts.get(member.player, Whereabouts()),
        )
        for member, name in zip(group.members, names, strict=True)
    ]
