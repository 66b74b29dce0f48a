"""What a move would bring, worked out by making it on a copy of what players know."""

from typing import NamedTuple

from app.rules.building import build_on
from app.rules.cards import Card
from app.rules.city import District
from app.rules.conditions import Reading, read
from app.rules.developing import pay_for_board
from app.rules.events import Built
from app.rules.exchanging import EXCHANGE_PRICE
from app.rules.grid import Area
from app.rules.hazards import Hazard, NoRoom, cramped, has_room, ruin, ruin_by_board, tiles_left
from app.rules.moves import Develop, Move
from app.rules.placement import placements
from app.rules.shapes import Shape
from app.rules.state import Public
from app.rules.tracks import Tracks, moved
from app.rules.turn import foresee, settle


class Preview(NamedTuple):
    """The city after one placement of a card."""

    tracks: Tracks
    treasury: int
    skyline: int
    reading: Reading
    rewarded: bool
    hazards: tuple[Hazard, ...]


def hazard_of(public: Public, move: Move) -> Hazard | None:
    """For a legal move that places no tile and draws from no stage pile."""
    if isinstance(move, Develop):
        return ruin_by_board(pay_for_board(public, move)[0])
    return ruin(foresee(public, move)[0])


def previews(public: Public, card: Card) -> dict[Area, Preview]:
    """Every legal place for a card that the active player can pay for, and what it would bring."""
    city = public.city
    tracks, _ = moved(public.tracks, card.effects, public.limits)
    already_cramped = cramped(public)

    def preview(shape: Shape, area: Area, reading: Reading) -> Preview:
        after, events = settle(*build_on(public, card, shape, area))
        hazards: list[Hazard] = [NoRoom(d) for d in cramped(after) if d not in already_cramped]
        if loss := ruin(after):
            hazards.insert(0, loss)
        rewarded = any(isinstance(event, Built) and event.rewarded for event in events)
        return Preview(after.tracks, after.treasury, after.skyline, reading, rewarded, tuple(hazards))

    found: dict[Area, Preview] = {}
    for shape, areas in placements(city, public.supply, card).items():
        if not areas:
            continue
        tiles = tiles_left(build_on(public, card, shape, areas[0])[0])
        # Most places of a shape come to the same, and are worked out once.
        alike: dict[tuple[Area, Reading, bool], Preview] = {}
        for area in areas:
            district = city.district_of(area)
            reading = read(card.condition, city, area, tracks)
            fuller = District(district.area, (*district.kinds, card.kind))
            key = (district.area, reading, has_room(city, fuller, city.free & ~area, tiles))
            # With no money for an exchange, the very cells can decide whether the next player has a move.
            if key not in alike or alike[key].treasury < EXCHANGE_PRICE:
                alike[key] = preview(shape, area, reading)
            found[area] = alike[key]
    return found
