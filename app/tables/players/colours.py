"""The players' colours, and which seat gets which. `base.css` says what each looks like."""

from collections.abc import Mapping, Sequence

from app.store.players import Player
from app.store.records import Seat

COLOURS = ("violet", "teal", "pink", "orange", "green", "blue")


def _main_holder(seat: Seat, seats: Sequence[Seat], players: Mapping[str, Player]) -> Player | None:
    """Of several who hold a seat, it is the one whose name it has, or else the one with the fewest seats here."""

    def rank(player: Player) -> tuple[bool, int, str]:
        return player.name != seat.name, sum(player.id in each.holders for each in seats), player.id

    return min((players[id] for id in seat.holders if id in players), key=rank, default=None)


def seat_colours(seats: Sequence[Seat], players: Mapping[str, Player]) -> tuple[str, ...]:
    """Each player's colour goes to one of their seats, unless another had it first. The rest get free colours."""
    holders = [_main_holder(seat, seats, players) for seat in seats]
    given: dict[int, str] = {}
    for at, holder in sorted(enumerate(holders), key=lambda pair: pair[1].colour_since if pair[1] else 0):
        if holder and holder.colour in COLOURS and holder.colour not in given.values():
            own = [other for other, each in enumerate(holders) if each == holder]
            if at == min(own, key=lambda other: seats[other].name != holder.name):
                given[at] = holder.colour
    for at in range(len(seats)):
        if at not in given:
            given[at] = next(colour for colour in COLOURS[at:] + COLOURS if colour not in given.values())
    return tuple(given[at] for at in range(len(seats)))


def member_colours(members: Sequence[Player]) -> dict[str, str | None]:
    """Gives each member's colour by their id. Whoever chose another's colour gets a free one, while there is any."""
    free = [colour for colour in COLOURS if all(member.colour != colour for member in members)]
    given: dict[str, str | None] = {}
    for member in sorted(members, key=lambda member: member.colour_since):
        given[member.id] = free.pop(0) if free and member.colour in given.values() else member.colour
    return given
