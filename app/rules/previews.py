"""What a move would bring, worked out by making it on a copy of what players know."""

from typing import NamedTuple

from app.rules.big_tiles.building import erect
from app.rules.big_tiles.places import Consequences, consequences
from app.rules.building import build_on
from app.rules.cards import Card
from app.rules.city import District
from app.rules.conditions import Reading, read
from app.rules.developing import pay_for_board
from app.rules.events import Built, Gained
from app.rules.exchanging import exchange_refusal, exchangeable
from app.rules.grid import Area
from app.rules.hazards import Hazard, NoRoom, cramped, has_room, ruin, ruin_by_board, tiles_left
from app.rules.milestone import score_milestone
from app.rules.moves import Develop, Move
from app.rules.placement import placements
from app.rules.shapes import Shape
from app.rules.specials.as_played import as_played
from app.rules.state import Public, Topic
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
    gains: tuple[Gained, ...]
    consequences: Consequences


def hazard_of(public: Public, move: Move) -> Hazard | None:
    """For a legal move that draws from no stage pile: how it would lose. A tile's `Preview` has its other hazards."""
    if isinstance(move, Develop):
        return ruin_by_board(pay_for_board(public, move)[0])
    after, _ = foresee(public, move)
    return ruin(score_milestone(after)[0] if after.pending[0].topic is Topic.STAFF else after)


def previews(public: Public, card: Card) -> dict[Area, Preview]:
    """Every legal place for a card or a Big Tile that the active player can pay for, and what it would bring."""
    city, card = public.city, as_played(public, card)
    tracks, _ = moved(public.tracks, card.effects, public.limits)
    already_cramped = cramped(public)
    put = erect if card.blueprint else build_on

    def preview(shape: Shape, area: Area, reading: Reading, follows: Consequences) -> tuple[Preview, bool]:
        """And whether it holds for all places that read alike."""
        placed, events = put(public, card, shape, area)
        after, _ = settle(placed, ())
        hazards: list[Hazard] = [NoRoom(d) for d in cramped(after) if d not in already_cramped]
        if loss := ruin(after):
            hazards.insert(0, loss)
        rewarded = any(isinstance(event, Built) and event.rewarded for event in events)
        gains = tuple([event for event in events if isinstance(event, Gained)])
        # With no exchange to fall back on, the very cells can decide whether the next player has a move.
        ahead = after.for_seat(after.pending[-1].seat)
        general = not exchange_refusal(ahead) and bool(exchangeable(ahead.hand))
        figures = placed.tracks, placed.treasury, placed.skyline
        return Preview(*figures, reading, rewarded, tuple(hazards), gains, follows), general

    found: dict[Area, Preview] = {}
    for shape, areas in placements(city, public.supply, card).items():
        if not areas:
            continue
        tiles = tiles_left(put(public, card, shape, areas[0])[0])
        # Most places of a shape come to the same, and are worked out once.
        alike: dict[tuple[Area, Reading, Consequences, bool], tuple[Preview, bool]] = {}
        for area in areas:
            district = city.district_of(area)
            reading = read(card.condition, city, area, tracks)
            fuller = District(district.area, (*district.kinds, card.kind))
            follows = consequences(city, public.big, card, area)
            key = (district.area, reading, follows, has_room(city, fuller, city.free & ~area, tiles))
            if key not in alike or not alike[key][1]:
                alike[key] = preview(shape, area, reading, follows)
            found[area] = alike[key][0]
    return found
