"""Who is a game's real host, as opposed to a stand-in. Only the real host may delete the game.

Whoever holds the host's seat owns it, until somebody else gets at that seat. Its owners are then written down, and
everyone who gets the seat after that only stands in for them.
"""

from dataclasses import replace

from app.store.records import Seat

# No player has this id. It owns a seat that only a script's token had held when somebody else got at it.
NOBODY = ""


def owns(player_id: str | None, seat: Seat) -> bool:
    return seat.host and player_id in seat.holders and (not seat.owners or player_id in seat.owners)


def with_owners_fixed(seat: Seat) -> Seat:
    """Call this before somebody else takes the seat, or makes a link to it."""
    return replace(seat, owners=seat.holders or frozenset([NOBODY])) if seat.host and not seat.owners else seat


def without_holder(seat: Seat, player_id: str | None) -> Seat:
    """If the last owner leaves of their own accord, the seat belongs to those who stay."""
    return replace(seat, holders=seat.holders - {player_id}, owners=seat.owners - {player_id})


def owners_in_next_game(seat: Seat) -> frozenset[str]:
    """An owner who has lost the seat takes no part in the next game, which therefore belongs to those who do."""
    return seat.owners & seat.holders
