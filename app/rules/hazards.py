"""Moves that are legal but ruinous (8), so that the page can warn first."""

from dataclasses import dataclass
from typing import NamedTuple

from app.rules.building import cost_refusal
from app.rules.cards import ZONES, Cards
from app.rules.city import City, District
from app.rules.ending import is_won, needs_second_tiles, turns_left
from app.rules.exchanging import exchange_refusal, swap_refusal
from app.rules.grid import Area
from app.rules.milestone import TILES_FOR_THE_END, milestone_refusal, score_milestone
from app.rules.offers import affordable_tiles, tiles_on_offer
from app.rules.placement import needs_of
from app.rules.results import Result
from app.rules.space import Space, Tiles
from app.rules.state import Phase, Public
from app.rules.supply import shapes_for
from app.rules.turn import can_play_on

__all__ = ["Tiles"]


@dataclass(frozen=True, slots=True)
class Loses:
    result: Result


@dataclass(frozen=True, slots=True)
class DeadEnd:
    """The next turn would have no move at all, or none but ending the milestone at a loss."""

    seat: int
    # This is False while a card that the seat has yet to draw could give it a move.
    certain: bool


class NoRoom(NamedTuple):
    """These districts, by their indexes, cannot all be brought up to this many tiles. `dead_ends.py` finds them."""

    districts: tuple[int, ...]
    tiles: int
    # Tiles that fit are left, but other districts need the same ones.
    is_contested: bool = False
    # The special cards in force without which there would be room.
    closed_by: Cards = ()
    # The cards that could still make room by coming into play. News stands for its own end if it is in force.
    ways_out: Cards = ()
    # A face-down board may add land to the district before the tiles are needed.
    may_grow: bool = False
    # The special cards that let a milestone end all the same.
    excused_by: Cards = ()
    # The game has a limit of turns, and so ends however the map looks.
    ends_anyway: bool = False

    @property
    def is_final(self) -> bool:
        return not (self.ways_out or self.may_grow)

    @property
    def is_blocking(self) -> bool:
        return not (self.may_grow or self.excused_by)


Hazard = Loses | DeadEnd | NoRoom


def ruin(after: Public) -> Loses | DeadEnd | None:
    """How the game is lost in this position, or would be by the next turn."""
    if after.result:
        return None if after.result.won else Loses(after.result)
    *steps, turn = after.pending
    if after.awaits_board or is_won(after) or turns_left(after) == 0:
        return None
    # Drawing the last cards forces the final scoring instead.
    if after.cards_to_draw <= sum(step.phase is Phase.DRAW for step in steps):
        return None
    ahead = after._replace(pending=(turn,))
    if can_play_on(ahead) or _can_end_well(ahead):
        return None
    own = {step.phase for step in steps if step.seat == turn.seat}
    new_cards = Phase.DRAW in own or (Phase.SWAP in own and not swap_refusal(ahead, 1))
    return DeadEnd(turn.seat, certain=not new_cards)


def _can_end_well(public: Public) -> bool:
    if milestone_refusal(public):
        return False
    result = score_milestone(public)[0].result
    return result is None or result.won


def ruin_by_board(paid: Public) -> DeadEnd | None:
    """Whether paying for a board leaves its buyer no move, whatever room the board turns out to have."""
    seat = paid.pending[-1].seat
    paid = paid.for_seat(seat)
    if exchange_refusal(paid) and all(cost_refusal(paid, card) for card in paid.hand) and not affordable_tiles(paid):
        return DeadEnd(seat, certain=False)
    return None


def tiles_left(public: Public) -> Tiles:
    """The tiles that could still be built, smallest first. A district never needs more than two of a shape."""
    tiles = [
        (stock.shape, kind)
        for kind in ZONES
        for stock in public.supply[kind]
        for _ in range(min(stock.left, TILES_FOR_THE_END))
    ]
    for cards in (public.open_cards, *public.piles):
        tiles += [(card.shape, card.kind) for card in cards if card.shape]
    for card in tiles_on_offer(public):
        if not needs_of(public.city, card):
            tiles += [(shape, card.kind) for shape in shapes_for(card, public.supply)] * TILES_FOR_THE_END
    return sorted(tiles, key=lambda tile: len(tile[0]))


def has_room(city: City, district: District, room: Area, tiles: Tiles) -> bool:
    """Whether the district can be brought up to two tiles, from these, on the free land in `room`."""
    return len(district.kinds) >= TILES_FOR_THE_END or Space(city, district, room, tiles).filling(tiles) is not None


def cramped(public: Public) -> list[Area]:
    """The districts that have no room for the tiles they need. They need none if the game can end without.

    This is the bots' quick estimate, which leaves out the special cards. Players are warned by `dead_ends.py`.
    """
    if not needs_second_tiles(public):
        return []
    city, tiles = public.city, tiles_left(public)
    return [d.area for d in city.districts if not has_room(city, d, city.free, tiles)]
