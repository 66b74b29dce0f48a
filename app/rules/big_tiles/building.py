"""Building a Big Tile: a fourth kind of turn, which needs no card and draws none (1)."""

from dataclasses import replace

from app.rules.big_tiles.box import GIVEN, Sort, sort_of
from app.rules.big_tiles.palaces import promise_step
from app.rules.big_tiles.recycling import zones_in
from app.rules.big_tiles.residence import is_open_ended
from app.rules.building import cost_refusal, finish_card
from app.rules.cards import Card, Cards, find
from app.rules.city import Tile
from app.rules.events import Built
from app.rules.grid import Area
from app.rules.moves import BigTile
from app.rules.placement import place, room_refusal
from app.rules.refusals import IllegalMove, Refusal
from app.rules.shapes import Shape
from app.rules.specials.as_played import as_played
from app.rules.state import Change, Phase, Public, Step
from app.rules.tracks import moved


def tiles_left(public: Public, card: Card) -> int | None:
    count = card.blueprint.count if card.blueprint else 0
    return None if count is None else count - sum(each.id == card.id for each, _ in public.city.big_tiles)


def on_offer(public: Public) -> Cards:
    """The one that has to be placed now; or else all that are left."""
    if public.phase is Phase.PLACE:
        return public.pending[0].offer
    return tuple([card for card in public.big.tiles if sort_of(card) not in GIVEN and tiles_left(public, card) != 0])


def actions_left(public: Public) -> int | None:
    """None when they are unlimited."""
    return (
        None if is_open_ended(public.city, public.big) else public.big.figures.build_actions - public.big.actions_used
    )


def wins_the_game(public: Public, card: Card) -> bool:
    return public.big.expansion_victory and sort_of(card) is Sort.RESIDENCE


def actions_for(public: Public, card: Card) -> int:
    return card.blueprint.actions if card.blueprint and not wins_the_game(public, card) else 0


def price_refusal(public: Public, card: Card) -> IllegalMove | None:
    """All but the place. Votes may fall below 0, so they refuse nothing."""
    needed, left = actions_for(public, card), actions_left(public)
    if left is not None and needed > left:
        return IllegalMove(Refusal.TOO_FEW_ACTIONS, needed=needed, left=left)
    if card.blueprint and card.blueprint.zones and (zones := zones_in(public.city)) < card.blueprint.zones:
        return IllegalMove(Refusal.TOO_FEW_ZONES, needed=card.blueprint.zones, found=zones)
    return cost_refusal(public, card)


def tile_refusal(public: Public, card: Card) -> IllegalMove | None:
    """Why it cannot be built anywhere."""
    return price_refusal(public, card) or room_refusal(public.city, public.supply, as_played(public, card))


def build_big_tile(public: Public, move: BigTile) -> Change:
    card = find(on_offer(public), move.tile)
    if card is None:
        raise IllegalMove(Refusal.NOT_ON_OFFER, option=move.tile)
    if refusal := price_refusal(public, card):
        raise refusal
    return erect(public, card, *place(public.city, public.supply, as_played(public, card), move.cells))


def erect(public: Public, card: Card, _shape: Shape, area: Area) -> Change:
    """For a tile and a place that are known to be legal."""
    seat, big, in_force = public.active_seat, public.big, public.in_force
    tracks, excess = moved(public.tracks, card.effects, public.limits)
    onward = public.pending[1:] if public.phase is Phase.PLACE else public.draw_and_pass()[1:]
    after = public._replace(
        city=public.city.with_tile(Tile(card, area)),
        treasury=public.treasury - card.cost,
        tracks=tracks,
        skyline=public.skyline + excess,
        in_force=replace(in_force, buildings=(card, *in_force.buildings)) if card.lasts else in_force,
        big=big._replace(
            votes=big.votes - (card.blueprint.votes if card.blueprint else 0),
            actions_used=big.actions_used + actions_for(public, card),
            victor=seat if wins_the_game(public, card) else big.victor,
        ),
        pending=(*_owed_for(public, card), *onward),
    )
    return finish_card(after, Built(seat, card, area, rewarded=False, excess=excess), ())


def _owed_for(public: Public, card: Card) -> list[Step]:
    if sort_of(card) is Sort.PALACE:
        return [promise_step(public.active_seat)]
    if sort_of(card) is Sort.AIRPORT and (warehouse := public.big.tile_of(Sort.WAREHOUSE)):
        return [Step(public.active_seat, Phase.PLACE, offer=(warehouse,))]
    return []
