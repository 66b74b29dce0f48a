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
    """Each player's colour goes to one of their seats, unless an earlier seat has it. The rest get free colours."""
    holders = [_main_holder(seat, seats, players) for seat in seats]
    given: dict[int, str] = {}
    for at, holder in enumerate(holders):
        if holder and holder.colour in COLOURS and holder.colour not in given.values():
            own = [other for other, each in enumerate(holders) if each == holder]
            if at == min(own, key=lambda other: seats[other].name != holder.name):
                given[at] = holder.colour
    for at in range(len(seats)):
        if at not in given:
            given[at] = next(colour for colour in COLOURS[at:] + COLOURS if colour not in given.values())
    return tuple(given[at] for at in range(len(seats)))
